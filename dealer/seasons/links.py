"""Links between a season and its matches: find the other ledger, and each player's seat in it.

A ledger is known by the hash of its opening, whatever its file is called now. A season's `key` for
a match is that hash.
"""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dealer import remedies
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.english import list_of
from dealer.errors import DealerError, Refusal
from dealer.ledger.entries import Entry, Lent, Noted, Opened, Settled
from dealer.ledger.file import LedgerFile, Version, version_of
from dealer.ledger.identity import places_of
from dealer.ledger.reader import LedgerReader, open_stream
from dealer.parsing.names import Seat
from dealer.seasons.season_rules import Match, season_in
from dealer.store.ledger_store import LedgerStore

RECOVERED_FROM = "Recovered from"  # How the note that ends a recovery starts.


# From a season to its matches, and back


def linked_ledgers(store: LedgerStore) -> Iterator[tuple[LedgerStore, dict[Seat, Seat]]]:
    """Yield a match's season, or a season's running matches, and a map of seats to theirs.

    A link must hold both ways, so that trying things on a copy changes no real game. A copy of a
    match finds the season, but the season finds the original, so the copy has no links.
    """
    history = store.history
    if history.opening.is_season:
        for match, other in matches_of(store):
            # A settled match runs again once it is reopened, unlike a copy from before its end.
            settled = match.settlement
            is_old_copy = settled and settled.last not in places_of(other.history.entries)
            with suppress(DealerError):
                is_running = not (other.history.replay.game.over or is_old_copy)
                if is_running and _is_file_of(find_season(other), store):
                    members = members_of(history, other.history)
                    yield other, {member: seat for seat, member in members.items()}
    elif path := find_season(store):
        with suppress(DealerError):
            season = store.beside(path)
            key = match_key(season.history, history)
            if _is_file_of(find_match(season, key), store):
                yield season, members_of(season.history, history)


class LinkedMatch(NamedTuple):
    """One of a season's matches, with the season's `key` for it and each member's seat in it."""

    store: LedgerStore
    key: str
    seats: dict[Seat, Seat]
    is_settled: bool

    @property
    def name(self) -> str:
        """The name of its ledger."""
        return self.store.file.path.stem

    @property
    def replay(self) -> Replay:
        """The match as it stands."""
        return self.store.history.replay


class SeasonLedgers(NamedTuple):
    """A season with each of its matches that can be read, whether running or over."""

    season: LedgerStore
    matches: list[LinkedMatch]

    @property
    def stores(self) -> list[LedgerStore]:
        """The matches, and then the season."""
        return [*(match.store for match in self.matches), self.season]

    def seat_in(self, store: LedgerStore, member: Seat) -> Seat | None:
        """Return a member's seat in one of the ledgers, or None if they do not play in it."""
        match = next((each for each in self.matches if each.store is store), None)
        return match.seats.get(member) if match else member


def season_ledgers(store: LedgerStore) -> SeasonLedgers | None:
    """Return the season that a ledger is or belongs to, or None. `store` itself is among them.

    As with `linked_ledgers`, a copy has no links. Nor has a match that its season does not know,
    as when that is an old copy.
    """
    season = store if store.history.opening.is_season else None
    if store.history.opening.season:
        season = next((other for other, _ in linked_ledgers(store)), None)
    if season is None:
        return None
    matches = []
    for match, other in matches_of(season):
        with suppress(DealerError):
            if _is_file_of(find_season(other), season):
                own = store if _is_file_of(other.file.path, store) else other
                members = members_of(season.history, own.history)
                seats = {member: seat for seat, member in members.items()}
                key = match_key(season.history, own.history)
                matches.append(LinkedMatch(own, key, seats, not match.is_running))
    ledgers = SeasonLedgers(season, matches)
    return ledgers if store in ledgers.stores else None


def _is_file_of(path: Path | None, store: LedgerStore) -> bool:
    return path is not None and path.resolve() == store.file.path.resolve()


