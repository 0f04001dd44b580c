"""The admission of an entry that is played: what it means, and whether it may be logged now.

It runs once, before the write, and stores in the entry all that it works out. So it may change
freely from one release to the next. Only a correction, a merge or a recovery checks an old entry
again.

A kind of entry may have functions under `@_completes` and `@_checks`. It needs neither.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from dealer import remedies
from dealer.engine.admission import advance_orders
from dealer.engine.admission.action_order import (
    refuse_if_it_read_otherwise,
    refuse_if_its_place_matters,
)
from dealer.engine.admission.adjustment_reader import read_changes
from dealer.engine.admission.move_reader import is_sum_in_doubt, read_move
from dealer.engine.admission.transfers import admit_transfer
from dealer.engine.facts import Move, renamed, with_seats
from dealer.engine.game import Game
from dealer.engine.old_formats import format_1
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Refusal, concerning
from dealer.ledger import entries
from dealer.ledger.fields import Json
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time
from dealer.parsing.zones import choose_zone
from dealer.reader.later_rounds import says_next_round

F = TypeVar("F", bound=Callable[[Replay, Any], None])

# The present round's deadline has no bearing on these messages.
OF_NO_ROUND = (entries.Queued, entries.Signed)


class _Stage:
    """One stage of admission: functions that each apply to some kinds of entry."""

    def __init__(self) -> None:
        self._functions: list[tuple[tuple[type[entries.Entry], ...], Callable[..., None]]] = []

    def __call__(self, *kinds: type[entries.Entry]) -> Callable[[F], F]:
        """Register the decorated function for these kinds, which may be base classes."""

        def register(function: F) -> F:
            self._functions.append((kinds, function))
            return function

        return register

    def run(self, replay: Replay, entry: entries.Entry) -> None:
        """Call every function that applies to an entry, in the order of their definitions."""
        for kinds, function in self._functions:
            if isinstance(entry, kinds):
                function(replay, entry)


# Fills in what a new entry means. Recovery runs it again, on an entry that has `formerly`.
_completes = _Stage()
_checks = _Stage()  # Refuses an entry. It runs again after a correction, and in a merge.


def admit(replay: Replay, entry: entries.Entry) -> Step:
    """Work out what a new entry means, check it, and play it. A refusal changes nothing."""
    with _naming_substitutes(replay):
        _refuse_if_over(replay, entry)
        entry.round = replay.game.round
        _completes.run(replay, entry)
        if isinstance(entry, entries.Resolved):
            check_ready(replay, entry)
        step = _check_and_play(replay, entry)
    entry.pin = step.pin
    return step


def admit_again(replay: Replay, entry: entries.Entry) -> Step:
    """Check and play an old entry, after a correction before it or in a merge."""
    with _naming_substitutes(replay):
        _refuse_if_over(replay, entry)
        if isinstance(entry, entries.Seated):
            holder = replay.roster.name(replay.seat_of(entry))
            if entry.seat is not None and holder != entry.player:
                raise Refusal(f"{entry.player} would not hold that seat then.")
        if isinstance(entry, entries.FromPlayer) and not isinstance(entry, OF_NO_ROUND):
            _check_time(entry, replay.clock.objection(entry.at))
        return _check_and_play(replay, entry)


def _check_and_play(replay: Replay, entry: entries.Entry) -> Step:
    _checks.run(replay, entry)
    replay.game.notices.clear()  # A check tells nothing, since replay would not tell it again.
    return replay.apply(entry, admitted=False)


@contextmanager
def _naming_substitutes(replay: Replay) -> Iterator[None]:
    """Add who holds a seat now to any refusal that names it. The rules know only its first name."""
    try:
        yield
    except Refusal as refusal:
        named = replay.roster.mentions.named_in(refusal.cause)
        moved = [
            f"{seat}'s seat is now {holder}'s."
            for seat, holder in replay.roster.holders.items()
            if seat in named and holder not in refusal.cause
        ]
        if moved:
            refusal.reworded(f"{refusal.cause} ({' '.join(moved)})")
        raise


def _refuse_if_over(replay: Replay, entry: entries.Entry) -> None:
    if replay.game.over and entry.is_play:
        raise Refusal("The game is over.", remedies.REOPEN)


# What a new entry means. One with `formerly` keeps what its earlier ledger worked out.


def sender(replay: Replay, name: str) -> Seat:
    """Return the seat that a sender's name means. In a lobby, a stranger gets a new seat."""
    if replay.game.takes_newcomers() and not replay.roster.senders.exactly(name):
        replay.roster.check_new(name)
        return Seat(name)
    return replay.roster.find(name)


