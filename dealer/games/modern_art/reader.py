"""Read a typed move of Modern Art: the MUD's commands, plain English, and the names of cards."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse

from dealer.games.modern_art.auctions import Auction
from dealer.games.modern_art.auctions.in_turn import FixedPrice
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
    Play,
    PricedPlay,
    list_hand,
)
from dealer.games.modern_art.settings import COLOURS, KINDS, Card
from dealer.kit import ALL_IN, Names, Phrasebook, Refusal, Token, Unsure, read_phrases

KIND_TERMS = {
    "O": "open|(?<=\\w)/ ?o",
    "A": "once(?:[ -]?a?round)?|one[ -]offer|(?<=\\w)/ ?a",
    "S": "sealed|hidden|blind|(?<=\\w)/ ?s",
    "F": "fixed(?:[ -]price)?|(?<=\\w)/ ?f",
    "D": "doubl(?:e|ing)|(?<=\\w)/ ?d",
}
# Some letters are also words, as in "a Flurf" and "I play". They are cards only if no noun follows.
_STANDS_ALONE = r"(?! +(?!(?:and|with|please|pls|on|for|up|as|now|then|this|thanks|to)\b)[a-z])"
CARD_TERMS = {
    "play": r"""
        play(?:s|ing)?|sell(?:ing)?|auction(?:ing)?(?: off)?|offer(?:ing)?(?: up)?|add(?:ing)?
        put(?:ting)?(?: up)?|(?:up )?for (?:sale|auction)|(?<=\b\w )up|on the block|next up|up next
    """,
    "letter": rf"""
        [b-hjl-qs-tvwz](?![\x27]|\.[a-z])|[aikruxy]\b(?![\x27]){_STANDS_ALONE}|(?<=card )[a-z]
        (?:(?<=play )|(?<=card )|(?<=,)|(?<=, )|(?<=and ))[a-c][a-z]\b{_STANDS_ALONE}
    """,
    "both": "both|(?:the )?two|pair(?: of)?|together",
}
_GOING = "(?:going once,? going twice[,. ]{0,4})?"
_COMMANDS = Phrasebook(
    terms={
        "buy": r"""
            buy(?:ing)?|purchase|accept(?:ed)?|(?:take|taking|have|grab|want) (?:it|that|this|them)
            (?:i'll|i will) (?:take|have) (?:the|it|that|this)|take(?= the)|it's mine|yes,? please
            it's a deal|(?<![a-z] )deal|ok(?:ay)? deal
            (?:shut up and )?take my money|pay(?:ing)?(?= the \$?\d)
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
        "sold": f"{_GOING}sold(?: to me)?",
        "close": f"{_GOING}clos(?:e|ed|ing)|end (?:the )?(?:auction|bidding)",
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
        (?<!the )(?:my )?(?:asking )?price (?:is|will be)(?= \$?\d)
        for (?:the (?:pair|set|two)|both)
    """,
    passing=True,
    single=True,
)
_AT_A_PRICE = replace(
    _COMMANDS, answers={"buy": "y|ye[aps]h?|yup|aye|sure|mine|gimme", "pass": "n|no|nope|nah|nay"}
)
_IN_AN_AUCTION = replace(_COMMANDS, answers={"pass": "nope|nah|out"})
_WITH_CARDS = replace(_COMMANDS, terms={**_COMMANDS.terms, **CARD_TERMS})
_WORD_MOVES = {
    "buy": BUY,
    "pass": PASS,
    "close": CLOSE,
    "resign": RESIGN,
    "start": START,
    "finish": FINISH,
}
_HELP = 'Send one command, such as "play c", "bid 12", "max 30", "buy", "pass" or "close".'


@dataclass(frozen=True)
class SenderView:
    """The sender's knowledge, as far as it bears on what their words mean."""

    artists: Sequence[str]
    hand: Mapping[str, Card]
    cash: int = 0
    auction: Auction | None = None

    @property
    def price(self) -> int | None:
        """The fixed price that is being asked, if there is one."""
        return self.auction.price if isinstance(self.auction, FixedPrice) else None


def read_move(text: str, scene: SenderView) -> AnyMove:
    """Return the move that a player's text means, or raise Refusal."""
    # A lone > is the MUD's prompt, not a quotation.
    text = re.sub(r"\A\s*> ?(?=[^\n]*\Z)", "", text.rstrip())
    book = _AT_A_PRICE if isinstance(scene.auction, FixedPrice) else _IN_AN_AUCTION
    wants_a_card = scene.auction is None or scene.auction.cards[0].is_double
    if wants_a_card or re.search(r"(?i)\bplay \w\w?\b(?<!it)", text):
        book = _WITH_CARDS
    elif scene.price is None and scene.cash:
        book = replace(book, amounts={scene.cash: ALL_IN})
    _refuse_if_a_count(text, scene.artists)
    plurals = {f"{artist}s": artist for artist in scene.artists}
    artists = Names({artist: artist for artist in scene.artists}, "artist")
    if any(plural.lower() in text.lower() for plural in plurals):
        artists = Names(plurals | artists.spellings, "artist")
    return read_phrases(text, book, partial(_move_in, scene, book is _WITH_CARDS), artists)


def _refuse_if_a_count(text: str, artists: Sequence[str]) -> None:
    """Refuse a number that counts paintings, as in "buy 1 painting", lest it be taken for a bid."""
    things = "|".join(["painting", "card", "piece", *map(re.escape, artists)])
    count = re.search(rf"(?i)(?<![\w.,$])(?:[12]|one) (?:{things})s?\b", text)
    if count and not re.search(r"\d", text.replace(count[0], "")):
        raise Refusal(f'"{count[0]}" may be a count, and not a bid. {_HELP}')


@dataclass
class _Description:
    """A card that is named by its artist or kind, rather than by its letter."""

    position: int
    artist: str | None = None
    kind: str | None = None

    def fits(self, card: Card) -> bool:
        return self.artist in (None, card.artist) and self.kind in (None, card.kind)

    def __str__(self) -> str:
        return f"{self.artist or 'such'} {KINDS[self.kind] if self.kind else 'card'}"


def read_cards(tokens: list[Token], hand: Mapping[str, Card]) -> Play:
    """Return the play that the tokens name, by letter or by description.

    A description is of a card whose letter is given too, or else of one more card.
    """
    letters, descriptions = _mentions(tokens, hand)
    words = {token.value for token in tokens if token.kind == "word"}
    lettered = [hand[letter] for letter in set(letters.values()) if letter in hand]
    artists = {each.artist for each in descriptions if each.artist}
    artists |= {card.artist for card in lettered}
    if descriptions and len(artists) > 1:
        raise Refusal(f"That describes cards by different artists. {list_hand(hand)}")
    for description in descriptions:
        description.artist = min(artists, default=None)
        if any(map(description.fits, lettered)):
            continue
        held = [letter for letter, card in hand.items() if description.fits(card)]
        if "both" in words and len(held) == 2 and len(descriptions) == 1:
            return Play(tuple(held))
        letters[description.position] = _first_held(hand, description, list(letters.values()))
    if not letters or ("both" in words and len(letters) != 2):
        raise Refusal('Say which card, as in "play c".')
    play = Play(tuple(letters[position] for position in sorted(letters)))
    if not words or [token.typed for token in tokens] == ["I"]:
        raise Unsure("That may or may not be a card to play.", str(play))
    return play


def _mentions(
    tokens: list[Token], hand: Mapping[str, Card]
) -> tuple[dict[int, str], list[_Description]]:
    """Return the cards' letters by their place among the tokens, and the cards described."""
    letters: dict[int, str] = {}
    descriptions: list[_Description] = []
    for position, token in enumerate(tokens):
        value = token.value
        if token.kind == "word" and value == "letter":
            follows_artist = position and tokens[position - 1].kind == "name" and not token.apart
            if not (follows_artist and _is_kind(token, tokens[position - 1].value, hand)):
                letters[position] = token.typed.lower()
                continue
            value = token.typed.upper()
        elif token.kind == "word" and value not in KINDS:
            continue
        slot = "artist" if token.kind == "name" else "kind"
        if not descriptions or getattr(descriptions[-1], slot):
            descriptions.append(_Description(position))
        setattr(descriptions[-1], slot, value)
    return letters, descriptions


def _is_kind(token: Token, artist: str, hand: Mapping[str, Card]) -> bool:
    """Return whether the A in "Flurf A" is the kind of auction, and not the card's letter."""
    as_kind = Card(artist, token.typed.upper())
    as_letter = hand.get(token.typed.lower())
    if as_letter is None or as_letter.artist != artist:
        return as_kind.kind in KINDS
    if as_kind in hand.values() and as_kind != as_letter:
        raise Refusal(f'"{artist} {token.typed}" could be either of two cards. {list_hand(hand)}')
    return False


def _first_held(hand: Mapping[str, Card], wanted: _Description, taken: list[str]) -> str:
    """Return the letter of the card described. Refuse if none fits, or different cards do."""
    fitting = [letter for letter, card in hand.items() if wanted.fits(card) and letter not in taken]
    if not fitting:
        raise Refusal(f"You hold no {wanted}. {list_hand(hand)}")
    if len({hand[letter] for letter in fitting}) > 1:
        what = f"kind of {wanted.artist}" if wanted.artist else str(wanted)
        raise Refusal(f"You hold more than one {what}. {list_hand(hand)}")
    return fitting[0]


def _move_in(scene: SenderView, may_play: bool, tokens: list[Token]) -> AnyMove:
    about_cards = list(filter(_is_about_cards, tokens))
    command = list(filterfalse(_is_about_cards, tokens))
    if may_play and not command:
        return read_cards(tokens, scene.hand)
    if may_play and _is_a_price(tokens, command):
        play = read_cards(about_cards, scene.hand)
        if all(letter not in scene.hand or scene.hand[letter].kind != "F" for letter in play.play):
            raise Refusal(
                f"That is more than one move: only a fixed-price card takes a price. {_HELP}"
            )
        return PricedPlay(play.play, _thousands(command[0], scene.cash))
    if any(token.value == "letter" for token in about_cards):
        raise Refusal(f"That is more than one move. {_HELP}")
    on_the_block = scene.auction.lot.artist if scene.auction else None
    for token in about_cards:
        if token.kind == "name" and token.value != on_the_block:
            raise Refusal(f'"{token.typed}" is not on the block. {_HELP}')
    return _command_in(command, scene)


def _is_a_price(tokens: list[Token], command: list[Token]) -> bool:
    """Return whether all that follows the word "play" and its cards is one amount."""
    is_a_play = any(token.value == "play" for token in tokens) and len(tokens) > 2
    return (
        is_a_play and len(command) == 1 and command[0] is tokens[-1] and command[0].kind == "amount"
    )


def _is_about_cards(token: Token) -> bool:
    return token.kind == "name" or token.value in CARD_TERMS or token.value in KIND_TERMS


def _command_in(tokens: list[Token], scene: SenderView) -> AnyMove:
    """Return the move that the tokens state, for any move but a play of cards."""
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
        case [word], [] if word in _WORD_MOVES:
            return _WORD_MOVES[word]
        case _, [] if "join" in words and len(words) <= 2 and words <= {"join", *COLOURS}:
            return Join(min(words - {"join"}, default=None))
    raise Refusal(f"I can't read that as one move. {_HELP}")


def _thousands(token: Token, cash: int) -> int:
    """Return an amount in thousands.

    `12`, `12k` and `12,000` are the same bid, but `1000` is itself from one who has that.
    """
    if token.typed.isdecimal() and token.value.value <= cash:  # As a receipt shows a bid.
        return int(token.value.value)
    thousands = token.value.counted_in(1000, most=cash)
    if thousands != int(thousands):
        raise Refusal(f'"{token.typed}" is not a whole number of thousands. Bid like "bid 12".')
    return int(thousands)
