"""Reading a change of holdings, such as `cash -5m, points = 2`."""

import re
from collections.abc import Iterator
from decimal import Decimal

from dealer.engine.game import AnyGame
from dealer.errors import Refusal, excerpt
from dealer.intake.amounts import SCALES, Amount
from dealer.intake.names import Names, Seat
from dealer.intake.patterns import on_first_use
from dealer.schemas.entries import Change

_CHANGE = on_first_use(
    r"[\s,;]*(?P<holding>[^,;=]{1,80}?)[\s=:]*?(?P<sign>[-+=−–])\s*[¥$]?"
    r"(?P<amount>-?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,6})?)"
    rf"(?: ?(?P<scale>{'|'.join(SCALES)}))?(?=[\s,;]|\Z)",
    re.IGNORECASE,
)


def read_changes(text: str, game: AnyGame, seat: Seat, players: Names[Seat]) -> tuple[Change, ...]:
    holdings = list(game.adjustable(seat))
    others = {other: holding for holding in holdings for other in _spellings(holding, players)}
    changes = []
    rest = text
    while found := _CHANGE.match(rest):
        typed = found["holding"].strip()
        holding = Names(holdings).get(typed) or Names(others).get(typed)
        holding = holding or Names(holdings, "holding").find(typed)
        amount = _amount(found, game.unit_of(holding))
        if found["sign"] == "=":
            changes.append(Change(holding=holding, to=amount))
        else:
            changes.append(Change(holding=holding, by=amount if found["sign"] == "+" else -amount))
        rest = rest[found.end() :]
    if rest.strip() or not changes:
        name = next(iter(holdings), "points")
        raise Refusal(
            f'I can\'t read "{excerpt(rest)}" as a change. '
            f'Write "{name} +5", "{name} -5" or "{name} =5". {Names(holdings).suggest("")}'
        )
    return tuple(changes)


def _spellings(holding: str, players: Names[Seat]) -> Iterator[str]:
    """`certificate of Boris` is also `Boris's certificate`, by any of his names."""
    thing, _, owner = holding.partition(" of ")
    for name, seat in players.spellings.items():
        if seat == owner:
            for each in (thing, f"{thing}s"):
                yield from (f"{each} of {name}", f"{each} for {name}", f"{each} {name}")
                yield from (f"{name} {each}", f"{name}'s {each}")


def _amount(found: re.Match[str], unit: int) -> Decimal:
    """In the holding's own unit. Bare digits are in that unit already, however many there are."""
    number = Decimal(found["amount"].replace(",", ""))
    scale = SCALES.get((found["scale"] or "").lower(), 1)
    if scale == 1 and "," not in found["amount"]:
        return number
    return Amount(abs(number), scale).counted_in(unit).copy_sign(number)
