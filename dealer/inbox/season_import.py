"""Share the rows of an import out among a season's ledgers, so that each message counts once.

A message that some ledger has already stays there, whatever has changed since. Each ledger is then
written by itself, so after a crash between two, importing again logs just what is missing.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from dealer.engine import review_queue
from dealer.english import list_of
from dealer.inbox.edited_messages import version_in_another_ledger
from dealer.inbox.import_rows import NEEDS_REVIEW, ImportRow, Place
from dealer.inbox.importer import Inboxes, read_rows
from dealer.inbox.repeated_rows import (
    IN_ANOTHER_ZONE,
    SURELY_THE_SAME_FILE,
    find_logged,
    places_in_another_zone,
)
from dealer.inbox.routing import Destination, Router
from dealer.ledger.entries import Held
from dealer.parsing.names import Seat
from dealer.seasons.links import SeasonLedgers
from dealer.store.ledger_store import LedgerStore


class Assignment(NamedTuple):
    """Where one row goes, and its sender's seat there if another ledger knows the sender."""

    destination: Destination
    seat: Seat | None = None
    held_in: tuple[LedgerStore, int] | None = None  # Another ledger holds it, and may let it go.
    plays_in: str = ""  # The running matches of a sender who has no seat where the row goes.


class _Sighting(NamedTuple):
    """A row as one ledger sees it."""

    store: LedgerStore
    row: ImportRow
    held: Held | None  # The entry that has the row, if nothing there has done more than hold it.
    is_waiting: bool  # That entry is still in the review queue.


def assign_rows(
    ledgers: SeasonLedgers, named: LedgerStore, inboxes: Inboxes, at: datetime | None
) -> dict[Place, Assignment]:
    """Return where each message of some inboxes goes, by its place. Nothing is logged."""
    rows_in = {store: _as_seen_by(store, inboxes, at) for store in ledgers.stores}
    by_place = [_sightings_in(store, rows) for store, rows in rows_in.items()]
    undated_known = {
        store: sum(row.is_undated and row.seq is not None for row in rows)
        for store, rows in rows_in.items()
    }
    shifted = places_in_another_zone([(store.history, rows) for store, rows in rows_in.items()])
    router = Router(ledgers, named, is_import=True)
    assignments: dict[Place, Assignment] = {}
    for row in rows_in[named]:
        place = min(row.places)
        sightings = [seen[place] for seen in by_place]
        assignment = _assign(ledgers, router, named, sightings, undated_known)
        if place in shifted:
            in_doubt = assignment.destination._replace(doubt=IN_ANOTHER_ZONE)
            assignment = assignment._replace(destination=in_doubt)
        assignments |= dict.fromkeys(row.places, assignment)
    return assignments


def keep_assigned(
    rows: list[ImportRow], store: LedgerStore, assignments: dict[Place, Assignment]
) -> Iterator[ImportRow]:
    """Yield the rows that go to one ledger, each with what the others know of it."""
    for row in rows:
        destination, seat, _, elsewhere = assignments[min(row.places)]
        if destination.store is not store:
            continue
        if seat and row.verdict == "not a player" and not row.is_impostor:
            row = replace(row, seat=seat, verdict=None, detail="")
        if elsewhere and row.verdict == "not a player" and not row.detail:
            row.detail = f"They play in {elsewhere}. Import this into the season to log it there."
        if destination.doubt and row.verdict in (None, NEEDS_REVIEW):
            row.hold_as_unplaced(destination.doubt)
            row.matches = tuple(match.key for match in destination.matches)
        yield row


def _as_seen_by(store: LedgerStore, inboxes: Inboxes, at: datetime | None) -> list[ImportRow]:
    rows = read_rows(store, inboxes, at).rows
    find_logged(store.history, rows, is_time_given=at is not None)
    return rows


