"""Ledgers of every released format keep opening. Never regenerate these files."""

import json
import shutil

import pytest

from dealer import Dealer
from dealer.schemas.entries import EVENTS
from tests.helpers import GAMES, ROOT, shown

FROZEN = sorted(ROOT.glob("tests/frozen/*/*.yaml"))


@pytest.mark.parametrize("ledger", FROZEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_ledger_opens_whole_and_plays_on(ledger):
    then = json.loads(ledger.with_suffix(".json").read_text(encoding="utf-8"))
    dealer = Dealer(shutil.copy(ledger, "copy.yaml"))
    assert dealer.verify(then["code"])["seq"] == then["entries"]
    assert shown(dealer.status(), then["status"]) == then["status"]
    if not then["status"]["over"]:
        dealer.resolve(force=True)
    assert dealer.report() and dealer.verify()


def test_every_kind_of_entry_is_frozen():
    assert {row["event"] for ledger in FROZEN for row in Dealer(ledger).log()} == set(EVENTS)


@pytest.mark.parametrize("game", GAMES)
def test_the_example_ledger_is_a_finished_game(game):
    assert Dealer(ROOT / f"ledgers/examples/{game}.yaml").status()["over"]
