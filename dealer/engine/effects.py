"""What each kind of entry does when it is played. Like the rest of replay, this judges nothing.

A kind's effect is one function under `@plays`. It changes the state, and leaves what it tells in
`game.notices`. It raises Refusal only if the entry can't be played at all.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, TypeVar

from dealer.engine import adjustment_wording, transfer_effects
from dealer.engine import shared_facts as facts
from dealer.engine.contest import strikes_of
from dealer.engine.facts import DEALER, EVERYONE, Blamed, HostsWords, Notice, with_seats
from dealer.engine.recaps import catch_up
from dealer.engine.replay_state import ReplayState
from dealer.engine.step import Step
from dealer.engine.transfer_terms import parties_to
from dealer.errors import Refusal, excerpt
from dealer.ledger import entries
from dealer.parsing.names import Seat
from dealer.parsing.times import show_span
from dealer.parsing.zones import read_zone

_LONGEST_QUOTE = 500

E = TypeVar("E", bound=entries.Entry)
Effect = Callable[[ReplayState, E, Step], None]

EFFECTS: dict[type[entries.Entry], Effect[Any]] = {}  # Filled in by `plays`.


def plays(kind: type[E]) -> Callable[[Effect[E]], Effect[E]]:
    """Register a function as the effect of a kind of entry, or of every kind under a base class."""

    def register(effect: Effect[E]) -> Effect[E]:
        for each in entries.EVENTS.values():
            if issubclass(each, kind):
                assert each not in EFFECTS, f"{each.__name__} has an effect already."
                EFFECTS[each] = effect
        return effect

    return register


# What players send


@plays(entries.Submitted)
def _submit(state: ReplayState, entry: entries.Submitted, step: Step) -> None:
    game = state.match
    seat = step.seat
    stored = entry.move
    assert seat is not None and stored is not None
    move = step.move = state.load_move(stored)
    step.private = game.keeps_secret(seat, move)
    step.is_side_action = game.is_side_action(move)
    order = state.order_behind(entry)
    if step.private or entry.meaning:
        receipt = facts.Received(move, (order or entry).counts_from, _was_untimely(state, entry))
        game.notices.append(Notice(seat, receipt, "Receipts"))
    is_from_order = bool(order or entry.ordered)
    if is_from_order:
        game.tell(seat, facts.FromOrder(), "Orders in advance")
    step.is_from_leaver = _is_before_a_handover(state, seat, entry)
    if entry.meaning and not (step.is_from_leaver or is_from_order):
        game.tell(seat, facts.Interpreted(excerpt(entry.text, _LONGEST_QUOTE)), "Receipts")
    seats_may_change = game.takes_newcomers()
    game.now = entry.counts_from.timestamp(), entry.seq
    game.play(seat, move)
    if seats_may_change:
        state.roster.follow(game.seats)


def _quote_what_was_interpreted(state: ReplayState, entry: entries.Taken, seat: Seat) -> None:
    """Show a sender their own words beside the dealer's reading of their order or their deal."""
    # Older formats told no such thing, and what they told must stay as it was.
    if (
        entry.text
        and not entry.is_before_format_3
        and not _is_before_a_handover(state, seat, entry)
    ):
        state.game.tell(seat, facts.Interpreted(excerpt(entry.text, _LONGEST_QUOTE)), "Receipts")


def _is_before_a_handover(state: ReplayState, seat: Seat, entry: entries.Entry) -> bool:
    """Return whether an entry is dated before its seat last changed hands, as after a merge."""
    return any(each.seat == seat and entry.at < each.entry.at for each in state.handovers)


def _was_untimely(state: ReplayState, entry: entries.Submitted) -> bool:
    """Return whether a move was accepted outside the usual time. Format 1 did not store that."""
    if entry.anyway and entry.is_format_1:
        return state.clock.objection(entry.at) is not None
    return entry.untimely


@plays(entries.Withdrawn)
def _withdraw(state: ReplayState, entry: entries.Withdrawn, step: Step) -> None:
    game = state.match
    assert step.seat is not None
    taken_back = state.pending_step(step.seat)
    if taken_back is None or taken_back.move is None:
        raise Refusal(f"{entry.player} has no pending move at that point.")
    step.private = True
    game.tell(step.seat, facts.TakenBack(taken_back.move), "Receipts")
    game.record(facts.Superseded(taken_back.entry.seq, entry.seq), "Receipts")
    game.now = entry.at.timestamp(), entry.seq
    game.on_withdrawal(step.seat)


