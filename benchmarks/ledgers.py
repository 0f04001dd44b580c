"""Ledgers and journals of a given length, to measure on."""

from contextlib import suppress
from pathlib import Path
from random import Random

from dealer import Dealer, Refusal
from dealer.catalogue.listing import example_players
from dealer.catalogue.search import Catalogue
from dealer.ledger.entries import Resolved, Submitted, Voided
from dealer.parsing.times import now
from dealer.store.ledger_store import LedgerStore

# Settings under which random play does not end early.
LONG_GAMES: dict[str, dict[str, object]] = {
    "numfield": {"start": 10**8, "stall_rounds": 10**6},
    "human-auction": {"rounds": 10**6, "inactivity_limit": 10**6},
    "modern-art": {},
    "rat-king": {},
}


def write_ledger(path: Path, game: str, entries: int, players: int, undos: int = 0) -> None:
    """Random play. The `undos` are spread evenly, and each takes back one more move."""
    Dealer.new(path, game, example_players(players), settings=LONG_GAMES[game], seed="benchmark")
    store = LedgerStore(path, Catalogue())
    rng = Random(1)
    with store.transaction() as history:
        for stretch in range(1, undos + 1):
            _play_until(store, entries * stretch // undos - 1, rng)
            store.add(Voided(at=now(), entry=len(history.entries), reason="Undone.", undo=True))
        _play_until(store, entries, rng)


def _play_until(store: LedgerStore, entries: int, rng: Random) -> None:
    history = store.history
    game = history.replay.match
    while len(history.entries) < entries:
        if not (seats := game.to_move()):
            store.add(Resolved(at=now()))
        for seat in seats[: entries - len(history.entries) if game.simultaneous else 1]:
            move = game.sample(seat, rng)
            data = history.rules.dump_move(move)
            with suppress(Refusal):
                store.add(Submitted(at=now(), player=seat, text=str(move), move=data))


def a_legal_move(path: Path) -> list[str]:
    """A player and a text that `submit` will accept next."""
    game = LedgerStore(path, Catalogue()).history.replay.match
    rng = Random(2)
    while True:
        seat = (game.to_move() or game.living)[0]
        text = str(game.sample(seat, rng))
        with suppress(Refusal):
            Dealer(path).using(dry_run=True).submit(seat, text)
            return [seat, text]
