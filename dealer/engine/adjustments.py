"""Reading a change of holdings, such as `cash +5, points = 2`."""

import re
from collections.abc import Mapping
from decimal import Decimal

from dealer.engine.game import Number
from dealer.errors import Refusal, excerpt
from dealer.intake.names import Names

_CHANGE = re.compile(
    r"[\s,;]*([^,;=]{1,80}?)[\s=]*?([-+=])\s*(-?\d{1,9}(?:\.\d{1,3})?)(?=[\s,;]|\Z)"
)


def read_changes(text: str, present: Mapping[str, Number]) -> dict[str, Number]:
    """The new value of each holding that the text changes."""
    holdings = Names(present.keys(), "holding")
    values: dict[str, Number] = {}
    rest = text
    while found := _CHANGE.match(rest):
        holding = holdings.find(found[1].strip())
        before, amount = values.get(holding, present[holding]), Decimal(found[3])
        after = {"=": amount, "+": Decimal(before) + amount, "-": Decimal(before) - amount}[
            found[2]
        ]
        if isinstance(before, int) and after != int(after):
            raise Refusal(f"{holding} is a whole number, so it can't become {after}.")
        values[holding] = int(after) if isinstance(before, int) else after
        rest = rest[found.end() :]
    if rest.strip() or not values:
        name = next(iter(present), "points")
        raise Refusal(
            f'I can\'t read "{excerpt(rest)}" as a change. Write "{name} +5", "{name} -5" or "{name} =5". '
            + holdings.suggest("")
        )
    return values
