"""Loans: open a match in a season, with the season's players, settings and balances.

A match borrows all that each player has spare in the accounts that it uses. The season locks that
much until the match is settled.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from dealer import remedies
from dealer.catalogue.listing import Listing
from dealer.engine.game import AnyGame
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.settings import Settings
from dealer.errors import Refusal
from dealer.ledger.chain import Chain
from dealer.ledger.codec import content_of
from dealer.ledger.entries import Lent, Opened
from dealer.ledger.fields import Json
from dealer.ledger.privacy import add_salt
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.seasons import links
from dealer.seasons.season_rules import season_in
from dealer.store.ledger_store import LedgerStore


def loan_for(store: LedgerStore, listing: Listing, opening: Opened, file: Path) -> Lent:
    """Fill in a match's opening from its season, and return the season's entry for the loan.

    The loan cites the hash that the opening will have, so the opening must not change after this.
    """
    # Only a started game can say which accounts it takes, since its settings decide that.
    game = Replay(listing.rules, opening).match
    roster = store.history.replay.roster
    seats = {name: roster.find(name) for name in opening.players}
    abandoned = _abandoned(store, file, seats.values())
    _copy_season_details(store, opening, seats, file)
    _borrow(store, opening, game, seats, abandoned)
    borrowed = opening.borrowed or {}
    opening.units = {name: season_in(store).unit_of(name) for name in borrowed} or None
    key = _finish_and_hash(listing, opening)
    loan = _loan(store, file, opening, game, key, seats.items())
    loan.replaces = abandoned
    return loan


def _loan(
    season: LedgerStore,
    file: Path,
    opening: Opened,
    game: AnyGame,
    key: str,
    members: Iterable[tuple[str, Seat]],
) -> Lent:
    """Return the entry for what a match borrowed. `members` pairs its seats with the season's."""
    borrowed = opening.borrowed or {}
    return Lent(
        at=opening.at,
        match=links.relative_path(file, season.file.path),
        title=game.title,
        own_title=game.settings.title,
        opening=key,
        amounts={
            str(member): {account: own[name] for account, own in borrowed.items()}
            for name, member in members
        },
        frozen=tuple(borrowed) if game.freezes_accounts else (),
    )


def _finish_and_hash(listing: Listing, opening: Opened) -> str:
    """Give an opening its time of logging, number, pin and salt, and return its hash."""
    opening.logged = now()
    # The pin covers the borrowed balances, so the match has to be started again with them.
    History.begun(listing.rules, opening)
    add_salt(opening)
    return Chain(opening.secret).link("", content_of(opening))


def _copy_season_details(
    store: LedgerStore, opening: Opened, seats: Mapping[str, Seat], file: Path
) -> None:
    """Copy into the opening what a match needs to know of its season."""
    roster = store.history.replay.roster
    opening.season = store.history.opening.hash
    opening.season_file = links.relative_path(store.file.path, file)
    opening.members = {name: str(seat) for name, seat in seats.items()}
    opening.accounts = tuple(season_in(store).accounts)
    opening.aliases = {
        alias: roster.name(seat)
        for alias, seat in roster.aliases().items()
        if seat in seats.values()
    } or None
    zones = {name: roster.zones[seat] for name, seat in seats.items() if seat in roster.zones}
    opening.zones = zones or None


def _borrow(
    store: LedgerStore,
    opening: Opened,
    game: AnyGame,
    seats: Mapping[str, Seat],
    abandoned: str | None,
) -> None:
    """Put into the opening what each seat has spare, in each account that the game carries.

    What the `abandoned` match had borrowed counts as spare.
    """
    season = season_in(store)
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
            name: Decimal(season.spare(seat, account, replacing=abandoned))
            for name, seat in seats.items()
        }
        busy = [name for name, seat in seats.items() if season.lent(seat).get(account)]
        if busy and not abandoned:
            cause = f"Another match has borrowed {account} from {', '.join(busy)}."
            store.warnings.append(f"{cause} This one gets only what is left.")


def _abandoned(store: LedgerStore, file: Path, seats: Collection[Seat]) -> str | None:
    """Return the key of a lost match of this name that still has a loan to these players.

    A crash kept its ledger from being written, or it was deleted. The new match takes over the
    loan. Should the lost one turn up, it can still be settled.
    """
    name = links.relative_path(file, store.file.path)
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


def refuse_if_loan_is_dropped(store: LedgerStore, before: Replay) -> None:
    """Refuse a correction that has voided the loan to a match whose ledger is still there.

    The match would play on with coins that the season could spend again.
    """
    folder = store.file.path.parent
    known = season_in(store).matches
    for loan in (step.entry for step in before.steps if isinstance(step.entry, Lent)):
        is_dropped = loan.opening not in known
        if is_dropped and (path := links.find_ledger(loan.opening, folder / loan.match, folder)):
            cause = (
                f"That would void the loan to {path.stem}, which would play on with those coins."
            )
            raise Refusal(cause, remedies.CALL_OFF)


def restore_lost_loans(season: LedgerStore, folder: Path) -> Iterator[str]:
    """Log again each loan that a recovered season has lost, from its match. Yield what was done."""
    for match in links.matches_without_a_loan(season, folder):
        history = match.history
        key = links.match_key(season.history, history)
        members = links.members_of(season.history, history).items()
        loan = _loan(season, match.file.path, history.opening, history.replay.match, key, members)
        if loan.opening not in season_in(season).matches:  # If it is settled, nothing is lent.
            with suppress(Refusal):
                seq = season.add(loan).entry.seq
                name = match.file.path.stem
                yield f"Check: the loan to {name} was lost, and entry {seq} makes it again."


def players_from(store: LedgerStore, names: Sequence[str]) -> list[str]:
    """Return the named players as the season spells them, or else everyone who is still in."""
    season = season_in(store)
    roster = store.history.replay.roster
    seats = list(map(roster.find, names)) or season.living
    for seat in seats:
        if seat in season.out:
            raise Refusal(f"{roster.name(seat)} is out of the season.", remedies.REVIVE)
    return list(map(roster.name, seats))


def inherited_settings(store: LedgerStore) -> Json:
    """Return the common settings that the season has changed, except its title and wording."""
    settings = season_in(store).settings.model_dump(mode="json", exclude_defaults=True)
    shared = Settings.model_fields.keys() - {"title", "wording"}
    return {name: value for name, value in settings.items() if name in shared}
