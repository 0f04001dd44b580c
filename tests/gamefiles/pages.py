"""Small game files, written out for one test."""

import itertools
from pathlib import Path

from tests.helpers import deal

_numbers = itertools.count()


def page(steps, *, columns="{cash: {start: 10, seen: private}}", head="", players="2 to 8"):
    text = f"title: Trial\nplayers: {players}\ncolumns: {columns}\n{head}\nround:\n{steps}\n"
    return written(text)


def written(text):
    path = Path(f"trial{next(_numbers)}.yaml")
    path.write_text(text, encoding="utf-8")
    return str(path)


def dealt(steps, players=3, proofs=True, **parts):
    """Without `proofs`, no fingerprint can happen to hold a number that a test looks for."""
    return deal(page(steps, **parts), players, proofs=proofs)


BID = "- ask: Bid.\n  for: {bid: {number: 0 to cash}}\n"
