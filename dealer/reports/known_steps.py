"""Cut a game's steps down to what one player, or the public, may know of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from dealer.engine import shared_facts
from dealer.engine.facts import EVERYONE, Audience, Folded, Notice
from dealer.engine.recaps import unplayed_words
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.ledger.entries import Adjusted, Entry, Submitted
from dealer.parsing.names import Seat

_NO_TIME = datetime.fromtimestamp(0, UTC)


def steps_open_to(reader: Audience, replay: Replay) -> list[Step]:
    """Return the steps from which a reader may learn anything.

    One who was removed from a team gets only the public part of a result that has been corrected.
    """
    if reader not in replay.removed:
        return replay.steps
    return [
        replace(step, notices=[each for each in step.notices if each.audience is EVERYONE])
        if _may_tell_a_leaver(step, replay)
        else step
        for step in replay.steps
    ]


def without_old_teams_secrets(step: Step, replay: Replay) -> Step:
    """Return a result that has been corrected without its PMs to those removed from a team."""
    if not _may_tell_a_leaver(step, replay):
        return step
    return replace(step, notices=[n for n in step.notices if n.audience not in replay.removed])


def _may_tell_a_leaver(step: Step, replay: Replay) -> bool:
    """Return whether a step has been corrected, in a game of teams that someone has left."""
    return bool(replay.removed and replay.game.teams) and step.entry.pin not in (None, step.pin)


def known_to(
    reader: Audience, steps: Sequence[Step], *, workings: bool = False, holder: str | None = None
) -> Iterator[Step]:
    """Yield copies of the steps, with nothing in them but what a player or the public may know.

    The seat's `holder`, by default the one at the last step, gets an earlier holder's moves, but
    not their words.
    With `workings`, the parts of the dealer's workings that the reader may know are included.
    """
    unplayed = unplayed_words(steps) if holder or (steps and steps[-1].holders) else set()
    for step in steps:
        entry = step.entry
        told = unfolded(step.notices, reader) if workings else step.notices
        notices = [notice for notice in told if notice.reaches(reader)]
        changed_hands = isinstance(reader, Seat) and (
            step.is_from_leaver or step.name(reader) != (holder or steps[-1].name(reader))
        )
        if changed_hands and entry.seq in unplayed:
            continue
        if changed_hands:
            notices = [each for each in notices if not isinstance(each.fact, shared_facts.QUOTING)]
        if isinstance(entry, Submitted) and step.seat == reader and notices and not changed_hands:
            own = Submitted(at=entry.at, player=entry.player, text=entry.text)
            yield Step(own, step.round, step.phase, notices, step.holders)
        elif isinstance(entry, Adjusted) and step.seat == reader:
            ruling = Adjusted(at=_NO_TIME, player="", change="", reason="", changes=entry.changes)
            yield Step(ruling, step.round, step.phase, notices, step.holders)
        elif notices:
            # Not even its time: that may be when someone else sent a secret move.
            yield Step(Entry(at=_NO_TIME), step.round, step.phase, notices, step.holders)


def unfolded(
    notices: Iterable[Notice], reader: Audience, about: Seat | None = None
) -> Iterator[Notice]:
    """Yield the notices, with each `Folded` one opened into the facts that the reader may know."""
    for notice in notices:
        if isinstance(notice.fact, Folded):
            yield from (
                Notice(reader, fact, notice.rule) for fact in notice.fact.unfolded(reader, about)
            )
        else:
            yield notice
