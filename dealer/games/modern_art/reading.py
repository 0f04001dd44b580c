"""Reading the MUD's commands, and plain English for them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse

from dealer.games.modern_art.auctions import Auction
from dealer.games.modern_art.auctions.fixed_price import FixedPrice
from dealer.games.modern_art.card_reading import CARD_TERMS, KIND_TERMS, read_cards
from dealer.games.modern_art.moves import (
    BUY,
    CLOSE,
    FINISH,
    PASS,
    RESIGN,
    START,
    AnyMove,
    Bid,
    Join,
    Maximum,
)
from dealer.games.modern_art.settings import COLOURS, Card
from dealer.kit import Names, Phrasebook, Refusal, Token, Unsure, read_phrases

_COMMANDS = Phrasebook(
    terms={
        "buy": r"""
            buy(?:ing)?|purchase|accept(?:ed)?|(?:take|taking|have|grab|want) (?:it|that|this|them)
            (?:i'll|i will) (?:take|have) (?:the|it)|take(?= the)|it's mine|yes,? please
            it's a deal|(?<![a-z] )deal|ok(?:ay)? deal
            (?:shut up and )?take my money
        """,
        "max": r"""
            max(?:imum)?(?: out)?|limit|ceiling|cap|proxy|auto[ -]?bid|as (?:high|far) as|at most
            up (?:to|until)|(?:no|not) (?:more|higher) than|tops|(?:a )?max(?:imum)? of
            (?:keep|stay) (?:bidding|me in|in)(?: for me)? (?:until|till|to|up to)
        """,
        "pass": r"""
            (?:you|he|she|they) can (?:have|keep) it|(?:it's )?all yours|let it go|no (?:more )?bids
            not (?:at|for) (?:that|this) price|no sale|not worth it
        """,
        "sold": "(?:going once,? going twice[,. ]{0,4})?sold(?: to me)?",
        "close": "clos(?:e|ed|ing)|end (?:the )?(?:auction|bidding)",
        "resign": "resign(?:ing)?",
        "start": "start",
        "finish": "finish(?! this| it| up)",
        "join": "join(?:ing)?",
        **{colour: colour for colour in COLOURS},
        **KIND_TERMS,
    },
    idle=r"""
        (?:on|from) (?:the )?(?:(?:modern )?art(?: board| table)?|board|table)(?: \d+(?= *$))?
        paintings?|lot|price[ds]?|pricing|asking|sell(?:ing)?|cards?|piece|by|(?<=[a-z] )ones?
        for (?:the (?:pair|set|two)|both)
    """,
    passing=True,
)
_AT_A_PRICE = replace(
    _COMMANDS, answers={"buy": "ye[aps]h?|yup|sure|mine|gimme", "pass": "no|nope|nah"}
)
_IN_AN_AUCTION = replace(_COMMANDS, answers={"pass": "nope|nah|out"})
_WITH_CARDS = replace(_COMMANDS, terms={**_COMMANDS.terms, **CARD_TERMS})
_SAYINGS = {
    "buy": BUY,
    "pass": PASS,
    "close": CLOSE,
    "resign": RESIGN,
    "start": START,
    "finish": FINISH,
}
_HELP = 'Send one command, such as "play c", "bid 12", "max 30", "buy", "pass" or "close".'


@dataclass(frozen=True)
class Scene:
    """What the sender knows, as far as it bears on what their words mean."""

    artists: Sequence[str]
    hand: Mapping[str, Card]
    cash: int = 0
    auction: Auction | None = None

    @property
    def price(self) -> int | None:
        return self.auction.price if isinstance(self.auction, FixedPrice) else None


def read_move(text: str, scene: Scene) -> AnyMove:
    # A lone > is the MUD's prompt, not a quotation.
    text = re.sub(r"\A\s*> ?(?=[^\n]*\Z)", "", text.rstrip())
    book = _AT_A_PRICE if isinstance(scene.auction, FixedPrice) else _IN_AN_AUCTION
    wants_a_card = scene.auction is None or scene.auction.cards[0].is_double
    if wants_a_card or re.search(r"(?i)\bplay \w\w?\b(?<!it)", text):
        book = _WITH_CARDS
    plurals = {f"{artist}s": artist for artist in scene.artists}
    artists = Names({artist: artist for artist in scene.artists}, "artist")
    if any(plural.lower() in text.lower() for plural in plurals):
        artists = Names(plurals | artists.spellings, "artist")
    return read_phrases(text, book, partial(_move_in, scene, book is _WITH_CARDS), artists)


def _move_in(scene: Scene, may_play: bool, tokens: list[Token]) -> AnyMove:
    about_cards = list(filter(_is_about_cards, tokens))
    command = list(filterfalse(_is_about_cards, tokens))
    if may_play and not command:
        return read_cards(tokens, scene.hand)
    if any(token.value == "letter" for token in about_cards):
        raise Refusal(f"That is more than one move. {_HELP}")
    on_the_block = scene.auction.lot.artist if scene.auction else None
    for token in about_cards:
        if token.kind == "name" and token.value != on_the_block:
            raise Refusal(f'"{token.typed}" is not on the block. {_HELP}')
    return _command_in(command, scene)


def _is_about_cards(token: Token) -> bool:
    return token.kind == "name" or token.value in CARD_TERMS or token.value in KIND_TERMS


def _command_in(tokens: list[Token], scene: Scene) -> AnyMove:
    amounts = [_thousands(token, scene.cash) for token in tokens if token.kind == "amount"]
    words = {token.value for token in tokens if token.kind == "word"}
    if "sold" in words and isinstance(scene.auction, FixedPrice):
        words = words - {"sold"} | {"buy"}
    if amounts == [scene.price] and words in ({"buy"}, {"pass"}):
        amounts = []
    match sorted(words), amounts:
        case [] | ["buy"] | ["start"], [amount]:
            return Bid(amount)
        case ["max"] | ["buy", "max"], [amount]:
            return Maximum(amount)
        case ["pass"], [0]:
            return PASS
        case ["close", "sold"], []:
            return CLOSE
        case ["sold"], []:
            raise Unsure('"Sold" may or may not close the auction.', str(CLOSE))
        case [word], [] if word in _SAYINGS:
            return _SAYINGS[word]
        case _, [] if "join" in words and len(words) <= 2 and words <= {"join", *COLOURS}:
            return Join(min(words - {"join"}, default=None))
    raise Refusal(f"I can't read that as one move. {_HELP}")


def _thousands(token: Token, cash: int) -> int:
    """`12`, `12k` and `12,000` are the same bid, but `1000` is itself from one who has that."""
    if token.typed.isdecimal() and token.value.value <= cash:  # As a receipt shows a bid.
        return int(token.value.value)
    thousands = token.value.counted_in(1000, most=cash)
    if thousands != int(thousands):
        raise Refusal(f'"{token.typed}" is not a whole number of thousands. Bid like "bid 12".')
    return int(thousands)
