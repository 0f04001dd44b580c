"""Keeping a season."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from dealer.api.session import Door, Location, Outcome, When, tidy
from dealer.catalogue.setup import Setup
from dealer.engine.facts import EVERYONE
from dealer.engine.roster import check_names
from dealer.engine.step import Step
from dealer.ledger import entries
from dealer.messages.compose import Composer, Message
from dealer.parsing.names import Seat
from dealer.parsing.text import Upload
from dealer.parsing.times import now
from dealer.store.opening import opening_entry, tidy_players

if TYPE_CHECKING:
    from dealer.seasons.board import Board, Fixture, Progress


class Settlement(NamedTuple):
    """`outcome` is None if all of it had been posted already."""

    outcome: Outcome | None
    winners: list[str]
    at_risk: list[str]


def checked_account(name: str, start: str) -> str:
    """Its name as a season spells it. A refusal concerns `name` or `start`."""
    from dealer.seasons.rosters import account_name, check_account

    check_account(name, start)
    return account_name(name)


class Seasons(Door):
    def open_season(
        self,
        players: Sequence[str] = (),
        accounts: Mapping[str, object] | None = None,
        *,
        public: Iterable[str] = (),
        debt: Iterable[str] = (),
        roster: Location | Upload | None = None,
        encoding: str | None = None,
        setup: Setup | None = None,
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        """`accounts` gives each one's start. `roster` is a CSV file of players and balances."""
        from dealer.seasons.accounts import season_listing
        from dealer.seasons.rosters import Roster, account_settings, read_roster

        book = self._book
        listing = season_listing()
        sheet = Roster()
        if roster is not None:
            sheet = read_roster(roster if isinstance(roster, Upload) else Path(roster), encoding)
        names = tidy_players(listing, [*sheet.players, *players])
        check_names([*names, *sheet.aliases])
        setup = setup or Setup()
        own = account_settings(accounts or {}, sheet, public, debt)
        settings = replace(setup, inherited=own).settings(listing, names)
        opened = self._opening_time(at, settings)
        opening = opening_entry(listing, names, settings, opened, None)
        opening.aliases = sheet.aliases or None
        with book.creating(listing, opening, dry_run=dry_run) as history:
            outcome = self._outcome([history.replay.steps[0]])
        book.warnings += sheet.warnings
        return outcome

    def join(self, player: str, *, at: When = None, dry_run: bool = False) -> Outcome:
        """Add a player to a season, with each account at its start."""
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Joined(at=self._time(at), player=tidy(player).strip()))

    def eliminate(
        self, player: str, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            entry = entries.Eliminated(at=self._time(at), player=player, reason=tidy(reason))
            return self._log(entry)

    def revive(
        self, player: str, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Revived(at=self._time(at), player=player, reason=tidy(reason)))

    def settle_match(self, match: Door, *, at: When = None, dry_run: bool = False) -> Settlement:
        """Post a finished match's gains and losses, or what a correction has changed of them."""
        from dealer.seasons import lending, stale_settlements, substitutions

        with (
            self._book.writing(dry_run=dry_run) as history,
            self._book_of(match).reading() as loaded,
        ):
            loaded.refuse_if_results_differ()
            entry = lending.settlement(self._book, loaded, match.path, self._time(at))
            steps = list(substitutions.catch_up_with(self._book, loaded.history, entry.at))
            if not lending.is_posted(self._book, entry):
                stale_settlements.warn_of_changed_loans(self._book, entry)
                steps.append(self._book.add(entry))
            outcome = replace(self._outcome(steps), seq=steps[-1].entry.seq) if steps else None
            self._warn_of_debts(entry)
            name = history.replay.roster.name
            winners = [name(Seat(seat)) for seat in entry.winners]
            return Settlement(outcome, winners, [name(Seat(seat)) for seat in entry.at_risk])

    def _warn_of_debts(self, settlement: entries.Settled) -> None:
        replay = self._book.history.replay
        for seat in map(Seat, settlement.gains):
            if owing := [name for name, held in replay.game.adjustable(seat).items() if held < 0]:
                name = replay.roster.name(seat)
                self._book.warnings.append(f"{name} is in debt: {', '.join(owing)}.")

    def statements(self, *, private: bool = True) -> list[Message]:
        """The standings to post, then each player's own statement. Nothing is logged."""
        with self._reading() as history:
            season = self._season()
            self._warn_of_stale_settlements()
            replay = history.replay
            composer = Composer(replay, self.format)
            blank = Step(entries.Entry(at=now()), 1, "", [], replay.roster.holders)
            messages = composer.message(blank, EVERYONE, [season.standings()])
            for seat in season.seats if private else ():
                messages += composer.message(blank, seat, [season.statement(seat)])
            return messages

    def season_board(self, *, private: bool = False) -> "Board":
        """Without `private`, it holds no balance of a private account."""
        from dealer.seasons.board import board_of

        with self._reading():
            return board_of(self._book, private=private)

    def progress_of(self, fixture: "Fixture", match: Door) -> "Progress":
        """How far a match of this season has got, going by the ledger that has its name."""
        from dealer.seasons.board import progress_of

        with self._book.reading(), self._book_of(match).reading():
            return progress_of(fixture, self._book, self._book_of(match))

    def inherited_settings(self) -> dict[str, Any]:
        """Those that a season passes on to its matches."""
        from dealer.seasons.lending import inherited_settings

        with self._book.reading():
            return inherited_settings(self._book)

    def is_season(self) -> bool:
        with self._book.reading() as loaded:
            return loaded.opening.is_season

    def unsettled_matches(self) -> list[str]:
        with self._book.reading():
            return [each.name for each in self._season().matches.values() if each.is_running]

    def check_is_season(self) -> None:
        with self._book.reading():
            self._season()

    def is_in_a_season(self) -> bool:
        with self._book.reading() as loaded:
            return loaded.opening.season is not None

    def is_season_of(self, match: Door) -> bool:
        with self._book.reading() as own, self._book_of(match).reading() as its:
            loans = (entry.opening for entry in own.entries if isinstance(entry, entries.Lent))
            is_lent_to = not set(loans).isdisjoint(its.opening.identities)
            return is_lent_to or its.opening.season in own.opening.identities