@_completes(entries.Seated)
def _find_seat(replay: Replay, entry: entries.Seated) -> None:
    """Store the seat that `player` means, and its holder's own spelling of their name."""
    is_message = isinstance(entry, entries.FromPlayer)
    seat = sender(replay, entry.player) if is_message else replay.roster.find(entry.player)
    entry.seat = str(seat)
    entry.player = replay.roster.name(seat)


@_completes(entries.ForSeveral)
def _find_other_seats(replay: Replay, entry: entries.ForSeveral) -> None:
    if entry.others and not replay.opening.is_season:
        raise Refusal("In a match, that is for one player at a time. Log it for each.")
    if not entry.formerly:
        seats = dict.fromkeys(str(replay.roster.find(name)) for name in entry.others)
        entry.others = tuple(seat for seat in seats if seat != entry.seat)


@_completes(entries.FromPlayer)
def _note_if_untimely(replay: Replay, entry: entries.FromPlayer) -> None:
    _refuse_if_removed(replay, entry)
    if not isinstance(entry, OF_NO_ROUND):
        entry.untimely = _check_time(entry, replay.clock.objection_to_new(entry.at))


@_completes(entries.Queued)
def _read_order(replay: Replay, order: entries.Queued) -> None:
    if not order.formerly:
        advance_orders.check_round(replay, order)
        order.reading = None if order.cancels else advance_orders.reading_of(replay, order)


@_completes(entries.Submitted)
def _store_move(replay: Replay, entry: entries.Submitted) -> None:
    seat = Seat(entry.seat)
    if entry.move is None:
        if is_sum_in_doubt(replay, seat, entry):
            cause = "That names no sum, and what they have has changed since it was sent."
            raise Refusal(cause, remedies.GIVE_MEANING)
        text = entry.meaning or entry.text
        refuse_if_it_read_otherwise(replay, seat, text, entry.at)
        entry.move = replay.rules.dump_move(read_move(replay, seat, text))
    elif not entry.text:
        _take_from_form(replay, seat, entry, entry.move)


def _take_from_form(replay: Replay, seat: Seat, entry: entries.Submitted, data: Json) -> None:
    """Complete a move that came as data, with its seats and the words that a player would type."""
    move: Move = with_seats(replay.load_move(data), replay.roster.mentions.find)
    if type(replay.match).admit_move is Game.admit_move:
        # This game may leave checks to its reader, so the move has to get past that.
        typed = read_move(replay, seat, str(move))
        if typed != move:
            raise Refusal(f'"{move}" is not a move that could be typed. Send "{typed}".')
    else:
        replay.match.admit_move(seat, move)
    entry.move = replay.rules.dump_move(move)
    entry.text = str(renamed(move, replay.roster.holders))


@_completes(entries.Adjusted)
def _store_changes(replay: Replay, entry: entries.Adjusted) -> None:
    seat = Seat(entry.seat)
    if not entry.formerly:
        entry.changes = read_changes(entry.change, replay.game, seat, replay.roster.mentions)
    elif not entry.changes:  # It comes from a ledger of format 1, and means what it meant there.
        entry.changes = tuple(format_1.changes_in(entry.change, replay.game.adjustable(seat)))


