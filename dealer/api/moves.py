"""Moving a game on."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from dealer import remedies
from dealer.api import decisions
from dealer.api.corrections import Correcting
from dealer.api.decisions import refuse_to_send_balances
from dealer.api.session import Outcome, When, tidy, tidy_reason
from dealer.catalogue.strategies import find_strategy
from dealer.engine import review_queue
from dealer.engine.admission.checks import sender
from dealer.engine.admission.corrections import place_for
from dealer.errors import Misuse, Paused, Refusal, Repeated
from dealer.inbox.classify import as_meant, gap_for, to_hold
from dealer.inbox.repeated_messages import Repeats
from dealer.ledger import entries
from dealer.parsing.names import Seat
from dealer.parsing.text import storable
from dealer.parsing.times import now
from dealer.reports.likely_slips import about_finishing, doubts_about
from dealer.store.bots import move_for, play_bots


class Playing(Correcting):
    def submit(
        self,
        player: str,
        text: str | None = None,
        *,
        meaning: str | None = None,
        move: Mapping[str, Any] | None = None,
        keep: bool = False,
        source: str | None = None,
        at: When = None,
        anyway: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Log a player's `text`, or a `move` made from an offer. No `source` is taken twice.

        `meaning` is read in the text's place. With `keep`, a text that is refused is held.
        `anyway` takes one that is late, or that has the words of one that is logged already.
        """
        if (text is None) == (move is None):
            raise Misuse("Give either the player's text or a move.")
        with self._book.writing(dry_run=dry_run) as history:
            seat = sender(history.replay, storable(player))
            entry = entries.Submitted(
                at=self._time(at),
                player=history.replay.roster.name(seat),
                text=storable(text or ""),
                meaning=None if meaning is None else self._meaning(meaning),
                move=None if move is None else dict(move),
                anyway=anyway,
                source=tidy(source or "") or None,
                undated=at is None and not source and text is not None,
            )
            sent = None if at is None else entry.at
            if entry.text and (gap := gap_for(history, seat, sent)):
                return self._correct(_sent_again(gap, entry, sent), void_later=False)
            try:
                decisions.refuse_if_before_the_game(entry, history.replay)
                return self._if_logged(entry, seat) or self._play(as_meant(history.replay, entry))
            except Refusal as refusal:
                return self._after_refusal(entry, refusal, keep=keep, dry_run=dry_run)

    def _if_logged(self, entry: entries.Submitted, seat: Seat) -> Outcome | None:
        """Answer for a message that the ledger has already, and give it its true time."""
        history = self._book.history
        if not entry.text or entry.source in history.sources:
            return None
        repeats = Repeats(history)
        if not entry.undated:
            for paste in repeats.pastes_of(seat, entry.text, entry.at):
                is_played = paste.seq in history.replay.step_of
                if is_played and not entry.meaning and not repeats.doubt_about(paste, entry.at):
                    self._book.warnings.append(
                        f"That is entry {paste.seq}, which now has this time."
                    )
                    before = history.replay
                    dated = self._log(repeats.dating(paste, entry.at, entry.source))
                    self._warn_if_redated(before)
                    move = self._outcome([history.replay.step_of[paste.seq]])
                    return replace(move, seq=dated.seq, messages=dated.messages or move.messages)
        if entry.anyway:
            return None
        twin = (
            repeats.pending_twin(seat, entry.text) if entry.undated and not entry.meaning else None
        )
        if twin is None:
            return None
        self._book.warnings.append(f"That is entry {twin.seq} again, so nothing new is logged.")
        return self._outcome([history.replay.step_of[twin.seq]])

    def _after_refusal(
        self, entry: entries.Submitted, refusal: Refusal, *, keep: bool, dry_run: bool
    ) -> Outcome:
        replay = self._book.history.replay
        is_taken = isinstance(refusal, Repeated) and not refusal.remedies
        may_hold = entry.text and not replay.game.over and not is_taken
        if keep and may_hold:
            held = to_hold(replay, replace(entry, text=tidy(entry.text)), refusal.cause)
            details = {"why": held.why, "suggestion": held.suggestion}
            return Outcome(self._book.add(held).entry.seq, [], held=details, player=held.player)
        if isinstance(refusal, Paused) and dry_run:
            warning = f"That is how it reads, but it would be refused just now. {refusal}"
            self._book.warnings.append(warning)
            return Outcome(entry.seq, [], entry.move)
        if refusal.suggestion:
            confirm = remedies.CONFIRM.about(meaning=refusal.suggestion["text"])
            refusal.remedies += (confirm, remedies.KEEP)
        elif may_hold and entry.move is None and not refusal.remedies:
            refusal.remedies = (remedies.GIVE_MEANING, remedies.KEEP)
        raise refusal

    def _meaning(self, meaning: str) -> str:
        if not meaning.strip():
            raise Refusal("The meaning is empty. Give the move in plain words.")
        return tidy(meaning)

    def withdraw(
        self, player: str, *, at: When = None, anyway: bool = False, dry_run: bool = False
    ) -> Outcome:
        """Take back a pending secret move, where a move may be replaced."""
        with self._book.writing(dry_run=dry_run):
            entry = entries.Withdrawn(
                at=self._time(at), player=player, anyway=anyway, undated=at is None
            )
            return self._play(entry)

    def insert(
        self,
        player: str,
        text: str,
        at: datetime | str,
        reason: str,
        *,
        meaning: str | None = None,
        anyway: bool = False,
        void_later: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Log a message that was overlooked, in the round in which it was sent."""
        with self._book.writing(dry_run=dry_run) as history:
            roster = history.replay.roster
            move = entries.Submitted(
                at=self._time(at),
                player=roster.name(roster.mentions.find(player)),
                text=tidy(text),
                meaning=None if meaning is None else self._meaning(meaning),
                anyway=anyway,
            )
            return self._where_it_belongs(move, tidy_reason(reason), void_later=void_later)

    def _where_it_belongs(
        self, move: entries.Submitted, reason: str, *, void_later: bool
    ) -> Outcome:
        """In a round that is still open, nothing needs correcting."""
        replay = self._book.history.replay
        is_open = replay.occasion_at(move.at) == replay.occasion_number
        meant = as_meant(replay, move)
        if isinstance(meant, entries.Proposed | entries.Transferred) and not is_open:
            return self._play(replace(meant, anyway=True))  # A transfer belongs to no round.
        if is_open:
            return self._play(meant)
        place = place_for(replay, move.at)
        insertion = entries.Inserted(
            at=move.reviewed or now(),
            entry=place.entry.seq,
            reason=reason,
            player=place.name(replay.roster.find(move.player)),
            text=move.text,
            meaning=move.meaning,
            sent=move.at,
            anyway=move.anyway,
            settles=move.settles,
        )
        return self._correct(insertion, void_later=void_later, anyway=move.anyway)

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
            if history.replay.game.over:
                raise Refusal("The game is over.", remedies.REOPEN)
            seat = history.replay.roster.find(player)
            entrant = find_strategy(history.rules.match_class, strategy)
            step = move_for(self._book, seat, entrant, self._time(at), anyway=anyway)
            return self._outcome([step, *play_bots(self._book, step.entry.at)])

    def resolve(
        self,
        *,
        force: bool = False,
        anyway: bool | Collection[int] = False,
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        """Close the round. `force` goes on without those who have sent nothing.

        `anyway` goes past held messages that may be moves: all of them, or the entries listed.
        """
        with self._book.writing(dry_run=dry_run) as history:
            refuse_to_send_balances(self._book)
            when = self._time(at)
            # After a correction a strategy may be awaited. In turns, its move is all that is due.
            steps = play_bots(self._book, when)
            if steps and not history.replay.game.simultaneous:
                return self._outcome(steps)
            decisions.refuse_if_moves_are_held(history, anyway)
            # Someone whose message is passed over is not waited for either.
            passed = {held.seat for held in review_queue.possible_moves(history)}
            awaited = history.replay.game.waiting_for() if passed else []
            force |= bool(awaited) and passed.issuperset(awaited)
            return self._play(entries.Resolved(at=when, force=force))

    def finish(
        self,
        reason: str = "",
        *,
        winners: Sequence[str] = (),
        at: When = None,
        dry_run: bool = False,
    ) -> Outcome:
        """End the game on its standings, or with the `winners` named."""
        with self._book.writing(dry_run=dry_run) as history:
            refuse_to_send_balances(self._book)
            unplayed = list(about_finishing(history))
            entry = entries.Finished(at=self._time(at), reason=tidy(reason), winners=tuple(winners))
            if history.opening.is_season:
                from dealer.seasons.stale_settlements import refuse_if_reopened

                refuse_if_reopened(self._book)
                self._warn_of_stale_settlements()
            outcome = self._log(entry)
            if not winners:
                decisions.refuse_if_a_loser_would_win(reason, history.replay)
            self._book.warnings += unplayed
            return outcome

    def _play(self, entry: entries.Entry) -> Outcome:
        if isinstance(entry, entries.Proposed | entries.Transferred):
            from dealer.inbox.repeated_payments import check_transfer

            check_transfer(self._book, entry)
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
        meaning=move.meaning,
        player=move.player,
        sent=sent,
        anyway=move.anyway,
        source=move.source,
    )
