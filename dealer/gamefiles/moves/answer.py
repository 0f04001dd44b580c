"""A move in a game file: its values, their stored form, and the check against their limits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from dealer.engine.facts import Phrase, plain
from dealer.english import list_of
from dealer.errors import excerpt
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import (
    as_data,
    joined,
    label_of,
    options_in_words,
    pieces_of,
    shown,
)
from dealer.gamefiles.formulas.sheet import Sheet
from dealer.gamefiles.formulas.values import (
    Column,
    Problem,
    Value,
    bounded,
    comparison_key,
    filled,
    is_number,
    written_number,
)
from dealer.gamefiles.moves.player_slots import Limits, Slot
from dealer.gamefiles.plan import ACCEPT, ACTION_WORDS, ANYTIME_KEY, DECLINE, Field
from dealer.kit import Move, Refusal, Seat

NOTHING: tuple[object, ...] = (None, (), [], {})  # The values of a field that is left out.

_LISTS = ("picks", "lines")
STARTS = ("from", "piece", "start", "origin", "source")  # Names of a field that a step leaves.
GOALS = ("to", "target", "goal", "end", "destination", "landing")
_MOST_CELLS_LISTED = 8


class Answer(Move):
    """A player's value for each field of an ask.

    Each is a number, an option, a seat, a tuple of picks or of lines, amounts by row, or None. An
    action also has its name under `anytime`, and perhaps whose offer it answers.
    """

    values: dict[str, Any]

    def __str__(self) -> str:
        if self.is_a_pass:
            return "pass"
        own = [name for name in self.values if not (self.is_an_action and name in ACTION_WORDS)]
        fields = "; ".join(f"{name}: {''.join(self.pieces_for(name))}" for name in own)
        if not self.is_an_action:
            return fields
        action = self.values[ANYTIME_KEY]
        for key, link in ((ACCEPT, "from"), (DECLINE, "with")):
            if key in self.values:
                return f"{key} {action} {link} {self.values[key]}; {fields}".removesuffix("; ")
        return f"{action} {''.join(self.pieces_for(own[0])) if len(own) == 1 else fields}".strip()

    @property
    def is_a_pass(self) -> bool:
        """Whether it gives nothing for any field."""
        return all(map(NOTHING.__contains__, self.values.values()))

    @property
    def is_an_action(self) -> bool:
        """Whether it is one of a file's `anytime`, and no answer to an ask."""
        return ANYTIME_KEY in self.values

    def without(self, fields: Sequence[str]) -> "Answer":
        """Return the move with some fields left out."""
        kept = {name: value for name, value in self.values.items() if name not in fields}
        return Answer(kept) if fields else self

    def in_plain_words(self, fields: Sequence[Field]) -> Phrase:
        """Return it as a post tells it: "raise, by 3" or "X on B3", with nothing that is blank."""
        given = [each for each in fields if self.values.get(each.name) not in NOTHING]
        # A number that is 0 by default, and beside a choice, was most likely not given at all.
        given = [f for f in given if self.values[f.name] != 0 or not (f.default and given[1:])]
        pieces: list[str] = []
        for place, field in enumerate(given):
            is_a_number = field.kind == "number" or type(self.values[field.name]) is int
            is_labelled = bool(given[1:]) and (is_a_number or field.kind == "text")
            if place:
                pieces.append(self._link(given[place - 1], field, is_a_pair=len(given) == 2))
            pieces += [f"{label_of(field.name)} "] if is_labelled else []
            pieces += self.pieces_for(field.name)
        return Phrase(tuple(pieces or ["pass"]))

    def _link(self, before: Field, field: Field, *, is_a_pair: bool) -> str:
        """Return what goes between two values, as in "B3 to B2", "X on B3" and "B3, block B2"."""
        if not _is_a_cell(self.values[field.name]):
            return ", "
        if _is_a_cell(self.values[before.name]):
            is_a_step = before.name in STARTS or field.name in GOALS
            return " to " if is_a_step else f", {label_of(field.name)} "
        return " on " if is_a_pair and before.options else " "

    def pieces_for(self, field: str) -> list[str]:
        """Return a field's value as a receipt shows it, which is also how it can be typed."""
        return _typed(self.values[field])

    def json_fields(self) -> Mapping[str, Any]:
        return {name: _json(value) for name, value in self.values.items()}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        as_json = core_schema.plain_serializer_function_ser_schema(cls.json_fields)
        fields = core_schema.dict_schema(core_schema.str_schema())
        return core_schema.no_info_after_validator_function(cls, fields, serialization=as_json)


