"""Whenever a generated file passes its check, twin games agree on all that it does not reveal.

Its audience steps read only what their audience knows, so it declares nothing. Every other formula
reads any name at all, and the check alone keeps the leaks out.
"""

from contextlib import suppress
from random import Random

import pytest

from dealer import Refusal
from dealer.gamefiles.parsing.whole import read_plan
from dealer.gamefiles.secrecy import check_secrecy
from tests.gamefiles.pages import written
from tests.helpers import SOON, deal, everything_seen_by, how_many

HEAD = """title: Twins
players: 4
rounds: 2
deadline_hours: 24
teams: side
columns:
  side: {start: "MOD(seat, 2)", seen: public}
  fame: {start: seat, seen: public}
  plan: {start: 1, seen: team}
  cash: {start: 2, seen: private}
  fate: {start: 3, seen: secret}
tables:
  lots: {rows: 1 to 2, columns: {worth: {start: row, seen: secret}}}
round:
- public: {rival: PAIR()}
- ask: Bid.
  for: {bid: {number: 0 to 9, default: 0}}
- set: {cash: cash + bid, fate: fate + SUM(players.bid), worth: MAX(players.bid)}
"""
NAMES = ["fame", "fame", "seat", "plan", "cash", "bid", "fate", "sent", "1", "RANDOM()"]
CELLS = ["fame", "plan", "cash", "bid", "fate"]
STEPS = [
    "- post: 'P {F}'",
    "- tell: 'T {F}'",
    "- tell: T\n  if: F > 3",
    "- post: P\n  if: F > 3",
    "- set:\n    COLUMN: F",
    "- set: {COLUMN: 7}\n  if: F > 3",
    "- deal: {COLUMN: [1, 2]}\n  if: F > 3",
    "- secret:\n    NEW: F\n- tell: '{NEW}'",
    "- private: {NEW: 1}\n  if: F > 3",
    "- out: F > 8",
    "- end: F > 8",
    "- win: F > 8",
    "- repeat: [{post: R}]\n  until: F > 3\n  at most: 2",
    "- ask: 'A {F}'\n  for: {NEW: {choice: [a]}}",
    "- ask: A\n  for:\n    NEW: {choice: [a]}\n  who: F > 3",
    "- ask: A\n  for:\n    NEW: {choice: [a]}\n  who: F > 3\n  open: true",
    "- ask: A\n  for:\n    NEW:\n      number: 0 to F",
    "- ask: A\n  for:\n    NEW:\n      player: F > 3",
    "- ask: A\n  for:\n    NEW:\n      choice: lots\n      where: F > 3",
    "- ask: A\n  open: true\n  for:\n    NEW:\n      number: 0 to 99\n      default: F",
    "- ask: A\n  for: {NEW: {number: 0 to 99}}\n  require:\n    F > 3: No.",
]


def formula(rng, depth=2):
    cell = rng.choice(CELLS)
    shapes = [f"rival.{cell}", f"me.{cell}", f"SUM(players.{cell})", "SUM(lots.worth)"]
    if depth:
        one, two = (formula(rng, depth - 1) for _ in range(2))
        shapes += [f"({one} + {two})", f"IF({one} > 3, {two}, 0)", f"PLACE({one})", f"ALONE({one})"]
        shapes.append(f"COUNT(WHO({one} > 3))")
    return rng.choice(NAMES if rng.random() < 0.5 else shapes)


def generated(rng):
    """Grown a step at a time, keeping each that the check lets through."""
    text = HEAD
    refused = 0
    for number in range(14):
        step = rng.choice(STEPS).replace("NEW", f"x{number}").replace("F", formula(rng))
        longer = text + step.replace("COLUMN", rng.choice(["fame", "plan", "cash", "fate"])) + "\n"
        try:
            check_secrecy(read_plan(longer, "twins.yaml"))
        except Refusal:
            refused += 1
        else:
            text = longer
    return text, refused


def seen_as_it_goes(file, bids):
    """All that everyone but Ada is shown, at each ask."""
    game = deal(file, 4, proofs=False)
    seen = []
    while not (status := game.status())["over"]:
        for name, bid in bids if status["phase"] == "asking for bid" else ():
            with suppress(Refusal):  # They may be out.
                game.submit(name, f"bid: {bid}", at=SOON)
        seen.append([game.view(name).status for name in ("Boris", "Cleo")])
        game.resolve(force=True, at=SOON)
    return seen, [everything_seen_by(game, name) for name in ("Boris", "Cleo")]


@pytest.mark.parametrize("seed", range(how_many(8, 30)))
def test_twins_agree_whenever_the_check_passes(seed):
    text, refused = generated(Random(seed))
    assert refused and text != HEAD
    file = written(text)
    one = seen_as_it_goes(file, [("Ada", 0), ("Boris", 2), ("Cleo", 1)])
    other = seen_as_it_goes(file, [("Boris", 2), ("Cleo", 1), ("Ada", 9)])
    assert one == other, text
