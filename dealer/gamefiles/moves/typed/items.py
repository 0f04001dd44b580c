"""A message's pieces boiled down to items, each with a letter, so that a grammar is a pattern."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from dealer.gamefiles.formulas.values import bounded
from dealer.gamefiles.moves.typed.lexicon import Lexicon
from dealer.parsing.amounts import Amount
from dealer.reader.simple_moves import UNITS
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import Role

NAME = "N"
AMOUNT = "A"
ROW = "R"  # A number after its table's name.
LABEL = "L"
PLACE = "P"
NONE = "0"
PASS = "p"
EACH = "e"
ON = ">"
FOR = "f"
COLON = ":"
TIMES = "x"
DASH = "-"
COMMA = ","
MARKS = ON + FOR + COLON + TIMES + COMMA + DASH  # The dash is last, for use in a pattern.

_TERMS = {"none": NONE, "pass": PASS, "each": EACH}
_WORDS = {"for": FOR, "x": TIMES, "×": TIMES, ":": COLON, "=": COLON, "-": DASH, "–": DASH}
_ROLES = {Role.LINK: ON, **dict.fromkeys([Role.STOP, Role.BREAK, Role.RULE, Role.JOIN], COMMA)}
_PAYING = re.compile("bid|bet|pay|offer|spend|put|stak|wager")
_EDGE = Piece(Role.STOP, "", "")


class Item(NamedTuple):
    letter: str
    typed: str
    value: Any = None
    is_bare: bool = True  # An amount with no scale or currency.
    table: str | None = None
    is_price: bool = False  # By its unit or its verb, an amount that is unlikely to be a row.
    amount: Amount | None = None  # As it was typed.

    def counted_in(self, unit: int) -> Any:
        """Return its number in a field's unit: in millions, `5` and `5m` are both 5."""
        if self.amount is None or unit == 1:
            return self.value
        return bounded(Fraction(self.amount.counted_in(unit)))


def shape_of(items: Sequence[Item]) -> str:
    return "".join(item.letter for item in items)


def said(items: Sequence[Item]) -> str:
    return " ".join(" ".join(item.typed for item in items).split()).strip(" ,.!;")


def items_of(pieces: list[Piece], lexicon: Lexicon, doubts: list[str]) -> list[Item]:
    items: list[Item] = []
    padded = [_EDGE, *pieces, _EDGE]
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        if piece.typed == "A" and "a" in lexicon.option_words and after.role is Role.NAME:
            doubts.append('"A" may or may not be a choice.')
            items.append(Item(NAME, piece.typed, piece.typed))
            continue
        for item in _items(before, piece, after, lexicon):
            # What follows a colon may be on the next line.
            if not (item.letter == COMMA and shape_of(items[-1:]) in ("", COMMA, COLON)):
                items.append(item)
    return items


def _items(before: Piece, piece: Piece, after: Piece, lexicon: Lexicon) -> Iterator[Item]:
    field = lexicon.labels.get(piece.word)
    is_heading = after.word in (":", "=") and "amounts" not in lexicon.kinds
    if field and (not piece.counts or is_heading):
        if len(lexicon.slots) > 1:
            yield Item(LABEL, piece.typed, field)
    elif piece.role is Role.AMOUNT:
        number = bounded(Fraction(piece.value.value))
        table = _table(before, lexicon)
        is_bare = piece.value.bare
        is_price = not is_bare or _is_priced(before, after, lexicon)
        kind = ROW if table else AMOUNT
        yield Item(kind, piece.typed, number, is_bare, table, is_price, piece.value)
    elif piece.role is Role.NAME:
        yield Item(NAME, piece.typed, piece.value)
    elif piece.role is Role.ORDINAL:
        yield Item(PLACE, piece.typed, piece.value)
    elif piece.role is Role.TERM:
        yield Item(_TERMS[piece.value], piece.typed)
    elif letter := _WORDS.get(piece.word) or _ROLES.get(piece.role):
        yield Item(letter, piece.typed)


def _is_priced(before: Piece, after: Piece, lexicon: Lexicon) -> bool:
    is_named = before.word in lexicon.labels or after.word in lexicon.labels
    return is_named or bool(_PAYING.match(before.word) or re.fullmatch(UNITS, after.word))


def _table(piece: Piece, lexicon: Lexicon) -> str | None:
    """The table that a word names, unless it is also the name of a field for a number."""
    field = lexicon.labels.get(piece.word)
    if any(slot.name == field and slot.kind in ("number", "amounts") for slot in lexicon.slots):
        return None
    return lexicon.tables.get(piece.word)
