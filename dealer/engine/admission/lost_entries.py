"""Put an entry back where a recovered ledger has lost one, so that play keeps its true order.

Say a 10% tax was lost, and a transfer followed it. Logged again with its time, the tax is worked
out on the balances from before that transfer.
"""

from math import inf

from dealer.engine.admission.checks import admit, admit_again
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.ledger import entries
from dealer.ledger.entries import Entry, Lost


def gap_for(history: History, entry: Entry) -> Lost | None:
    """Return the lost entry in whose place a new one happened, if play has gone on since.

    The new one need not be the one that was lost. That is its place in time either way.
    """
    if not history.gaps or not (entry.is_play or isinstance(entry, entries.Configured)):
        return None
    played = [step.entry for step in history.replay.steps]
    unfilled = [
        gap
        for gap in history.gaps
        if gap.seq not in history.replay.step_of and gap.seq not in history.voided
    ]
    waiting = [gap for gap in unfilled if gap.waiting]
    for gap in (each for each in unfilled if not each.waiting):
        earlier = _steps_before(history, gap)
        later = [each for each in played[len(earlier) :] if each.is_play]
        later += [each for each in waiting if each.seq > gap.seq]
        # A correction says how things stood, and so rests on the lost entry as play does.
        later += [each for each in history.revisions if each.seq > gap.seq and entry.formerly]
        if not later:
            continue
        following = min(later, key=lambda each: each.seq).at
        is_from_a_backup = (
            entry.formerly
            and entry.seq == gap.seq
            and entry.round in (None, gap.round)
            and entry.at <= max(each.at for each in later)
        )
        is_in_time = earlier[-1].entry.at <= entry.at < following
        if is_from_a_backup or (is_in_time and not _finds_its_own_place(history.replay, entry)):
            return gap
    return None


def _steps_before(history: History, gap: Lost) -> list[Step]:
    """Return the steps that are played before a gap, with any that were inserted there."""
    steps = history.replay.steps
    beyond = (
        place
        for place, step in enumerate(steps)
        if step.entry.seq > gap.seq and (step.entry.in_place_of or inf) > gap.seq
        if getattr(history.entry(step.entry.seq), "entry", inf) > gap.seq
    )
    return steps[: next(beyond, None)]


def _finds_its_own_place(replay: Replay, entry: Entry) -> bool:
    """Return whether an entry counts from its time wherever it is logged, as a sealed move does."""
    if isinstance(entry, entries.Submitted | entries.Withdrawn | entries.Resolved):
        return not (replay.game.is_in_turns() or replay.game.has_side_actions())
    is_a_players = isinstance(entry, entries.FromPlayer) and bool(entry.text)
    return is_a_players or isinstance(entry, entries.Lent | entries.Finished)


def enter_in_gap(history: History, entry: Entry, gap: Lost) -> None:
    """Admit an entry as things stood at a gap, and add it. It counts once a `Restored` follows."""
    then = Replay(history.rules, history.opening)
    for step in _steps_before(history, gap)[1:]:
        then.apply(step.entry)
    entry.seq = len(history.entries) + 1
    entry.round = then.game.round
    entry.pin = (admit_again if entry.formerly else admit)(then, entry).pin
    entry.in_place_of = gap.seq
    history.append(entry)
