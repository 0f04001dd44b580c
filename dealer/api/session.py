"""`Session`, which every function of the API takes first: an open ledger and a caller's options."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from math import inf
from pathlib import Path
from typing import Any, Protocol

from dealer import limits, remedies
from dealer.api import safety_checks
from dealer.api.agreed_transfers import paying_new_agreements
from dealer.api.automatic_moves import play_orders
from dealer.catalogue.listing import Listing
from dealer.catalogue.search import Catalogue
from dealer.engine.changed_holdings import refuse_if_out_of_order
from dealer.engine.facts import DEALER, EVERYONE, Briefing, renamed
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.engine.waiting_orders import waiting_orders
from dealer.errors import DealerError, Refusal
from dealer.ledger.entries import Entry, Revision
from dealer.ledger.fields import Json
from dealer.ledger.file import ledger_path
from dealer.messages import outbox
from dealer.messages.compose import Composer, Message
from dealer.messages.document import Block, paragraph
from dealer.messages.formats import Plain
from dealer.parsing.names import Seat
from dealer.parsing.text import storable
from dealer.parsing.times import DateOrder, TimeReader, now
from dealer.parsing.zones import read_zone
from dealer.store.ledger_store import LedgerStore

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
    ledger: Path | None = None  # Where it was logged, if that is another ledger of the season.

    @property
    def entry_in_words(self) -> str:
        """Its entry, such as "entry 7", or "entry 7 of spring" if it is in another ledger."""
        return f"entry {self.seq} of {self.ledger.stem}" if self.ledger else f"entry {self.seq}"

    def briefing_page(self) -> list[Block]:
        """Return the briefing as a document, which is empty if there is none."""
        return [paragraph(*self.briefing.splitlines())] if self.briefing else []


@dataclass(frozen=True)
class Session:
    """An open ledger, with how one caller wants times read, messages worded and writes treated."""

    store: LedgerStore
    format: str | None = None  # The paste format. By default, the game's.
    dates: DateOrder | None = None  # How to read 03/04/2026.
    aloud: bool = False  # Public posts are to be read aloud, so they get no markup.
    dry_run: bool = False  # Every transaction is thrown away.
    part_of: str | None = None  # While a message is logged in parts, the key that they share.

    @classmethod
    def open(cls, ledger: Location, games: Iterable[Location] = ()) -> "Session":
        """Return a session on a ledger, which is not read until something is asked of it."""
        return cls(LedgerStore(ledger_path(ledger), Catalogue(games), _season_listing))

    @property
    def path(self) -> Path:
        """The ledger's file."""
        return self.store.file.path

    # Reading

    @contextmanager
    def reading(self) -> Iterator[History]:
        """Yield the ledger's history, with a warning if its results differ from their pins."""
        with self.store.reading() as loaded:
            history = loaded.history
            if history.mismatches:
                self.store.warnings.append(loaded.disagreement(history.mismatches[0]).remark)
            yield history

    def warn_of_stale_settlements(self) -> None:
        """Warn if this season, or the season of this match, holds a result that has changed."""
        opening = self.store.history.opening
        if opening.is_season or opening.season:
            from dealer.seasons.settlements import warnings_for

            self.store.warnings += warnings_for(self.store)

    def sendable(self, messages: Iterable[Message]) -> Iterable[Message]:
        """Leave out a season's unsent messages that rest on a result which has been corrected."""
        held_from = self._held_back_from()
        return (each for each in messages if each.entry < held_from.get(each.to, inf))

    def unsent(self, *, stale_receipts: bool = False) -> list[outbox.UnsentMessage]:
        """Return the unsent messages that can be sent now, not yet worded."""
        held_from = self._held_back_from()
        every = outbox.unsent(self.store.history, stale_receipts=stale_receipts)
        return [due for due in every if due.entry.seq < held_from.get(self.reader_of(due), inf)]

    def unsent_readers(self) -> list[str | None]:
        """Return whom each message that can be sent now is for. None is the public."""
        return list(map(self.reader_of, self.unsent()))

    def reader_of(self, due: outbox.UnsentMessage) -> str | None:
        """Return the name of the player whom a message is for, or None for the public."""
        roster = self.store.history.replay.roster
        return roster.name(due.audience) if isinstance(due.audience, Seat) else None

    def refuse_if_held_back(self, *readers: str | None) -> None:
        """Refuse to show a season if that would give away a settlement that is unsent and wrong.

        It is checked for each of the `readers`, and always for the public.
        """
        self.warn_of_stale_settlements()
        roster = self.store.history.replay.roster
        names = (roster.name(roster.find(reader)) for reader in filter(None, readers))
        if not self._held_back_from().keys().isdisjoint({None, *names}):
            from dealer.seasons.settlements import held_back_refusal

            raise held_back_refusal(self.store)

    def _held_back_from(self) -> dict[str | None, int]:
        if not self.store.history.opening.is_season:
            return {}
        from dealer.seasons.settlements import held_back_from

        return held_back_from(self.store)

    # Times

    def any_time(self, at: When) -> datetime:
        """Read a time as someone typed it, in the game's zone unless it names another."""
        return read_time(at, TimeReader(self.store.history.replay.clock.zone, self.dates, now()))

    def time(self, at: When) -> datetime:
        """Read the time of something that is being logged. It can't be in the future."""
        history = self.store.history
        time = self.any_time(at)
        if at is None:
            # The present is in whole seconds, but must not come before a move from this second.
            latest = history.replay.steps[-1].entry.at
            time = latest if time < latest < time + timedelta(seconds=1) else time
        return safety_checks.checked_time(time, history.replay.clock.zone)

    def opening_time(self, at: When, settings: Json) -> datetime:
        """Like `time`, for a ledger that is about to be opened with these settings."""
        zone = read_zone(settings["timezone"])
        return safety_checks.checked_time(read_time(at, TimeReader(zone, self.dates, now())), zone)

    # Writing

    @contextmanager
    def transaction(self, *, accepting: bool = False) -> Iterator[History]:
        """Write all the entries that are added inside, or none. A dry run writes none."""
        with (
            self.store.transaction(dry_run=self.dry_run, accepting=accepting) as history,
            paying_new_agreements(self.store),
        ):
            yield history
            if not self.store.history.mismatches:
                list(play_orders(self.store))  # A correction or a merge may have made one due.

    @contextmanager
    def beside(self, store: LedgerStore) -> Iterator["Session"]:
        """Yield a like session on another ledger of the season, whose warnings become ours."""
        if store is self.store:
            yield self
            return
        try:
            yield replace(self, store=store)
        except Refusal as refusal:
            refusal.remedies = _about_ledger(refusal.remedies, store)
            raise refusal.reworded(f"In {store.file.path.stem}: {refusal.cause}") from None
        finally:
            for warning in store.warnings:
                cause = f"In {store.file.path.stem}: {getattr(warning, 'cause', warning)}"
                own = _about_ledger(getattr(warning, "remedies", ()), store)
                self.store.warnings.append(remedies.Remark(cause, *own))
            store.warnings.clear()

    @contextmanager
    def sharing_substitutions(self) -> Iterator[None]:
        """Pass any change of a seat's holder on to the season or its matches.

        Use it inside a transaction. The other ledgers are written once this one is on disk.
        """
        store = self.store
        history = store.history
        before = history.replay.roster.holders
        yield
        after = history.replay.roster.holders
        if before != after and (history.opening.season or history.opening.is_season):
            from dealer.seasons.substitutions import share_handovers

            notes = share_handovers(store, before, dry_run=self.dry_run)
            if self.dry_run:
                store.warnings += notes
            else:
                store.afterwards(lambda: store.warnings.extend(notes))
                store.afterwards(self._play_orders_in_linked_matches)

    def _play_orders_in_linked_matches(self) -> None:
        """Play each order in advance that is due again, since its sender has their seat back."""
        from dealer.seasons.links import season_ledgers

        ledgers = season_ledgers(self.store)
        for match in ledgers.matches if ledgers else ():
            if not match.replay.game.over and any(waiting_orders(match.store.history)):
                # If it can't be written now, the match plays them when it next is.
                with suppress(DealerError), self.beside(match.store), match.store.transaction():
                    list(play_orders(match.store))

    def log(self, entry: Entry) -> Outcome:
        """Admit an entry, add it to the transaction, and return what it did."""
        step = self.store.add(entry)
        refuse_if_out_of_order(self.store.history, entry)
        return self.outcome([step])

    def outcome(self, steps: Sequence[Step]) -> Outcome:
        """Return what some new steps did, with their messages.

        Call it inside the transaction, so that a bug in the wording leaves the ledger unchanged.
        """
        first = steps[0]
        messages = self.messages_for_people(steps)
        outcome = Outcome(
            first.entry.seq, messages, briefing=self._briefing(steps), player=first.player
        )
        if first.move is None:
            return outcome
        move = renamed(first.move, first.holders)
        stored = self.store.history.rules.dump_move(move)
        shown = {name: value for name, value in stored.items() if name in move.json_fields()}
        return replace(outcome, move=shown, reading=str(move))

    def messages_for_people(self, steps: Sequence[Step]) -> list[Message]:
        """Return the messages of some new steps, except those for seats that strategies play."""
        history = self.store.history
        bots = {history.replay.roster.name(seat) for seat in history.bot_seats()}
        messages = self._messages_of(steps, self.format)
        if self.aloud:
            spoken = Composer(history.replay, "plain", with_proofs=False).messages(steps, EVERYONE)
            messages = [*spoken, *(message for message in messages if message.to is not None)]
        return [message for message in self.sendable(messages) if message.to not in bots]

    def _messages_of(self, steps: Sequence[Step], format_name: str | None) -> list[Message]:
        """Return the steps' messages, after any unsent ones that a correction among them alters."""
        history = self.store.history
        revisions = [step.entry for step in steps if isinstance(step.entry, Revision)]
        changed = outbox.changed_by(history, revisions) - {step.entry.seq for step in steps}
        replaced = [
            message
            for due in (outbox.unsent(history, among=changed) if changed else ())
            for message in outbox.messages_of(history, format_name, due)
        ]
        return [*replaced, *Composer(history.replay, format_name).messages(steps)]

    def _briefing(self, steps: Sequence[Step]) -> str:
        facts = [fact for step in steps for fact in step.told(DEALER) if isinstance(fact, Briefing)]
        return Plain().write(Composer(self.store.history.replay).blocks(facts)) if facts else ""


