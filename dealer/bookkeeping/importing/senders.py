"""Deciding whose each message is."""

from datetime import datetime

from dealer import remedies
from dealer.bookkeeping.book import Book
from dealer.bookkeeping.importing.rows import EYE, Row
from dealer.intake.names import Seat
from dealer.remedies import Remark


def find_senders(book: Book, rows: list[Row]) -> None:
    replay = book.history.replay
    senders = replay.roster.senders
    accounts: dict[Seat, set[str]] = {}
    claims = []
    for row in rows:
        letter = row.letter
        by_id = senders.exactly(letter.account)
        by_nickname = senders.exactly(letter.nickname)
        by_name = senders.exactly(letter.sender) or senders.exactly(
            letter.sender.rpartition("#")[0]
        )
        row.seat = None if letter.bot else by_id or by_name or by_nickname
        if row.seat:
            accounts.setdefault(row.seat, set()).add(letter.account)
            claims.append((row, by_id, by_name, by_nickname))
        elif (seat := replay.roster.mentions.exactly(letter.sender)) and _left_after(
            book, seat, row.at
        ):
            row.judge(EYE, f"Sent before the seat passed to {replay.roster.name(seat)}.")
        elif letter.bot or not replay.game.takes_newcomers():
            hint = senders.suggest(letter.sender)
            row.judge(
                "not a player", Remark(hint, remedies.ADD_ALIAS) if hint.startswith("Did") else ""
            )
    for row, by_id, by_name, by_nickname in claims:
        assert row.seat
        shared = len(accounts[row.seat] - {""}) > 1 and not by_name
        if not by_id and (shared or (by_name and by_nickname not in (None, by_name))):
            row.judge(
                EYE,
                f"This account's names don't settle who it is. Alias its id, {row.letter.account}.",
            )


def _left_after(book: Book, seat: Seat, at: datetime | None) -> bool:
    replay = book.history.replay
    handed = (
        step.entry.at
        for step in replay.steps
        if step.entry.event == "substituted" and step.seat == seat
    )
    return (
        at is not None and replay.clock.objection(at) is None and any(at <= when for when in handed)
    )
