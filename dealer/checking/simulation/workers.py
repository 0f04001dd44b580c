"""Worker processes that share a tournament's games, watched for a strategy that never returns."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, NamedTuple

from dealer import remedies
from dealer.checking.simulation.match import Foul, ScriptLine
from dealer.checking.simulation.statistics import Totals
from dealer.checking.simulation.tournament import Referee, Tournament
from dealer.errors import DealerError, Refusal, describe_bug

# The places in a worker's shared `slot`: the game that it is on, the seat whose strategy is
# running, its calls to strategies so far, its games done, and the game to stop before.
_GAME, _SEAT, _CALLS, _DONE, _STOP_AT = range(5)
_NOBODY = -1
_MOST_AWAITED = 60  # Windows can wait on only 63 things. The rest are looked at just as often.


class PlayedGames(NamedTuple):
    """The totals of some or all of the games, with the moves of game 0 if it is among them."""

    totals: Totals
    first_script: list[ScriptLine]


class Fouled(NamedTuple):
    """A foul, with the number of the game in which it happened."""

    game: int
    foul: Foul


class _Failed(NamedTuple):
    """An error on its way from a worker to the watcher."""

    cause: str
    offered_remedies: tuple[remedies.Remedy, ...] = ()

    @classmethod
    def of(cls, error: DealerError) -> "_Failed":
        """Return an error in a form that can be sent down a pipe."""
        # A remedy's default details are a read-only view, which can't be pickled.
        return cls(error.cause, tuple(each.about(**each.details) for each in error.remedies))


def play_all(
    tournament: Tournament, workers: int, timeout: float, progress: Callable[[int], None]
) -> PlayedGames | Fouled:
    """Play every game and return the totals, or else the foul in the lowest-numbered game."""
    pool: list[_Worker] = []
    whole = PlayedGames(Totals(len(tournament.strategies)), [])
    fouls: list[Fouled] = []
    try:
        for first in range(workers):
            pool.append(_Worker(tournament, first, workers))
        working = list(pool)
        while working:
            wait([worker.pipe for worker in working[:_MOST_AWAITED]], 0.1)
            progress(sum(worker.slot[_DONE] for worker in pool))
            for worker in list(working):
                outcome = worker.outcome(timeout)
                if outcome is None:
                    continue
                working.remove(worker)
                if isinstance(outcome, Fouled):
                    fouls.append(outcome)
                    for other in pool:
                        other.slot[_STOP_AT] = min(foul.game for foul in fouls)
                else:
                    whole.totals.add(outcome.totals)
                    whole.first_script.extend(outcome.first_script)
    finally:
        for worker in pool:
            worker.process.kill()
            worker.process.join()
    return min(fouls, key=lambda foul: foul.game, default=whole)


class _Worker:
    """A process that plays every `stride`th game, with a `slot` of shared memory to watch it by."""

    def __init__(self, tournament: Tournament, first: int, stride: int) -> None:
        self._seats = tournament.seats
        self.slot: Any = multiprocessing.RawArray("q", [first, _NOBODY, 0, 0, tournament.games])
        self.pipe, theirs = multiprocessing.Pipe(duplex=False)
        self.process = multiprocessing.Process(
            target=_work, args=(tournament, stride, self.slot, theirs), daemon=True
        )
        self.process.start()
        theirs.close()
        self._calls = 0
        self._since = time.monotonic()

    def outcome(self, timeout: float) -> PlayedGames | Fouled | None:
        """Return the worker's totals or foul, or None while it is still at work."""
        if self._has_sent_or_died():
            with suppress(EOFError, OSError):
                sent: PlayedGames | Fouled | _Failed = self.pipe.recv()
                if isinstance(sent, _Failed):
                    raise Refusal(sent.cause, *sent.offered_remedies)
                return sent
            if self.slot[_SEAT] == _NOBODY:
                raise Refusal("A worker process died.", remedies.ONE_WORKER)
            return self._fouled(self.slot[_SEAT], "brought its whole process down")
        seat = self.slot[_SEAT]
        calls = self.slot[_CALLS]
        if seat == _NOBODY or calls != self._calls:
            self._calls = calls
            self._since = time.monotonic()
        elif time.monotonic() - self._since > timeout:
            self.process.kill()
            return self._fouled(seat, f"did not return within {timeout:g} seconds")
        return None

    def _has_sent_or_died(self) -> bool:
        try:
            return self.pipe.poll()
        except BrokenPipeError:  # How Windows says that the other end is closed.
            return True

    def _fouled(self, seat: int, reason: str) -> Fouled:
        return Fouled(self.slot[_GAME], Foul(self._seats[seat], reason))


def _work(tournament: Tournament, stride: int, slot: Any, pipe: "Connection[Any, Any]") -> None:
    """Play one worker's games in its own process, and send the outcome down the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # A strategy's prints must not land among the results.

    def watch(seat: int, call: Callable[..., object]) -> Callable[..., object]:
        def watched(*arguments: object) -> object:
            slot[_CALLS] += 1
            slot[_SEAT] = seat
            answer = call(*arguments)
            slot[_SEAT] = _NOBODY
            return answer

        return watched

    Thread(target=_die_with_parent, daemon=True).start()
    gc.freeze()  # Or every collection would walk all that has been imported.
    try:
        referee = Referee(tournament, watch)
        while slot[_GAME] < slot[_STOP_AT]:
            referee.play(slot[_GAME])
            slot[_GAME] += stride
            slot[_DONE] += 1
        pipe.send(PlayedGames(referee.totals, referee.first_script))
    except Foul as foul:
        pipe.send(Fouled(slot[_GAME], foul))
    except DealerError as error:
        pipe.send(_Failed.of(error))
    except Exception as error:
        pipe.send(_Failed(f"The game has a bug. {describe_bug(error)}"))


def _die_with_parent() -> None:
    """Wait for the parent process to end, and then exit.

    On Windows an orphan keeps its parent's id, so that can't be what is watched.
    """
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
