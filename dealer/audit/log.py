"""What was logged, and what became of it."""

from typing import Any

from dealer.engine.facts import plain, renamed
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt, suggest
from dealer.intake.names import Seat
from dealer.intake.times import show_time, stamp
from dealer.messages.document import Block, Table, paragraph
from dealer.schemas import entries


def describe(history: History, step: Step) -> str:
    """What an entry says, in a line, without its sender."""
    match entry := step.entry:
        case entries.Opened():
            return f"{history.replay.game.title} for {', '.join(entry.players) or 'whoever joins'}"
        case entries.Submitted():
            return entry.text
        case entries.Resolved():
            return "forced" if entry.force else ""
        case entries.Adjusted():
            return f"{entry.change} ({entry.reason})"
        case entries.Extended():
            return f"to {show_time(entry.deadline, history.replay.clock.zone)}"
        case entries.Substituted():
            return f"{entry.player} by {entry.by}"
        case entries.Aliased():
            return entry.alias
        case entries.Noted():
            return entry.text
        case entries.Sent():
            return f"entry {entry.entry}'s {'PM' if entry.to else 'post'}, part {entry.part} of {entry.parts}"
        case entries.Correction():
            also = (
                f", voiding {', '.join(map(str, entry.also_void))} too" if entry.also_void else ""
            )
            text = f' to "{entry.text}"' if isinstance(entry, entries.Amended) else ""
            return f"entry {entry.entry}{text}{also} ({entry.reason})"
    return entry.reason if isinstance(entry, entries.Finished) else ""


def marks(history: History) -> dict[int, str]:
    """Why each entry that does not count as logged doesn't."""
    superseded = {seq: f"superseded by {by}" for seq, by in history.superseded().items()}
    amendments = (
        e
        for e in history.corrections
        if isinstance(e, entries.Amended) and e.seq not in history.voided
    )
    amended = {entry.entry: f"amended by {entry.seq}" for entry in amendments}
    both = {seq: f"{amended[seq]}, {superseded[seq]}" for seq in amended.keys() & superseded}
    return (
        superseded | amended | both | {seq: f"voided by {by}" for seq, by in history.voided.items()}
    )


def log(
    history: History, seat: Seat | None, round_number: int | None, kind: str | None
) -> list[dict[str, Any]]:
    kinds = [event for event in entries.EVENTS if event.startswith((kind or "").lower())]
    if not kinds:
        raise Refusal(f'There is no kind of entry "{kind}". {suggest(kind or "", entries.EVENTS)}')
    marked = marks(history)
    return [
        {
            "seq": step.entry.seq,
            "at": stamp(step.entry.at),
            "logged": step.entry.logged and stamp(step.entry.logged),
            "round": step.round or 1,
            "event": step.entry.event,
            "player": step.player,
            "text": describe(history, step),
            "move": plain(renamed(step.move, step.holders)),
            "mark": marked.get(step.entry.seq),
        }
        for step in history.announced
        if step.entry.event in kinds
        and seat in (None, step.seat)
        and round_number in (None, step.round or 1)
    ]


def log_page(history: History, rows: list[dict[str, Any]]) -> list[Block]:
    if not rows:
        return [paragraph("No entry fits that.")]
    cells = tuple(
        (
            *(
                str(row["seq"]),
                show_time(history.step(row["seq"]).entry.at, history.replay.clock.zone),
            ),
            *(
                str(row["round"]),
                row["event"],
                row["player"] or "",
                excerpt(row["text"], 70),
                row["mark"] or "",
            ),
        )
        for row in rows
    )
    return [Table(("Entry", "When", "Round", "Event", "Player", "What", "Now"), cells)]
