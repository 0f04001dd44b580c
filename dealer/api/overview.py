"""Say where play is, for a door that keeps a game on the dealer's screen."""

from datetime import datetime
from itertools import islice
from typing import Literal, NamedTuple

from dealer.api.session import Session
from dealer.engine import review_queue
from dealer.engine.facts import EVERYONE, renamed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.signatures import drafts
from dealer.ledger.entries import Sent
from dealer.messages.compose import Composer, Message
from dealer.parsing.names import Names, Seat
from dealer.parsing.times import now, show_time

State = Literal["missing", "moved", "idle", "out"]


class Situation(NamedTuple):
    """Where play is, and who is awaited.

    It is for the dealer alone: in a sealed round, who has moved is a secret.
    """

    title: str
    headline: str
    round: int
    is_season: bool
    over: bool
    winners: list[str]
    read_only: bool  # Today's replay differs from what was pinned.
    simultaneous: bool
    has_side_actions: bool  # Some moves take effect at once, even in a sealed round.
    takes_newcomers: bool
    deadline: datetime | None
    deadline_has_passed: bool
    paused: bool
    held: int
    to_review: int  # The held messages, the questions and the contracts to confirm.
    is_held_up: bool  # A held message may be a move of this round.
    waiting_for: list[str]
    to_move: list[str]
    names: Names[Seat]
    vocabulary: list[str]
    timezone: str  # In which a typed time is read.

    @classmethod
    def of(cls, history: History) -> "Situation":
        """Return the situation at the end of a history."""
        replay = history.replay
        game = replay.game
        held = review_queue.waiting(history)
        signed = [draft for draft in drafts(replay, now()) if not draft.missing]
        return cls(
            title=replay.title,
            round=game.round,
            is_season=history.opening.is_season,
            deadline=replay.clock.deadline,
            headline="game over" if game.over else game.headline(),
            over=game.over,
            winners=list(map(replay.roster.name, game.winners)),
            read_only=bool(history.mismatches),
            simultaneous=game.simultaneous,
            has_side_actions=game.has_side_actions(),
            takes_newcomers=game.takes_newcomers(),
            deadline_has_passed=replay.clock.has_passed(now()),
            paused=replay.clock.paused_at is not None,
            held=len(held),
            to_review=len({each.seq for each in (*held, *review_queue.questions(history))})
            + len(signed),
            is_held_up=bool(review_queue.possible_moves(history)),
            waiting_for=[] if game.over else list(map(replay.roster.name, game.waiting_for())),
            to_move=[] if game.over else list(map(replay.roster.name, game.to_move())),
            names=replay.roster.senders,
            vocabulary=game.vocabulary(),
            timezone=replay.settings.timezone,
        )


class SeatStatus(NamedTuple):
    """Whether one seat has moved, and what it sent. It is for the dealer alone."""

    name: str
    state: State
    is_bot: bool
    holdings: list[str]  # Those that can be adjusted.
    move: str | None = None  # A secret one, that has yet to take effect.
    entry: int | None = None


def page_token(session: Session) -> str:
    """Return a token for the latest entry, ignoring `sent` entries.

    Forms use it to detect a stale page.
    """
    with session.store.reading() as loaded:
        last = next(each for each in reversed(loaded.entries) if not isinstance(each, Sent))
        return f"{last.seq}-{last.hash[-8:]}"


def players(session: Session) -> list[str]:
    """Return who holds each seat, in seat order."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        return list(map(replay.roster.name, replay.game.seats))


def seat_statuses(session: Session) -> list[SeatStatus]:
    """Return the status of each seat, in seat order."""
    with session.store.reading() as loaded:
        replay = loaded.history.replay
        bots = loaded.history.bot_seats()
        missing = set() if replay.game.over else set(replay.game.to_move())
        return [
            _seat_status(replay, seat, is_missing=seat in missing, is_bot=seat in bots)
            for seat in replay.game.seats
        ]


def to_read_aloud(session: Session, count: int) -> list[Message]:
    """Return the latest public posts in plain text, newest first and without codes."""
    with session.store.reading() as loaded:
        history = loaded.history
        composer = Composer(history.replay, "plain", with_proofs=False)
        steps = map(history.current_step, reversed(history.entries_with_messages()))
        posts = (post for step in steps for post in composer.messages([step], EVERYONE))
        return list(islice(posts, count))


def local_time(session: Session, at: datetime) -> str:
    """Return a time in words, in the game's zone."""
    with session.store.reading() as loaded:
        return show_time(at, loaded.history.replay.clock.zone)


def _seat_status(replay: Replay, seat: Seat, *, is_missing: bool, is_bot: bool) -> SeatStatus:
    game = replay.game
    name = replay.roster.name(seat)
    holdings = list(game.adjustable(seat))
    if not game.takes_moves_from(seat) or seat in replay.removed:
        return SeatStatus(name, "out", is_bot, holdings)
    pending = None if game.over else replay.pending_step(seat)
    if pending is None:
        return SeatStatus(name, "missing" if is_missing else "idle", is_bot, holdings)
    move = str(renamed(pending.move, replay.roster.holders))
    state: State = "missing" if is_missing else "moved"
    return SeatStatus(name, state, is_bot, holdings, move, pending.entry.seq)


def situation(session: Session) -> Situation:
    """Return where play is now."""
    with session.store.reading() as loaded:
        return Situation.of(loaded.history)
