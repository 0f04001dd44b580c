"""A revision never reveals what an earlier file left in the sheet."""

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import written
from tests.gamefiles.test_revisions import edited
from tests.helpers import SOON, START, play, told
from tests.tables import a_season

FILE = """title: Worth
players: 2
rounds: 5
carry: [gold]
columns:
  gold: {start: 5, seen: private}
  worth: {start: 0, seen: private}
  turns: {start: 0, seen: private}
tables:
  lots:
    rows: [A, B]
    columns:
      top: {seen: secret}
round:
  - ask: Bid.
    for: {bid: {number: 0 to gold, default: 0}}
  - set:
      worth: gold + 10
      turns: turns + 1
      top: MAX(players.bid)
"""
HARMLESS = FILE.replace("gold + 10", "10").replace("MAX(players.bid)", "1")
PUBLIC_WORTH = ("worth: {start: 0, seen: private}", "worth: {start: 0, seen: public}")


@pytest.fixture
def match():
    return Dealer.new("match", written(FILE), season=a_season(gold=7317), at=START)


@pytest.mark.parametrize("is_in_two_steps", [False, True])
@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (PUBLIC_WORTH, "worked out from gold.*with a new name"),
        (("top: {seen: secret}", "top: {seen: public}"), "worked out from bid"),
        (("  - set:", "  - public: {shown: worth}\n  - set:"), "earlier file left in worth"),
    ],
)
def test_cells_that_came_from_a_secret_are_not_revealed(match, edit, refusal, is_in_two_steps):
    play(match, "Ada: 3", "force")
    if is_in_two_steps:
        match.revise(written(HARMLESS), at=SOON)
    with pytest.raises(Refusal, match=refusal):
        Dealer(match.path).revise(edited(HARMLESS, *edit), at=SOON)


def test_a_column_that_no_secret_has_reached_may_be_shown(match):
    play(match, "force")
    wider = edited(FILE, "turns: {start: 0, seen: private}", "turns: {start: 0, seen: public}")
    assert "Turns" in told(match.revise(wider, at=SOON))


def test_so_may_one_that_play_has_yet_to_fill(match):
    assert "Worth" in told(match.revise(edited(HARMLESS, *PUBLIC_WORTH), at=SOON))