@_completes(entries.Resolved)
def _refuse_if_before_a_move(replay: Replay, entry: entries.Resolved) -> None:
    """Refuse a resolve that is dated between imported moves, as if to leave the later ones out.

    A move that the dealer logged singly was meant for this round, whatever its time. An order for
    the "next round" that was sent after that time was meant for a later one than it waits for.
    """
    for order in () if entry.formerly else replay.orders.values():
        is_later = order.at > entry.at and not order.undated
        is_next = order.for_round == replay.game.round + 1
        if is_later and is_next and says_next_round(order.meaning or order.text):
            raise Refusal(
                f'Entry {order.seq} says "next round", and was sent after that time. Give a later '
                "time, or void it now and log it again afterwards."
            )
    played = (step.entry for step in replay.steps_of_occasion(replay.occasion_number))
    imported = [e for e in played if isinstance(e, entries.Submitted) and e.inbox and not e.undated]
    later = [each for each in imported if each.at.replace(second=0, microsecond=0) > entry.at]
    if 0 < len(later) < len(imported) and not entry.formerly:
        raise Refusal(
            f"Entry {later[0].seq} is a move that was sent after that time, "
            f"{show_time(later[0].at, replay.clock.zone)}, and it would count. Give a later time, "
            "or void it first."
        )


@_completes(entries.Extended)
def _note_if_sooner(replay: Replay, entry: entries.Extended) -> None:
    if not entry.formerly:
        entry.sooner = replay.clock.deadline is not None and entry.deadline < replay.clock.deadline


@_completes(entries.Removed)
def _note_if_it_ends_the_game(replay: Replay, entry: entries.Removed) -> None:
    if not entry.formerly:
        is_under_way = not replay.opening.is_season and not replay.game.takes_newcomers()
        entry.ends_game = is_under_way and len(replay.game.living) == 2


@_completes(entries.Finished)
def _store_ending(replay: Replay, entry: entries.Finished) -> None:
    """Store whether the game ends unplayed, and the seats of any winners that are named."""
    if entry.formerly:
        return
    entry.unplayed = replay.game.is_in_lobby
    seats = list(dict.fromkeys(map(replay.roster.find, entry.winners)))
    for seat in replay.removed.intersection(seats):
        raise Refusal(
            f"{replay.roster.name(seat)} has been removed from the game, so can't win it."
        )
    entry.winners = tuple(map(str, seats))


@_completes(entries.Noted)
def _find_recipient(replay: Replay, note: entries.Noted) -> None:
    note.public |= note.ruling
    if note.to is None:
        return
    if note.public:
        raise Refusal("A note is either for everyone or for one player. Choose which.")
    seat = replay.roster.find(note.to)
    note.seat = str(seat)
    note.to = replay.roster.name(seat)


@_completes(entries.Joined)
def _check_newcomers_name(replay: Replay, entry: entries.Joined) -> None:
    replay.roster.check_new(entry.player)


@_completes(entries.Aliased)
def _check_new_alias(replay: Replay, entry: entries.Aliased) -> None:
    if entry.timezone:
        with concerning("timezone"):
            choose_zone(entry.timezone)
    elif not entry.alias:
        raise Refusal("Give another name for the player, or their time zone.").concerning("alias")
    if entry.alias:
        replay.roster.check_new(entry.alias, Seat(entry.seat))


@_completes(entries.Substituted)
def _check_substitutes_name(replay: Replay, entry: entries.Substituted) -> None:
    replay.roster.check_new(entry.by, Seat(entry.seat))


# Whether an entry is allowed


def check_ready(replay: Replay, entry: entries.Resolved) -> None:
    """Refuse to resolve while players are awaited, unless it is forced or the deadline is past."""
    clock = replay.clock
    if entry.force or clock.has_passed(entry.at):
        return
    if missing := replay.game.waiting_for():
        names = ", ".join(map(replay.roster.name, missing))
        until = clock.deadline and f", who may send until {show_time(clock.deadline, clock.zone)}"
        raise Refusal(f"Still waiting for {names}{until or ''}.", remedies.FORCE)


def _check_time(entry: entries.FromPlayer, objection: Refusal | None) -> bool:
    """Raise any objection to a move's time, or return True if it is accepted in spite of one."""
    if objection and not entry.anyway:
        raise objection
    return objection is not None


def refuse_if_judged(replay: Replay) -> None:
    """Refuse a move while the dealer is judging. Call this only for a player's own message."""
    if replay.game.dealer_answers():
        raise Refusal("The dealer is judging this phase, so no player has a move to send.")


