"""Into a match and out again: what a season lends, and what it gets back."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from dealer import remedies
from dealer.catalogue.listing import Listing
from dealer.engine.game import AnyGame, as_game
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.settings import Settings
from dealer.errors import DealerError, Refusal
from dealer.ledger.chain import Chain
from dealer.ledger.codec import content_of
from dealer.ledger.entries import Lent, Noted, Opened, Settled
from dealer.ledger.fields import Json
from dealer.ledger.identity import places_of
from dealer.ledger.privacy import add_salt
from dealer.messages.outbox import untold_of
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.seasons import links
from dealer.seasons.accounts import Match, Season
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import Loaded

RECOVERED_FROM = "Recovered from"  # How the note that ends a recovery starts.
_FINEST = Decimal("0.000001")


def season_in(store: LedgerStore) -> Season:
    game = store.history.replay.game
    if not isinstance(game, Season):
        raise Refusal(f"{store.file.path} is a match, not a season.", remedies.OPEN_SEASON)
    return game


def players_from(store: LedgerStore, names: Sequence[str]) -> list[str]:
    """Those named, as the season spells them; or else everyone who is still in."""
    season = season_in(store)
    roster = store.history.replay.roster
    seats = list(map(roster.find, names)) or season.living
    for seat in seats:
        if seat in season.out:
            raise Refusal(f"{roster.name(seat)} is out of the season.", remedies.REVIVE)
    return list(map(roster.name, seats))


def inherited_settings(store: LedgerStore) -> Json:
    """Those that every game has, where the season has changed them."""
    settings = season_in(store).settings.model_dump(mode="json", exclude_defaults=True)
    shared = Settings.model_fields.keys() - {"wording"}
    return {name: value for name, value in settings.items() if name in shared}


def loan_for(store: LedgerStore, listing: Listing, opening: Opened, file: Path) -> Lent:
    """Fills in the match's opening, and cites the hash that it will then have."""
    game = Replay(listing.rules, opening).match
    roster = store.history.replay.roster
    seats = {name: roster.find(name) for name in opening.players}
    abandoned = _abandoned(store, file, seats.values())
    _join(store, opening, seats, file)
    _borrow(store, opening, game, seats, abandoned)
    opening.units = {
        name: season_in(store).unit_of(name) for name in opening.borrowed or ()
    } or None
    opening.logged = now()
    History.begun(listing.rules, opening)  # This numbers it and pins it.
    add_salt(opening)
    borrowed = opening.borrowed or {}
    return Lent(
        at=opening.at,
        match=_relative(file, store.file.path),
        title=game.title,
        opening=Chain(opening.secret).link("", content_of(opening)),
        amounts={
            str(seat): {account: own[name] for account, own in borrowed.items()}
            for name, seat in seats.items()
        },
        frozen=tuple(borrowed) if game.freezes_accounts else (),
        replaces=abandoned,
    )


def _join(store: LedgerStore, opening: Opened, seats: Mapping[str, Seat], file: Path) -> None:
    """Copy into the opening what a match needs to know of its season."""
    roster = store.history.replay.roster
    opening.season = store.history.opening.hash
    opening.season_file = _relative(store.file.path, file)
    opening.members = {name: str(seat) for name, seat in seats.items()}
    opening.accounts = tuple(season_in(store).accounts)
    opening.aliases = {
        alias: roster.name(seat)
        for alias, seat in roster.aliases().items()
        if seat in seats.values()
    } or None


def _borrow(
    store: LedgerStore,
    opening: Opened,
    game: AnyGame,
    seats: Mapping[str, Seat],
    abandoned: str | None,
) -> None:
    season = season_in(store)
    freed = season.matches[abandoned].lent if abandoned else {}
    opening.borrowed = {}
    for account in game.carried():
        if opening.all_settings.get(account) and account in game.borrows:
            raise Refusal(
                f"In a season, {account} comes from its accounts. Leave that setting out."
            )
        if account not in season.accounts:
            store.warnings.append(f"The season has no {account}, so the match keeps its own.")
            continue
        if not season.accounts[account].public and (why := game.why_public(account)):
            raise Refusal(f"This game would show the season's private {account}. {why}")
        opening.borrowed[account] = {
            name: season.spare(seat, account) + freed.get(seat, {}).get(account, Decimal(0))
            for name, seat in seats.items()
        }
        busy = [name for name, seat in seats.items() if season.lent(seat).get(account)]
        if busy and not abandoned:
            cause = f"Another match has borrowed {account} from {', '.join(busy)}."
            store.warnings.append(f"{cause} This one gets only what is left.")


def _abandoned(store: LedgerStore, file: Path, seats: Collection[Seat]) -> str | None:
    """Find a loan to these players for a match of this name, whose ledger is nowhere to be found.

    A crash kept it from being written, or it was deleted. Should it turn up, it can still settle.
    """
    name = _relative(file, store.file.path)
    folders = {file.parent, store.file.path.parent}
    for key, match in season_in(store).matches.items():
        is_in_the_way = (
            match.file == name and match.is_running and not set(seats).isdisjoint(match.lent)
        )
        if is_in_the_way and not links.is_anywhere(key, folders):
            store.warnings.append(
                f"The ledger of an earlier {match.name} is gone, so this match takes over its loan."
            )
            return key
    return None


def _relative(file: Path, beside: Path) -> str:
    try:
        return Path(os.path.relpath(file, beside.parent)).as_posix()
    except ValueError:  # It is on another drive.
        return file.name