def _is_a_cell(value: Any) -> bool:
    return type(value) is str and bool(re.fullmatch(r"[A-Z]\d+", value))


def _line(value: Any) -> list[str]:
    """Return an item of a list: a pick, or a line's values one after another."""
    if isinstance(value, Mapping):
        return list(joined(map(_typed, value.values()), " "))
    return _typed(value)


def _typed(value: Any) -> list[str]:
    if isinstance(value, Mapping):
        amounts = ([*_typed(each), " on ", *_typed(row)] for row, each in value.items())
        return list(joined(amounts, ", ")) or ["none"]
    if isinstance(value, list | tuple):
        return list(joined(map(_line, value), ", ")) or ["none"]
    if isinstance(value, Fraction):
        return [f"{as_data(value).normalize():f}"]
    return ["none"] if value is None else list(pieces_of(value))


def _json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(_json(row)): _json(each) for row, each in value.items()}
    if not isinstance(value, list | tuple):
        return plain(as_data(value))
    # A line is stored as a list, since a ledger does not keep the order of a mapping.
    return [_json([*each.values()] if isinstance(each, Mapping) else each) for each in value]


def restored(value: Any, field: Field, sheet: Sheet) -> Any:
    """Return a field's value from its JSON, or the JSON itself if it fits nothing."""
    if field.kind in ("text", "word"):
        return value
    if field.parts:
        is_lines = isinstance(value, list | tuple) and all(_is_a_line(v, field) for v in value)
        return tuple(_restored_line(line, field, sheet) for line in value) if is_lines else value
    options = sheet.tables[field.table] if field.table else field.options
    if field.source:
        named = (each for each in filled(*_listed(value)) if each in sheet.seats)
        options = (*map(Seat, named), *map(_exact, (v for v in _listed(value) if type(v) is float)))
    options = None if field.kind == "player" else options
    if field.kind == "number":
        if not isinstance(value, Mapping):
            return _exact(value)
        return {_option(row, options): _exact(each) for row, each in value.items()}
    if isinstance(value, list | tuple):
        return tuple(_option(each, options) for each in value)
    return _option(value, options)


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value]


def _is_a_line(value: Any, field: Field) -> bool:
    return isinstance(value, Mapping) or (
        isinstance(value, list) and len(value) == len(field.parts)
    )


def _restored_line(line: Any, field: Field, sheet: Sheet) -> dict[str, Any]:
    """Return a line with its parts in their order, and then anything that is no part."""
    names = (part.name for part in field.parts)
    given = line if isinstance(line, Mapping) else dict(zip(names, line, strict=True))
    parts = {part.name: restored(given.get(part.name), part, sheet) for part in field.parts}
    return parts | {name: value for name, value in given.items() if name not in parts}


def _option(value: Any, options: tuple[Value, ...] | None) -> Any:
    if options is None:
        return Seat(value) if isinstance(value, str) else value
    spellings = (comparison_key(value), _exact(value))
    return next((option for option in options if comparison_key(option) in spellings), value)


def _exact(value: Any) -> Any:
    """Return a stored number as an exact one, and anything else as it is."""
    if not isinstance(value, float | Decimal | str) or len(str(value)) > limits.NUMBER_DIGITS:
        return value
    try:
        number = written_number(value) if isinstance(value, str) else bounded(Fraction(str(value)))
    except (Problem, ValueError):
        return value
    return value if number is None else number


