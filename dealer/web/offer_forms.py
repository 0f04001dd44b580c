"""Read a move from the form of an offer. Each field is named for its place in the offer."""

from collections.abc import Mapping
from typing import Any

from dealer.api.text import SCALES
from dealer.web.forms import Form, FormError

Json = Mapping[str, Any]

MOST_ROWS = 8


def move_from(offer: Json, form: Form) -> dict[str, Any]:
    """Return the move that a form makes of an offer. Refuse a form that is left blank."""
    answers = _answers(offer["asks"], form, "ask")
    if answers and all(answer in (None, [], {}) for answer in answers.values()):
        raise FormError("Fill in the move first.")
    return {**offer["move"], **answers}


def refuse_blanks(offer: Json, move: Json) -> None:
    """Point to the first blank field, if any, of a move that the game has refused."""
    for place, ask in enumerate(offer["asks"]):
        if move[ask["field"]] is None:
            raise FormError("Fill this in.").concerning(f"ask-{place}")


def _answers(asks: list[Json], form: Form, stem: str) -> dict[str, Any]:
    return {ask["field"]: _answer(ask, form, f"{stem}-{place}") for place, ask in enumerate(asks)}


def _answer(ask: Json, form: Form, field: str) -> Any:
    """Return the value for one thing that an offer asks, or None or empty if it is blank."""
    values = {str(place): choice["value"] for place, choice in enumerate(ask.get("choices", ()))}
    match ask["kind"]:
        case "number":
            return _number(ask, form, field)
        case "choice":
            return values.get(form.text(field) or form.text("choice"))
        case "several":
            return [value for place, value in values.items() if place in form.every(field)]
        case "amounts":
            amounts = {
                str(value): _number(ask, form, f"{field}-{key}") for key, value in values.items()
            }
            return {name: amount for name, amount in amounts.items() if amount is not None}
        case "rows":
            return _rows(ask, form, field)
    return form.optional(field)


def _rows(ask: Json, form: Form, field: str) -> list[dict[str, Any]]:
    """Return the rows that are filled in, and refuse one that is half filled in."""
    rows = []
    for number in range(min(ask["most"], MOST_ROWS)):
        row = _answers(ask["each"], form, f"{field}-{number}")
        blanks = list(row.values()).count(None)
        if 0 < blanks < len(row):
            raise FormError(f"Row {number + 1} is half filled in. Finish it, or clear it.")
        if not blanks:
            rows.append(row)
    return rows


def _number(ask: Json, form: Form, field: str) -> int | None:
    if not form.text(field):
        return None
    unit = SCALES.get(ask.get("unit", ""), 1)
    number = form.amount(field, unit)
    if number != int(number):
        of_units = f" of {unit:,}s" if unit > 1 else ""
        raise FormError(f"Give a whole number{of_units}.").concerning(field)
    return int(number)
