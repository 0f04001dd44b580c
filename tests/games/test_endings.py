"""A recorded game and its whole transcript for each way that a game can end."""

import os

import pytest

from dealer import Dealer
from tests.helpers import ROOT


@pytest.mark.parametrize(
    "ledger", sorted(ROOT.glob("tests/endings/*.yaml")), ids=lambda path: path.stem
)
def test_transcript(cli, ledger):
    transcript, recorded = cli("messages", ledger, "--all").out, ledger.with_suffix(".txt")
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        recorded.write_text(transcript, encoding="utf-8", newline="\n")
    assert transcript.splitlines() == recorded.read_text(encoding="utf-8").splitlines()
    assert Dealer(ledger).status()["over"]
