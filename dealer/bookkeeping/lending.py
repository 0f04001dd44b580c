"""Into a match and out again: what a season lends, and what it gets back."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from dealer import remedies
from dealer.bookkeeping.book import Book, new_salt
from dealer.catalogue.listing import Listing
from dealer.engine.game import AnyGame
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.intake.names import Seat
from dealer.intake.times import now
from dealer.ledger.chain import Chain
from dealer.ledger.spelling import content_of
from dealer.schemas.entries import Json, Lent, Opened, Settled
from dealer.schemas.settings import Settings
from dealer.seasons.game import Season

_FINEST = Decimal("0.000001")


def season_in(book: Book) -> Season:
    game = book.history.replay.game
    if not isinstance(game, Season):
        raise Refusal(f"{book.file.path} is a match, not a season.", remedies.OPEN_SEASON)
    return game


def players_from(book: Book, names: Sequence[str]) -> list[str]:
    """Those named, as the season spells them; or else everyone who is still in."""
    season = season_in(book)
    roster = book.history.replay.roster
    seats = list(map(roster.find, names)) or season.living
    for seat in seats:
        if seat in season.out:
            raise Refusal(f"{roster.name(seat)} is out of the season.", remedies.REVIVE)
    return list(map(roster.name, seats))


def inherited_settings(book: Book) -> Json:
    """Those that every game has, where the season has changed them."""
    settings = season_in(book).settings.model_dump(mode="json", exclude_defaults=True)
    shared = Settings.model_fields.keys() - {"wording"}
    return {name: value for name, value in settings.items() if name in shared}


def loan_for(book: Book, listing: Listing, opening: Opened, file: Path) -> Lent:
    """Fills in the match's opening, and cites the hash that it will then have."""
    game = Replay(listing.rules, opening).game
    _borrow(book, opening, game, file)
    opening.logged = now()
    opening.salt = new_salt()
    History.begun(listing.rules, opening)  # This numbers it and pins it.
    digest = Chain(opening.secret).link("", content_of(opening))
    return _loan(book, replace(opening, hash=digest), game, file)


def _borrow(book: Book, opening: Opened, game: AnyGame, file: Path) -> None:
    """Copy into the opening all that it takes, so that the match opens without its season."""
    season = season_in(book)
    roster = book.history.replay.roster
    seats = {name: roster.find(name) for name in opening.players}
    abandoned = _abandoned(book, file)
    freed = season.matches[abandoned].lent if abandoned else {}
    opening.season = book.history.opening.hash
    opening.aliases = {
        alias: roster.name(seat)
        for alias, seat in roster.aliases().items()
        if seat in seats.values()
    } or None
    opening.borrowed = {}
    for account in game.carried():
        if opening.settings.get(account) and account in game.borrows:
            raise Refusal(
                f"In a season, {account} comes from its accounts. Leave that setting out."
            )
        if account not in season.accounts:
            book.warnings.append(f"The season has no {account}, so the match keeps its own.")
            continue
        opening.borrowed[account] = {
            name: season.spare(seat, account) + freed.get(seat, {}).get(account, Decimal(0))
            for name, seat in seats.items()
        }
        busy = [name for name, seat in seats.items() if season.lent(seat).get(account)]
        if busy and not abandoned:
            cause = f"Another match has borrowed {account} from {', '.join(busy)}."
            book.warnings.append(f"{cause} This one gets only what is left.")


def _loan(book: Book, opening: Opened, game: AnyGame, file: Path) -> Lent:
    roster = book.history.replay.roster
    borrowed = opening.borrowed or {}
    return Lent(
        at=opening.at,
        match=_relative(file, book),
        title=game.title,
        opening=opening.hash,
        amounts={
            str(roster.find(name)): {account: own[name] for account, own in borrowed.items()}
            for name in opening.players
        },
        frozen=tuple(borrowed) if game.freezes_accounts else (),
        replaces=_abandoned(book, file),
    )


def _abandoned(book: Book, file: Path) -> str | None:
    """A loan to a match of this name, whose ledger a crash kept from being written."""
    name = _relative(file, book)
    matches = season_in(book).matches.items()
    return next((key for key, match in matches if match.file == name and match.is_running), None)


def _relative(file: Path, book: Book) -> str:
    try:
        return Path(os.path.relpath(file, book.file.path.parent)).as_posix()
    except ValueError:  # It is on another drive.
        return file.name


def settlement(book: Book, match: History, file: Path, at: datetime) -> Settled:
    """Each player's whole gain or loss in the match, whatever has been posted of it so far."""
    season = season_in(book)
    opening = match.opening
    game = match.replay.game
    if opening.season != book.history.opening.hash:
        raise Refusal(f"{file} was not opened in this season, so it has nothing to settle here.")
    if opening.stand_in is not None:
        raise Refusal(f"{file} is the players' copy, which lacks the accounts. Use your own.")
    if opening.hash in season.replaced:
        raise Refusal(f"A later match took the name and the loan of {file}. Settle that one.")
    if not game.over:
        raise Refusal(f"{file} is not over yet. Play it out, or finish it, and then settle.")
    mentions = book.history.replay.roster.mentions

    def in_season(seats: Sequence[Seat]) -> tuple[str, ...]:
        return tuple(str(found) for seat in seats if (found := mentions.exactly(seat)))

    for seat in map(Seat, opening.players):
        if not in_season([seat]):
            raise Refusal(f"{seat} played in {file}, but is not in the season. Add them again.")
    return Settled(
        at=at,
        match=_relative(file, book),
        title=game.title,
        opening=opening.hash,
        last=match.entries[-1].hash,
        gains={in_season([Seat(name)])[0]: _gains(match, Seat(name)) for name in opening.players},
        winners=in_season(game.winners),
        at_risk=in_season(game.facing_elimination()),
    )


def _gains(match: History, seat: Seat) -> dict[str, Decimal]:
    game = match.replay.game
    borrowed = match.opening.borrowed or {}
    paid_back = game.paid_back(seat)
    gains = {}
    for account in {**dict.fromkeys(borrowed), **paid_back}:
        if account in borrowed or account not in game.carried():
            lent = borrowed.get(account, {}).get(seat, Decimal(0))
            gain = paid_back.get(account, lent) - lent
            gains[account] = Decimal(f"{Decimal(gain).quantize(_FINEST).normalize():f}")
    return gains


def is_posted(book: Book, new: Settled) -> bool:
    match = season_in(book).matches.get(new.opening)
    old = match and match.settlement
    return bool(
        old and (old.gains, old.winners, old.at_risk) == (new.gains, new.winners, new.at_risk)
    )
