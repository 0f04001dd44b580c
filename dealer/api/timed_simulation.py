"""Simulate games for a few seconds in another process, for a door that must stay responsive."""

import multiprocessing
import time
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection

from dealer.checking.simulation.match import Foul
from dealer.checking.simulation.runner import Results
from dealer.checking.simulation.seat_advantage import study_as_seated
from dealer.checking.simulation.tournament import Referee, Tournament
from dealer.english import count_of
from dealer.errors import DealerError, Refusal, describe_bug
from dealer.messages.document import Block, paragraph

_GRACE_SECONDS = 10  # To start the process, and to end the game that is under way.


def play_for(seconds: float, tournament: Tournament) -> list[Block]:
    """Play as many of a tournament's games as fit in the time, and return their report."""
    # A fork would copy the locks that the caller's other threads hold.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(seconds, tournament, theirs), daemon=True)
    worker.start()
    theirs.close()
    answer: list[Block] | str = "The simulation stopped before it had a result."
    try:
        with ours, suppress(EOFError, OSError):
            too_long = "One game takes too long to simulate. Try fewer rounds or fewer players."
            answer = ours.recv() if ours.poll(seconds + _GRACE_SECONDS) else too_long
    finally:
        worker.kill()
        worker.join()
    if isinstance(answer, str):
        raise Refusal(answer)
    return answer


def _work(seconds: float, tournament: Tournament, pipe: Connection) -> None:
    """Send back the report, or a sentence that says why there is none."""
    try:
        pipe.send(_report(seconds, tournament))
    except Foul as foul:
        pipe.send(f"The strategy in seat {tournament.seats.index(foul.seat) + 1} {foul.reason}")
    except DealerError as error:
        pipe.send(error.cause)
    except Exception as error:
        pipe.send(f"There is a bug at {describe_bug(error)}")


def _report(seconds: float, tournament: Tournament) -> list[Block]:
    referee = Referee(tournament)
    stop = time.monotonic() + seconds
    for number in range(tournament.games):
        referee.play(number)
        if time.monotonic() > stop:
            break
    totals = referee.totals
    played = replace(tournament, games=totals.games)
    labels = [entrant.label for entrant in referee.entrants]
    low_wins = referee.listing.rules.match_class.low_wins
    report = Results(played, labels, low_wins, totals, [], study_as_seated(played, totals))
    cut_short = f"Time ran out after {count_of(totals.games, 'game')} of {tournament.games:,}."
    return [paragraph(cut_short)] * (played != tournament) + report.as_document()