def as_cell(value: Any) -> Value:
    """Return a field's value as the sheet holds it. Picks become a column."""
    return (Column(value) if value else None) if isinstance(value, tuple) else value


def check_answer(answer: Answer, slots: Sequence[Slot]) -> None:
    """Refuse a move with an unknown field, or with a value that its slot does not allow."""
    names = [slot.name for slot in slots]
    for name in answer.values:
        if name not in names:
            remedy = f"Send {list_of(names)}." if names else "Leave it out."
            raise Refusal(f'"{excerpt(name)}" is not asked for now. {remedy}')
    for slot in slots:
        value = answer.values.get(slot.name)
        if value not in NOTHING and not _is_default(value, slot):
            _check(value, slot)


def refuse_if_incomplete(values: Mapping[str, Any], slots: Sequence[Slot]) -> None:
    """Refuse a move that leaves out a field which needs a value, and has no default."""
    for slot in slots:
        may_be_empty = slot.kind == "amounts" or (slot.kind in _LISTS and not slot.limits.least)
        can_be_given = slot.options or slot.kind not in ("choice", "picks")
        is_needed = can_be_given and not (may_be_empty or slot.is_optional)
        if slot.name not in values and is_needed and not slot.may_be_blank:
            raise Refusal(
                f'There is nothing for {slot.name}. Send the move again with "{slot.name}:" and '
                f"{''.join(wanted(slot))}."
            )


def with_defaults(values: Mapping[str, Any], slots: Sequence[Slot]) -> Answer:
    """Return a move in which each field that was left out has what a silent player would get."""
    whole = {}
    for slot in slots:
        value = values.get(slot.name)
        if slot.kind == "amounts":
            value = {**(slot.default or {}), **(value or {})}
        whole[slot.name] = slot.default if value is None else value
        if slot.parts and isinstance(value, tuple):
            whole[slot.name] = tuple(_with_default_parts(line, slot) for line in value)
        if slot.kind in _LISTS:
            whole[slot.name] = whole[slot.name] or ()
        if slot.is_optional and not whole[slot.name] and whole[slot.name] != 0:
            del whole[slot.name]
    return Answer(whole)


def _with_default_parts(line: Any, slot: Slot) -> Any:
    return {**line, **with_defaults(line, slot.parts).values} if isinstance(line, Mapping) else line


def wanted(slot: Slot) -> Iterator[str]:
    """Yield words that say what may be sent for a slot, such as "a whole number from 0 to 9"."""
    options = _options_of(slot)
    least, most = map(shown, slot.limits)
    count = least if least == most else f"{least} to {most}"
    match slot.kind:
        case "number":
            yield _number_in_words(slot, slot.limits)
        case "amounts":
            ranges = set(slot.limits_by_option.values())
            amount = _number_in_words(slot, *ranges) if len(ranges) == 1 else "an amount"
            yield from [amount, " on any of ", *options]
        case "choice":
            yield from ["one of " * (len(slot.options) > 1), *options]
        case "picks":
            is_ranked = not (slot.stock or least == most or any(map(_is_a_cell, slot.options)))
            yield from [f"{count} of ", *options, ", first choice first" * is_ranked]
        case "word":
            is_any = slot.limits == (1, limits.WORD_LETTERS)
            yield "one word" if is_any else f"one word of {count} letters"
        case "lines":
            parts = ([f"{part.name} (", *wanted(part), ")"] for part in slot.parts)
            yield from [f"{count} lines, each with ", *joined(parts, " and ")]
        case "text":
            yield "your own words"


def _options_of(slot: Slot) -> list[str]:
    """Return a slot's options in words. A board's are too many to list, and are in its picture."""
    if len(slot.options) > _MOST_CELLS_LISTED and all(map(_is_a_cell, slot.options)):
        which = "" if len(slot.options) == len(slot.all_options) else " that you may choose"
        return [f"the cells{which}, such as {slot.options[len(slot.options) // 3]}"]
    return options_in_words(slot.stock if slot.kind == "picks" and slot.stock else slot.options)


