"""Dropping the notices and moves of old steps, and replaying to get them back."""

from functools import cached_property

from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.step import Gist, Step
from dealer.ledger.entries import Entry, Opened


class Forgetter:
    """Takes each step of one replay, from the first after the opening, for as long as is wanted."""

    def __init__(self, replay: Replay, *, keep_gists: bool) -> None:
        self._replay = replay
        self._keep_gists = keep_gists
        self._gists: dict[Gist, Gist] = {}  # Most steps have one of a few, which they can share.
        self._entries: list[Entry] = []
        self._recall = _SecondReplay(replay.rules, replay.opening, self._entries).step
        self._open_moves: list[Step] = []
        self._occasion = replay.occasion_number

    def forget(self, step: Step) -> None:
        if self._keep_gists:
            gist = step.gist()
            step.kept_gist = self._gists.setdefault(gist, gist)
        self._entries.append(step.entry)
        step.recall = self._recall
        del step.notices
        if step.move is not None:
            self._open_moves.append(step)
        if self._replay.occasion_number != self._occasion:
            self._forget_closed_moves()

    def _forget_closed_moves(self) -> None:
        """A move is needed until its round or lot closes, since it may be withdrawn."""
        for step in self._open_moves:
            del step.move
        self._open_moves.clear()
        self._occasion = self._replay.occasion_number


class _SecondReplay:
    """It keeps everything, and plays only as far as the latest step that was asked for."""

    def __init__(self, rules: Rules, opening: Opened, entries: list[Entry]) -> None:
        self._rules = rules
        self._opening = opening
        self._entries = entries

    @cached_property
    def _replay(self) -> Replay:
        return Replay(self._rules, self._opening)

    def step(self, seq: int) -> Step:
        replay = self._replay
        while seq not in replay.step_of:
            replay.apply(self._entries[len(replay.steps) - 1])
        return replay.step_of[seq]
