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

PASS = Say("pass")
BUY = Say("buy")
CLOSE = Say("close")
RESIGN = Say("resign")
START = Say("start")
FINISH = Say("finish")

MOST_MONEY = 10**12


def refuse_if_malformed(move: AnyMove) -> None:
    """Refuse what is no move at any point of any game. What passes is short enough to quote."""
    match move:
        case Play(letters) if len(letters) not in (1, 2) or len(set(letters)) < len(letters):
            raise Refusal(
                'Play one card, as in "play c", or a double with one other card, as in "play c,d".'
            )
        case Play(letters) if not all(map(_LETTER.fullmatch, letters)):
            raise Refusal('That is not a card. Name its letter, as in "play c".')
        case Bid(amount) | Maximum(amount) if amount < 0:
            raise Refusal("A bid can't be below 0.")
        case Bid(amount) | Maximum(amount) if amount > MOST_MONEY:
            raise Refusal("That is far more than any game holds. Send a smaller number.")
        case Join(colour) if colour not in (None, *COLOURS):
            raise Refusal(f"There is no such colour. The colours are {', '.join(COLOURS)}.")


# Reading

_LETTER = re.compile("[a-c]?[a-z]")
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
# A board's name is one word, or a few that end in a word for a board. More may be a condition.
_BOARD = re.compile(
    r"(?im)(?<=\w) +(?:on|from) +(?:the +)?"
    r"((?:[\w'-]+ +){0,2}(?:art|board|table)(?: \d+)?|[^\W\d_][\w-]*)[.!]? *$"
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
_PLAYED = re.compile(
    r"(?im)\bplay(?:ing|s)?\b[ :]*([^\n!]*?)(?:[.!]\s|[.!]?$|(?=,? (?:please|thanks)))"
)
_HELP = 'Send one command, such as "play c", "bid 12", "max 30", "buy", "pass" or "close".'


def read_move(
    text: str, hand: Mapping[str, Card], artists: Names[str], on_the_block: str | None = None
) -> AnyMove:
    text = _without_board(_without_markup(text), artists, on_the_block)
    if not on_the_block and re.fullmatch(r"\s*[a-z](\s*[,+]\s*[a-z])?\s*", text):
        text = f"play {text}"
    played = _PLAYED.search(text)
    if played is None:
        return _read_command(text)
    rest = text[: played.start()] + "\n" + text[played.end() :]
    if gist(rest, {*_VERBS, *_PLAY, *_MAX}):
        raise Refusal(f"That is more than one move. {_HELP}")
    return Play(_letters(played[1], hand, artists))


def _without_markup(text: str) -> str:
    # A lone > is the MUD's prompt, not a quotation.
    text = own_words(re.sub(r"\A\s*> ?(?=[^\n]*\s*\Z)", "", text))
    return re.sub(r"\[(b|i|u)\](.{0,200}?)\[/\1\]| [:;]-?[)dp]", r"\2", text)


def _without_board(text: str, artists: Names[str], on_the_block: str | None) -> str:
    def unless_a_board(ending: re.Match[str]) -> str:
        name = ending[1].lower()
        is_a_day = name.endswith(("day", "tomorrow"))
        is_another_artist = artists.exactly(name) not in (None, on_the_block)
        is_a_condition = not _NOT_A_BOARD.isdisjoint(name.split())
        return ending[0] if is_a_day or is_another_artist or is_a_condition else ""

    return _BOARD.sub(unless_a_board, text)


def _read_command(text: str) -> AnyMove:
    """Any move but a play."""
    tokens = gist(text, {*_VERBS, *_NOUNS, *_MAX, "join", *COLOURS})
    tokens = [token for token in tokens if token.value not in _NOUNS]
    amounts = [token for token in tokens if token.kind == "amount"]
    shape = [
        _VERBS.get(token.value, token.value) if token.kind == "word" else token.kind
        for token in tokens
    ]
    match shape:
        case ["amount"] | ["buy", "amount"]:
            return Bid(_thousands(amounts[0]))
        case [word, "amount"] | ["amount", word] if word in _MAX:
            return Maximum(_thousands(amounts[0]))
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
            if kind:
                length += 1
        elif words[0] in ("a", "an") and _artist(words[1:], artists)[0]:
            pass  # An article, not card a.
        elif _LETTER.fullmatch(words[0]) and words[0] != "an":
            letters.append(words[0])
        elif words[0] not in ("and", "with"):
            raise Refusal(
                f'"{words[0][:30]}" is not a card. '
                'Name its letter, as in "play c", or "play Artist/O".'
            )
        del words[: length or 1]
    return tuple(letters)


def _artist(words: list[str], artists: Names[str]) -> tuple[str | None, int]:
    """The artist that the words begin with, and how many words the name takes."""
    for length in range(min(4, len(words)), 0, -1):
        if artist := artists.exactly(" ".join(words[:length])):
            return artist, length
    return None, 0


def _first_held(hand: Mapping[str, Card], artist: str, kind: str | None, taken: list[str]) -> str:
    held = {at: card for at, card in hand.items() if card.artist == artist and at not in taken}
    fitting = [letter for letter, card in held.items() if kind in (None, card.kind)]
    if not fitting:
        wanted = KINDS[kind] if kind else "card"
        raise Refusal(f"You hold no {artist} {wanted}. {list_hand(hand)}")
    if len({hand[letter] for letter in fitting}) > 1:
        raise Refusal(f"You hold more than one kind of {artist}. {list_hand(hand)}")
    return fitting[0]


def list_hand(hand: Mapping[str, Card]) -> str:
    cards = ", ".join(f"{letter} {card}" for letter, card in hand.items())
    return f"Your hand: {cards or 'empty'}."