@_checks(entries.FromPlayer, entries.Substituted, entries.Removed)
def _refuse_if_removed(replay: Replay, entry: entries.Seated) -> None:
    if replay.removed and replay.seat_of(entry) in replay.removed:
        raise Refusal(f"{entry.player} has been removed from the game.")


@_checks(entries.Submitted)
def _check_move(replay: Replay, entry: entries.Submitted) -> None:
    assert entry.move is not None
    if entry.source or entry.settles:
        refuse_if_judged(replay)
    seat = replay.seat_of(entry)
    move = replay.load_move(entry.move)
    replay.match.admit_move(seat, move)
    if replay.match.is_side_action(move):
        refuse_if_its_place_matters(replay, entry)
    if not replay.match.keeps_secret(seat, move) and _was_secret_when_sent(replay, entry, move):
        raise Refusal(
            "It was sent in secret before the rules changed, and would now be announced. "
            "It has to be sent again."
        )


def _was_secret_when_sent(replay: Replay, entry: entries.Submitted, move: Move) -> bool:
    """Return whether a move would be secret, but for revisions made since it was sent."""
    if replay.opening.file is None:
        return False
    played = [step.entry for step in replay.steps[1:]]
    since = {
        each.seq
        for each in played
        if isinstance(each, entries.Revised) and each.at > entry.counts_from
    }
    if not since:
        return False
    unrevised = Replay(replay.rules, replay.opening)
    try:
        for each in (each for each in played if each.seq not in since):
            unrevised.apply(each)
    except Refusal:
        return True  # Nobody can tell, and to announce it could not be taken back.
    return unrevised.match.keeps_secret(replay.seat_of(entry), move)


@_checks(entries.Withdrawn)
def _check_withdrawal(replay: Replay, entry: entries.Withdrawn) -> None:
    seat = replay.seat_of(entry)
    pending = replay.pending_step(seat)
    if pending is None:
        raise Refusal(f"{entry.player} has no pending move to take back.")
    if not replay.match.may_withdraw(seat):
        raise Refusal(f"In {replay.game.title}, such a move stands once it is made.")
    if pending.counts_from > entry.at:
        sent = show_time(pending.counts_from, replay.clock.zone)
        cause = f"The pending move was sent after this, {sent}, so this takes nothing back."
        raise Refusal(cause, remedies.GIVE_TIME)


@_checks(entries.Proposed, entries.Transferred)
def _check_terms(replay: Replay, entry: entries.Proposed | entries.Transferred) -> None:
    admit_transfer(replay, replay.seat_of(entry), entry)


@_checks(entries.Signed)
def _check_signers(replay: Replay, entry: entries.Signed) -> None:
    for seat in map(Seat, entry.signers):
        if seat not in replay.game.seats or seat in replay.removed:
            raise Refusal(f"{replay.roster.name(seat)} is not in the game, so can't sign.")


@_checks(entries.Signed)
def _check_not_confirmed_since(replay: Replay, entry: entries.Signed) -> None:
    """Refuse a cancellation that was sent in time, but is logged after the confirmation."""
    for step in () if entry.signers else replay.steps:
        contract = step.entry
        if isinstance(contract, entries.Contracted) and contract.code not in replay.discharges:
            signed = (replay.step_of[seq] for seq in contract.signatures if seq in replay.step_of)
            if any(s.seat == entry.seat and s.entry.at <= entry.at < contract.at for s in signed):
                raise Refusal(
                    f"It was sent before entry {contract.seq} confirmed the contract, and would "
                    "have stopped that. Void that entry, and then log this."
                )


@_checks(entries.Queued)
def _check_not_played_since(replay: Replay, entry: entries.Queued) -> None:
    """Refuse the cancellation of an order that has been played, as a merge may bring."""
    for step in replay.steps if entry.cancels else ():
        order = replay.order_behind(step.entry) if step.move is not None else None
        if order and (order.seat, order.for_round) == (entry.seat, entry.for_round):
            raise Refusal(
                f"It takes back an order that entry {step.entry.seq} has played. "
                "Void that entry first."
            )


