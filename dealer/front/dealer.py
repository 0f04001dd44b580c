"""The library class. Every command is a few lines over it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dealer import limits
from dealer.bookkeeping import outbox
from dealer.bookkeeping.book import Book
from dealer.bookkeeping.bots import bot_seats, move_for, play_bots
from dealer.bookkeeping.doubts import doubts_about
from dealer.bookkeeping.opening import opening_entry, tidy_players
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.setup import Setup
from dealer.engine.facts import DEALER, EVERYONE, Audience, renamed
from dealer.engine.history import Stranded
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Misuse, Paused, Refusal
from dealer.intake.text import storable
from dealer.intake.times import DateOrder, NotATime, TimeReader, now, read_span
from dealer.intake.yaml_text import Yaml
from dealer.intake.zones import read_zone
from dealer.ledger.file import ledger_path
from dealer.messages.compose import Composer, Message
from dealer.messages.rewording import check_wording
from dealer.schemas import entries
from dealer.simulation.strategies import find_strategy

if TYPE_CHECKING:
    from dealer.bookkeeping.importing.rows import Imported

Location = str | os.PathLike[str]
When = datetime | str | None


@dataclass(frozen=True)
class Outcome:
    """What logging something did. In a dry run `seq` is the number that it would have had."""

    seq: int
    messages: list[Message]
    move: dict[str, Any] | None = None
    changes: dict[str, Any] = field(default_factory=dict)


class Dealer:
    """One game's ledger. A method that logs raises Refusal with nothing written, or returns once it is on disk."""

    def __init__(self, ledger: Location, *, games: Iterable[Location] = ()) -> None:
        self.path = ledger_path(ledger)
        self.book = Book(self.path, Catalogue(games))
        self.dates: DateOrder | None = None
        self.format: str | None = None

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
    ) -> "Dealer":
        dealer = cls(ledger, games=games)
        listing = dealer.book.catalogue.chosen(game)
        names = tidy_players(listing, players)
        values = Setup(preset, settings_file, settings or {}).settings(listing, names)
        opened = _time(at, TimeReader(read_zone(values["timezone"]), dates, now()))
        with dealer.book.creating(
            listing, opening_entry(listing, names, values, opened, seed, bots)
        ) as history:
            Composer(history.replay).messages([*history.announced, *play_bots(dealer.book, opened)])
        if seed is not None:
            dealer.book.warnings.append(
                "Anyone who guesses the seed can work out every shuffle. Use --seed only to rehearse."
            )
        return dealer

    def warnings(self) -> list[str]:
        """What has come up since this was last called."""
        found, self.book.warnings = list(dict.fromkeys(self.book.warnings)), []
        return found

    # Playing

    def submit(
        self,
        player: str,
        text: str,
        *,
        at: When = None,
        anyway: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        with self.book.writing(dry_run=dry_run) as history:
            replay = history.replay
            name = replay.roster.name(replay.sender(storable(player)))
            entry = entries.Submitted(
                at=self._time(at), player=name, text=storable(text), anyway=anyway
            )
            try:
                return self._play(entry)
            except Paused as pause:
                if not dry_run:
                    raise
                self.book.warnings.append(
                    f"That is how it reads, but it would be refused just now. {pause}"
                )
                return Outcome(entry.seq, [], entry.move)

    def submit_for(
        self,
        player: str,
        strategy: str,
        *,
        at: When = None,
        anyway: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Log the move that a strategy makes in this player's seat."""
        with self.book.writing(dry_run=dry_run) as history:
            seat, entrant = (
                history.replay.roster.find(player),
                find_strategy(history.rules.game, strategy),
            )
            step = move_for(self.book, seat, entrant, self._time(at), anyway=anyway)
            return self._outcome([step, *play_bots(self.book, step.entry.at)])

    def resolve(self, *, force: bool = False, at: When = None, dry_run: bool = False) -> Outcome:
        with self.book.writing(dry_run=dry_run) as history:
            when = self._time(at)
            # After a correction a strategy may be awaited, and in a game of turns its move is all that is due.
            if (steps := play_bots(self.book, when)) and not history.replay.game.simultaneous:
                return self._outcome(steps)
            return self._play(entries.Resolved(at=when, force=force))

    def finish(self, reason: str = "", *, at: When = None, dry_run: bool = False) -> Outcome:
        return self._log(entries.Finished(at=self._time(at), reason=_text(reason)), dry_run)

    def import_files(
        self,
        files: Sequence[Location],
        *,
        pasted: str | None = None,
        columns: Sequence[str] = (),
        timezone: str | None = None,
        copied: When = None,
        dry_run: bool = False,
    ) -> "tuple[Imported, list[Message]]":
        """`copied` is the day that "Today at" means; by default, the day each file was saved."""
        from dealer.bookkeeping.importing import import_inboxes
        from dealer.intake.inbox import read_inbox, read_inbox_text

        with self.book.writing(dry_run=dry_run) as history:
            senders, zone = history.replay.roster.senders, history.replay.clock.zone
            times = TimeReader(read_zone(timezone) if timezone else zone, self.dates, now())
            if isinstance(copied, str) and ":" not in copied:
                copied = f"{copied} 12:00"

            def is_player(name: str) -> bool:
                return senders.exactly(name) is not None

            inboxes = [
                (read_inbox(Path(file), is_player, columns), _saved(Path(file))) for file in files
            ]
            inboxes += (
                [] if pasted is None else [(read_inbox_text(pasted, is_player, columns), now())]
            )
            dated = [
                (inbox, replace(times, today=_time(copied or saved, times)))
                for inbox, saved in inboxes
            ]
            imported = import_inboxes(self.book, dated)
            bots = play_bots(self.book, imported.steps[-1].entry.at) if imported.steps else []
            return imported, Composer(history.replay, self.format).messages(
                [*imported.steps, *bots]
            )

    # The rest of a dealer's day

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
        entry = entries.Adjusted(
            at=self._time(at),
            player=self._name(player),
            change=_text(change),
            reason=_reason(reason),
            public=public,
            stands=stands,
        )
        return self._log(entry, dry_run)

    def extend(
        self, until: datetime | str, reason: str = "", *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        """`until` is a time, or a length such as `24h` to add to the deadline."""
        with self.book.writing(dry_run=dry_run) as history:
            when, span = self._time(at), read_span(until) if isinstance(until, str) else None
            try:
                deadline = (
                    self._time(until)
                    if span is None
                    else (history.replay.clock.deadline or when) + span
                )
            except NotATime as refusal:
                raise Refusal(f"{refusal} Or say how much longer, like 24h.") from None
            if deadline < when:
                self.book.warnings.append("The new deadline has already passed.")
            return self._log(
                entries.Extended(at=when, deadline=deadline, reason=_text(reason)), dry_run
            )

    def substitute(
        self, player: str, newcomer: str, *, at: When = None, dry_run: bool = False
    ) -> Outcome:
        return self._log(
            entries.Substituted(at=self._time(at), player=self._name(player), by=_text(newcomer)),
            dry_run,
        )

    def alias(self, player: str, alias: str, *, at: When = None) -> Outcome:
        return self._log(
            entries.Aliased(at=self._time(at), player=self._name(player), alias=_text(alias))
        )

    def note(self, text: str, *, public: bool = False, at: When = None) -> Outcome:
        if not text.strip():
            raise Refusal("The note is empty. Give its text.")
        return self._log(entries.Noted(at=self._time(at), text=_text(text), public=public))

    def reword(self, file: Location) -> Outcome:
        source = Yaml.load(Path(file))
        wording = check_wording(source.written or {}, self.book.loaded.listing.fact_kinds(), source)
        return self._log(entries.Reworded(at=now(), wording=wording))

    def remind(self, *, at: When = None) -> list[Message]:
        return outbox.reminders(self.book.history, self._time(at), self.format)

    def unsent(self, *, stale_receipts: bool = False) -> list[Message]:
        return outbox.unsent_messages(self.book.history, self.format, stale_receipts=stale_receipts)

    def is_unsent(self, message: Message, *, stale_receipts: bool = False) -> bool:
        history = self.book.history
        return message in outbox.unsent_messages(
            history, self.format, stale_receipts=stale_receipts, entry=message.entry
        )

    def mark_sent(self, messages: Iterable[Message]) -> None:
        with self.book.writing():
            for message in messages:
                self.book.add(
                    entries.Sent(
                        at=now(),
                        entry=message.entry,
                        to=message.to,
                        part=message.part,
                        parts=message.parts,
                    )
                )

    # Corrections

    def amend(
        self,
        seq: int,
        text: str | None,
        reason: str,
        *,
        player: str | None = None,
        sent: When = None,
        anyway: bool = False,
        void_later: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """With no text, only the sender or the time changes."""
        if text is None and player is None and sent is None:
            raise Misuse("Give the text that was really sent, or --player, or --at.")
        with self.book.writing(dry_run=dry_run) as history:
            step = next(
                (step for step in history.replay.steps if step.entry.seq == seq), history.step(seq)
            )
            text = getattr(step.entry, "text", "") if text is None else storable(text)
            entry = entries.Amended(
                at=now(), entry=seq, text=text, reason=_reason(reason), anyway=anyway
            )
            if player is not None:
                entry.player = step.name(history.replay.roster.mentions.find(player))
            entry.sent = self._time(sent) if sent else None
            return self._correct(entry, void_later, dry_run)

    def void(
        self, seq: int, reason: str, *, void_later: bool = False, dry_run: bool = False
    ) -> Outcome:
        return self._correct(
            entries.Voided(at=now(), entry=seq, reason=_reason(reason)), void_later, dry_run
        )

    def undo(self, reason: str = "Undone.", *, dry_run: bool = False) -> Outcome:
        """Void the last entry that a person made, with any strategy's moves that followed. Again goes further back."""
        with self.book.writing(dry_run=dry_run) as history:
            bots, later = history.opening.bots or {}, list[int]()
            for entry in reversed(history.entries[1:]):
                if (
                    isinstance(entry, entries.Sent)
                    or entry.seq in history.voided
                    or (isinstance(entry, entries.Voided) and entry.undo)
                ):
                    continue
                if isinstance(entry, entries.Submitted) and entry.strategy and entry.player in bots:
                    later.append(entry.seq)
                    continue
                voiding = entries.Voided(
                    at=now(),
                    entry=entry.seq,
                    reason=_reason(reason),
                    also_void=tuple(later),
                    undo=True,
                )
                return self._correct(voiding, False, dry_run)
            raise Refusal("There is nothing to undo.")

    # Looking

    def status(
        self, *, as_player: str | None = None, round: int | None = None, entry: int | None = None
    ) -> dict[str, Any]:
        from dealer.audit.status import dealers_status, players_status

        replay = self.replay_at(round, entry)
        if as_player is not None:
            return players_status(replay, self.book.history.replay.roster.find(as_player))
        unsent = (
            list(outbox.unsent(self.book.history)) if replay is self.book.history.replay else []
        )
        return {**dealers_status(replay), "unsent": len(unsent)}

    def replay_at(self, round: int | None, entry: int | None) -> Replay:
        if round is not None and entry is not None:
            raise Misuse("Give --round or --entry, not both.")
        history = self.book.history if entry is None else self.book.history.until(entry)
        return history.replay if round is None else history.in_round(round)

    def messages(
        self,
        *,
        to: str | None = None,
        public: bool = False,
        round: int | None = None,
        entry: int | None = None,
        everything: bool = False,
        original: bool = False,
    ) -> list[Message]:
        """The latest results, a round's, one entry's as first announced, or everything with the receipts."""
        if to is not None and public:
            raise Misuse("Give --to or --public, not both.")
        history = self.book.history
        if entry is None:
            steps = outbox.select(history, round, everything=everything, original=original)
        else:
            steps = (
                history.announced[: history.step(entry).entry.seq]
                if everything
                else [history.step(entry)]
            )
        only = EVERYONE if public else None if to is None else history.replay.roster.find(to)
        messages = Composer(history.replay, self.format).messages(steps, only)
        return [message for message in messages if everything or entry or not message.receipt]

    def log(
        self, *, player: str | None = None, round: int | None = None, kind: str | None = None
    ) -> list[dict[str, Any]]:
        from dealer.audit.log import log

        history = self.book.history
        return log(
            history,
            None if player is None else history.replay.roster.mentions.find(player),
            round,
            kind,
        )

    def explain(
        self, *, round: int | None = None, player: str | None = None, as_player: str | None = None
    ) -> list[str]:
        """The explanation as pastes: one in plain text, or with `as_player` as many as the game's format needs."""
        from dealer.audit.explain import explanation, last_played_round

        history = self.book.history
        about = None if player is None or as_player else history.replay.roster.find(player)
        number = last_played_round(history) if round is None else round
        blocks = explanation(
            history, self.book.loaded.listing, number, self._reader(as_player, DEALER), about
        )
        return Composer(history.replay, self.format or (None if as_player else "plain")).pastes(
            blocks
        )

    def report(
        self, *, as_player: str | None = None, public: bool = False, everything: bool = False
    ) -> str:
        from dealer.audit.report import report

        reader = self.report_reader(as_player=as_player, public=public, everything=everything)
        return report(self.book.history, self.book.loaded.listing, reader, notes=everything)

    def report_reader(self, *, as_player: str | None, public: bool, everything: bool) -> Audience:
        """Whose knowledge a report holds."""
        if (as_player is not None) + public + everything > 1:
            raise Misuse("Give only one of --as, --public and --all.")
        reveal = everything or (self.book.history.replay.game.over and not public)
        return self._reader(as_player, DEALER if reveal else EVERYONE)

    def verify(self, code: str | None = None) -> dict[str, Any]:
        """Read the file afresh and check it all. Raises Damaged if anything is wrong, or the code is not in it."""
        from dealer.bookkeeping.verifying import verification

        return verification(self.book.load(only_check=True), code)

    def recover(self, out: Location) -> list[str]:
        from dealer.bookkeeping.recovery import recover

        return recover(self.book, ledger_path(out))

    def _time(self, at: When) -> datetime:
        return _time(at, TimeReader(self.book.history.replay.clock.zone, self.dates, now()))

    def _name(self, player: str) -> str:
        roster = self.book.history.replay.roster
        return roster.name(roster.find(player))

    def _reader(self, player: str | None, otherwise: Audience) -> Audience:
        return otherwise if player is None else self.book.history.replay.roster.find(player)

    def _log(self, entry: entries.Entry, dry_run: bool = False) -> Outcome:
        with self.book.writing(dry_run=dry_run):
            return self._outcome([self.book.add(entry)])

    def _play(self, entry: entries.Entry) -> Outcome:
        doubts = list(doubts_about(entry, self.book.history.replay))
        outcome = self._outcome([self.book.add(entry), *play_bots(self.book, entry.at)])
        self.book.warnings += doubts
        return outcome

    def _outcome(self, steps: list[Step]) -> Outcome:
        """Worded before the write, so that a bug in the wording leaves the ledger unchanged."""
        history, first = self.book.history, steps[0]
        bots = {history.replay.roster.name(seat) for seat in bot_seats(history)}
        messages = [
            m for m in Composer(history.replay, self.format).messages(steps) if m.to not in bots
        ]
        move = history.rules.dump_move(renamed(first.move, first.holders)) if first.move else None
        return Outcome(first.entry.seq, messages, move)

    def _correct(self, entry: entries.Correction, void_later: bool, dry_run: bool) -> Outcome:
        from dealer.audit.what_if import compare

        with self.book.writing(dry_run=dry_run) as history:
            before = history.replay
            try:
                step = self.book.add(entry)
            except Stranded as stranded:
                if not void_later:
                    raise
                entry.also_void += tuple(stranded.reasons)
                step = self.book.add(entry)
            if before.game.over and not history.replay.game.over and before.settings.proofs:
                self.book.warnings.append(
                    "This reopens the game. If its closing post went out, the secret is public, "
                    "and anyone can work out every shuffle."
                )
            changes = {
                "entry": entry.entry,
                "also_void": list(entry.also_void),
                **compare(before, history.replay),
            }
            return replace(self._outcome([step]), changes=changes)


def _time(at: When, times: TimeReader) -> datetime:
    if isinstance(at, datetime):
        return (at if at.tzinfo else at.replace(tzinfo=times.zone)).astimezone(UTC)
    return now() if at is None else times.read(at)


def _saved(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)


def _text(text: str) -> str:
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise Refusal(f"That text is over {limits.MESSAGE_CHARACTERS:,} characters. Shorten it.")
    return storable(text)


def _reason(reason: str) -> str:
    if not reason.strip():
        raise Refusal(
            "The reason is empty. Say why with --reason, for whoever reads the ledger later."
        )
    return _text(reason)