def find_season(match: LedgerStore) -> Path | None:
    """Return the path of a match's season, or None if it has none or that can't be found."""
    opening = match.loaded.opening
    folder = match.file.path.parent
    last_seen = folder / opening.season_file if opening.season_file else None
    return find_ledger(opening.season, last_seen, folder) if opening.season else None


def find_match(season: LedgerStore, key: str) -> Path | None:
    """Return the path of a season's match, or None if it can't be found."""
    folder = season.file.path.parent
    match = season_in(season).matches.get(key)
    return find_ledger(key, folder / match.latest_file if match else None, folder)


def matches_of(season: LedgerStore) -> Iterator[tuple[Match, LedgerStore]]:
    """Yield each of a season's matches whose ledger can be found and replayed, with that ledger."""
    for key, match in season_in(season).matches.items():
        if path := find_match(season, key):
            store = season.beside(path)
            try:
                _ = store.history
            except DealerError:
                continue
            yield match, store


def refuse_if_unreadable(store: LedgerStore) -> None:
    """Refuse if a match's season, or a season's running match, is damaged or in several files.

    To go on as if it were gone would put a message in the wrong ledger, or leave a leaver seated.
    """
    opening = store.history.opening
    folder = store.file.path.parent
    if opening.is_season:
        running = {key for key, match in season_in(store).matches.items() if match.is_running}
        linked = {key: find_match(store, key) for key in running}
    else:
        linked = {opening.season: find_season(store)} if opening.season else {}
    for identity, found in linked.items():
        for path in [found] if found else _files_opened_with(identity, [folder]):
            try:
                _ = store.beside(path).history
            except DealerError as error:
                cause = f"That concerns {path.stem} too, which can't be read. {error.cause}"
                raise Refusal(cause, remedies.RECOVER.about(ledger=path)) from None
        copies = [] if found else [path.name for path, _ in ledgers_of(identity, [folder])]
        if len(copies) > 1:
            raise Refusal(
                f"{list_of(copies)} are copies of one ledger, and I can't tell which is in use. "
                "Merge them if they differ, and move all but one to another folder."
            )


# Which match and which member


def match_key(season: History, match: History) -> str:
    """Return the hash by which a season knows a match, even after either has been recovered."""
    opening = match.opening
    bookings = [entry for entry in season.entries if isinstance(entry, Lent | Settled)]
    for booking in bookings:
        if booking.opening in opening.identities:
            return booking.opening
    if opening.season is None:
        raise Refusal("It was not opened in a season.")
    if not _was_recovered(match):
        if opening.season not in season.opening.identities:
            raise Refusal("It was not opened in this season.")
        return opening.hash
    # Before format 3, recovery could lose a match's first hash. Its loan has the same moment.
    loans = [each for each in bookings if isinstance(each, Lent) and each.at == opening.at]
    title = match.replay.game.title
    if len(loans) > 1:
        loans = [each for each in loans if each.title == title and _is_lent_as(each, opening)]
    if len(loans) == 1 and opening.season in season.opening.identities:
        return loans[0].opening
    if loans or opening.season not in season.opening.identities or not opening.origins:
        raise Refusal("Nothing shows which of this season's matches it is, if any.")
    return opening.origins[0]


def _was_recovered(match: History) -> bool:
    """Return whether a ledger holds the note that a recovery leaves."""
    notes = (entry.text for entry in match.entries if isinstance(entry, Noted))
    return any(text.startswith(RECOVERED_FROM) for text in notes)


def _is_lent_as(loan: Lent, opening: Opened) -> bool:
    """Return whether a loan went to exactly the players of an opening."""
    return sorted(loan.amounts) == sorted((opening.members or {}).values() or opening.players)


