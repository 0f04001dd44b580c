"""What each kind of entry does to the table. Like the rest of replay, this judges nothing."""

from collections.abc import Callable, Collection
from itertools import takewhile
from typing import Any

from dealer.engine import deals
from dealer.engine import shared_facts as facts
from dealer.engine.contest import Number
from dealer.engine.facts import DEALER, EVERYONE, Blamed, Money, Notice, grouped, with_seats
from dealer.engine.knowledge import by_player
from dealer.engine.recaps import catch_up, standings
from dealer.engine.step import Step
from dealer.engine.table import Table
from dealer.errors import Refusal, excerpt
from dealer.ledger import entries
from dealer.parsing.names import Seat
from dealer.parsing.times import show_span

_LONGEST_QUOTE = 500


def _submit(table: Table, entry: entries.Submitted, step: Step) -> None:
    game = table.match
    seat = step.seat
    stored = entry.move
    assert seat is not None and stored is not None
    move = step.move = table.load_move(stored)
    step.private = game.keeps_secret(seat, move)
    if step.private or entry.meaning:
        receipt = facts.Received(move, entry.at, _was_untimely(table, entry))
        game.notices.append(Notice(seat, receipt, "Receipts"))
    if entry.meaning:
        game.tell(seat, facts.Interpreted(excerpt(entry.text, _LONGEST_QUOTE)), "Receipts")
    seats_may_change = game.takes_newcomers()
    game.now = entry.at.timestamp(), entry.seq
    game.play(seat, move)
    if seats_may_change:
        table.roster.follow(game.seats)


def _was_untimely(table: Table, entry: entries.Submitted) -> bool:
    if entry.anyway and entry.is_format_1:
        return table.clock.objection(entry.at) is not None
    return entry.untimely


def _withdraw(table: Table, entry: entries.Withdrawn, step: Step) -> None:
    game = table.match
    assert step.seat is not None
    taken_back = table.pending_step(step.seat)
    if taken_back is None or taken_back.move is None:
        raise Refusal(f"{entry.player} has no pending move at that point.")
    step.private = True
    game.tell(step.seat, facts.TakenBack(taken_back.move), "Receipts")
    game.record(facts.Superseded(taken_back.entry.seq, entry.seq), "Receipts")
    game.now = entry.at.timestamp(), entry.seq
    game.on_withdrawal(step.seat)


def _ask(table: Table, entry: entries.Asked, step: Step) -> None:
    assert step.seat is not None
    why = "" if entry.private is None else entry.why  # Before format 3, it could list aliases.
    question = facts.Unclear(excerpt(entry.text, _LONGEST_QUOTE), why, entry.meaning)
    table.game.tell(step.seat, question, "Receipts")


def _resolve(table: Table, entry: entries.Resolved, step: Step) -> None:
    if not table.game.has_rounds:
        raise Refusal("A season has no rounds. Resolve one of its matches.")
    game = table.match
    step.awaited = game.waiting_for()
    game.now = entry.at.timestamp(), entry.seq
    game.resolve()
    _tell_the_uncounted(table, entry)
    _name_the_blamed(table, step)


def _tell_the_uncounted(table: Table, entry: entries.Resolved | entries.Finished) -> None:
    """A held message that a correction has since played just before this entry did count."""
    if not entry.uncounted:
        return
    since = takewhile(lambda step: step.entry.seq > entry.seq, reversed(table.steps))
    counted = {step.seat for step in since}
    for seat in map(Seat, entry.uncounted):
        if seat not in counted:
            table.game.tell(seat, facts.NotCounted(), "Receipts")


def _name_the_blamed(table: Table, step: Step) -> None:
    game = table.game
    for index, notice in enumerate(game.notices):
        if notice.fact.blames:
            fact = with_seats(notice.fact, lambda seat: _to_blame(table, seat, step))
            game.notices[index] = notice._replace(fact=fact)


def _to_blame(table: Table, seat: Seat, resolve: Step) -> Blamed:
    """Whoever held a silent seat for the first half of the round."""
    opened = table.clock.round_opened or table.opening.at
    closed = min(resolve.entry.at, table.clock.deadline or resolve.entry.at)
    for handover in table.handovers:
        entry = handover.entry
        is_this_round = (handover.round, handover.phase) == (resolve.round, resolve.phase)
        came_late = is_this_round and entry.at - opened >= closed - entry.at
        if handover.seat == seat and came_late and not _has_moved_since(table, handover):
            return Blamed.on(seat, table.holders_at(entry.seq - 1).get(seat, seat))
    return Blamed.on(seat, table.roster.name(seat))


def _has_moved_since(table: Table, handover: Step) -> bool:
    later = takewhile(lambda step: step is not handover, reversed(table.steps))
    moves = (step for step in later if isinstance(step.entry, entries.Submitted))
    return any(step.seat == handover.seat for step in moves)


def _remove(table: Table, entry: entries.Removed, step: Step) -> None:
    game = table.game
    assert step.seat is not None
    game.announce(facts.PlayerRemoved(step.seat), "The dealer")
    game.now = entry.at.timestamp(), entry.seq
    game.on_removal(step.seat)
    table.roster.follow(game.seats)
    if step.seat in game.seats:
        table.removed.add(step.seat)
    if entry.ends_game and not game.over and len(game.living) == 1:
        game.announce(facts.LastOneLeft(game.living[0]), "The dealer")
        _end_with(table, game.living)


def _pause(table: Table, entry: entries.Paused, step: Step) -> None:
    table.clock.pause(entry.at)
    left = show_span(table.clock.time_left) if table.clock.time_left else ""
    table.game.announce(facts.ClockStopped(entry.reason, left), "Deadlines")
    table.game.announce(facts.NoDeadline(), "Deadlines")