def _sightings_in(store: LedgerStore, rows: list[ImportRow]) -> dict[Place, _Sighting]:
    history = store.history
    fates = review_queue.settled(history)
    waiting = {held.seq for held in review_queue.waiting(history)}
    only_held: dict[int | None, Held] = {
        held.seq: held
        for held in history.held
        if held.seq not in history.voided and not fates.get(held.seq, "").startswith("settled")
    }
    return {
        place: _Sighting(store, row, only_held.get(row.seq), row.seq in waiting)
        for row in rows
        for place in row.places
    }


def _assign(
    ledgers: SeasonLedgers,
    router: Router,
    named: LedgerStore,
    sightings: list[_Sighting],
    undated_known: dict[LedgerStore, int],
) -> Assignment:
    """Return where one row goes, given how each ledger sees it."""
    row = next(each.row for each in sightings if each.store is named)
    member = _member_of(ledgers, named, sightings)
    if member is None or row.at is None:
        # The season may know of a Discord id that a match was opened without.
        exposed = (e.store for e in sightings if e.row.is_impostor and e.store is ledgers.season)
        known = next((each.store for each in sightings if each.row.seq), next(exposed, named))
        return Assignment(Destination(known))
    natural = router.destination(member, row.raw.text, row.at)
    possible = {natural.store, *(match.store for match in natural.matches)}
    # Terms that the host pasted into the season stay there, even if a match could pay them.
    found = [
        each
        for each in sightings
        if each.row.seq
        if each.store in possible
        or not each.row.paste
        or (each.store is ledgers.season and each.held is None)
    ]
    if pasted := _pasted_in_another_match(sightings, natural, ledgers):
        where = f"entry {pasted.row.seq} of {pasted.store.file.path.stem}"
        natural = natural._replace(doubt=f"It may be {where}, which was logged with no time.")
    if not found and (why := _doubt_in_a_finished_match(sightings, natural)):
        natural = natural._replace(doubt=why)
    if misplaced := _voided_in_other_matches(found, natural, ledgers):
        found = [each for each in found if each.store not in misplaced]
        name = misplaced[0].file.path.stem
        natural = natural._replace(doubt=f"It was logged in {name}, and voided there.")
    if any(each.is_waiting for each in found):  # It was passed on, and that has been undone.
        found = [each for each in found if each.row.seq not in each.store.history.voided]
    taken = [each for each in found if each.held is None]
    own = next((each for each in found if each.store is natural.store), None)
    surest = next((each for each in taken if each is own), None) or next(iter(taken), None) or own
    stale = next((each for each in found if each is not surest and each.is_waiting), None)
    held_in = (stale.store, stale.row.seq or 0) if stale else None
    if surest and (surest.store in possible or _is_the_same_message(surest, undated_known)):
        is_logged = surest.held is None
        router.note_where_it_is(member, surest.store)
        return Assignment(
            Destination(surest.store),
            ledgers.seat_in(surest.store, member),
            held_in if is_logged else None,
        )
    seat = ledgers.seat_in(natural.store, member)
    if surest:
        where = f"entry {surest.row.seq} of {surest.store.file.path.stem}"
        return Assignment(natural._replace(doubt=f"It shows no time, and may be {where}."), seat)
    for each in found:
        if _stays_where_it_is(each, named, natural):
            return Assignment(Destination(each.store), ledgers.seat_in(each.store, member))
        is_between_matches = each.is_waiting and ledgers.season not in (each.store, natural.store)
        arguments = (member, row.raw.text, row.at, each.store, natural.store)
        if is_between_matches and (place := router.doubt_between(*arguments)):
            released = None if place.store is each.store else held_in
            return Assignment(place, ledgers.seat_in(place.store, member), released)
    if doubt := _doubt_about_an_edit(ledgers, member, row, natural):
        return Assignment(doubt, member)
    running = (each for each in ledgers.matches if not each.store.history.replay.game.over)
    own_matches = [each.store.file.path.stem for each in running if member in each.seats]
    return Assignment(
        natural, seat, held_in, list_of(own_matches) if own_matches and not seat else ""
    )


