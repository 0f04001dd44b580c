"""Where play is, for a front end's prompts and advice."""

from datetime import datetime
from typing import NamedTuple

from dealer.engine import review_queue
from dealer.engine.history import History
from dealer.parsing.names import Names, Seat
from dealer.parsing.times import now


class Situation(NamedTuple):
    """For the dealer alone: in a sealed round, who has moved is a secret."""

    title: str
    headline: str
    round: int
    is_season: bool
    over: bool
    winners: list[str]
    read_only: bool  # Today's replay differs from what was pinned.
    simultaneous: bool
    takes_newcomers: bool
    deadline: datetime | None
    deadline_has_passed: bool
    paused: bool
    held: int
    is_held_up: bool  # A held message may be a move of this round.
    waiting_for: list[str]
    to_move: list[str]
    names: Names[Seat]
    vocabulary: list[str]

    @classmethod
    def of(cls, history: History) -> "Situation":
        replay = history.replay
        game = replay.game
        return cls(
            title=game.title,
            round=game.round,
            is_season=history.opening.is_season,
            deadline=replay.clock.deadline,
            headline="game over" if game.over else game.headline(),
            over=game.over,
            winners=list(map(replay.roster.name, game.winners)),
            read_only=bool(history.mismatches),
            simultaneous=game.simultaneous,
            takes_newcomers=game.takes_newcomers(),
            deadline_has_passed=replay.clock.has_passed(now()),
            paused=replay.clock.paused_at is not None,
            held=len(review_queue.waiting(history)),
            is_held_up=bool(review_queue.possible_moves(history)),
            waiting_for=[] if game.over else list(map(replay.roster.name, game.waiting_for())),
            to_move=[] if game.over else list(map(replay.roster.name, game.to_move())),
            names=replay.roster.senders,
            vocabulary=game.vocabulary(),
        )
