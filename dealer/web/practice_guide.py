"""The guide that takes a new host through the first round of the practice game."""

import re
from typing import Literal, NamedTuple

from dealer.api.types import Message
from dealer.web.folder import OpenLedger
from dealer.web.ledger_summary import Summary

NAME = "practice"

# For each of the two seats that the host plays: a message, and what it shows.
_EXAMPLES = (
    ("Cleo 20m, Dmitri 10m", "It bids 20 million for Cleo, and falls back on 10 for Dmitri."),
    ("I'll bid 25 million on Cleo", "Players may write in their own words."),
)


class Step(NamedTuple):
    """What the host should do next, out of four steps."""

    number: int
    kind: Literal["move", "resolve", "send"]
    player: str = ""
    example: str = ""
    about: str = ""
    result: Message | None = None


def practice_step(ledger: OpenLedger, summary: Summary) -> Step | None:
    """Return the next step of a practice game, or None for any other or once it is taught."""
    now = summary.now
    if not (now and re.fullmatch(rf"{NAME}(-\d+)?", ledger.name)) or now.over or now.round > 2:
        return None
    seats = ledger.dealer.seat_statuses()
    own = [seat for seat in seats if not seat.is_bot]
    if len(own) != len(_EXAMPLES) or len(own) == len(seats):  # A real game of that name.
        return None
    if now.round == 2:
        has_gone_on = any(seat.state == "moved" for seat in own)
        return None if has_gone_on else Step(4, "send", result=ledger.dealer.to_read_aloud(1)[0])
    for number, (seat, example) in enumerate(zip(own, _EXAMPLES, strict=True), 1):
        if seat.state == "missing":
            return Step(number, "move", seat.name, *example)
    return Step(3, "resolve")
