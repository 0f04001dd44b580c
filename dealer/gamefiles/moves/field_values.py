"""Turn the pieces of a typed move into a value for each field.

The pieces become items, each with a letter (see `dealer.reader.pairing`). The items are then cut
into one stretch for each field, and the move is read only if there is one way to do that.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

from dealer.gamefiles.formulas.values import bounded, is_number
from dealer.gamefiles.moves.answer import wanted
from dealer.gamefiles.moves.exact_wording import spelling
from dealer.gamefiles.moves.lexicon import ANY_ROW, CELL, Lexicon
from dealer.gamefiles.moves.player_slots import Slot
from dealer.kit import PASSES, Refusal, Seat
from dealer.parsing.text import fold
from dealer.reader.pairing import (
    AMOUNT,
    COLON,
    COMMA,
    DASH,
    EACH,
    LIST_TERMS,
    MARKS,
    NAME,
    ON,
    PLACE,
    ROW,
    Item,
    Line,
    ListStyle,
    Unpaired,
    groups_of,
    having,
    item_of,
    pair_up,
    said,
    shape_of,
)
from dealer.reader.simple_moves import UNITS
from dealer.reader.tokens import Piece
from dealer.reader.vocabulary import Role

# The letters that game files add to those of the list grammar.
LABEL = "L"  # A field's name.
NONE = "0"
PASS = "p"

_TERM_LETTERS = {"none": NONE, "pass": PASS}
_PAYING = "bid|bet|pay|offer|spend|put|stak|wager"
_DECLINING = PASSES | {"no", "none", "nothing", "nobody"}
_EDGE = Piece(Role.STOP, "", "")
_SCALES = (10**3, 10**6, 10**9)
_MOST_ITEMS_TRIED = 200_000
# "Ada, Ada, Cleo" counts votes. Where far more may go on a row, the amounts were left out.
_LONGEST_TALLY = 20


class _Rows(Enum):
    """What stands in a list for many rows at once."""

    ALL = "every row"
    OTHERS = "the others"


class _Misfit(Exception):
    """These items are no value for this field."""


class _Repeated(Refusal):
    """A row has two amounts."""

    def __init__(self, row: Any) -> None:
        super().__init__(f"{spelling(row)} is given twice. Name each once, with its whole amount.")


class _Reading(NamedTuple):
    """One way to read some items: values by field, and the doubts about them."""

    values: dict[str, Any]
    doubts: list[str]


def values_in(pieces: list[Piece], lexicon: Lexicon, doubts: list[str]) -> dict[str, Any]:
    """Return the value that the pieces give each field, adding to `doubts` if it is a guess."""
    items = _items_of(pieces, lexicon, doubts)
    slots = lexicon.slots
    if set(shape_of(items)) - set(MARKS) in ({PASS}, {NONE}, {PASS, NONE}):
        return _passing(items, lexicon, doubts)
    search = _Search(items, lexicon)
    readings = search.readings(0, slots)
    first = next(readings, None)
    if first is None:
        cause = f'I can\'t make one move of "{said(items)}".'
        raise search.refusal or Refusal(f"{cause} {_remedy(slots)}")
    others = [other for other in readings if other.values != first.values]
    if others:
        first, *others = _likeliest([first, *others], slots)
    if others or _may_be_swapped(items, first.values, slots):
        cause = f'In "{said(items)}", I can\'t tell which part is for which field.'
        if any(slot.name not in first.values and not slot.is_optional for slot in slots):
            raise Refusal(f"{cause} {_remedy(slots)}")
        doubts.append(cause)
    doubts += first.doubts
    return first.values


def _is_legal(values: Mapping[str, Any], slots: Sequence[Slot]) -> bool:
    """Return whether each cell or other word in a reading is one that its field allows now."""
    worded = (
        slot for slot in slots if slot.kind == "choice" and slot.table and slot.name in values
    )
    return all(values[slot.name] in slot.options for slot in worded)


def _likeliest(readings: list[_Reading], slots: Sequence[Slot]) -> list[_Reading]:
    """Return the readings that give each table's rows in the order typed, and are legal if any is.

    "B2 to B3" is never turned round, even if only the move from B3 is legal.
    """
    readings = [each for each in readings if _is_whole(each.values, slots)] or readings
    in_order = [each for each in readings if _is_in_order(each.values, slots)] or readings
    return [each for each in in_order if _is_legal(each.values, slots)] or in_order


def _is_whole(values: Mapping[str, Any], slots: Sequence[Slot]) -> bool:
    return all(slot.name in values or slot.is_optional or slot.may_be_blank for slot in slots)


def _alike(values: Mapping[str, Any], slots: Sequence[Slot]) -> Iterator[list[str]]:
    """Yield, for each table with several rows in a move, their fields in the file's order."""
    given = [each for each in slots if each.kind == "choice" and each.table and each.name in values]
    for table in dict.fromkeys(slot.table for slot in given):
        if len(names := [slot.name for slot in given if slot.table == table]) > 1:
            yield names


