"""Check that a move keeps to its fields' limits. A refusal says what would be legal."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from dealer.english import list_of
from dealer.errors import excerpt
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import options_in_words, shown
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.moves.slots import Limits, Slot
from dealer.kit import Refusal


def check_answer(answer: Answer, slots: Sequence[Slot]) -> None:
    """Refuse a move with an unknown field, or with a value that its slot does not allow."""
    names = [slot.name for slot in slots]
    for name in answer.values:
        if name not in names:
            raise Refusal(f'"{excerpt(name)}" is not asked for now. Send {list_of(names)}.')
    for slot in slots:
        value = answer.values.get(slot.name)
        if value not in (None, (), {}) and not _is_default(value, slot):
            _check(value, slot)


def with_defaults(values: Mapping[str, Any], slots: Sequence[Slot]) -> Answer:
    """Return a move in which each field that was left out has what a silent player would get."""
    whole = {}
    for slot in slots:
        value = values.get(slot.name)
        if slot.kind == "amounts":
            value = {**(slot.default or {}), **(value or {})}
        whole[slot.name] = slot.default if value is None else value
        if slot.kind == "picks":
            whole[slot.name] = whole[slot.name] or ()
    return Answer(whole)


def wanted(slot: Slot) -> Iterator[str]:
    """Yield words that say what may be sent for a slot, such as "a whole number from 0 to 9"."""
    options = options_in_words(slot.options)
    match slot.kind:
        case "number":
            yield _number_in_words(slot, slot.limits)
        case "amounts":
            ranges = set(slot.limits_by_option.values())
            amount = _number_in_words(slot, *ranges) if len(ranges) == 1 else "an amount"
            yield from [amount, " on any of ", *options]
        case "choice":
            yield from ["one of ", *options]
        case "picks":
            least, most = map(shown, slot.limits)
            count = least if least == most else f"{least} to {most}"
            yield from [f"{count} of ", *options, ", first choice first"]
        case "text":
            yield "your own words"


def _number_in_words(slot: Slot, limits: Limits) -> str:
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
    elif slot.kind != "text" or not isinstance(value, str):
        raise _refusal(value, slot)
    elif len(value) > limits.TEXT_CHARACTERS:
        raise Refusal(f"That is over {limits.TEXT_CHARACTERS:,} characters. Send less.")


def _check_number(value: Any, slot: Slot, limits: Limits, where: str = "") -> None:
    is_number = isinstance(value, int | Fraction) and not isinstance(value, bool)
    if not is_number or value % slot.step or not limits.least <= value <= limits.most:
        remedy = f"Send {_number_in_words(slot, limits)}."
        raise Refusal(f"{slot.name}{where} can't be {_said(value)}. {remedy}")


def _check_option(value: Any, slot: Slot) -> None:
    if isinstance(value, bool) or value not in slot.options:
        raise _refusal(value, slot)


def _check_picks(picks: tuple[Any, ...], slot: Slot) -> None:
    for place, pick in enumerate(picks):
        _check_option(pick, slot)
        if pick in picks[:place]:
            raise Refusal(f"{_said(pick)} is in {slot.name} twice. Name each once.")
    if not slot.limits.least <= len(picks) <= slot.limits.most:
        raise Refusal(f"That is {len(picks)} for {slot.name}. Send {''.join(wanted(slot))}.")


def _refusal(value: Any, slot: Slot) -> Refusal:
    return Refusal(f"{slot.name} can't be {_said(value)}. Send {''.join(wanted(slot))}.")


def _said(value: Any) -> str:
    return excerpt(shown(value))
