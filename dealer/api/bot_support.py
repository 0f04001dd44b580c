"""What the bot needs to take players' messages and to send their answers by itself."""

import hashlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from dealer.api.session import Session
from dealer.engine.history import History, source_of
from dealer.ledger.entries import Entry, Revision, Sent
from dealer.ledger.identity import has_own_id
from dealer.messages import outbox
from dealer.messages.compose import Message
from dealer.parsing.names import Seat, is_discord_id


class Seating(NamedTuple):
    """Who holds each seat, how to reach them on Discord, and which turn it is."""

    key: str  # Tells this ledger from any other.
    title: str
    is_season: bool
    over: bool
    opened: datetime
    seated: dict[str, datetime]  # When each substitute came in.
    channel: int | None
    users: dict[str, int]  # Each linked player's Discord id.
    unlinked: list[str]
    turn: str  # Changes whenever play asks something new, and gives nothing else away.
    turn_opened: datetime
    deadline: datetime | None
    hides_who_is_asked: bool
    dealer_answers: bool

    def since(self, user: int) -> datetime:
        """Return when a user came into the game. Nothing that they sent earlier is for it."""
        return self.seated.get(self.player(user) or "", self.opened)

    def player(self, user: int) -> str | None:
        """Return the player whose Discord id this is, if any."""
        return next((name for name, own in self.users.items() if own == user), None)


def seating(session: Session) -> Seating:
    """Return the game's seating as it is now."""
    with session.store.reading() as loaded:
        return _seating(loaded.history, session.path.name)


def to_relay(session: Session, but_for: Collection[str | None] = ()) -> list[Message]:
    """Return the unsent messages, except those for the readers in `but_for`.

    A receipt that results have overtaken is kept only if the bot took the message that it answers.
    No text follows the clock, since after a restart the bot knows a sent message by its text.
    """
    with session.store.reading() as loaded:
        history = loaded.history
        loaded.refuse_if_results_differ()
        name = history.replay.roster.name
        wanted = {(due.entry.seq, due.audience) for due in outbox.unsent(history)}
        messages = [
            message
            for due in outbox.unsent(history, stale_receipts=True)
            if (name(due.audience) if isinstance(due.audience, Seat) else None) not in but_for
            if (due.entry.seq, due.audience) in wanted or _was_relayed(due.entry)
            for message in outbox.messages_of(history, session.format, due, as_of_now=False)
        ]
        return list(session.sendable(messages))


def is_still_to_relay(session: Session, message: Message) -> bool:
    """Return whether `to_relay` would still list a message."""
    with session.store.reading() as loaded:
        later = loaded.entries[message.entry :]
        is_in_doubt = any(_may_overtake(entry, message) for entry in later)
        return not is_in_doubt or message in to_relay(session)


@contextmanager
def transaction(session: Session) -> Iterator[None]:
    """Keep other writers out, so that what is looked at inside still holds for a write."""
    with session.transaction():
        yield


def has_taken(session: Session, source: str) -> bool:
    """Return whether the message with this id is logged, as first sent or in any edit."""
    with session.store.reading() as loaded:
        return any(f"{each}:".startswith(f"{source}:") for each in loaded.history.sources)


def is_for_now(session: Session, sent: datetime, source: str = "") -> bool:
    """Return whether a message sent then was meant for the present round, phase or lot."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        played = replay.step_of.get(loaded.history.sources.get(source, 0))
        if played and not any(
            step is played for step in replay.steps_of_occasion(replay.occasion_number)
        ):
            return False
        return replay.occasion_at(sent) == replay.occasion_number


def _may_overtake(entry: Entry, message: Message) -> bool:
    """Return whether a later entry may have sent or changed a message.

    This saves listing the whole outbox again before each send.
    """
    if isinstance(entry, Sent):
        return (entry.entry, entry.to, entry.part) == (message.entry, message.to, message.part)
    return isinstance(entry, Revision)


def _was_relayed(entry: Entry) -> bool:
    return has_own_id(filter(None, [source_of(entry)])) or bool(getattr(entry, "settles", None))


def _seating(history: History, name: str) -> Seating:
    replay = history.replay
    game = replay.game
    roster = replay.roster
    ids = {seat: name for name, seat in roster.senders.spellings.items() if is_discord_id(name)}
    bots = history.bot_seats()
    people = [seat for seat in game.seats if seat not in bots]
    turn_opened = replay.clock.turn_opened or history.opening.at
    channel = replay.settings.discord_channel
    return Seating(
        key=_tag(history.opening.hash, name),
        title=replay.title,
        is_season=history.opening.is_season,
        over=game.over,
        opened=min(history.opening.at, history.opening.logged or history.opening.at),
        seated={roster.name(step.seat): step.entry.at for step in replay.handovers if step.seat},
        channel=int(channel) if channel else None,
        users={roster.name(seat): int(ids[seat]) for seat in people if seat in ids},
        unlinked=[roster.name(seat) for seat in people if seat not in ids],
        turn=_tag(replay.occasion_number, turn_opened.isoformat()),
        turn_opened=turn_opened,
        deadline=replay.clock.deadline,
        hides_who_is_asked=not game.over and game.hides_who_is_asked(),
        dealer_answers=game.dealer_answers(),
    )


def _tag(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:8]