def members_of(season: History, match: History) -> dict[Seat, Seat]:
    """Return each seat's seat in the season. A name is no guide, since seats change hands."""
    opening = match.opening
    if opening.members is not None:
        return {Seat(seat): Seat(member) for seat, member in opening.members.items()}
    # Before format 3, only the names stood in the match. They are those of the time of its loan.
    key = match_key(season, match)
    loans = (each for each in season.entries if isinstance(each, Lent) and each.opening == key)
    loan = next(loans, None)
    roster = (season.until(loan.seq) if loan else season).replay.roster
    found = {Seat(name): roster.mentions.exactly(name) for name in opening.players}
    return {seat: member for seat, member in found.items() if member}


# Files


def relative_path(file: Path, beside: Path) -> str:
    """Return a file's path as the ledger `beside` stores it: relative to that ledger's folder."""
    try:
        return Path(os.path.relpath(file, beside.parent)).as_posix()
    except ValueError:  # It is on another drive.
        return file.name


def find_ledger(identity: str, last_seen: Path | None, folder: Path) -> Path | None:
    """Return the ledger that opened with this hash: where it was last seen, or else near there.

    Of several copies, only one that holds more than all the others is certain to be the right one.
    """
    with suppress(OSError):
        if last_seen and _opened_with(last_seen.resolve(), version_of(last_seen), identity):
            return last_seen
    found = dict(ledgers_of(identity, {folder, last_seen.parent if last_seen else folder}))
    fullest = [path for path, entries in found.items() if _holds_all(entries, found.values())]
    return fullest[0] if len(fullest) == 1 else None


def _holds_all(entries: list[Entry], copies: Iterable[list[Entry]]) -> bool:
    known = places_of(entries)
    return all(others[-1].hash in known for others in copies)


def ledgers_of(identity: str, folders: Collection[Path]) -> Iterator[tuple[Path, list[Entry]]]:
    """Yield each sound ledger in these folders that opened with this hash."""
    for path in _files_in(folders):
        if entries := _entries_if_opened_with(path, identity):
            yield path, entries


def matches_without_a_loan(season: LedgerStore, folder: Path) -> Iterator[LedgerStore]:
    """Yield each match in a folder that was opened in this season, which has no entry about it."""
    history = season.history
    for path in _files_in([folder]):
        with suppress(OSError, DealerError):
            match = season.beside(path)
            opening = match.loaded.opening
            if opening.season in history.opening.identities and not opening.is_redacted:
                known = {each.opening for each in history.entries if isinstance(each, Lent)}
                if match_key(history, match.history) not in known:
                    yield match


def is_anywhere(identity: str, folders: Collection[Path]) -> bool:
    """Return whether a ledger in these folders opened with this hash, even if it is damaged now."""
    return any(_files_opened_with(identity, folders))


def _files_opened_with(identity: str, folders: Collection[Path]) -> Iterator[Path]:
    for path in _files_in(folders):
        with suppress(OSError, DealerError):
            opening = b"\n---".join(LedgerFile(path).read().split(b"\n---", 2)[:2])
            lines = opening.splitlines()
            if any(identity.encode() in line for line in lines if not line.startswith(b"season")):
                yield path


def _files_in(folders: Collection[Path]) -> list[Path]:
    files = {path.resolve(): path for folder in folders for path in folder.glob("*.y*ml")}
    return sorted(files.values())


@lru_cache
def _opened_with(path: Path, _version: Version, identity: str) -> bool:
    """Return whether a file is that ledger. The answer is kept until the file changes."""
    return bool(_entries_if_opened_with(path, identity))


def _entries_if_opened_with(path: Path, identity: str) -> list[Entry]:
    """Return a file's entries if it is that ledger, and not the players' copy, or else []."""
    with suppress(OSError, DealerError):  # A stray file must never stop a command.
        data = LedgerFile(path).read() if path.is_file() else b""
        if identity.encode() in data:
            entries = LedgerReader(open_stream(data, str(path))).read().entries
            if identity in entries[0].identities and not any(e.is_redacted for e in entries):
                return entries
    return []