@plays(entries.Asked)
def _ask(state: ReplayState, entry: entries.Asked, step: Step) -> None:
    assert step.seat is not None
    if _is_before_a_handover(state, step.seat, entry):
        return
    why = "" if entry.is_before_format_3 else entry.why  # Before format 3, it could list aliases.
    quoted = excerpt(entry.text, _LONGEST_QUOTE)
    if entry.untimely:
        state.game.tell(step.seat, facts.OutOfTime(quoted, why), "Deadlines")
    else:
        state.game.tell(step.seat, facts.Unclear(quoted, why, entry.meaning), "Receipts")


@plays(entries.Queued)
def _queue(state: ReplayState, entry: entries.Queued, step: Step) -> None:
    assert step.seat is not None
    step.private = True
    kept = facts.OrderKept(entry.for_round, entry.reading, entry.reading is None)
    told = facts.OrderCancelled(entry.for_round) if entry.cancels else kept
    state.game.tell(step.seat, told, "Orders in advance")
    if entry.meaning:
        _quote_what_was_interpreted(state, entry, step.seat)
    key = step.seat, entry.for_round
    earlier = state.orders.get(key)
    if earlier and earlier.at > entry.at:
        state.game.tell(step.seat, facts.Outdated(), "Orders in advance")
        return
    if earlier and not (earlier.cancels or entry.cancels):
        state.game.tell(step.seat, facts.Replaces(), "Orders in advance")
    state.orders[key] = entry


@plays(entries.Declined)
def _decline(state: ReplayState, entry: entries.Declined, step: Step) -> None:
    assert step.seat is not None
    about = state.step_of.get(entry.settles)
    match about and about.entry:
        case entries.Queued(for_round=number, text=text):
            refused = facts.OrderRefused(number, excerpt(text, _LONGEST_QUOTE), entry.why)
            state.game.tell(step.seat, refused, "Orders in advance")
        case entries.Signed(terms=terms):
            state.game.tell(step.seat, facts.ContractRefused(terms), "Contracts")


# Deals between players


@plays(entries.Proposed)
def _propose(state: ReplayState, entry: entries.Proposed, step: Step) -> None:
    """Keep a player's terms until the other side sends theirs, or cancel them.

    New terms for the same player replace the old ones.
    """
    game = state.game
    seat = step.seat
    assert seat is not None
    step.private = True
    state.terms = state.terms.after(seat, entry)
    is_outdated = not entry.is_before_format_3 and state.terms.is_overtaken(seat, entry)
    if not entry.payments:
        game.tell(seat, facts.TermsCancelled(), "Transfers")
        if is_outdated:
            game.tell(seat, facts.Outdated(), "Transfers")
        return
    (other,) = (party for party in parties_to(entry.payments) if party != seat)
    payments = transfer_effects.as_facts(state, entry.payments)
    if entry.fails is None:
        game.tell(seat, facts.TermsNoted(other, payments), "Transfers")
        if is_outdated:
            game.tell(seat, facts.Outdated(), "Transfers")
        elif entry.lapses:
            game.tell(seat, facts.Lapses(entry.lapses), "Transfers")
        if entry.settles or entry.reviewed:
            _quote_what_was_interpreted(state, entry, seat)
        return
    game.tell(seat, facts.TransferFailed(payments, ""), "Transfers")
    game.tell(other, facts.TransferFailed(payments, entry.fails), "Transfers")


@plays(entries.Transferred)
def _transfer(state: ReplayState, entry: entries.Transferred, step: Step) -> None:
    game = state.game
    parties = parties_to(entry.payments)
    values = {
        seat: transfer_effects.holdings_after(state, seat, entry.payments) for seat in parties
    }
    state.terms = state.terms.after(step.seat or parties[0], entry)
    for seat in parties:
        game.tell(
            seat,
            facts.TransferMade(
                transfer_effects.as_facts(state, entry.payments), HostsWords(entry.reason)
            ),
            "Transfers",
        )
    if (entry.settles or entry.reviewed) and step.seat:
        _quote_what_was_interpreted(state, entry, step.seat)
    for seat in parties:
        game.adjust(seat, values[seat])