def _is_in_order(values: Mapping[str, Any], slots: Sequence[Slot]) -> bool:
    return all(own == [name for name in values if name in own] for own in _alike(values, slots))


def _may_be_swapped(items: list[Item], values: Mapping[str, Any], slots: Sequence[Slot]) -> bool:
    """Return whether two rows of one table have nothing but their order to tell them apart.

    That is enough for cells, and for "Hall to Attic", unless a "from" comes after one.
    """
    if LABEL in shape_of(items) or not any(_alike(values, slots)):
        return False
    rows = [at for at, item in enumerate(items) if item.letter == NAME]
    if rows and any(item.word == "from" for item in items[rows[-2:][0] :]):
        return True
    are_cells = sum(bool(re.fullmatch(CELL, fold(item.typed))) for item in items) > 1
    return not (are_cells or re.search(f"N[{ON}{DASH}]N", shape_of(items)))


def _remedy(slots: Sequence[Slot]) -> str:
    if len(slots) == 1:
        return f"Send {''.join(wanted(slots[0]))}."
    each = "; ".join(f"{slot.name}: {''.join(wanted(slot))}" for slot in slots)
    return f"Send each with its name, as {each}."


def _passing(items: list[Item], lexicon: Lexicon, doubts: list[str]) -> dict[str, Any]:
    """Return the values of a pass. Where `fold` is an option, "I'm out" is likely to mean it."""
    for slot in (slot for slot in lexicon.slots if slot.kind == "choice"):
        for word, option in lexicon.options[slot.name].items():
            if fold(word) in _DECLINING:
                doubts.append(f'"{said(items)}" may mean {word}, or no move at all.')
                return {slot.name: option}
    return {}


# From pieces to items


def _items_of(pieces: list[Piece], lexicon: Lexicon, doubts: list[str]) -> list[Item]:
    """Return the pieces that bear on the move as items, with no two commas in a row."""
    items: list[Item] = []
    padded = [_EDGE, *pieces, _EDGE]
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        if piece.typed == "A" and "a" in lexicon.option_words and after.role is Role.NAME:
            doubts.append('"A" may or may not be a choice.')
            items.append(Item(NAME, piece.typed, piece.typed))
            continue
        for item in _items_for(before, piece, after, lexicon):
            # What follows a colon may be on the next line.
            if not (item.letter == COMMA and shape_of(items[-1:]) in ("", COMMA, COLON)):
                items.append(item)
    return items


def _items_for(before: Piece, piece: Piece, after: Piece, lexicon: Lexicon) -> Iterator[Item]:
    """Yield the item for a piece, or nothing if it changes nothing."""
    field = lexicon.labels.get(piece.word)
    is_heading = after.word in (":", "=") and "amounts" not in lexicon.kinds
    if field and (not piece.counts or is_heading):
        if len(lexicon.slots) > 1 and field in (slot.name for slot in lexicon.slots):
            yield Item(LABEL, piece.typed, field)
    elif piece.role is Role.AMOUNT:
        table = _table(before, lexicon)
        yield Item(
            ROW if table else AMOUNT,
            piece.typed,
            bounded(Fraction(piece.value.value)),
            piece.value,
            is_price=not piece.value.bare or _is_priced(before, after, lexicon),
            table=table,
        )
    elif piece.role is Role.TERM and piece.value in _TERM_LETTERS:
        yield Item(_TERM_LETTERS[piece.value], piece.typed)
    elif piece.role is Role.TERM and piece.value in ("every row", "the others"):
        yield Item(NAME, piece.typed, _Rows(piece.value))
    elif piece.role is Role.TERM and piece.value not in LIST_TERMS:  # A "yep" or a "nah".
        yield Item(NAME, piece.typed, piece.value)
    elif (item := item_of(piece)).letter:
        yield item


def _is_priced(before: Piece, after: Piece, lexicon: Lexicon) -> bool:
    """Return whether the words beside a number make it an amount: "bid 10", or "10 gold"."""
    is_named = before.word in lexicon.labels or after.word in lexicon.labels
    return is_named or bool(re.match(_PAYING, before.word) or re.fullmatch(UNITS, after.word))


