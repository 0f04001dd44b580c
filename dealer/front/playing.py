"""Moving a game on."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from dealer.bookkeeping.bots import move_for, play_bots
from dealer.bookkeeping.doubts import doubts_about
from dealer.bookkeeping.gaps import gap_for
from dealer.engine.admission import sender
from dealer.errors import Misuse, Paused
from dealer.front.correcting import Correcting
from dealer.front.door import Outcome, When, tidy
from dealer.intake.text import storable
from dealer.intake.times import now
from dealer.schemas import entries
from dealer.simulation.strategies import find_strategy


class Playing(Correcting):
    def submit(
        self,
        player: str,
        text: str | None = None,
        *,
        move: Mapping[str, Any] | None = None,
        source: str | None = None,
        at: When = None,
        anyway: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Log a player's `text`, or a `move` made from an offer. No `source` is taken twice."""
        if (text is None) == (move is None):
            raise Misuse("Give either the player's text or a move.")
        with self._book.writing(dry_run=dry_run) as history:
            seat = sender(history.replay, storable(player))
            entry = entries.Submitted(
                at=self._time(at),
                player=history.replay.roster.name(seat),
                text=storable(text or ""),
                move=None if move is None else dict(move),
                anyway=anyway,
                source=tidy(source or "") or None,
            )
            sent = None if at is None else entry.at
            if entry.text and (gap := gap_for(history, seat, sent)):
                return self._correct(_sent_again(gap, entry, sent), void_later=False)
            try:
                return self._play(entry)
            except Paused as pause:
                if not dry_run:
                    raise
                warning = f"That is how it reads, but it would be refused just now. {pause}"
                self._book.warnings.append(warning)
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
        with self._book.writing(dry_run=dry_run) as history:
            seat = history.replay.roster.find(player)
            entrant = find_strategy(history.rules.game, strategy)
            step = move_for(self._book, seat, entrant, self._time(at), anyway=anyway)
            return self._outcome([step, *play_bots(self._book, step.entry.at)])

    def resolve(self, *, force: bool = False, at: When = None, dry_run: bool = False) -> Outcome:
        with self._book.writing(dry_run=dry_run) as history:
            when = self._time(at)
            # After a correction a strategy may be awaited. In turns, its move is all that is due.
            steps = play_bots(self._book, when)
            if steps and not history.replay.game.simultaneous:
                return self._outcome(steps)
            return self._play(entries.Resolved(at=when, force=force))

    def finish(self, reason: str = "", *, at: When = None, dry_run: bool = False) -> Outcome:
        with self._book.writing(dry_run=dry_run):
            return self._log(entries.Finished(at=self._time(at), reason=tidy(reason)))

    def _play(self, entry: entries.Entry) -> Outcome:
        doubts = list(doubts_about(entry, self._book.history.replay))
        step = self._book.add(entry)
        outcome = self._outcome([step, *play_bots(self._book, entry.at)])
        self._book.warnings += doubts
        return outcome


def _sent_again(
    gap: entries.Lost, move: entries.Submitted, sent: datetime | None
) -> entries.Amended:
    return entries.Amended(
        at=now(),
        entry=gap.seq,
        reason="It was lost, and has been sent again.",
        text=move.text,
        player=move.player,
        sent=sent,
        anyway=move.anyway,
        source=move.source,
    )
