"""The log: a row for each entry, with what became of it. It works without the game's code too."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from typing import Any

from dealer.engine.effective_entries import voided_by
from dealer.engine.facts import plain, renamed
from dealer.engine.history import History
from dealer.engine.review_queue import settled
from dealer.errors import Refusal, excerpt, suggest
from dealer.ledger import entries
from dealer.messages.document import Block, Table, paragraph
from dealer.parsing.names import Names
from dealer.parsing.times import show_time, stamp

Row = dict[str, Any]


class Log:
    """A ledger's entries as rows. `history` is None if the game can't be replayed.

    `marks` says, by entry number, what became of each that no longer counts as it was logged.
    """

    def __init__(self, logged: Sequence[entries.Entry], history: History | None, zone: tzinfo):
        self._entries = logged
        self._history = history
        self._zone = zone
        self.marks = self._marks()
        datings = (entry for entry in logged if isinstance(entry, entries.Dated))
        counting = (each for each in datings if not self.marks.get(each.seq, "").startswith("void"))
        self._true_times = {dating.entry: dating.sent for dating in counting}

    def rows(self, player: str | None, round_number: int | None, kind: str | None) -> list[Row]:
        """Return a row for each entry that passes the filters. A filter of None passes all."""
        rows = map(self.row, self._chosen(self._entries, player, kind))
        return [row for row in rows if round_number in (None, row["round"])]

    def search(
        self, words: str, player: str | None, kind: str | None, before: int | None
    ) -> Iterator[entries.Entry]:
        """Yield the entries whose lines hold all these words, newest first.

        `sent` entries are many, so they are searched only if a kind is given.
        """
        wanted = words.casefold().split()
        earlier = self._entries[: None if before is None else max(0, before - 1)]
        for entry in self._chosen(reversed(earlier), player, kind):
            if kind is not None or not isinstance(entry, entries.Sent):
                text = f"{entry.event} {_stored_player(entry) or ''} {self.describe(entry)}"
                if all(word in text.casefold() for word in wanted):
                    yield entry

    def when(self, entry: entries.Entry) -> str:
        """Return an entry's time in words. If a `dated` entry gave its true time, that is used."""
        return show_time(self._true_times.get(entry.seq, entry.at), self._zone)

    def _chosen(
        self, logged: Iterable[entries.Entry], player: str | None, kind: str | None
    ) -> Iterator[entries.Entry]:
        """Filter entries by player, and by kind. The start of a kind's name is enough."""
        kinds = [event for event in entries.EVENTS if event.startswith((kind or "").lower())]
        if not kinds:
            hint = suggest(kind or "", entries.EVENTS)
            raise Refusal(f'There is no kind of entry "{kind}". {hint}')
        chosen = (entry for entry in logged if entry.event in kinds)
        return chosen if player is None else self._only_of(player, chosen)

    def row(self, entry: entries.Entry) -> Row:
        """Return one entry's row."""
        step = self._history and self._history.bare_step(entry)
        round_number = step.round if step else entry.round
        move = plain(renamed(step.move, step.holders)) if step else getattr(entry, "move", None)
        return {
            "seq": entry.seq,
            "at": stamp(self._true_times.get(entry.seq, entry.at)),
            "logged": entry.logged and stamp(entry.logged),
            "round": round_number if round_number != 0 else 1,
            "event": entry.event,
            "player": (step and step.player) or _stored_player(entry),
            "text": self.describe(entry),
            "move": move,
            "mark": self.marks.get(entry.seq),
        }

    def _only_of(self, player: str, chosen: Iterable[entries.Entry]) -> Iterator[entries.Entry]:
        if history := self._history:
            seat = history.replay.roster.mentions.find(player)
            return (entry for entry in chosen if history.bare_step(entry).seat == seat)
        name = Names(filter(None, map(_stored_player, self._entries))).get(player)
        return (entry for entry in chosen if name and _stored_player(entry) == name)

    def describe(self, entry: entries.Entry) -> str:
        """Return an entry's line. In a players' copy, a move stands in for the player's words."""
        if isinstance(entry, entries.Opened) and self._history:
            return entry.log_line(self._zone, self._history.replay.game.title)
        if entry.is_redacted:
            if entry.is_private:
                return "(withheld)"
            if isinstance(entry, entries.Submitted | entries.Inserted):
                return self._as_read(entry)
            if isinstance(entry, entries.Amended):
                return f'entry {entry.entry} to "{self._as_read(entry)}"'
        return entry.log_line(self._zone)

    def _as_read(self, entry: entries.Submitted | entries.Amended | entries.Inserted) -> str:
        """Return a move in the game's own words, for an entry whose player's words are withheld."""
        if self._history is None or entry.move is None:
            return "(withheld)"
        replay = self._history.replay
        return str(renamed(replay.load_move(entry.move), replay.holders_at(entry.seq)))

    def _marks(self) -> dict[int, str]:
        """Return a note such as "voided by 12" for each entry that does not count as logged."""
        revisions = [entry for entry in self._entries if isinstance(entry, entries.Revision)]
        voided = voided_by(revisions)
        marks: dict[int, str] = {}
        for revision in revisions:
            back = () if revision.seq in voided else getattr(revision, "also_restore", ())
            marks |= dict.fromkeys(back, f"restored by {revision.seq}")
            if isinstance(revision, entries.Amended) and revision.seq not in voided:
                marks[revision.entry] = f"amended by {revision.seq}"
            elif isinstance(revision, entries.Dated) and revision.seq not in voided:
                marks.setdefault(revision.entry, f"dated by {revision.seq}")
        for seq, by in (self._history.superseded() if self._history else {}).items():
            marks[seq] = ", ".join(filter(None, [marks.get(seq), f"superseded by {by}"]))
        if self._history:
            marks |= settled(self._history)
        return marks | {seq: f"voided by {by}" for seq, by in voided.items()}


def _stored_player(entry: entries.Entry) -> str | None:
    return getattr(entry, "player", None) or getattr(entry, "to", None)


def log_page(rows: list[Row], zone: tzinfo) -> list[Block]:
    """Return the log's rows as a table."""
    if not rows:
        return [paragraph("No entry fits that.")]
    head = ("Entry", "When", "Round", "Event", "Player", "What", "Now")
    return [Table(head, tuple(_cells(row, zone) for row in rows))]


def _cells(row: Row, zone: tzinfo) -> tuple[str, ...]:
    return (
        str(row["seq"]),
        show_time(datetime.fromisoformat(row["at"]), zone),
        str(row["round"] or ""),
        row["event"],
        row["player"] or "",
        excerpt(row["text"], 70),
        row["mark"] or "",
    )
