"""What a correction changes: the difference between two replays."""

from collections.abc import Iterator
from difflib import ndiff
from typing import Any

from dealer.audit.status import dealers_status
from dealer.engine.recaps import differences
from dealer.engine.replay import Replay
from dealer.intake.names import Seat
from dealer.messages import values
from dealer.messages.compose import Composer
from dealer.messages.document import Block, Table, heading, paragraph
from dealer.messages.formats import Plain


def compare(before: Replay, after: Replay) -> dict[str, Any]:
    """The fields of the status, and the messages, that differ."""
    was, now = dict(_fields(before)), dict(_fields(after))
    balances = [
        {
            "player": player,
            "field": field,
            "before": was.get((player, field)),
            "after": now.get((player, field)),
        }
        for player, field in {**was, **now}
        if was.get((player, field)) != now.get((player, field))
    ]
    composer = Composer(after)
    messages = [
        {
            "entry": step.entry.seq,
            "round": step.round,
            "to": after.roster.name(audience) if isinstance(audience, Seat) else None,
            "before": Plain().write(composer.blocks(said, step)),
            "after": Plain().write(composer.blocks(right, step)),
        }
        for audience, step, said, right in differences(before.steps, after.steps)
    ]
    return {"balances": balances, "messages": messages}


def _fields(replay: Replay) -> Iterator[tuple[tuple[str | None, str], Any]]:
    status = dealers_status(replay)
    for player, fields in status.pop("players").items():
        yield from (((player, field), value) for field, value in fields.items())
    yield from (((None, field), value) for field, value in status.items())


def comparison_page(changes: dict[str, Any], replay: Replay) -> list[Block]:
    zone = replay.clock.zone
    rows = tuple(
        (
            change["player"] or "",
            change["field"],
            *(values.words(change[side], zone, last_joint=", ") for side in ("before", "after")),
        )
        for change in changes["balances"]
    )
    blocks: list[Block] = [heading("What changes. For the dealer only")]
    blocks.append(
        Table(("Player", "What", "Before", "After"), rows)
        if rows
        else paragraph("No result or balance.")
    )
    for message in changes["messages"]:
        lines = ndiff(message["before"].splitlines(), message["after"].splitlines())
        whose = f"PM to {message['to']}" if message["to"] else "public post"
        changed = (
            f"  {'was' if line[0] == '-' else 'now'}: {line[2:]}"
            for line in lines
            if line[0] in "+-" and line[2:].strip()
        )
        blocks.append(
            paragraph(
                f"The {whose} from entry {message['entry']} (round {message['round']}):", *changed
            )
        )
    return blocks if changes["messages"] else [*blocks, paragraph("No message.")]