def _pasted_in_another_match(
    sightings: list[_Sighting], natural: Destination, ledgers: SeasonLedgers
) -> _Sighting | None:
    """Return another match's paste with a row's words, if the row would be a new move."""
    own = next(each for each in sightings if each.store is natural.store)
    if natural.store is ledgers.season or natural.doubt or own.row.seq:
        return None
    others = (each for each in sightings if each.store not in (natural.store, ledgers.season))
    return next((each for each in others if each.row.paste), None)


def _doubt_in_a_finished_match(sightings: list[_Sighting], natural: Destination) -> str | None:
    """Say why a match that is over may have had a row already, such as in another time zone."""
    for store, row, _, _ in sightings if not natural.doubt else ():
        is_over = store is not natural.store and store.history.replay.game.over
        if is_over and row.verdict == NEEDS_REVIEW:
            return f"In {store.file.path.stem}: {getattr(row.detail, 'cause', row.detail)}"
    return None


def _voided_in_other_matches(
    found: list[_Sighting], natural: Destination, ledgers: SeasonLedgers
) -> list[LedgerStore]:
    """Return the matches that have struck out a row which now seems to be for another match."""
    if natural.store is ledgers.season:
        return []
    elsewhere = (each for each in found if each.store not in (natural.store, ledgers.season))
    return [each.store for each in elsewhere if each.row.seq in each.store.history.voided]


def _doubt_about_an_edit(
    ledgers: SeasonLedgers, member: Seat, row: ImportRow, natural: Destination
) -> Destination | None:
    """Have the season hold a row that belongs in another ledger than its other version."""
    assert row.at is not None
    found = version_in_another_ledger(
        ledgers, natural.store, member, row.source, row.at, row.first_sent
    )
    if found is None:
        return None
    store, seq = found
    doubt = (
        f"It and entry {seq} of {store.file.path.stem} may be one message, before and after an "
        "edit, and both would count. If only this should, void that entry first."
    )
    matches = (each for each in ledgers.matches if each.store in (store, natural.store))
    return Destination(ledgers.season, doubt, (*natural.matches, *matches))


def _stays_where_it_is(sighting: _Sighting, named: LedgerStore, natural: Destination) -> bool:
    """Return whether a row that one ledger holds, or has dismissed, is no business of another's.

    It moves only if it is plainly out of place there: a transfer in a match, or a move in a season.
    """
    held = sighting.held
    assert held is not None
    if held.matches or held.is_only_a_question or natural.doubt:
        return True
    if not sighting.store.history.opening.is_season:
        if sighting.is_waiting and held.suggestion and not held.transfer:
            return True
        # The season also gets whatever has no other place, such as words from one who is out.
        is_claimed = held.transfer or not named.history.opening.is_season
        return held.transfer != "surely" and not (natural.store is named and is_claimed)
    return not sighting.is_waiting and natural.store is not named


def _is_the_same_message(sighting: _Sighting, undated_known: dict[LedgerStore, int]) -> bool:
    """Return whether a row that another ledger has is surely that one. A bare line may recur."""
    return not sighting.row.is_undated or undated_known[sighting.store] >= SURELY_THE_SAME_FILE


def _member_of(
    ledgers: SeasonLedgers, named: LedgerStore, sightings: list[_Sighting]
) -> Seat | None:
    """Return the sender's seat in the season. An alias may be known to only one ledger."""
    if any(each.row.is_impostor for each in sightings if each.store in (named, ledgers.season)):
        return None
    seats = {each.store: each.row.seat or each.row.leavers_seat for each in sightings}
    members = (
        member
        for match in ledgers.matches
        for member, seat in match.seats.items()
        if seat == seats[match.store]
    )
    return seats[ledgers.season] or next(members, None)
