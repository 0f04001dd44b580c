"""Hold an imported row that a correction, a recovery or a substitution has put in doubt."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from dealer.engine.admission.transfers import lapsing_time
from dealer.engine.history import History
from dealer.inbox.classify import is_bound_to_its_round
from dealer.inbox.import_rows import ImportRow
from dealer.ledger.entries import Asked, FromPlayer, Noted, Resolved, Sent, Submitted
from dealer.ledger.identity import LoggedMessage, may_differ_by_zone
from dealer.parsing.names import Seat
from dealer.parsing.text import fold
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.intentions import may_take_back
from dealer.reader.later_rounds import says_next_round
from dealer.reader.transfers import names_holding


class RowDoubts:
    """The checks of one import's rows. `logged` has the ledger's messages, by entry number."""

    def __init__(
        self, history: History, rows: list[ImportRow], logged: Mapping[int, LoggedMessage]
    ) -> None:
        self._history = history
        self._rows = rows
        self._undone = list(_undone_results(history))
        # By seat, each message that the file puts in another zone, with its time there.
        self._shifted: dict[Seat | None, list[tuple[datetime, LoggedMessage]]] = {}
        for row in rows:
            message = None if row.paste else logged.get(row.seq or 0)
            if message and row.at and may_differ_by_zone(row.at, message.at):
                self._shifted.setdefault(row.seat, []).append((row.at, message))

    def about(self, row: ImportRow) -> str | None:
        """Say why a row can't be taken without asking, or return None."""
        if row.at is None or row.seat is None:
            return None
        if gap := self._voided_gap_after(row.at):
            return f"It may be entry {gap}, which was voided, and has been lost."
        if self._was_away(row.seat, row.at):
            return "It was sent while someone else had their seat."
        if leaver := self._signer_who_has_left(row.raw.text, row.at):
            return f"It names {leaver}, who has given up their seat since it was sent."
        if row.is_undated or row.seq:
            return None
        if self._follows_an_undone_result(row.seat, row.raw.text, row.at):
            return "It was sent after a result that has been undone, so may be for the next round."
        for shown, message in self._shifted.get(row.seat, ()):
            if shown < row.at < message.at:
                return f"It follows entry {message.seq} in its file, which is in another time zone."
        return None

    def may_be_outdated(self, held: ImportRow) -> bool:
        """Return whether held terms have been answered, have lapsed, or may have been replaced."""
        assert held.seq is not None and held.at is not None
        history = self._history
        is_answered = any(
            held.seq in (getattr(each, "entry", None), getattr(each, "answers", None))
            for each in history.entries[held.seq :]
            if isinstance(each, Asked | Noted)
        )
        holdings = history.replay.game.tradable()
        has_said_more = any(
            may_take_back(text) or any(names_holding(text, each) for each in holdings)
            for text in self._sent_after(held.seat, held.at)
        )
        lapses = lapsing_time(history.replay, held.at)
        latest = max(step.entry.at for step in history.replay.steps)
        return is_answered or has_said_more or bool(lapses and lapses < latest)

    def _sent_after(self, seat: Seat | None, at: datetime) -> Iterator[str]:
        """Yield a seat's later messages, from the ledger and from this import."""
        logged = (each for each in self._history.entries if isinstance(each, FromPlayer))
        yield from (each.text for each in logged if each.seat == seat and each.at > at)
        yield from (row.raw.text for row in self._rows if row.seat == seat and (row.at or at) > at)

    def _voided_gap_after(self, sent: datetime) -> int | None:
        """Return a lost entry that was voided after a message was sent, and so may have held it."""
        history = self._history
        voided = (gap.seq for gap in history.gaps if gap.seq in history.voided)
        return next((seq for seq in voided if sent <= history.entry(history.voided[seq]).at), None)

    def _was_away(self, seat: Seat, sent: datetime) -> bool:
        """Return whether a seat's holder had left it by some time, and only later came back."""
        replay = self._history.replay
        holder = replay.roster.name(seat)
        earlier = (each.entry for each in replay.handovers if each.seat == seat)
        has_left = any(
            getattr(each, "player", None) == holder and each.at < sent for each in earlier
        )
        return has_left and replay.holder_when(seat, sent) != holder

    def _signer_who_has_left(self, text: str, sent: datetime) -> str | None:
        """Return someone whom a contract names, if a newcomer would now be bound in their place."""
        if not is_about_a_contract(text):
            return None
        replay = self._history.replay
        later = (each.entry for each in replay.handovers if each.entry.at > sent)
        leavers = (getattr(each, "player", "") for each in later)
        return next((name for name in leavers if name and fold(name) in fold(text)), None)

    def _follows_an_undone_result(self, seat: Seat, text: str, sent: datetime) -> bool:
        if not any(closed <= sent < reopened for closed, reopened in self._undone):
            return False
        replay = self._history.replay
        message = Submitted(at=sent, player=replay.roster.name(seat), text=text)
        return is_bound_to_its_round(replay, message) or says_next_round(text)


def _undone_results(history: History) -> Iterator[tuple[datetime, datetime]]:
    """Yield when each result that was posted and then voided was worked out, and was voided."""
    posted = {each.entry for each in history.entries if isinstance(each, Sent) and not each.to}
    for seq, voiding in history.voided.items():
        if seq in posted and isinstance(history.entry(seq), Resolved):
            yield history.entry(seq).at, history.entry(voiding).at
