"""Warnings about things that the rules allow, but that are more often a host's mistake."""

from collections.abc import Iterator

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.contest import strikes_of
from dealer.engine.facts import renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Note
from dealer.engine.waiting_orders import waiting_orders
from dealer.english import count_of, list_of, plural
from dealer.ledger.entries import Entry, Queued, Signed, Submitted, Substituted
from dealer.parsing.times import show_span
from dealer.reader.common_requests import rounds_named
from dealer.reader.later_rounds import parts_by_round
from dealer.remedies import Remark


def warnings_about_entry(entry: Entry, replay: Replay) -> Iterator[str]:
    """Yield warnings about a new entry whose date or words suggest that it is for another time."""
    opened = replay.clock.round_opened or replay.opening.at
    if isinstance(entry, Queued | Signed):
        return
    if entry.at < opened and not getattr(entry, "anyway", False):
        what = "round" if replay.clock.round_opened else "game"
        yield f"That is dated before the {what} opened. Check the date."
    if (
        isinstance(entry, Submitted)
        and entry.anyway
        and replay.occasion_at(entry.at) < replay.occasion_number
    ):
        yield Remark("It counts now, though it was sent before play moved on.", remedies.INSERT)
    if isinstance(entry, Submitted) and (
        doubt := wrong_round_warning(entry.meaning or entry.text, replay)
    ):
        yield doubt


def wrong_round_warning(text: str, replay: Replay) -> str | None:
    """Return a warning if a message names a round and it is not this one, or else None."""
    names = replay.roster.mentions.spellings
    named = rounds_named(text, names)
    if named and len(parts_by_round(text, replay.game.round, names)) > 1:
        return None  # It speaks of this round as well.
    if replay.game.simultaneous and named and replay.game.round not in named:
        return f"The message says round {named[0]}, but this is round {replay.game.round}."
    return None


def warnings_about_substitution(entry: Substituted, replay: Replay) -> Iterator[str]:
    """Yield warnings about what a substitute inherits: a pending move, and the deadline."""
    game = replay.game
    seat = replay.seat_of(entry)
    pending = None if game.over else replay.pending_step(seat)
    if pending:
        move = renamed(pending.move, replay.roster.holders)
        yield f'{entry.player} left a pending move, "{move}". It stands, and {entry.by} is told so.'
    yield from warnings_about_orders(entry, replay)
    yield from warnings_about_strikes(entry, replay)
    yield from warnings_about_notes(entry, replay)
    deadline = replay.clock.deadline
    if deadline and (pending or seat in game.to_move()):
        cause = f"The deadline has passed, so {entry.by} can't move in this round."
        if deadline > entry.at:
            cause = f"{entry.by} has {show_span(deadline - entry.at)} until the deadline."
        yield Remark(cause, remedies.EXTEND)


def warnings_about_orders(entry: Substituted, replay: Replay) -> Iterator[str]:
    """Yield a warning for each order in advance that lapses with a substitution."""
    for (_, number), order in replay.orders.items():
        if order.player == entry.player and number > replay.game.round and not order.cancels:
            yield f"{entry.player}'s order for round {number} lapses, and {entry.by} never sees it."


def warnings_about_notes(entry: Substituted, replay: Replay) -> Iterator[str]:
    """Yield a warning if the leaver had notes from the dealer, which the newcomer now reads."""
    seat = replay.seat_of(entry)
    notes = [
        step.entry.seq
        for step in replay.steps
        if step.name(seat) == entry.player
        if any(isinstance(fact, Note) for fact in step.told(seat))
    ]
    if notes:
        where = f"{plural(len(notes), 'entry', 'entries')} {list_of(notes)}"
        sent = f"{entry.by}'s catch-up has what you wrote to {entry.player} in {where}."
        yield f"{sent} To keep a note from them, void it before you send that."


def warnings_about_strikes(entry: Substituted, replay: Replay) -> Iterator[str]:
    """Yield a warning if a substitute has inherited strikes for missed rounds."""
    count = strikes_of(replay.game, replay.seat_of(entry)) if entry.seat else 0
    if count and not entry.clears_strikes:
        cause = (
            f"{entry.by} inherits {count_of(count, 'strike')} for missed rounds, and is told so."
        )
        yield Remark(cause, remedies.CLEAR_STRIKES)


def warnings_about_finishing(history: History) -> Iterator[str]:
    """Yield warnings about the moves, orders and held messages that an early end leaves out."""
    replay = history.replay
    game = replay.game
    seats = [] if game.over or game.finish_plays_pending else game.living
    if pending := [
        replay.roster.name(seat) for seat in seats if game.pending_move(seat) is not None
    ]:
        cause = f"Pending moves are not played: those of {', '.join(pending)}."
        yield Remark(cause, remedies.RESOLVE_FIRST)
    if ordering := dict.fromkeys(order.player for order in waiting_orders(history)):
        yield f"Orders in advance are not played: those of {', '.join(ordering)}."
    if held := review_queue.possible_moves(history):
        senders = ", ".join(dict.fromkeys(review_queue.sender_of(history, each) for each in held))
        yield Remark(f"Held messages are not counted: those of {senders}.", remedies.REVIEW)
