"""The check for a single message that the ledger already has, so that it counts once.

A paste shows no time, and an export does. Whichever comes first, they are one message, and it
counts from the export's time.
"""

from collections.abc import Collection, Iterable
from datetime import datetime

from dealer import remedies
from dealer.engine.history import History
from dealer.engine.transfer_terms import Terms
from dealer.errors import Repeated
from dealer.ledger.entries import Dated, Withdrawn
from dealer.ledger.identity import (
    CLOCKS_DIFFER_BY,
    WINDOW,
    LoggedMessage,
    logged_messages,
    words_of,
)
from dealer.parsing.names import Seat
from dealer.parsing.times import now, show_time
from dealer.reader.common_requests import is_withdrawal


class Repeats:
    """The messages in a ledger, by their seat and words. `but_for` are entries to leave out."""

    def __init__(self, history: History, but_for: Collection[int | None] = ()) -> None:
        self._history = history
        self.by_entry = logged_messages(history.entries, history.voided)
        left_out = {id(self.by_entry[seq]) for seq in but_for if seq in self.by_entry}
        self._by_words: dict[str, list[LoggedMessage]] = {}
        for seq, message in self.by_entry.items():
            if seq == message.first.seq and id(message) not in left_out:
                for words in message.wordings:
                    self._by_words.setdefault(words, []).append(message)

    def like(self, seat: Seat | None, text: str) -> list[LoggedMessage]:
        """Return the seat's messages that have these words, oldest first."""
        return [
            each for each in self._by_words.get(words_of(text), ()) if self._seat_of(each) == seat
        ]

    def first_logged_as(self, seat: Seat | None, text: str) -> list[LoggedMessage]:
        """Return what `like` does, and those that an amendment has since given to another seat."""
        return [
            each
            for each in self._by_words.get(words_of(text), ())
            if seat in (self._seat_of(each), self._history.bare_step(each.first).seat)
        ]

    def claim(self, message: LoggedMessage) -> None:
        """Take a message out, once it is known which row of an inbox it is."""
        for words in message.wordings:
            self._by_words[words] = [each for each in self._by_words[words] if each is not message]

    def times(self) -> Iterable[datetime]:
        """Return the times of the messages that have not been claimed."""
        return (each.at for messages in self._by_words.values() for each in messages)

    def _played_in(self, message: LoggedMessage) -> int:
        """Return a message's entry, or the one that played it if it was an order in advance."""
        played = self._history.replay.step_of
        own = (seq for seq, each in self.by_entry.items() if each is message and seq in played)
        return max((seq for seq in own if played[seq].move is not None), default=message.seq)

    def _seat_of(self, message: LoggedMessage) -> Seat | None:
        played = self._history.replay.step_of.get(message.seq)
        return (played or self._history.bare_step(message.first)).seat

    # A message that comes with its time

    def pastes_of(self, seat: Seat | None, text: str, sent: datetime) -> list[LoggedMessage]:
        """Return the messages with no time that may be this one, latest first."""
        occasion = self._history.replay.occasion_at(sent)
        like = self.like(seat, text)
        if is_withdrawal(text):  # The dealer may have acted on it, and logged no words.
            like += [each for each in self.like(seat, "") if isinstance(each.first, Withdrawn)]
        return [
            each
            for each in sorted(like, key=lambda each: each.seq, reverse=True)
            if each.is_undated and sent <= each.latest_time + CLOCKS_DIFFER_BY
            if occasion in self._possible_occasions(each)
        ]

    def imported_at(self, seat: Seat | None, text: str, sent: datetime) -> LoggedMessage | None:
        """Return the message that counts, if an import has logged these words at this time."""
        played = (
            each for each in self.like(seat, text) if each.seq in self._history.replay.step_of
        )
        imported = (each for each in played if each.account is not None and each.says(text))
        return next((each for each in imported if each.at == sent), None)

    def _possible_occasions(self, paste: LoggedMessage) -> range:
        """Return the occasions in which a paste may really have been sent.

        A lot that a pasted move closed may have closed at any time before it was pasted.
        """
        replay = self._history.replay
        first = last = self._occasion_of(paste)
        while first and getattr(replay.steps_of_occasion(first - 1)[-1].entry, "undated", False):
            first -= 1
        return range(first, last + 1)

    def _occasion_of(self, message: LoggedMessage) -> int:
        replay = self._history.replay
        played = replay.step_of.get(message.seq)
        return replay.occasion_of(played) if played else replay.occasion_at(message.at)

    def doubt_about(self, paste: LoggedMessage, text: str, sent: datetime) -> str | None:
        """Say why a paste can't be taken for the message sent at this time without asking."""
        if paste.seq in self._history.voided:
            return f"Entry {paste.seq} has the same words and no time, and was voided."
        if not paste.says(text) and words_of(text) in paste.wordings:
            return f"Entry {paste.seq} has no time, and had the same words until it was amended."
        if not self._history.replay.game.has_rounds and paste.at - sent >= WINDOW:
            return f"Entry {paste.seq} has the same words and no time, but was logged days later."
        return None

    def dating(
        self, paste: LoggedMessage, sent: datetime, source: str | None, account: str | None = None
    ) -> Dated:
        """Return the entry that gives a paste its true time."""
        played = self._history.replay.step_of.get(paste.seq)
        # A turn started the next player's clock, so it keeps the time at which it was logged.
        counts = (
            played is None
            or played.is_side_action
            or isinstance(played.entry, Terms)
            or (played.private and not played.pin)
        )
        return Dated(
            at=now(),
            entry=paste.seq,
            reason="It has come again, with the time at which it was sent.",
            sent=sent,
            counts=counts,
            source=source,
            account=account,
        )

    # A message that comes with none

    def pending_duplicate(self, seat: Seat, text: str) -> LoggedMessage | None:
        """Return the seat's pending move, if it has these words.

        Refuse the words of a move that it has replaced: they may be the old message pasted again,
        or a change of mind.
        """
        replay = self._history.replay
        pending = (
            None if replay.game.over or seat not in replay.game.seats else replay.pending_step(seat)
        )
        like = self.like(seat, text)
        if pending is None or not like:
            return None
        for message in like:
            if self._played_in(message) == pending.entry.seq:
                if message.says(text):
                    return message
                cause = f"Entry {message.seq} had the same words, until it was amended."
                raise Repeated(cause, remedies.SENT_AGAIN)
        replaced = self._history.superseded()
        in_play = {step.entry.seq for step in replay.steps_of_occasion(replay.occasion_number)}
        for message in like:
            if (seq := self._played_in(message)) in replaced and seq in in_play:
                cause = (
                    f"{self._same_words(message)}, and entry {pending.entry.seq} has replaced it."
                )
                raise Repeated(cause, remedies.SENT_AGAIN)
        return None

    def refuse_if_last_turn_again(self, seat: Seat, text: str) -> None:
        """Refuse the words of a seat's last turn in this round or lot, if it came in an import.

        They may be that message pasted again, though a turn such as "pass" often does recur.
        """
        replay = self._history.replay
        steps = replay.steps_of_occasion(replay.occasion_number)
        own = [step for step in steps if step.seat == seat and step.move is not None]
        for message in self.like(seat, text) if own and own[-1].phase == replay.game.phase else ():
            if message.account is not None and self._played_in(message) == own[-1].entry.seq:
                raise Repeated(f"{self._same_words(message)}.", remedies.SENT_AGAIN)

    def _same_words(self, message: LoggedMessage) -> str:
        when = show_time(message.at, self._history.replay.clock.zone)
        return f"Entry {message.seq}, from {when}, has the same words"