@plays(entries.Signed)
def _note_signature(state: ReplayState, entry: entries.Signed, step: Step) -> None:
    assert step.seat is not None
    step.private = True
    others = tuple(Seat(name) for name in entry.signers if name != step.seat)
    told = facts.SignatureNoted(others, entry.terms) if others else facts.SignaturesCancelled()
    state.game.tell(step.seat, told, "Contracts")
    if others and entry.lapses:
        state.game.tell(step.seat, facts.Lapses(entry.lapses), "Contracts")
    if entry.settles or entry.reviewed:
        _quote_what_was_interpreted(state, entry, step.seat)


@plays(entries.Contracted)
def _sign(state: ReplayState, entry: entries.Contracted, step: Step) -> None:
    state.contracts[entry.code] = entry
    signers = tuple(map(Seat, entry.signers))
    for signer in signers:
        state.game.tell(
            signer, facts.ContractConfirmed(entry.code, signers, entry.text), "Contracts"
        )


@plays(entries.Discharged)
def _discharge(state: ReplayState, entry: entries.Discharged, step: Step) -> None:
    if entry.code not in state.contracts or entry.code in state.discharges:
        raise Refusal(f"Contract {entry.code} is not in force at that point.")
    state.discharges[entry.code] = entry
    for signer in state.contracts[entry.code].signers:
        state.game.tell(
            Seat(signer), facts.ContractEnded(entry.code, HostsWords(entry.how)), "Contracts"
        )


# Moving play on, and ending it


@plays(entries.Resolved)
def _resolve(state: ReplayState, entry: entries.Resolved, step: Step) -> None:
    if not state.game.has_rounds:
        raise Refusal("A season has no rounds. Resolve one of its matches.")
    game = state.match
    step.awaited = game.waiting_for()
    game.now = entry.at.timestamp(), entry.seq
    game.resolve()
    _tell_the_uncounted(state, entry)
    _name_the_blamed(state, step)


def _tell_the_uncounted(state: ReplayState, entry: entries.Resolved | entries.Finished) -> None:
    """Tell each sender of a held or late message that play moved on without it.

    A held message that a correction has since played just before this entry did count.
    """
    late = entry.late if isinstance(entry, entries.Resolved) else ()
    if not (entry.uncounted or late):
        return
    game = state.game
    since = takewhile(lambda step: step.entry.seq > entry.seq, reversed(state.steps))
    counted = {step.seat for step in since}
    for seat in map(Seat, dict.fromkeys([*entry.uncounted, *late])):
        if seat not in counted:
            game.notices[:] = [
                each._replace(fact=each.fact.for_one_who_wrote()) if each.audience == seat else each
                for each in game.notices
            ]
            why = facts.CameLate() if seat in late else facts.NotCounted()
            game.notices.insert(0, Notice(seat, why, "Receipts"))  # It explains the result.


def _name_the_blamed(state: ReplayState, step: Step) -> None:
    """Name, in each fact about a missed round, the players who held those seats."""
    game = state.game
    for index, notice in enumerate(game.notices):
        if notice.fact.blames:
            fact = with_seats(notice.fact, lambda seat: _holder_to_blame(state, seat, step))
            game.notices[index] = notice._replace(fact=fact)


def _holder_to_blame(state: ReplayState, seat: Seat, resolve: Step) -> Blamed:
    """Return a silent seat, named for whoever held it for the first half of the round."""
    opened = state.clock.round_opened or state.opening.at
    closed = min(resolve.entry.at, state.clock.deadline or resolve.entry.at)
    for handover in state.handovers:
        entry = handover.entry
        is_this_round = (handover.round, handover.phase) == (resolve.round, resolve.phase)
        came_late = is_this_round and entry.at - opened >= closed - entry.at
        if handover.seat == seat and came_late and not _has_moved_since(state, handover):
            return Blamed.on(seat, state.holders_at(entry.seq - 1).get(seat, seat))
    return Blamed.on(seat, state.roster.name(seat))


def _has_moved_since(state: ReplayState, handover: Step) -> bool:
    later = takewhile(lambda step: step is not handover, reversed(state.steps))
    moves = (step for step in later if isinstance(step.entry, entries.Submitted))
    return any(step.seat == handover.seat for step in moves)


