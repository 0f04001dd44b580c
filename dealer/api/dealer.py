"""The library class. Every command is a few lines over it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from dealer import remedies
from dealer.api.deals import Dealing
from dealer.api.handbook import Handbook
from dealer.api.mail import Mailing
from dealer.api.manage import Hosting
from dealer.api.merge import Merging
from dealer.api.overview import Overseeing
from dealer.api.relay import Relaying
from dealer.api.review import Reviewing
from dealer.api.season_export import Exporting
from dealer.api.seasons import Seasons
from dealer.api.session import Location, Outcome, When
from dealer.catalogue import config
from dealer.catalogue.setup import Setup
from dealer.ledger.entries import Opened
from dealer.parsing.times import DateOrder
from dealer.remedies import Remark
from dealer.store.bots import play_bots
from dealer.store.opening import opening_entry, tidy_players

_GUESSABLE = "Anyone who guesses the seed can work out every shuffle. Use one only to rehearse."


class Dealer(
    Reviewing, Hosting, Dealing, Seasons, Mailing, Merging, Relaying, Overseeing, Exporting
):
    """One game's ledger, safe to use from several threads and processes.

    A method that logs raises Refusal with nothing written, or returns once the entry is on disk.
    """

    @classmethod
    def new(
        cls,
        ledger: Location,
        game: str,
        players: Sequence[str] = (),
        *,
        settings: Mapping[str, Any] | None = None,
        preset: str | None = None,
        settings_file: Path | None = None,
        bots: Mapping[str, str] | None = None,
        seed: str | None = None,
        at: When = None,
        dates: DateOrder | None = None,
        games: Iterable[Location] = (),
        season: "Dealer | None" = None,
    ) -> "Dealer":
        dealer = cls(ledger, games=games)
        setup = Setup(preset, settings_file, settings or {})
        dealer.using(dates=dates).open_game(
            game, players, setup, bots=bots, seed=seed, season=season, at=at
        )
        return dealer

    def open_game(
        self,
        game: str,
        players: Sequence[str],
        setup: Setup,
        *,
        bots: Mapping[str, str] | None = None,
        seed: str | None = None,
        season: "Dealer | None" = None,
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        """Write this ledger's opening entry. It never overwrites."""
        book = self._book
        listing = book.catalogue.chosen(game)

        def opening_for(players: Sequence[str], setup: Setup) -> Opened:
            names = tidy_players(listing, players)
            settings = setup.settings(listing, names)
            opened = self._opening_time(at, settings)
            return opening_entry(listing, names, settings, opened, seed, bots)

        def create(opening: Opened, *, dry_run: bool) -> Outcome:
            with book.creating(listing, opening, dry_run=dry_run) as history:
                listing.check_playable(history.replay.game)
                return self._outcome([history.replay.steps[0], *play_bots(book, opening.at)])

        if season is None:
            outcome = create(opening_for(players, setup), dry_run=dry_run)
        else:
            from dealer.seasons import lending, stale_settlements

            lender = self._book_of(season)
            with lender.writing(dry_run=dry_run):
                setup = replace(setup, inherited=lending.inherited_settings(lender))
                opening = opening_for(lending.players_from(lender, players), setup)
                loan = lending.loan_for(lender, listing, opening, self.path)
                lent = {(seat, name) for seat, own in loan.amounts.items() for name in own}
                stale_settlements.refuse_if_reopened(lender, lent)
                book.warnings += stale_settlements.warnings_for(lender)
                create(copy(opening), dry_run=True)  # So that a refusal comes before any write.
                lender.add(loan)
            # The season goes first: a crash here locks coins up, and never lends them twice.
            outcome = create(opening, dry_run=dry_run)
        if seed is not None:
            book.warnings.append(_GUESSABLE)
        if listing.local and not config.covers(listing.file):
            remember = remedies.REMEMBER_GAME.about(path=book.catalogue.paths[0])
            book.warnings.append(Remark("This game won't be found again by its name.", remember))
        return outcome

    def handbook(self) -> Handbook:
        """The rules, settings and templates that this game is played with."""
        with self._reading() as history:
            replay = history.replay
            game = replay.game
            by_size = None if game.takes_newcomers() else {len(game.seats): replay.settings}
            return Handbook(self._book.loaded.listing, replay.settings, replay.wording, by_size)