@_checks(entries.Submitted)
def _check_order_stands(replay: Replay, entry: entries.Submitted) -> None:
    """Refuse the playing of an order that was taken back, as a merge may bring."""
    order = replay.order_behind(entry)
    latest = order and replay.orders.get((Seat(order.seat), order.for_round))
    if latest and latest.cancels:
        raise Refusal(f"It plays an order that entry {latest.seq} has taken back.")


@_checks(entries.Extended)
def _check_extension(replay: Replay, entry: entries.Extended) -> None:
    if replay.clock.paused_at:
        raise Refusal("The clock is stopped, so there is no deadline to move.", remedies.RESUME)
    if entry.deadline == replay.clock.deadline:
        raise Refusal("That is the deadline already. Give another time.")
    sent = (step.entry.at for step in replay.steps if step.move is not None)
    least = max([entry.at, *sent]) if entry.sooner else replay.clock.deadline or entry.at
    if entry.deadline <= least:
        raise Refusal(f"The new deadline must be later than {show_time(least, replay.clock.zone)}.")


@_checks(entries.Configured)
def _check_settings(replay: Replay, entry: entries.Configured) -> None:
    if not entry.settings.keys().isdisjoint(replay.game.changeable_settings):
        if replay.game.over:
            raise Refusal("The game is over.", remedies.REOPEN)
        changed = replay.changed_settings | entry.all_settings
        replay.game.admit_settings(replay.rules.stored_settings(replay.opening, changed))


@_checks(entries.Paused)
def _check_pause(replay: Replay, entry: entries.Paused) -> None:
    if replay.clock.paused_at:
        raise Refusal("The clock is stopped already.")
    if replay.clock.has_passed(entry.at):
        raise Refusal("The deadline has passed, so there is no time left to keep.", remedies.EXTEND)


@_checks(entries.Resumed)
def _check_resumption(replay: Replay, entry: entries.Resumed) -> None:
    clock = replay.clock
    if clock.paused_at is None:
        raise Refusal("The clock is not stopped, so there is nothing to resume.")
    if entry.at < clock.paused_at:
        stopped = show_time(clock.paused_at, clock.zone)
        raise Refusal(f"The clock was not stopped until {stopped}. Give a later time.")


@_checks(entries.Removed)
def _check_removal(replay: Replay, entry: entries.Removed) -> None:
    replay.game.refuse_if_out(replay.seat_of(entry))


@_checks(entries.Substituted)
def _check_substitution(replay: Replay, entry: entries.Substituted) -> None:
    seat = replay.seat_of(entry)
    if replay.roster.name(seat) == entry.by:
        raise Refusal(f"{entry.by} already holds that seat. Name the newcomer.")
    replay.roster.check_free(entry.by, seat)


@_checks(entries.Aliased)
def _check_alias(replay: Replay, entry: entries.Aliased) -> None:
    replay.roster.check_free(entry.alias, replay.seat_of(entry))


@_checks(entries.Adjusted)
def _check_adjustment(replay: Replay, entry: entries.Adjusted) -> None:
    if entry.stands is not None and entry.stands not in replay.step_of:
        cause = f"There is no entry {entry.stands} whose result could stand."
        raise Refusal(cause, remedies.SEE_LOG)
    admit = replay.game.admit_adjustment if entry.public else replay.game.admit_private_adjustment
    for seat in replay.seats_of(entry):
        before = replay.game.adjustable(seat)
        values = replay.values_after(entry, seat)
        for holding, value in values.items():
            if isinstance(before[holding], int) and not isinstance(value, int):
                raise Refusal(f"{holding} is a whole number, so it can't become {value}.")
        admit(seat, values)


@_checks(entries.Revised)
def _check_game_file(replay: Replay, entry: entries.Revised) -> None:
    replay.game.admit_revision(entry.file, f"{replay.game.name}.yaml", entry.rules)


@_checks(entries.SeasonEntry)
def _check_in_season(replay: Replay, entry: entries.SeasonEntry) -> None:
    replay.season.admit_entry(entry)


@_checks(entries.Joined)
def _check_joining(replay: Replay, entry: entries.Joined) -> None:
    replay.roster.check_free(entry.player)
