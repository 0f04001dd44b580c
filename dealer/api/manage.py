"""The rest of a dealer's day."""

from datetime import datetime
from pathlib import Path

from dealer import limits
from dealer.api.session import Door, Location, Outcome, When, tidy, tidy_reason
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.messages.rewording import check_wording
from dealer.parsing.text import read_text
from dealer.parsing.times import NotATime, read_span, show_time
from dealer.parsing.yaml_text import Yaml
from dealer.reports.likely_slips import about_substitution
from dealer.store.bots import play_bots


class Hosting(Door):
    def adjust(
        self,
        player: str,
        change: str,
        reason: str,
        *,
        public: bool = False,
        stands: int | None = None,
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            entry = entries.Adjusted(
                at=self._time(at),
                player=player,
                change=tidy(change),
                reason=tidy_reason(reason),
                public=public,
                stands=stands,
            )
            return self._log(entry)

    def extend(
        self, until: datetime | str, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """`until` is a time, or a length such as `24h` from the deadline or, if later, now."""
        with self._book.writing(dry_run=dry_run) as history:
            when = self._time(at)
            deadline = self._new_deadline(until, max(history.replay.clock.deadline or when, when))
            if deadline <= when:
                shown = show_time(deadline, history.replay.clock.zone)
                raise Refusal(
                    f"{shown} has passed already. Give a later time, or a length like 24h."
                )
            return self._log(entries.Extended(at=when, deadline=deadline, reason=tidy(reason)))

    def _new_deadline(self, until: datetime | str, present: datetime) -> datetime:
        if isinstance(until, str) and (span := read_span(until)) is not None:
            return present + span
        try:
            return self._any_time(until)
        except NotATime as refusal:
            raise refusal.reworded(f"{refusal.cause} Or say how much longer, like 24h.") from None

    def substitute(
        self, player: str, newcomer: str, *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """In a season, the seat changes hands in the season and in its running matches alike."""
        with self._writing_seats(dry_run=dry_run) as history:
            if done := _passed_on(history, player, newcomer):
                self._book.warnings.append(f"Entry {done.entry.seq} has done that already.")
                return self._outcome([done])
            entry = entries.Substituted(at=self._time(at), player=player, by=tidy(newcomer))
            if history.opening.season:
                from dealer.seasons.substitutions import refuse_if_a_member

                refuse_if_a_member(self._book, history.replay.roster.find(player), entry.by)
            step = self._book.add(entry)
            self._book.warnings += about_substitution(entry, history.replay)
            return self._outcome([step])

    def remove(
        self, player: str, reason: str, *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """Someone has quit or is disqualified, and nobody takes the seat. Why is not posted."""
        with self._book.writing(dry_run=dry_run):
            entry = entries.Removed(at=self._time(at), player=player, reason=tidy_reason(reason))
            step = self._book.add(entry)
            return self._outcome([step, *play_bots(self._book, entry.at)])

    def pause(self, reason: str = "", *, at: When = None, dry_run: bool = False) -> Outcome:
        """Stop the clock. Moves are still taken."""
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Paused(at=self._time(at), reason=tidy(reason)))

    def resume(self, *, at: When = None, dry_run: bool = False) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Resumed(at=self._time(at)))

    def alias(self, player: str, alias: str, *, at: When = None, dry_run: bool = False) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Aliased(at=self._time(at), player=player, alias=tidy(alias)))

    def note(
        self,
        text: str,
        *,
        public: bool = False,
        to: str | None = None,
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        """For the dealer alone, unless it is `public` or goes `to` one player."""
        if not text.strip():
            raise Refusal("The note is empty. Give its text.")
        with self._book.writing(dry_run=dry_run):
            entry = entries.Noted(at=self._time(at), text=tidy(text), public=public, to=to)
            return self._log(entry)

    def revise(
        self, file: Location, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """Play by an edited game file from now on, and announce what has changed."""
        text = read_text(Path(file), limits.YAML_BYTES)
        return self.revise_to(text, str(file), reason, at=at, dry_run=dry_run)

    def revise_to(
        self, text: str, file: str, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """`revise`, for a file that has been read already. A mistake calls it `file`."""
        from dealer.catalogue.game_files import as_kept
        from dealer.gamefiles.limits import LANGUAGE

        text = as_kept(text)
        with self._book.writing(dry_run=dry_run) as history:
            if not history.replay.game.over:
                history.replay.game.admit_revision(text, file, LANGUAGE)
            entry = entries.Revised(
                at=self._time(at), file=text, reason=tidy(reason), rules=LANGUAGE
            )
            outcome = self._log(entry)
            self._book.loaded.listing.check_playable(history.replay.game)
            return outcome

    def game_file(self) -> str | None:
        """The name of the game, if it is played from a game file."""
        with self._book.reading() as loaded:
            opening = loaded.history.opening
            return None if opening.file is None else opening.game

    def reword(self, file: Location, *, at: When = None, dry_run: bool = False) -> Outcome:
        source = Yaml.load(Path(file))
        with self._book.writing(dry_run=dry_run):
            kinds = self._book.loaded.listing.fact_kinds()
            wording = check_wording(source.written or {}, kinds, source)
            return self._log(entries.Reworded(at=self._time(at), wording=wording))


def _passed_on(history: History, player: str, newcomer: str) -> Step | None:
    """This very substitution, if it may have come from the season or from one of its matches."""
    roster = history.replay.roster
    seat = roster.senders.exactly(newcomer)
    own = [step for step in history.replay.handovers if step.seat == seat]
    if not own or not (history.opening.season or history.opening.is_season):
        return None
    is_the_same = roster.senders.get(player) is None and roster.mentions.get(player) == seat
    return own[-1] if is_the_same else None
