"""Checking a new transfer against the other ledgers of its season."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from dealer.bookkeeping import lending
from dealer.bookkeeping.book import Book
from dealer.bookkeeping.stale_settlements import refuse_if_reopened
from dealer.engine.deals import parties_to
from dealer.errors import DealerError, Repeated
from dealer.inbox.payments import Paid, paid_in, refuse_if_paid
from dealer.intake.names import Seat
from dealer.ledger.identity import WINDOW
from dealer.schemas.entries import Entry, Held, Proposed, Transferred, same_payments


def check_transfer(
    book: Book, entry: Proposed | Transferred, but_for: Collection[int | None] = ()
) -> None:
    """Refuse terms that have been paid already, or coins that are back in play in a match.

    `but_for` are entries here that are known to hold other messages than this one.
    """
    history = book.history
    if entry.text and entry.payments and not entry.anyway:
        held = history.entry(entry.settles) if entry.settles else None
        try:
            _refuse_if_either_side_is_paid(book, _as_first_sent(entry, held), but_for)
        except Repeated as refusal:
            # If it was held for this very reason, then to settle it is the dealer's answer.
            if not isinstance(held, Held) or held.why != refusal.cause:
                raise
    if isinstance(entry, Transferred) and not entry.text:
        _warn_if_players_paid(book, entry)
    if history.opening.is_season and isinstance(entry, Transferred):
        refuse_if_reopened(book, {(each.giver, each.holding) for each in entry.payments})


def _warn_if_players_paid(book: Book, entry: Transferred) -> None:
    """Warn if the dealer enters a transfer that the players' own messages have just made."""
    for paid in paid_in(book.history):
        is_recent = abs(entry.at - paid.entry.at) < WINDOW
        if paid.messages and is_recent and same_payments(paid.payments, entry.payments):
            book.warnings.append(
                f"CHECK: the players' own messages made the same transfer in entry "
                f"{paid.entry.seq}. If this is that one again, undo it."
            )


def _as_first_sent(entry: Proposed | Transferred, held: Entry | None) -> Proposed | Transferred:
    if not isinstance(held, Held):
        return entry
    return replace(entry, source=held.source, account=held.account, undated=held.undated)


def _refuse_if_either_side_is_paid(
    book: Book, entry: Proposed | Transferred, but_for: Collection[int | None]
) -> None:
    history = book.history
    seat = history.replay.roster.find(entry.player)
    elsewhere = list(_paid_elsewhere(book))
    own = [paid for paid in paid_in(history) if not _is_among(paid, seat, but_for)]
    refuse_if_paid(history, seat, entry, [*own, *elsewhere])
    # The terms that it meets may have been left waiting here while another ledger paid them.
    for (sender, to), offer in history.replay.terms.items():
        if isinstance(entry, Transferred) and to == seat and sender in parties_to(entry.payments):
            paid = (each for each in elsewhere if sender in each.messages)
            refuse_if_paid(history, sender, offer, paid)


def _is_among(paid: Paid, seat: Seat, entries: Collection[int | None]) -> bool:
    return seat in paid.messages and paid.messages[seat].first.seq in entries


def _paid_elsewhere(book: Book) -> Iterator[Paid]:
    """Yield the transfers of the season and its matches, but for this ledger's own."""
    opening = book.history.opening
    with suppress(DealerError):  # A ledger that can't be read must not stop this one.
        if opening.is_season:
            season = book
            seats = {seat: seat for seat in book.history.replay.game.seats}
        elif path := lending.find_season(book):
            season = Book(path, book.catalogue)
            members = lending.members_of(season.history, book.history)
            seats = {member: seat for seat, member in members.items()}
            yield from paid_in(season.history, path.stem, seats)
        else:
            return
        for _, match in lending.matches_of(season):
            if not set(opening.identities) & set(match.history.opening.identities):
                members = lending.members_of(season.history, match.history)
                here = {seat: seats.get(member, Seat("")) for seat, member in members.items()}
                yield from paid_in(match.history, match.file.path.stem, here)