def _resume(table: Table, entry: entries.Resumed, step: Step) -> None:
    table.clock.resume(entry.at)
    table.game.announce(facts.ClockRestarted(step.round), "Deadlines")
    if table.clock.deadline:
        table.game.announce(facts.Deadline(table.clock.deadline), "Deadlines")


def _finish(table: Table, entry: entries.Finished, step: Step) -> None:
    game = table.game
    reason = facts.WinnersNamed(entry.reason) if entry.winners else facts.CalledOff(entry.reason)
    game.announce(reason, "The dealer")
    if entry.winners:
        _end_with(table, list(map(Seat, entry.winners)))
    elif entry.unplayed:
        game.end([])
    else:
        game.finish()
    _tell_the_uncounted(table, entry)


def _end_with(table: Table, winners: list[Seat]) -> None:
    for seat in winners:
        if seat not in table.game.seats:
            raise Refusal(f"{seat} has no seat at that point.")
    table.game.finish_with(winners)


def _adjust(table: Table, entry: entries.Adjusted, step: Step) -> None:
    game = table.game
    seat = step.seat
    assert seat is not None
    before = game.adjustable(seat)
    values = table.values_after(entry)
    if mistaken := table.step_of.get(entry.stands or 0):
        game.announce(facts.ResultStands(mistaken.round or 1), "Corrections")
    known = _known_to_all(table, seat) if entry.public else values
    set_outright = {change.holding for change in entry.changes if change.to is not None}

    def in_words(name: str) -> str:
        """A public ruling on a private holding shows what the dealer said, and no balance."""
        after = grouped(_like(before[name], values[name]))
        if game.is_hidden(name):
            return f"{name}, which stays secret"
        if name in known:
            return f"{name} from {grouped(before[name])} to {after}"
        if name in set_outright:
            return f"{name} set to {after}"
        change = values[name] - before[name]
        size = grouped(_like(before[name], max(change, -change)))
        return f"{name} {'down' if change < 0 else 'up'} by {size}"

    ruling = facts.Adjustment(seat, tuple(map(in_words, values)), entry.reason)
    game.tell(EVERYONE if entry.public else seat, ruling, "The dealer")
    adjust = game.adjust if entry.public else game.adjust_in_private
    adjust(seat, values)


def _known_to_all(table: Table, seat: Seat) -> Collection[str]:
    """The names of a seat's holdings that stand in a public table."""
    return by_player(standings(table.steps).fields(EVERYONE)).get(seat, {})


def _like(model: Number, value: Number) -> Number:
    return Money(value) if isinstance(model, Money) and isinstance(value, int) else value


def _book(table: Table, entry: entries.SeasonEntry, step: Step) -> None:
    table.season.play_entry(entry)
    table.roster.follow(table.game.seats)
    if isinstance(entry, entries.Revived) and step.seat:
        table.removed.discard(step.seat)


def _revise(table: Table, entry: entries.Revised, step: Step) -> None:
    table.game.revise(entry.file, entry.reason, entry.rules)
    if entry.rules:
        deals.lapse_untradable(table)


def _extend(table: Table, entry: entries.Extended, step: Step) -> None:
    table.clock.deadline = entry.deadline
    table.game.announce(facts.DeadlineMoved(step.round, entry.reason), "Deadlines")
    table.game.announce(facts.Deadline(entry.deadline), "Deadlines")


def _substitute(table: Table, entry: entries.Substituted, step: Step) -> None:
    seat = step.seat
    assert seat is not None
    leaver = table.roster.name(seat)
    table.game.announce(facts.Substitution(leaver, entry.by), "The dealer")
    table.roster.hand_over(seat, entry.by)
    step.holders = table.roster.holders
    table.handovers.append(step)
    for fact in catch_up(table.steps, seat):
        table.game.notices.append(Notice(seat, fact, "The dealer"))
    if not table.game.over and (pending := table.game.pending_move(seat)) is not None:
        left = facts.LeftPending(leaver, pending, table.match.may_withdraw(seat))
        table.game.tell(seat, left, "The dealer")


def _alias(table: Table, entry: entries.Aliased, step: Step) -> None:
    assert step.seat is not None
    table.roster.add(step.seat, entry.alias)


def _note(table: Table, entry: entries.Noted, step: Step) -> None:
    if entry.seat is not None:
        if entry.seat not in table.roster.mentions.spellings:
            raise Refusal(f"{entry.to} has no seat at that point.")
        step.seat = Seat(entry.seat)
    audience = EVERYONE if entry.public else step.seat or DEALER
    table.game.tell(audience, facts.Note(entry.text), "The dealer")


def _reword(table: Table, entry: entries.Reworded, step: Step) -> None:
    table.wording = entry.wording


EFFECTS: dict[type[entries.Entry], Callable[[Table, Any, Step], None]] = {
    entries.Submitted: _submit,
    entries.Withdrawn: _withdraw,
    entries.Asked: _ask,
    entries.Removed: _remove,
    entries.Paused: _pause,
    entries.Resumed: _resume,
    entries.Resolved: _resolve,
    entries.Finished: _finish,
    entries.Adjusted: _adjust,
    entries.Revised: _revise,
    **dict.fromkeys(entries.SeasonEntry.__subclasses__(), _book),
    entries.Proposed: deals.propose,
    entries.Transferred: deals.transfer,
    entries.Contracted: deals.sign,
    entries.Discharged: deals.discharge,
    entries.Extended: _extend,
    entries.Substituted: _substitute,
    entries.Aliased: _alias,
    entries.Noted: _note,
    entries.Reworded: _reword,
}