class OtherLedger(Protocol):
    """A second `Dealer`, for work that spans a season and one of its matches."""

    @property
    def session(self) -> Session: ...


def read_time(at: When, times: TimeReader) -> datetime:
    """Return a time in UTC from a datetime, from text, or from the clock if it is None."""
    if isinstance(at, datetime):
        return (at if at.tzinfo else at.replace(tzinfo=times.zone)).astimezone(UTC)
    return now() if at is None else times.read(at)


def tidy(text: str) -> str:
    """Return a text as the ledger can store it, or refuse one that is too long."""
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise Refusal(f"That text is over {limits.MESSAGE_CHARACTERS:,} characters. Shorten it.")
    return storable(text)


def tidy_reason(reason: str) -> str:
    """Like `tidy`, for a reason that may not be empty."""
    if not reason.strip():
        raise Refusal("The reason is empty.", remedies.GIVE_REASON)
    return tidy(reason)


def _about_ledger(
    offered: Iterable[remedies.Remedy], store: LedgerStore
) -> tuple[remedies.Remedy, ...]:
    return tuple(each.about(**{"ledger": store.file.path, **each.details}) for each in offered)


def _season_listing() -> Listing:
    # Most ledgers are matches, and a command on one need not load the seasons.
    from dealer.seasons.season_rules import season_listing

    return season_listing()
