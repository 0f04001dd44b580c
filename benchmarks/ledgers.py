"""Ledgers and journals of a given length, to measure on."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

from dealer import Dealer, Refusal
from dealer.intake.times import now
from dealer.schemas.entries import Resolved, Submitted
from dealer.simulation.match import example_players

# Settings under which random play does not end early.
LONG_GAMES: dict[str, dict[str, object]] = {
    "numfield": {"start": 10**8, "stall_rounds": 10**6},
    "human-auction": {"rounds": 10**6, "inactivity_limit": 10**6},
    "modern-art": {},
    "rat-king": {},
}


def write_ledger(path: Path, game: str, entries: int, players: int) -> Dealer:
    dealer = Dealer.new(
        path, game, example_players(players), settings=LONG_GAMES[game], seed="benchmark"
    )
    rng, at = Random(1), now()
    with dealer.book.writing() as history:
        state = history.replay.game
        while len(history.announced) < entries:
            seats = state.to_move() if state.simultaneous else state.to_move()[:1]
            if not seats:
                dealer.book.add(Resolved(at=at))
            for seat in seats[: entries - len(history.announced)]:
                move = state.sample(seat, rng)
                try:
                    dealer.book.add(
                        Submitted(
                            at=at, player=seat, text=str(move), move=history.rules.dump_move(move)
                        )
                    )
                except Refusal:
                    continue
    return dealer


def a_legal_move(dealer: Dealer) -> list[str]:
    """A player and a text that `submit` will accept next."""
    state, rng = dealer.book.history.replay.game, Random(2)
    while True:
        seat = (state.to_move() or state.living)[0]
        text = str(state.sample(seat, rng))
        try:
            dealer.submit(seat, text, dry_run=True)
        except Refusal:
            continue
        return [seat, text]


def write_journal(path: Path, transactions: int) -> None:
    """Two postings a transaction, in a form that hledger reads, or Beancount if the name ends so."""
    accounts = [f"Assets:{name}" for name in example_players(8)]
    beancount = path.suffix == ".beancount"
    lines = [f"2000-01-01 open {account}" for account in accounts if beancount]
    for number in range(transactions):
        day = date(2000, 1, 2) + timedelta(days=number // 50)
        lines += [
            f'{day} * "bid {number}"',
            f"  {accounts[number % 8]}  {number % 97 + 1} JPY",
            f"  {accounts[number % 7]}",
            "",
        ]
    path.write_text("\n".join(lines), encoding="utf-8")