def _table(piece: Piece, lexicon: Lexicon) -> str | None:
    """Return the table that a word names, unless it is also the name of a field for a number."""
    field = lexicon.labels.get(piece.word)
    if any(slot.name == field and slot.kind in ("number", "amounts") for slot in lexicon.leaves):
        return None
    return lexicon.tables.get(piece.word)


# Which items are for which field


class _Search:
    """A search for the ways to cut the items into stretches, one for each field."""

    def __init__(self, items: list[Item], lexicon: Lexicon) -> None:
        self.refusal: Refusal | None = None
        self._items = items
        self._lexicon = lexicon
        self._tried = 0
        starts = [at for at, item in enumerate(items) if item.letter not in MARKS]
        self._ends = [*starts[1:], len(items)]

    def readings(self, start: int, slots: Sequence[Slot]) -> Iterator[_Reading]:
        """Yield each reading of the items from `start` on, trying the fields in their order."""
        if start == len(self._items):
            yield _Reading({}, [])
            return
        for slot in slots:
            others = [other for other in slots if other is not slot]
            for end in (end for end in (self._ends if others else self._ends[-1:]) if end > start):
                stretch = self._items[start:end]
                if any(item.letter == LABEL and item.value != slot.name for item in stretch):
                    break
                if own := self._reading(stretch, slot):
                    own.doubts.extend(self._run_on(start, stretch, slot))
                    for rest in self.readings(end, others):
                        yield _Reading(own.values | rest.values, own.doubts + rest.doubts)

    def _run_on(self, start: int, stretch: list[Item], slot: Slot) -> Iterator[str]:
        """Yield a doubt if a stretch runs on from a labelled one, like the 2 of "claim: 1 2"."""
        before = self._items[:start]
        is_alike = bool(before) and before[-1].letter == stretch[0].letter
        if is_alike and LABEL in shape_of(before) and LABEL not in shape_of(stretch):
            yield f'I can\'t tell whether "{said(stretch)}" is for {slot.name}.'

    def _reading(self, items: list[Item], slot: Slot) -> _Reading | None:
        self._tried += len(items)
        if self._tried > _MOST_ITEMS_TRIED:
            raise Refusal(f"That is too much to sort out. {_remedy(self._lexicon.slots)}")
        shape = shape_of(items)
        if not _are_labels_in_place(shape, slot):
            return None
        is_meant = LABEL in shape or len(self._lexicon.slots) == 1
        field = _FieldReader(slot, self._lexicon, is_meant=is_meant)
        try:
            value = field.value([item for item in items if item.letter != LABEL])
        except (_Misfit, Unpaired):
            return None
        except _Repeated as refusal:
            self.refusal = refusal
            return None
        return _Reading({slot.name: value}, field.doubts)


def _are_labels_in_place(shape: str, slot: Slot) -> bool:
    """Return whether each label heads its value, or follows as in "5 gold" or "Ada as target"."""
    shape = shape.lstrip(MARKS)
    if re.search(f"(^|,){LABEL}(,|$)", shape) or shape.rstrip(",").endswith(LABEL + COLON):
        return False
    return slot.kind in ("amounts", "lines") or not re.search(
        f"[^{LABEL}{MARKS}].*{LABEL}{COLON}", shape
    )


# One field's value


