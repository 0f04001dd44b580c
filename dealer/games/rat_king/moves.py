"""What a guest may send, and reading it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NoReturn

from dealer.kit import PASSES, Move, Names, Refusal, Seat, Token, gist, own_words

BILLS = (5, 2, 1)


class Bid(Move):
    bills: tuple[int, ...]

    def __post_init__(self) -> None:
        self.bills = tuple(sorted(self.bills, reverse=True))

    def __str__(self) -> str:
        return " + ".join(f"${bill}" for bill in self.bills) or "pass"


class Peek(Move):
    round: int
    item: int

    def __str__(self) -> str:
        return f"peek round {self.round} item {self.item}"


class BuyPeeks(Move):
    peeks: int

    def __str__(self) -> str:
        return "buy peek" if self.peeks == 1 else f"buy {self.peeks} peeks"


class Use(Move):
    use: str
    player: Seat | None = None
    item: str | None = None

    def __str__(self) -> str:
        targets = " ".join(filter(None, [self.player, self.item]))
        return f"use {self.use} on {targets}" if targets else f"use {self.use}"


class Choose(Move):
    choose: Seat

    def __str__(self) -> str:
        return f"choose {self.choose}"


AnyMove = Bid | Peek | BuyPeeks | Use | Choose
PASS = Bid(())

_PLURALS = {"ones": 1, "twos": 2, "fives": 5, "singles": 1, "fivers": 5}
_SINGULARS = {"single": 1, "fiver": 5}
_BILL_WORDS = {*_PLURALS, *_SINGULARS, "x", "s", "bill", "bills", "note", "notes"}
_LOT_WORDS = {"item", "lot", "auction"}
_HOW = 'Name each bill, like "5 2 1" or "two $2 and a $1", or send "pass".'


def read_move(text: str, players: Names[Seat], announced: Sequence[str]) -> AnyMove:
    """Only the `announced` items are ever matched or suggested."""
    verbs = set(re.findall(r"[a-z]+", own_words(text)))
    if verbs & {"use", "using", "activate"}:
        return _read_use(text, players, announced)
    choosing = verbs & {"choose", "pick", "nominate", "eliminate"} and not verbs & {"peek", "pass"}
    if choosing or players.exactly(text.strip()):
        match gist(text, {"nominate", "eliminate", "elimination", "candidate", "ec"}, players):
            case tokens if [token.kind for token in tokens if token.kind != "word"] == ["name"]:
                return Choose(next(token.value for token in tokens if token.kind == "name"))
        raise Refusal('Name exactly one player, like "choose NAME".')
    if verbs & {"peek", "peeks"}:
        return _read_peek(text)
    return _read_bid(text)


def _read_bid(text: str) -> Bid:
    """A total beside the bills, as in `5 + 2 = 7` or `$7 (5, 2)`, is checked, and is not a bill."""
    text = re.sub(r"(?i)\b(?:lot|round) \d+|\[/?(?:color|size|font)[^\]]*\]", "", own_words(text))
    sides = [
        side
        for side in re.split(r"(?i)[=(:]|\btotal\b", text)
        if re.search(r"\d|\b(one|two|five)", side)
    ]
    if len(sides) < 2:
        return _read_bills(text)
    readings = [sides, sides[::-1]] if len(sides) == 2 else []
    for bills, total in readings:
        stated = gist(total)
        if [token.kind for token in stated] != ["amount"]:
            continue
        with suppress(Refusal):
            bid = _read_bills(bills)
            if _number(stated[0]) == sum(bid.bills):
                return bid
    raise Refusal(
        f"That looks like bills and a total that don't agree. Leave the total out. {_HOW}"
    )


def _read_bills(text: str) -> Bid:
    # Between bills a comma or a dash only separates, and * multiplies.
    text = re.sub(r"(?<=\d),(?=\d)", ", ", re.sub(r"(?<=\d)['’](?=s\b)", "", text))
    tokens = gist(re.sub(r"(?<=\d) ?\* ?(?=[$\d])|×", " x ", text), _BILL_WORDS | PASSES)
    if tokens and all(token.kind == "word" and token.value in PASSES for token in tokens):
        return PASS
    bills = tuple(_bills(tokens))
    if not bills:
        raise Refusal(f"I find no bills in that. {_HOW}")
    return Bid(bills)


def _bills(tokens: list[Token]) -> Iterator[int]:
    while tokens:
        together = [tokens[0], *takewhile(lambda token: not token.apart, tokens[1:4])]
        shape = "".join(map(_letter, together))
        # n: digits. w: a number in words. $: marked as money.
        # P: "fives". F: "a fiver". S: "s" or "bills".
        group = re.match(r"[nw$]x[nw$P]S?|[nw](?:P|[nw$]S)|w[nw$F]b?|n\$b?|[nw$F]b?", shape)
        # "3 $2" is three bills, but "2 $5" and "two five" may be a count or a list.
        if not group or (
            shape[:2] in ("n$", "ww") and "S" not in group[0] and _number(tokens[0]) in BILLS
        ):
            _unclear(together[:2])
        yield from _group(together[: group.end()], group[0])
        tokens = tokens[group.end() :]


def _letter(token: Token) -> str:
    if token.kind == "amount" and token.value.scale == 1:
        return "$" if token.value.money else "w" if token.value.spelt else "n"
    letters = {"x": "x", "s": "S", "bills": "S", "notes": "S", "bill": "b", "note": "b"}
    if token.value in _PLURALS:
        return "P"
    if token.value in _SINGULARS:
        return "F"
    return letters.get(token.value, "?")


def _group(part: list[Token], shape: str) -> list[int]:
    numbers = [
        _number(token) for token, letter in zip(part, shape, strict=True) if letter in "nw$PF"
    ]
    count = numbers[0] if len(numbers) == 2 else 1
    bill = numbers[-1]
    if re.match(r"\$x[nw]", shape) or (shape == "nxn" and bill not in BILLS):
        bill = count
        count = numbers[-1]
    elif shape.startswith("$x") or (shape == "nxn" and count in BILLS and count != bill):
        _unclear(part)
    if bill not in BILLS:
        raise Refusal(
            f"There is no ${bill} bill. "
            f"How many bills you use is public, so it must be your choice. {_HOW}"
        )
    if not 1 <= count <= 1000:
        _unclear(part)
    return [bill] * count


def _number(token: Token) -> int:
    if token.kind == "word":
        return {**_PLURALS, **_SINGULARS}[token.value]
    if token.value.value % 1:
        _unclear([token])
    return int(token.value.value)


def _unclear(tokens: list[Token]) -> NoReturn:
    raise Refusal(
        f'I can\'t tell which bills "{" ".join(token.typed for token in tokens)}" means. {_HOW}'
    )


def _read_peek(text: str) -> Peek | BuyPeeks:
    text = re.sub(
        r"(?i)\bup for auction\b|\b(?:use|using) (?=(?:a |my )?peek)",
        "",
        re.sub(r"(?i)\br(?=\d)", "round ", text),
    )
    buying = {"buy", "purchase", "garnet", "garnets", "another", "extra"}
    tokens = gist(text, {"peek", "peeks", "round", *_LOT_WORDS, *buying})
    numbers = [
        token.value if token.kind == "ordinal" else _number(token)
        for token in tokens
        if token.kind != "word"
    ]
    words = {token.value for token in tokens if token.kind == "word"}
    if (
        words & {"buy", "purchase"}
        and words <= buying | {"peek", "peeks"}
        and len(set(numbers)) <= 1
    ):
        return BuyPeeks(numbers[0] if numbers else 1)
    letters = {"round": "R", "peek": "", **dict.fromkeys(_LOT_WORDS, "I")}
    shape = "".join(
        letters.get(token.value, "?") if token.kind == "word" else "n" for token in tokens
    )
    if re.fullmatch("(Rn|nR)(In|nI)", shape):
        return Peek(*numbers)
    if re.fullmatch("(In|nI)(Rn|nR)", shape):
        return Peek(*reversed(numbers))
    raise Refusal('Send "peek round 7 item 3" with your own numbers, or "buy peek". One at a time.')


def _read_use(text: str, players: Names[Seat], announced: Sequence[str]) -> AnyMove:
    if re.search(r"(?i)\b(?:use|using) (?:a |my )?peek\b", text):
        return _read_peek(text)
    # One word of an item's name is enough, if no other announced item has it.
    owners = [
        (word, name) for name in announced for word in set(name.lower().split()) if len(word) > 3
    ]
    repeats = Counter(word for word, _ in owners)
    short = {word: name for word, name in owners if repeats[word] == 1 and not players.get(word)}
    names = Names[str](
        {**short, **players.spellings, **{name: name for name in announced}}, "player or item"
    )
    tokens = [
        token
        for token in gist(text, {"use", "using", "activate", "against", "from", "s"}, names)
        if token.kind != "word"
    ]
    seats = [token.value for token in tokens if isinstance(token.value, Seat)]
    items = [
        token.value
        for token in tokens
        if token.kind == "name" and not isinstance(token.value, Seat)
    ]
    if len(seats) > 1 or not 1 <= len(items) <= 2 or len(seats) + len(items) < len(tokens):
        raise Refusal('Send "use ITEM", "use ITEM on PLAYER" or "use ITEM on OTHER ITEM".')
    return Use(items[0], seats[0] if seats else None, items[1] if items[1:] else None)