# Knowing a match and its players again


def find_match(season: LedgerStore, key: str) -> Path | None:
    folder = season.file.path.parent
    match = season_in(season).matches.get(key)
    return links.find_ledger(key, folder / match.latest_file if match else None, folder)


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


def find_season(match: LedgerStore) -> Path | None:
    opening = match.loaded.opening
    folder = match.file.path.parent
    last_seen = folder / opening.season_file if opening.season_file else None
    return links.find_ledger(opening.season, last_seen, folder) if opening.season else None


def linked(store: LedgerStore) -> Iterator[tuple[LedgerStore, dict[Seat, Seat]]]:
    """Yield a match's season, or a season's running matches, with each seat's seat there.

    A link must hold both ways, so that trying things on a copy changes no real game.
    """
    history = store.history
    if history.opening.is_season:
        for key, match in season_in(store).matches.items():
            path = find_match(store, key) if match.is_running else None
            with suppress(DealerError):
                other = store.beside(path) if path else None
                if other and not other.history.replay.game.over and _is(find_season(other), store):
                    members = members_of(history, other.history)
                    yield other, {member: seat for seat, member in members.items()}
    elif path := find_season(store):
        with suppress(DealerError):
            season = store.beside(path)
            key = key_of(season.history, history)
            if _is(find_match(season, key), store):
                yield season, members_of(season.history, history)


def _is(path: Path | None, store: LedgerStore) -> bool:
    return path is not None and path.resolve() == store.file.path.resolve()


def key_of(season: History, match: History) -> str:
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
    notes = (entry.text for entry in match.entries if isinstance(entry, Noted))
    return any(text.startswith(RECOVERED_FROM) for text in notes)


def _is_lent_as(loan: Lent, opening: Opened) -> bool:
    return sorted(loan.amounts) == sorted((opening.members or {}).values() or opening.players)


def members_of(season: History, match: History) -> dict[Seat, Seat]:
    """Return each seat's seat in the season. A name is no guide, since seats change hands."""
    opening = match.opening
    if opening.members is not None:
        return {Seat(seat): Seat(member) for seat, member in opening.members.items()}
    # Before format 3, only the names stood in the match. They are those of the time of its loan.
    key = key_of(season, match)
    loans = (each for each in season.entries if isinstance(each, Lent) and each.opening == key)
    loan = next(loans, None)
    roster = (season.until(loan.seq) if loan else season).replay.roster
    found = {Seat(name): roster.mentions.exactly(name) for name in opening.players}
    return {seat: member for seat, member in found.items() if member}


# Settling


def settlement(store: LedgerStore, match: Loaded, file: Path, at: datetime) -> Settled:
    """Each player's whole gain or loss in the match, whatever has been posted of it so far."""
    season = season_in(store)
    history = match.history
    game = history.replay.game
    match.refuse_if_players_copy()
    try:
        key = key_of(store.history, history)
    except Refusal as refusal:
        raise Refusal(
            f"{file} has nothing to settle here. {refusal.cause}", remedies.OPEN_SEASON
        ) from None
    if not game.over:
        raise Refusal(f"{file} is not over yet. Play it out, or finish it, and then settle.")
    members = members_of(store.history, history)
    for seat in map(Seat, history.opening.players):
        if members.get(seat) not in season.seats:
            raise Refusal(f"{seat} played in {file}, but is not in the season. Add them again.")

    def in_season(seats: Sequence[Seat]) -> tuple[str, ...]:
        return tuple(str(members[seat]) for seat in seats if seat in members)

    entry = Settled(
        at=at,
        match=_relative(file, store.file.path),
        title=game.title,
        opening=key,
        last=next(each.hash for each in reversed(history.entries) if each.pin or each.result),
        gains={str(member): _gains(history, seat) for seat, member in members.items()},
        winners=in_season(game.winners),
        at_risk=in_season(
            [seat for seat in as_game(game).facing_elimination() if seat not in game.winners]
        ),
    )
    _refuse_if_out_of_date(store, entry, history, file)
    entry.untold = untold_of(store.history, entry)
    return entry


def _refuse_if_out_of_date(store: LedgerStore, new: Settled, match: History, file: Path) -> None:
    """An old copy of the match must not undo a correction that has been settled."""
    known = season_in(store).matches.get(new.opening)
    earlier = known.settlement if known else None
    if earlier is None or is_posted(store, new):
        return
    hashes = {*places_of(match.entries), *(h for entry in match.entries for h in entry.origins)}
    if earlier.last not in hashes:
        raise Refusal(
            f"Entry {earlier.seq} settled this match from {earlier.match}, which had results that "
            f"{file} lacks. If that is a co-host's copy, merge the two.",
            remedies.VOID_ENTRY.about(entry=earlier.seq),
        )


def _gains(match: History, seat: Seat) -> dict[str, Decimal]:
    game = match.replay.match
    borrowed = match.opening.borrowed or {}
    paid_back = game.paid_back(seat)
    gains = {}
    for account in {**dict.fromkeys(borrowed), **paid_back}:
        if account in borrowed or account not in game.carried():
            lent = borrowed.get(account, {}).get(seat, Decimal(0))
            gain = paid_back.get(account, lent) - lent
            gains[account] = Decimal(f"{Decimal(gain).quantize(_FINEST).normalize():f}")
    return gains


def is_posted(store: LedgerStore, new: Settled) -> bool:
    match = season_in(store).matches.get(new.opening)
    old = match and match.settlement
    return bool(old and old.outcome == new.outcome)
