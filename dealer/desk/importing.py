"""Logging a whole inbox: what is clear goes in, and nothing is guessed."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from dealer.desk.book import Book
from dealer.desk.doubts import other_round
from dealer.engine.roster import Roster
from dealer.engine.step import Step
from dealer.engine.table_facts import Outdated, Replaces
from dealer.errors import Late, Refusal, excerpt
from dealer.intake.inbox.letter import Inbox, Letter
from dealer.intake.names import Seat
from dealer.intake.text import storable
from dealer.intake.times import AmbiguousDate, TimeReader, date_order, show_time, stamp
from dealer.schemas.entries import Submitted

Verdict = Literal[
    "logged",
    "replaced an earlier one",
    "already in the ledger",
    "late",
    "from an earlier round",
    "not a player",
    "needs your eye",
]
EYE: Verdict = "needs your eye"
_COUNTED = ("logged", "replaced an earlier one", "already in the ledger")


@dataclass
class Row:
    letter: Letter
    at: datetime | None
    seat: Seat | None = None
    verdict: Verdict | None = None
    detail: str = ""
    seq: int | None = None

    def judge(self, verdict: Verdict, detail: object = "") -> None:
        self.verdict, self.detail = verdict, str(detail)


@dataclass
class Imported:
    rows: list[Row]
    warnings: list[str]
    steps: list[Step] = field(default_factory=list)

    def as_json(self, roster: Roster) -> list[dict[str, Any]]:
        return [
            {
                "at": row.at and stamp(row.at),
                "sender": row.letter.sender,
                "player": row.seat and roster.name(row.seat),
                "text": row.letter.text,
                "outcome": row.verdict,
                "detail": row.detail,
                "seq": row.seq,
            }
            for row in self.rows
        ]


def import_inboxes(book: Book, inboxes: Sequence[tuple[Inbox, TimeReader]]) -> Imported:
    """Call inside `book.writing`."""
    rows = _merged(_timed(inbox, times) for inbox, times in inboxes)
    imported = Imported(rows, list(dict.fromkeys(warning for inbox, _ in inboxes for warning in inbox.warnings)))
    _find_senders(book, rows)
    _find_logged(book, rows)
    # Out of its turn a move means something else, so nothing older than what is logged is played.
    in_turn = not book.history.replay.game.simultaneous
    last_logged = {row.seat: index for index, row in enumerate(rows) if row.seq and in_turn}
    last_of_all, turn_opened = max(last_logged.values(), default=-1), book.history.replay.clock.turn_opened
    for index, row in enumerate(rows):
        overtaken = index < (last_of_all if row.at == turn_opened else last_logged.get(row.seat, -1))
        if row.verdict is None and (step := _log(book, row, overtaken=overtaken)):
            imported.steps.append(step)
    imported.warnings += _unreadable_last_words(book, rows)
    return imported


def _timed(inbox: Inbox, times: TimeReader) -> list[Row]:
    times = replace(times, order=times.order or date_order(letter.when for letter in inbox.letters))
    rows = []
    for letter in inbox.letters:
        row = Row(letter._replace(sender=storable(letter.sender), text=storable(letter.text)), None)
        try:
            row.at = times.read(letter.when)
        except AmbiguousDate:
            raise
        except Refusal as refusal:
            row.detail = str(refusal)
        rows.append(row)
    # In a newest-first file, messages with equal times are newest first too.
    known = [row.at for row in rows if row.at]
    newest_first = inbox.kind.startswith("phpBB") if len(set(known)) < 2 else known[0] > known[-1]
    return rows[::-1] if newest_first else rows


def _merged(files: Iterable[list[Row]]) -> list[Row]:
    """All the rows by time, counting once those that overlapping files share."""
    merged: dict[tuple[Any, ...], Row] = {}
    for rows in files:
        seen: Counter[tuple[Any, ...]] = Counter()
        for row in rows:
            key = (row.letter.sender, row.at, row.letter.text)
            seen[key] += 1
            merged.setdefault((*key, seen[key]), row)
    timed = sorted((row for row in merged.values() if row.at), key=lambda row: row.at or datetime.min)
    return timed + [row for row in merged.values() if not row.at]


def _find_senders(book: Book, rows: list[Row]) -> None:
    replay = book.history.replay
    senders = replay.roster.senders
    accounts: dict[Seat, set[str]] = {}
    claims = []
    for row in rows:
        letter = row.letter
        by_id, by_nickname = senders.exactly(letter.account), senders.exactly(letter.nickname)
        by_name = senders.exactly(letter.sender) or senders.exactly(letter.sender.rpartition("#")[0])
        row.seat = None if letter.bot else by_id or by_name or by_nickname
        if row.seat:
            accounts.setdefault(row.seat, set()).add(letter.account)
            claims.append((row, by_id, by_name, by_nickname))
        elif (seat := replay.roster.mentions.exactly(letter.sender)) and _left_after(book, seat, row.at):
            row.judge(EYE, f"Sent before the seat passed to {replay.roster.name(seat)}.")
        elif letter.bot or replay.game.phase != "lobby":
            hint = senders.suggest(letter.sender)
            row.judge("not a player", f"{hint} If so, use `dealer alias`." if hint.startswith("Did") else "")
    for row, by_id, by_name, by_nickname in claims:
        assert row.seat
        shared = len(accounts[row.seat] - {""}) > 1 and not by_name
        if not by_id and (shared or (by_name and by_nickname not in (None, by_name))):
            row.judge(EYE, f"This account's names don't settle who it is. Alias its id, {row.letter.account}.")


def _left_after(book: Book, seat: Seat, at: datetime | None) -> bool:
    replay = book.history.replay
    handed = (step.entry.at for step in replay.steps if step.entry.event == "substituted" and step.seat == seat)
    return at is not None and replay.clock.objection(at) is None and any(at <= when for when in handed)


def _find_logged(book: Book, rows: list[Row]) -> None:
    """Voided and amended entries count too, so that importing again never brings one back."""
    logged: dict[tuple[Seat | None, str], list[Submitted]] = {}
    for step in book.history.announced:
        if isinstance(step.entry, Submitted):
            logged.setdefault((step.seat, _gist(step.entry.text)), []).append(step.entry)
    mentions = book.history.replay.roster.mentions
    times = sorted(entry.at for entries in logged.values() for entry in entries)

    def same_as_shown(at: datetime, entry: Submitted) -> bool:
        """A page shows whole minutes or seconds where an export has milliseconds."""
        earlier, later = sorted([at, entry.at])
        shown_to = timedelta() if earlier.microsecond else timedelta(seconds=1 if earlier.second else 60)
        # If finer times were logged in between, the entry's own was exact.
        return later - earlier < shown_to and bisect_left(times, at) <= bisect_right(times, entry.at)

    for same_time in (lambda at, entry: at == entry.at, same_as_shown):
        for row in rows:
            seat = row.seat or mentions.exactly(row.letter.sender)
            twins = logged.get((seat, _gist(row.letter.text)), []) if row.seq is None else []
            if twin := next((entry for entry in twins if row.at and same_time(row.at, entry)), None):
                twins.remove(twin)
                row.seq = twin.seq
                row.judge("already in the ledger", f"entry {twin.seq}")
    for row in rows:
        twins = logged.get((row.seat, _gist(row.letter.text)), [])
        undated = row.verdict is None and not re.search(r"\d{4}|\d/\d", row.letter.when)
        if undated and any(row.at and not (row.at - twin.at) % timedelta(days=1) for twin in twins):
            row.judge(EYE, "The same words are logged at the same time on another day. Check --today.")


def _gist(text: str) -> str:
    return " ".join(text.split())


def _log(book: Book, row: Row, *, overtaken: bool) -> Step | None:
    replay, letter = book.history.replay, row.letter
    in_turn, turn_opened = not replay.game.simultaneous, replay.clock.turn_opened
    if row.at is None:
        row.judge(EYE, row.detail)
    elif overtaken or (in_turn and turn_opened and row.at < turn_opened):
        row.judge("from an earlier round", "Play has moved on since it was sent.")
    elif objection := replay.clock.objection(row.at):
        row.judge("late" if isinstance(objection, Late) else "from an earlier round")
    elif replay.game.over:
        row.judge("late" if row.at > replay.steps[-1].entry.at else "from an earlier round", "The game is over.")
    elif (doubt := letter.doubt or other_round(letter.text, replay)) or not letter.text or (letter.edited and in_turn):
        row.judge(EYE, doubt or ("It was edited afterwards." if letter.text else "It has no text."))
    else:
        try:
            name = replay.roster.name(row.seat) if row.seat else letter.sender
            step = book.add(Submitted(at=row.at, player=name, text=letter.text))
        except Refusal as refusal:
            row.judge(EYE, refusal)
            return None
        told = step.told(step.seat) if step.seat else []
        row.seat, row.seq = step.seat, step.entry.seq
        row.judge("replaced an earlier one" if Replaces() in told else "logged", f"read as {step.move}")
        row.detail += "; but a later one counts" * (Outdated() in told)
        if row.at < replay.opening.at:
            book.warnings.append("Some messages that were logged are dated before the game opened. Check the dates.")
        return step
    return None


def _unreadable_last_words(book: Book, rows: list[Row]) -> list[str]:
    replay = book.history.replay
    game, opened = replay.game, replay.clock.turn_opened
    counting: dict[Seat | None, Submitted] = {}
    for step in reversed(replay.steps):
        if step.round != game.round or step.phase != game.phase:
            break
        entry, later = step.entry, counting.get(step.seat)
        if (
            isinstance(entry, Submitted)
            and (not later or entry.at > later.at)
            and (game.simultaneous or not opened or entry.at > opened)
        ):
            counting[step.seat] = entry
    last = {row.seat: row for row in rows if row.seat and row.verdict in (EYE, *_COUNTED)}
    return [
        f'CHECK {replay.roster.name(seat)}: their latest message, "{excerpt(row.letter.text)}", was NOT logged, '
        f'so an earlier one still counts: "{excerpt(old.text)}", sent {show_time(old.at, replay.clock.zone)}.'
        for seat, row in last.items()
        if row.verdict == EYE and (old := counting.get(seat)) and (row.at is None or row.at >= old.at)
    ]
