"""Carry out an import: into one ledger, or into each ledger of a season in turn."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial

from dealer.api.automatic_moves import play_on
from dealer.api.corrections import warn_if_redated
from dealer.api.other_ledgers import seat_the_seasons_newcomers
from dealer.api.session import Session
from dealer.engine import review_queue
from dealer.inbox.import_rows import Imported, ImportRow
from dealer.inbox.importer import Inboxes, read_rows, take_rows
from dealer.inbox.season_import import Assignment, assign_rows, keep_assigned
from dealer.ledger.entries import Dismissed
from dealer.messages.compose import Message
from dealer.parsing.times import now
from dealer.seasons.links import SeasonLedgers

_LAST = datetime.max.replace(tzinfo=UTC)


def import_inboxes(
    session: Session,
    ledgers: SeasonLedgers | None,
    inboxes: Inboxes,
    at: datetime | None = None,
    *,
    worded: bool = True,
) -> tuple[Imported, list[Message]]:
    """Log or hold each message, and return the rows and, if `worded`, the messages now due.

    The matches are written before their season, which pays nothing past what they hold.
    """
    if ledgers is None or not ledgers.matches:
        return _import_into(session, inboxes, at, list, worded=worded)
    assignments = assign_rows(ledgers, session.store, inboxes, at)
    used = {session.store, *(each.destination.store for each in assignments.values())}
    whole = Imported([], [], session.store.history.replay.clock.zone)
    messages: list[Message] = []
    for store in sorted(used, key=ledgers.stores.index):
        with session.beside(store) as there:
            choose = partial(keep_assigned, store=store, assignments=assignments)
            imported, due = _import_into(
                there, inboxes, at, choose, worded=worded, is_named=there is session
            )
        whole.rows += imported.rows
        messages += due
    whole.rows.sort(key=lambda row: (row.at or _LAST, min(row.places)))
    for row in whole.rows:
        _let_go_elsewhere(session, row, assignments[min(row.places)])
    return whole, messages


def _import_into(
    session: Session,
    inboxes: Inboxes,
    at: datetime | None,
    choose: Callable[[list[ImportRow]], Iterable[ImportRow]],
    *,
    worded: bool,
    is_named: bool = True,
) -> tuple[Imported, list[Message]]:
    """Import the rows that `choose` keeps. Only the named ledger warns about the files."""
    with session.transaction() as history:
        seat_the_seasons_newcomers(session.store)
        before = history.replay
        imported = read_rows(session.store, inboxes, at)
        imported.rows = list(choose(imported.rows))
        imported.warnings = imported.warnings if is_named else []
        take_rows(session.store, imported, is_time_given=at is not None)
        session.store.warnings += imported.warnings
        warn_if_redated(session, before)
        steps = imported.steps
        automatic = play_on(session.store, steps[-1].entry.at) if steps else []
        return imported, session.messages_for_people([*steps, *automatic]) if worded else []


def _let_go_elsewhere(session: Session, row: ImportRow, assignment: Assignment) -> None:
    """Take a message out of one ledger's queue, now that the right ledger has it."""
    if assignment.held_in is None or row.seq is None:
        return
    store, seq = assignment.held_in
    with session.beside(store) as there, there.transaction() as history:
        if any(held.seq == seq for held in review_queue.waiting(history)):
            there.log(Dismissed(at=now(), held=(seq,), passed_to=row.ledger))
