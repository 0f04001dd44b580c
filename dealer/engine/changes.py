"""Reading a change of holdings, such as `cash +5, points = 2`."""

import re
from collections.abc import Collection
from decimal import Decimal

from dealer.errors import Refusal, excerpt
from dealer.intake.names import Names
from dealer.schemas.entries import Change

_CHANGE = re.compile(
    r"[\s,;]*(?P<holding>[^,;=]{1,80}?)[\s=]*?(?P<sign>[-+=])\s*"
    r"(?P<amount>-?\d{1,9}(?:\.\d{1,3})?)(?=[\s,;]|\Z)"
)


def read_changes(text: str, holdings: Collection[str]) -> tuple[Change, ...]:
    names = Names(list(holdings), "holding")
    changes = []
    rest = text
    while found := _CHANGE.match(rest):
        holding = names.find(found["holding"].strip())
        amount = Decimal(found["amount"])
        if found["sign"] == "=":
            changes.append(Change(holding=holding, to=amount))
        else:
            changes.append(Change(holding=holding, by=amount if found["sign"] == "+" else -amount))
        rest = rest[found.end() :]
    if rest.strip() or not changes:
        name = next(iter(holdings), "points")
        raise Refusal(
            f'I can\'t read "{excerpt(rest)}" as a change. '
            f'Write "{name} +5", "{name} -5" or "{name} =5". {names.suggest("")}'
        )
    return tuple(changes)