class _FieldReader:
    """A reader of one field's value. `is_meant` says that the items can be for no other field."""

    def __init__(self, slot: Slot, lexicon: Lexicon, *, is_meant: bool) -> None:
        self.doubts: list[str] = []
        self._slot = slot
        self._lexicon = lexicon
        self._words = lexicon.options.get(slot.name, {})
        self._numbers = lexicon.numbers.get(slot.name, set())
        self._is_meant = is_meant
        self._is_only_field = len(lexicon.slots) == 1

    def value(self, items: list[Item]) -> Any:
        """Return the value that the items give the field, or raise _Misfit or Unpaired."""
        parts = [item for item in items if item.letter not in MARKS]
        shape = shape_of(parts)
        if shape in (NONE, PASS):
            return None
        match self._slot.kind:
            case "number" if shape == AMOUNT or _is_said_twice(items):
                return self._in_unit(parts[0])
            case "choice" if re.fullmatch("N+|[AR]", shape):
                options = {self._option(item) for item in parts}
                if len(options) == 1:
                    return options.pop()
            case "picks" if parts:
                return self._picks(items)
            case "lines" if parts:
                return self._lines(items)
            case "amounts" if having(parts, NAME, ROW, AMOUNT):
                return self._amounts(items)
        raise _Misfit

    def _picks(self, items: list[Item]) -> tuple[Any, ...]:
        """Return the options picked, first choice first."""
        # "A to C" and "A-C" may be ranges.
        if re.search("[NAR][->fx:]+[NAR]", shape_of(items)):
            raise _Misfit
        parts = [item for item in items if item.letter not in MARKS]
        shape = re.sub("[AR]", "N", shape_of(parts))
        if not re.fullmatch("N+|PN+|(PN)+|(NP)+", shape):
            raise _Misfit
        places = [item.value for item in parts if item.letter == PLACE]
        picks = [self._option(item) for item in parts if item.letter != PLACE]
        if places == list(range(1, len(places) + 1)):
            return tuple(picks)
        if sorted(places) != list(range(1, len(picks) + 1)):
            raise _Misfit
        self.doubts.append("The list is out of order. List them from first choice to last.")
        return tuple(picks[places.index(place)] for place in sorted(places))

    def _lines(self, items: list[Item]) -> tuple[dict[str, Any], ...]:
        """Return a list of orders. Commas may stand between lines, or between a line's parts."""
        size = len(self._slot.parts)
        places = [item.value for item in having(items, PLACE)]
        if places != list(range(1, len(places) + 1)):
            raise _Misfit
        has_optional_parts = any(part.may_be_blank for part in self._slot.parts)
        groups = [having(group, NAME, ROW, AMOUNT) for group in groups_of(items)]
        if having(items, PASS, EACH) or not any(groups):
            raise _Misfit
        if having(items, NONE) and not has_optional_parts:
            raise _Misfit
        if all(len(group) == 1 for group in groups) and not has_optional_parts:
            groups = [[item for group in groups for item in group]]
        lines = (group[at : at + size] for group in groups for at in range(0, len(group), size))
        return tuple(map(self._line, lines))

    def _line(self, items: list[Item]) -> dict[str, Any]:
        """Return one line. Items that could fill the same parts fill them in order."""
        parts = self._slot.parts
        for order in permutations(parts, len(items)):
            given = {part.name for part in order}
            if not all(part.may_be_blank for part in parts if part.name not in given):
                continue
            readers = {
                part.name: _FieldReader(part, self._lexicon, is_meant=False) for part in order
            }
            with suppress(_Misfit):
                pairs = zip(readers.items(), items, strict=True)
                values = {name: reader.value([item]) for (name, reader), item in pairs}
                self.doubts += [doubt for reader in readers.values() for doubt in reader.doubts]
                return {part.name: values.get(part.name, part.default) for part in parts}
        raise _Misfit

    def _amounts(self, items: list[Item]) -> dict[Any, Any]:
        """Return the amount on each row. A row with no amount gets 1 for each time it is named."""
        items, skipped = self._without_skipped(items)
        if having(items, PLACE, NONE, PASS):
            raise _Misfit
        if re.fullmatch(f"{EACH}A>[NRA]", shape_of(items).strip(MARKS)):
            items = [item for item in items if item.word != "all"]  # "All 100 on Ada".
        if shape_of(items).strip(MARKS) == AMOUNT + EACH:
            self.doubts.append(f'"{said(items)}" does not say on what.')
            items = [*items, Item(NAME, "each", _Rows.ALL)]
        if in_order := self._one_for_each_row(items):
            self.doubts.append("The amounts name no rows, so they may be in another order.")
            return in_order
        style = ListStyle(
            tallies=True,
            is_whole_move=self._is_only_field,
            numbered_rows=self._numbers,
            open_rows=self._slot.options,
        )
        lines = self._spelt_out(pair_up(groups_of(items), style, self.doubts))
        amounts: dict[Any, Any] = {}
        for name, amount in lines:
            if amount:
                row = self._option(name)
                if row in amounts:
                    raise _Repeated(row)
                amounts[row] = self._in_unit(amount)
        amounts |= self._tally([name for name, amount in lines if not amount], amounts)
        if skipped and (not amounts or not skipped.isdisjoint(amounts)):
            raise _Misfit
        return amounts

    def _one_for_each_row(self, items: list[Item]) -> dict[Any, Any] | None:
        """Return the amounts of "30 30 20" in the rows' own order, if there are just enough."""
        rows = self._slot.options
        parts = [item for item in items if item.letter not in MARKS]
        if self._numbers or not self._is_meant or shape_of(parts) != AMOUNT * max(2, len(rows)):
            return None
        return dict(zip(rows, map(self._in_unit, parts), strict=False)) if rows[1:] else None

    def _without_skipped(self, items: list[Item]) -> tuple[list[Item], set[Any]]:
        """Take the likes of "skipping the vase" out of a list, and return those rows too."""
        if self._slot.default:  # A row that is left out would get its default, and not nothing.
            return items, set()
        nothing = f"[{NONE}{PASS}]"
        shape = shape_of(shown := [item for item in items if item.letter])
        skipping = rf"(?:^|(?<=,))(?:{nothing}[>f]?[NR]|[NR][:-]?{nothing})(?:,|$)"
        spans = [range(*found.span()) for found in re.finditer(skipping, shape)]
        gone = {at for span in spans for at in span}
        rows = {self._option(shown[at]) for at in gone if shown[at].letter in (NAME, ROW)}
        return [item for at, item in enumerate(shown) if at not in gone], rows

    def _spelt_out(self, lines: Sequence[Line]) -> list[Line]:
        """Replace the "everyone" of "7 on everyone" with each open row that has no line."""
        own = [line for line in lines if not isinstance(line[0].value, _Rows)]
        many = [line for line in lines if isinstance(line[0].value, _Rows)]
        if not many:
            return own
        name, amount = many[0]
        if many[1:] or amount is None:
            raise _Misfit
        # With no list before it, "the others" may be any rows but those of an earlier message.
        is_of_players = self._slot.names_players
        if (name.value is _Rows.ALL and own) or not (
            own or name.value is _Rows.ALL or is_of_players
        ):
            self.doubts.append(f'I can\'t tell which are meant by "{name.typed}".')
        elif is_of_players and len(self._slot.options) == len(self._slot.all_options):
            self.doubts.append(f'"{name.typed}" may or may not include you.')
        named = [self._option(each) for each, _ in own]
        rest = (row for row in self._slot.options if row not in named)
        return own + [(_item_for_row(row), amount) for row in rest]

    def _tally(self, names: list[Item], amounts: dict[Any, Any]) -> Counter[Any]:
        """Count the rows that are named without an amount, beside those in `amounts`."""
        rows = list(map(self._option, names))
        counts = Counter(rows)
        is_tally = bool(amounts) or len(counts) < len(rows)
        for name, row in zip(names, rows, strict=True):
            if row in amounts:
                raise _Repeated(row)
            limits = self._slot.limits_by_option.get(row)
            if limits and limits.most > (_LONGEST_TALLY if is_tally else 1):
                self.doubts.append(f'"{name.typed}" has no amount.')
        return counts

    def _in_unit(self, item: Item) -> Any:
        """Return a number in the field's unit: in millions, `5` and `5m` are both 5."""
        if item.amount is None or self._slot.unit == 1:
            return item.value
        return bounded(Fraction(item.amount.counted_in(self._slot.unit)))

    def _option(self, item: Item) -> Any:
        """Return the option that a name or a number means."""
        return self._named(item) if item.letter == NAME else self._numbered(item)

    def _named(self, item: Item) -> Any:
        if isinstance(item.value, Seat) and self._slot.names_players:
            return item.value
        if item.value in self._words:
            return self._words[item.value]
        for word, option in self._words.items():
            if fold(word) == fold(item.typed):
                return option
        raise _Misfit

    def _numbered(self, item: Item) -> Any:
        is_of_another = item.letter == ROW and item.table not in (ANY_ROW, self._slot.table)
        if is_of_another or not self._numbers:
            raise _Misfit
        if item.value in self._numbers:
            return item.value
        scaled = [item.value * scale for scale in _SCALES if item.value * scale in self._numbers]
        if item.is_bare and len(scaled) == 1:
            self.doubts.append(f"{item.typed} is no choice. Did you mean {spelling(scaled[0])}?")
            return scaled[0]
        if self._is_meant or item.letter == ROW:
            return item.value  # Checking refuses it, and lists the options.
        raise _Misfit


def _item_for_row(row: Any) -> Item:
    if is_number(row):
        return Item(ROW, spelling(row), row, table=ANY_ROW)
    return Item(NAME, spelling(row), row if isinstance(row, Seat) else spelling(row))


def _is_said_twice(items: list[Item]) -> bool:
    """Return whether the items are one number in figures and in words, as in "10 (ten)"."""
    if shape_of(items).strip(MARKS) != AMOUNT * 2:
        return False
    first, second = (item for item in items if item.letter == AMOUNT)
    return first.value == second.value and first.typed.isdigit() and second.typed.isalpha()
