"""The MUD's commands, and reading them."""

import re
from collections.abc import Mapping
from typing import Literal

from dealer.games.modern_art.settings import COLOURS, KINDS, Card
from dealer.kit import PASSES, Move, Names, Refusal, Token, gist, own_words

Verb = Literal["pass", "buy", "close", "resign", "start", "finish"]


class Play(Move):
    play: tuple[str, ...]

    def __str__(self) -> str:
        return f"play {','.join(self.play)}"


class Bid(Move):
    bid: int

    def __str__(self) -> str:
        return f"bid {self.bid}"


class Maximum(Move):
    max: int

    def __str__(self) -> str:
        return f"max {self.max}"


class Join(Move):
    join: str | None

    def __str__(self) -> str:
        return f"join game as {self.join}" if self.join else "join game"


class Say(Move):
    action: Verb

    def __str__(self) -> str:
        return {"start": "start new game", "finish": "finish game"}.get(self.action, self.action)


AnyMove = Play | Bid | Maximum | Join | Say

_VERBS: dict[str, Verb] = {
    "buy": "buy",
    "close": "close",
    "resign": "resign",
    "start": "start",
    "finish": "finish",
}
_VERBS |= {"closing": "close", "closed": "close", "buying": "buy", **dict.fromkeys(PASSES, "pass")}
_NOUNS = {
    "game",
    "auction",
    "board",
    "painting",
    "lot",
    "price",
    "set",
    "sell",
    "card",
    "cards",
    "from",
}
_PLAY = {"play", "playing", "plays"}
_MAX = {"max", "maximum"}
_KIND_WORDS = {"open": "O", "once": "A", "sealed": "S", "fixed": "F", "double": "D"}
_KIND_WORDS |= {kind.lower(): kind for kind in KINDS}
# A board's name is one word, or a few that end in a word for a board. Anything longer may be a condition.
_BOARD = re.compile(
    r"(?im)(?<=\w) +(?:on|from) +(?:the +)?((?:[\w'-]+ +){0,2}(?:art|board|table)(?: \d+)?|[^\W\d_][\w-]*)[.!]? *$"
)
_NOT_A_BOARD = {
    *_VERBS,
    *_PLAY,
    *_MAX,
    "if",
    "unless",
    "or",
    "not",
    "no",
    "but",
    "condition",
    "top",
    "average",
    "each",
}
_HELP = 'Send one command, such as "play c", "bid 12", "max 30", "buy", "pass" or "close".'


def read_move(
    text: str, hand: Mapping[str, Card], artists: Names[str], on_the_block: str | None = None
) -> AnyMove:
    def without_board(ending: re.Match[str]) -> str:
        name = ending[1].lower()
        is_other = name.endswith(("day", "tomorrow")) or artists.exactly(name) not in (
            None,
            on_the_block,
        )
        return ending[0] if is_other or not _NOT_A_BOARD.isdisjoint(name.split()) else ""

    text = own_words(
        re.sub(r"\A\s*> ?(?=[^\n]*\s*\Z)", "", text)
    )  # A lone > is the MUD's prompt, not a quotation.
    text = re.sub(r"\[(b|i|u)\](.{0,200}?)\[/\1\]| [:;]-?[)dp]", r"\2", text)
    text = _BOARD.sub(without_board, text)
    if not on_the_block and re.fullmatch(r"\s*[a-z](\s*[,+]\s*[a-z])?\s*", text):
        text = f"play {text}"
    if played := re.search(
        r"(?i)\bplay(?:ing|s)?\b[ :]*([^\n!]*?)(?:[.!]\s|[.!]?$|(?=,? (?:please|thanks)))",
        text,
        re.M,
    ):
        if gist(text[: played.start()] + "\n" + text[played.end() :], {*_VERBS, *_PLAY, *_MAX}):
            raise Refusal(f"That is more than one move. {_HELP}")
        return Play(_letters(played[1], hand, artists))
    tokens = [
        t for t in gist(text, {*_VERBS, *_NOUNS, *_MAX, "join", *COLOURS}) if t.value not in _NOUNS
    ]
    match [
        _VERBS.get(token.value, token.value) if token.kind == "word" else token.kind
        for token in tokens
    ]:
        case ["amount"]:
            return Bid(_thousands(tokens[0]))
        case ["buy", "amount"]:
            return Bid(_thousands(tokens[1]))
        case [word, "amount"] | ["amount", word] if word in _MAX:
            return Maximum(_thousands(next(token for token in tokens if token.kind == "amount")))
        case ["join"]:
            return Join(None)
        case ["join", colour] if colour in COLOURS:
            return Join(colour)
        case [verb] if verb in _VERBS:
            return Say(_VERBS[verb])
    raise Refusal(f"I can't read that as one move. {_HELP}")


def _thousands(token: Token) -> int:
    amount = token.value
    thousands = amount.value / 1000 if amount.scale > 1 or amount.value >= 1000 else amount.value
    if thousands != int(thousands):
        raise Refusal(f'"{token.typed}" is not a whole number of thousands. Bid like "bid 12".')
    return int(thousands)


def _letters(text: str, hand: Mapping[str, Card], artists: Names[str]) -> tuple[str, ...]:
    """The cards meant by `c,d`, `Flurf/O` or `flurf double and flurf open`."""
    if re.match(r"(?i)\s*a card", text):
        raise Refusal('Say which card, as in "play c".')
    text = re.sub(
        r"(?i)(?<=once)[ -]?around|\b(?:cards?|auction|price|my|the|as an?|as|in an?)\b|[*_`()]",
        " ",
        text,
    )
    words = re.findall(r"[^\s,/+&]+", text.lower())
    letters: list[str] = []
    while words:
        artist, length = _artist(words, artists)
        if artist:
            kind = _KIND_WORDS.get(words[length]) if words[length:] else None
            letters.append(_first_held(hand, artist, kind, letters))
            length += bool(kind)
        elif words[0] in ("a", "an") and _artist(words[1:], artists)[0]:
            pass  # An article, not card a.
        elif re.fullmatch("[a-z]|[a-c][a-z]", words[0]) and words[0] != "an":
            letters.append(words[0])
        elif words[0] not in ("and", "with"):
            raise Refusal(
                f'"{words[0][:30]}" is not a card. Name its letter, as in "play c", or "play Artist/O".'
            )
        del words[: length or 1]
    if not 1 <= len(letters) <= 2 or len(set(letters)) < len(letters):
        raise Refusal(
            'Play one card, as in "play c", or a double with one other card, as in "play c,d".'
        )
    return tuple(letters)


def _artist(words: list[str], artists: Names[str]) -> tuple[str | None, int]:
    found = (
        (artists.exactly(" ".join(words[:length])), length)
        for length in range(min(4, len(words)), 0, -1)
    )
    return next(((artist, length) for artist, length in found if artist), (None, 0))


def _first_held(hand: Mapping[str, Card], artist: str, kind: str | None, taken: list[str]) -> str:
    held = {at: card for at, card in hand.items() if card.artist == artist and at not in taken}
    fitting = [letter for letter, card in held.items() if kind in (None, card.kind)]
    if not fitting or len({hand[letter] for letter in fitting}) > 1:
        problem = (
            f"more than one kind of {artist}"
            if fitting
            else f"no {artist} {KINDS.get(kind or '', 'card')}"
        )
        raise Refusal(f"You hold {problem}. {list_hand(hand)}")
    return fitting[0]


def list_hand(hand: Mapping[str, Card]) -> str:
    return (
        f"Your hand: {', '.join(f'{letter} {card}' for letter, card in hand.items()) or 'empty'}."
    )