def _number_in_words(slot: Slot, limits: Limits) -> str:
    if not slot.steps_within(limits):
        return '"pass", since no number is open to you'
    if limits.least == limits.most:
        return shown(limits.least)
    span = f"from {shown(limits.least)} to {shown(limits.most)}"
    return (
        f"a whole number {span}" if slot.step == 1 else f"a multiple of {shown(slot.step)} {span}"
    )


def _is_default(value: Any, slot: Slot) -> bool:
    return type(value) is type(slot.default) and bool(value == slot.default)


def _check(value: Any, slot: Slot) -> None:
    if slot.kind == "number":
        _check_number(value, slot, slot.limits)
    elif slot.kind == "choice":
        _check_option(value, slot)
    elif slot.kind == "amounts" and isinstance(value, Mapping):
        for row, amount in value.items():
            _check_option(row, slot)
            if amount != (slot.default or {}).get(row):
                _check_number(amount, slot, slot.limits_by_option[row], f" on {shown(row)}")
    elif slot.kind == "picks" and isinstance(value, tuple):
        _check_picks(value, slot)
    elif slot.kind == "lines" and isinstance(value, tuple):
        _check_lines(value, slot)
    elif slot.kind == "word" and isinstance(value, str):
        letters = re.sub("['’-]", "", value)
        if not (letters.isalnum() and slot.limits.least <= len(letters) <= slot.limits.most):
            raise _refusal(value, slot)
    elif slot.kind != "text" or not isinstance(value, str):
        raise _refusal(value, slot)
    elif len(value) > limits.TEXT_CHARACTERS:
        raise Refusal(f"That is over {limits.TEXT_CHARACTERS:,} characters. Send less.")


def _check_number(value: Any, slot: Slot, limits: Limits, where: str = "") -> None:
    if not is_number(value) or value % slot.step or not limits.least <= value <= limits.most:
        remedy = f"Send {_number_in_words(slot, limits)}."
        raise Refusal(f"{slot.name}{where} can't be {_said(value)}. {remedy}")


def _check_option(value: Any, slot: Slot) -> None:
    if isinstance(value, bool) or value not in slot.options:
        raise _refusal(value, slot)


def _check_picks(picks: tuple[Any, ...], slot: Slot) -> None:
    for place, pick in enumerate(picks):
        _check_option(pick, slot)
        if slot.stock and picks.count(pick) > (copies := slot.stock.count(pick)):
            raise Refusal(f"You have only {copies} of {_said(pick)}.")
        if pick in picks[:place] and not slot.stock:
            raise Refusal(f"{_said(pick)} is in {slot.name} twice. Name each once.")
    if not slot.limits.least <= len(picks) <= slot.limits.most:
        raise Refusal(f"That is {len(picks)} for {slot.name}. Send {''.join(wanted(slot))}.")


def _check_lines(lines: tuple[Any, ...], slot: Slot) -> None:
    if not slot.limits.least <= len(lines) <= slot.limits.most:
        raise Refusal(f"That is {len(lines)} for {slot.name}. Send {''.join(wanted(slot))}.")
    for line in lines:
        if not isinstance(line, Mapping):
            raise _refusal(line, slot)
        check_answer(Answer(dict(line)), slot.parts)
    for part in slot.parts:
        values = [line.get(part.name) for line in lines]
        if None in values and not part.may_be_blank:
            raise Refusal(f"A line has nothing for {part.name}. Send {''.join(wanted(slot))}.")
        for place, value in enumerate(values if part.is_once else ()):
            if value is not None and value in values[:place]:
                raise Refusal(f"{_said(value)} is in {slot.name} twice. Name each once.")


def _refusal(value: Any, slot: Slot) -> Refusal:
    return Refusal(f"{slot.name} can't be {_said(value)}. Send {''.join(wanted(slot))}.")


def _said(value: Any) -> str:
    return excerpt(shown(value))