@plays(entries.Finished)
def _finish(state: ReplayState, entry: entries.Finished, step: Step) -> None:
    game = state.game
    reason = (
        facts.WinnersNamed(HostsWords(entry.reason))
        if entry.winners
        else facts.CalledOff(HostsWords(entry.reason))
    )
    game.announce(reason, "The dealer")
    if entry.winners:
        _end_with(state, list(map(Seat, entry.winners)))
    elif entry.unplayed:
        game.end([])
    else:
        game.finish()
    _tell_the_uncounted(state, entry)


def _end_with(state: ReplayState, winners: list[Seat]) -> None:
    for seat in winners:
        if seat not in state.game.seats:
            raise Refusal(f"{seat} has no seat at that point.")
    state.game.finish_with(winners)


# The clock


@plays(entries.Extended)
def _extend(state: ReplayState, entry: entries.Extended, step: Step) -> None:
    state.clock.deadline = entry.deadline
    moved = facts.DeadlineSooner if entry.sooner else facts.DeadlineMoved
    state.game.announce(moved(step.round, HostsWords(entry.reason)), "Deadlines")
    state.game.announce(facts.Deadline(entry.deadline), "Deadlines")


@plays(entries.Paused)
def _pause(state: ReplayState, entry: entries.Paused, step: Step) -> None:
    state.clock.pause(entry.at)
    left = show_span(state.clock.time_left) if state.clock.time_left else ""
    state.game.announce(facts.ClockStopped(HostsWords(entry.reason), left), "Deadlines")
    state.game.announce(facts.NoDeadline(), "Deadlines")


@plays(entries.Resumed)
def _resume(state: ReplayState, entry: entries.Resumed, step: Step) -> None:
    state.clock.resume(entry.at)
    state.game.announce(facts.ClockRestarted(step.round), "Deadlines")
    if state.clock.deadline:
        state.game.announce(facts.Deadline(state.clock.deadline), "Deadlines")


# Seats


@plays(entries.Removed)
def _remove(state: ReplayState, entry: entries.Removed, step: Step) -> None:
    game = state.game
    assert step.seat is not None
    game.announce(facts.PlayerRemoved(step.seat), "The dealer")
    game.now = entry.at.timestamp(), entry.seq
    game.on_removal(step.seat)
    state.roster.follow(game.seats)
    if step.seat in game.seats:
        state.removed.add(step.seat)
    if entry.ends_game and not game.over and len(game.living) == 1:
        game.announce(facts.LastOneLeft(game.living[0]), "The dealer")
        _end_with(state, game.living)


@plays(entries.Substituted)
def _substitute(state: ReplayState, entry: entries.Substituted, step: Step) -> None:
    seat = step.seat
    assert seat is not None
    leaver = state.roster.name(seat)
    state.game.announce(facts.Substitution(leaver, entry.by), "The dealer")
    state.roster.hand_over(seat, entry.by)
    step.holders = state.roster.holders
    state.handovers.append(step)
    for fact in catch_up(state.steps, seat, leaver, by_round=state.game.has_rounds):
        state.game.notices.append(Notice(seat, fact, "The dealer"))
    if not state.game.over and (pending := state.game.pending_move(seat)) is not None:
        left = facts.LeftPending(leaver, pending, state.match.may_withdraw(seat))
        state.game.tell(seat, left, "The dealer")
    if (count := strikes_of(state.game, seat)) and entry.clears_strikes:
        state.game.tell(seat, facts.StrikesCleared(), "The dealer")
        state.game.adjust_in_private(seat, {str(state.game.strike_holding): 0})
    elif count and not entry.is_before_format_3:
        state.game.tell(seat, facts.StrikesInherited(count), "The dealer")


@plays(entries.Aliased)
def _alias(state: ReplayState, entry: entries.Aliased, step: Step) -> None:
    assert step.seat is not None
    if entry.alias:
        state.roster.add(step.seat, entry.alias)
    if entry.timezone:
        state.roster.zones[step.seat] = entry.timezone


# The dealer's rulings


