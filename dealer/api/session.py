"""What every part of `Dealer` stands on: the ledger behind it, and how a write is answered."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self

from dealer import limits, remedies
from dealer.api import decisions
from dealer.api.text import plain_text
from dealer.catalogue.listing import Listing
from dealer.catalogue.search import Catalogue
from dealer.engine.facts import DEALER, Briefing, renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, Revision
from dealer.ledger.fields import Json
from dealer.ledger.file import ledger_path
from dealer.messages import outbox
from dealer.messages.compose import Composer, Message
from dealer.messages.document import Block, paragraph
from dealer.parsing.encoding import take_encoding_warnings
from dealer.parsing.text import storable
from dealer.parsing.times import DateOrder, TimeReader, now
from dealer.parsing.zones import read_zone
from dealer.store.ledger_store import Book

if TYPE_CHECKING:
    from dealer.seasons.accounts import Season

Location = str | os.PathLike[str]
When = datetime | str | None


@dataclass(frozen=True)
class Outcome:
    """What logging something did. In a dry run `seq` is the number that it would have had."""

    seq: int
    messages: list[Message]
    move: dict[str, Any] | None = None
    changes: dict[str, Any] = field(default_factory=dict)
    held: dict[str, Any] | None = None  # If the message was held: `why`, and any `suggestion`.
    briefing: str = ""  # For the dealer alone, and never to be sent.
    player: str | None = None  # Whose entry it is.
    reading: str = ""  # The move, in the game's own words.

    def briefing_page(self) -> list[Block]:
        return [paragraph(*self.briefing.splitlines())] if self.briefing else []


class Door:
    def __init__(self, ledger: Location, *, games: Iterable[Location] = ()) -> None:
        self.path = ledger_path(ledger)
        self.format: str | None = None
        self.dates: DateOrder | None = None
        self.aloud = False
        self._book = Book(self.path, Catalogue(games), _season_listing)

    def using(
        self, *, format: str | None = None, dates: DateOrder | None = None, aloud: bool = False
    ) -> Self:
        """The same open ledger, with another paste format or order of day and month.

        With `aloud`, the public posts of whatever is logged have no markup.
        """
        other = copy(self)
        other.format = format
        other.dates = dates
        other.aloud = aloud
        return other

    def lasting(self) -> Self:
        """For a front end that keeps it open. Corrections and looking back are then quicker."""
        self._book.is_lasting = True
        return self

    def warnings(self) -> list[str]:
        """What has come up since this was last called."""
        with self._book.lock:
            found = list(dict.fromkeys([*take_encoding_warnings(), *self._book.warnings]))
            self._book.warnings.clear()
        return found

    @property
    def last_written(self) -> range:
        """The entries that the latest write added, so that a failure after it can name them."""
        return self._book.last_written

    def version(self) -> object:
        """Differs whenever anyone has written to the ledger. Refuses if there is none."""
        return self._book.file.version()

    def read_time(self, text: str) -> datetime:
        """A time as someone typed it, in the game's zone unless it names another."""
        with self._book.lock:
            return self._any_time(text)

    @contextmanager
    def _reading(self) -> Iterator[History]:
        with self._book.reading() as loaded:
            history = loaded.history
            if history.mismatches:
                self._book.warnings.append(loaded.disagreement(history.mismatches[0]).remark)
            yield history

    @staticmethod
    def _book_of(other: "Door") -> Book:
        """For work that spans a season and one of its matches."""
        return other._book  # noqa: SLF001

    def _season(self) -> "Season":
        """Refuses a match."""
        from dealer.seasons.lending import season_in

        return season_in(self._book)

    def _warn_of_stale_settlements(self) -> None:
        """Warn if this season, or the season of this match, holds a result that has changed."""
        history = self._book.history
        if history.opening.is_season or history.opening.season:
            from dealer.seasons.stale_settlements import warnings_for

            self._book.warnings += warnings_for(self._book)

    def _warn_if_redated(self, before: Replay) -> None:
        """Warn if a pasted message's true time has changed results that were worked out."""
        history = self._book.history
        now = history.replay.step_of
        pinned = (step for step in before.steps if step.pin and step.entry.seq in now)
        changed = [step for step in pinned if now[step.entry.seq].pin != step.pin]
        if changed:
            cause = (
                f"CHECK: a pasted message now has its true time, which changes the results from "
                f"round {changed[0].round} on. The right ones wait to be sent."
            )
            see = remedies.SEE_MESSAGES.about(entry=history.revisions[-1].seq)
            self._book.warnings.append(remedies.Remark(cause, see))
            if history.opening.season:
                self._book.afterwards(self._warn_of_stale_settlements)

    def _sendable(self, messages: Iterable[Message]) -> Iterable[Message]:
        """Leave out a season's unsent messages that rest on a result which has been corrected."""
        if not self._book.history.opening.is_season:
            return messages
        from dealer.seasons.stale_settlements import without_stale

        return without_stale(self._book, messages)

    def _time(self, at: When) -> datetime:
        """When something that is being logged happened."""
        return decisions.checked_time(self._any_time(at), self._book.history.replay.clock.zone)

    def _any_time(self, at: When) -> datetime:
        return read_time(at, TimeReader(self._book.history.replay.clock.zone, self.dates, now()))

    def _opening_time(self, at: When, settings: Json) -> datetime:
        zone = read_zone(settings["timezone"])
        return decisions.checked_time(read_time(at, TimeReader(zone, self.dates, now())), zone)

    @contextmanager
    def _writing_seats(self, *, dry_run: bool) -> Iterator[History]:
        """Write, and then pass any change of a seat's holder on to a season or its matches."""
        book = self._book
        with book.writing(dry_run=dry_run) as history:
            before = history.replay.roster.holders
            yield history
            after = history.replay.roster.holders
            if before != after and (history.opening.season or history.opening.is_season):
                from dealer.seasons.substitutions import handovers_between, pass_on

                handovers = handovers_between(before, after)
                notes = pass_on(book, handovers, history.entries[-1].at, dry_run=dry_run)
                if dry_run:
                    book.warnings += notes
                else:
                    book.afterwards(lambda: book.warnings.extend(notes))

    def _log(self, entry: Entry) -> Outcome:
        return self._outcome([self._book.add(entry)])

    def _outcome(self, steps: Sequence[Step]) -> Outcome:
        """Worded before the write, so that a bug in the wording leaves the ledger unchanged."""
        first = steps[0]
        messages = self._messages_for_people(steps)
        outcome = Outcome(
            first.entry.seq, messages, briefing=self._briefing(steps), player=first.player
        )
        if first.move is None:
            return outcome
        move = renamed(first.move, first.holders)
        return replace(outcome, move=self._book.history.rules.dump_move(move), reading=str(move))

    def _briefing(self, steps: Sequence[Step]) -> str:
        facts = [fact for step in steps for fact in step.told(DEALER) if isinstance(fact, Briefing)]
        return plain_text(Composer(self._book.history.replay).blocks(facts)) if facts else ""

    def _messages_for_people(self, steps: Sequence[Step]) -> list[Message]:
        history = self._book.history
        bots = {history.replay.roster.name(seat) for seat in history.bot_seats()}
        messages = self._messages_of(steps, self.format)
        if self.aloud:
            spoken = [
                message for message in self._messages_of(steps, "plain") if message.to is None
            ]
            messages = [*spoken, *(message for message in messages if message.to is not None)]
        return [message for message in messages if message.to not in bots]

    def _messages_of(self, steps: Sequence[Step], format_name: str | None) -> list[Message]:
        """A correction's come after the unsent results that it may have changed."""
        history = self._book.history
        revisions = [step.entry for step in steps if isinstance(step.entry, Revision)]
        own = {step.entry.seq for step in steps}
        replaced = [
            message
            for due in (outbox.unsent(history) if revisions else ())
            if due.entry.seq not in own and (step := history.replay.step_of.get(due.entry.seq))
            if any(outbox.may_change(history, revision, step) for revision in revisions)
            for message in outbox.messages_of(history, format_name, due)
        ]
        return [*replaced, *Composer(history.replay, format_name).messages(steps)]


def read_time(at: When, times: TimeReader) -> datetime:
    if isinstance(at, datetime):
        return (at if at.tzinfo else at.replace(tzinfo=times.zone)).astimezone(UTC)
    return now() if at is None else times.read(at)


def tidy(text: str) -> str:
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise Refusal(f"That text is over {limits.MESSAGE_CHARACTERS:,} characters. Shorten it.")
    return storable(text)


def tidy_reason(reason: str) -> str:
    if not reason.strip():
        raise Refusal("The reason is empty.", remedies.GIVE_REASON)
    return tidy(reason)


def _season_listing() -> Listing:
    from dealer.seasons.accounts import season_listing

    return season_listing()