@plays(entries.Adjusted)
def _adjust(state: ReplayState, entry: entries.Adjusted, step: Step) -> None:
    game = state.game
    values = {seat: state.values_after(entry, seat) for seat in state.seats_of(entry)}
    if mistaken := state.step_of.get(entry.stands or 0):
        game.announce(facts.ResultStands(mistaken.round or 1), "Corrections")
    is_one_post = entry.public and len(values) > 1
    if is_one_post:
        changes = tuple(adjustment_wording.for_anyone(state, each) for each in entry.changes)
        game.announce(
            facts.AdjustmentForSeveral(tuple(values), changes, HostsWords(entry.reason)),
            "The dealer",
        )
    for seat, own in values.items():
        if not is_one_post:
            changes = adjustment_wording.for_one_seat(state, entry, seat, own)
            ruling = facts.Adjustment(seat, changes, HostsWords(entry.reason))
            game.tell(EVERYONE if entry.public else seat, ruling, "The dealer")
        adjust = game.adjust if entry.public else game.adjust_in_private
        adjust(seat, own)


@plays(entries.Noted)
def _note(state: ReplayState, entry: entries.Noted, step: Step) -> None:
    if entry.seat is not None:
        if entry.seat not in state.roster.mentions.spellings:
            raise Refusal(f"{entry.to} has no seat at that point.")
        step.seat = Seat(entry.seat)
    audience = EVERYONE if entry.public else step.seat or DEALER
    is_a_reply = bool(entry.answers) and isinstance(audience, Seat)
    if is_a_reply and step.seat and _is_before_a_handover(state, step.seat, entry):
        audience = DEALER
    if entry.quote and not entry.public:
        state.game.tell(audience, facts.YouAsked(entry.quote), "The dealer")
    elif entry.quote and step.seat and not _is_before_a_handover(state, step.seat, entry):
        for fact in (facts.YouAsked(entry.quote), facts.AnsweredInPublic()):
            state.game.tell(step.seat, fact, "The dealer")
    told = facts.Ruling if entry.ruling else facts.Reply if is_a_reply else facts.Note
    state.game.tell(audience, told(HostsWords(entry.text)), "The dealer")


@plays(entries.Configured)
def _configure(state: ReplayState, entry: entries.Configured, step: Step) -> None:
    state.changed_settings = state.changed_settings | entry.all_settings
    settings = state.rules.stored_settings(state.opening, state.changed_settings)
    state.settings = state.game.settings = settings
    state.clock.zone = read_zone(settings.timezone)
    state.clock.fixed_hour = settings.deadline_at
    for_matches = ("deadline_hours", "deadline_at") if state.opening.is_season else ()
    changes = tuple(
        _setting_in_words(name, value) + " in each new match" * (name in for_matches)
        for name, value in entry.settings.items()
        if name != "format"  # Every other public setting affects play.
    )
    if changes:
        state.game.announce(facts.SettingsChanged(changes), "The dealer")


def _setting_in_words(name: str, value: object) -> str:
    sentence, if_none = _SETTINGS_IN_WORDS.get(name, ("{name} is {value}", "{name} is not set"))
    return (if_none if value is None else sentence).format(name=name.replace("_", " "), value=value)


_SETTINGS_IN_WORDS = {
    "title": ("this is now called {value}", "this goes by the name of its game again"),
    "deadline_hours": ("each new deadline gives you {value} hours", "there is no new deadline"),
    "deadline_at": ("deadlines fall at {value}", "deadlines may fall at any hour"),
    "terms_hours": ("new offers lapse after {value} hours", "new offers do not lapse"),
    "rounds": ("the game has {value} rounds", "the game has no last round"),
}


@plays(entries.Reworded)
def _reword(state: ReplayState, entry: entries.Reworded, step: Step) -> None:
    state.wording = entry.wording


@plays(entries.Revised)
def _revise(state: ReplayState, entry: entries.Revised, step: Step) -> None:
    state.game.revise(entry.file, HostsWords(entry.reason), entry.rules)
    if entry.rules:
        transfer_effects.lapse_untradable(state, entry.at)


# Seasons


@plays(entries.SeasonEntry)
def _play_in_season(state: ReplayState, entry: entries.SeasonEntry, step: Step) -> None:
    state.season.play_entry(entry)
    state.roster.follow(state.game.seats)
    if isinstance(entry, entries.Revived) and step.seat:
        state.removed.discard(step.seat)
