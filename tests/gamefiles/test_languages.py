"""A game that was opened in language 1 stays as it was, until a revision moves it on."""

import json
import re
import shutil

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import BID, dealt, written
from tests.helpers import ROOT, SOON, field, history_of, play, told

FROZEN = ROOT / "tests/frozen/languages"


@pytest.fixture
def old():
    """Its table says 80 since a revision that left 8 in play, and only Ada and Boris are in."""
    return Dealer(shutil.copy(FROZEN / "file-in-language-1.yaml", "./old.yaml"))


def gist(text):
    """Return a message's numbers and names, which no change of wording may alter."""
    timeless = re.sub(r" 2026|\+00:00|(?<=\d\d:\d\d):\d\d", "", text)
    return re.findall(r"\w*\d\w*|Ada|Boris|Cleo|Dmitri", timeless)


def text_in_play(game):
    return history_of(game).replay.game.plan.text


@pytest.mark.parametrize("name", ["file-in-language-1", "file-revised-into-language-2"])
def test_a_stored_game_tells_the_same_results(name):
    then = json.loads((FROZEN / f"{name}.json").read_text(encoding="utf-8"))["messages"]
    game = Dealer(shutil.copy(FROZEN / f"{name}.yaml", "./copy.yaml"))
    now = [[each.to, gist(each.text)] for each in game.messages(everything=True)]
    assert now == [[to, gist(text)] for to, text in then]


def test_a_new_game_is_in_the_latest_language_whatever_its_file_says():
    assert history_of(dealt(BID, head="language: 1")).opening.rules == 2
    with pytest.raises(Refusal, match="Upgrade"):
        dealt(BID, head="language: 3")


def test_an_old_game_plays_on_in_its_own_language(old):
    assert "Silent: 0." in told(play(old, "Ada: Boris", "force"))
    assert field(old, "points") == [8, 16, 0, 0]


def test_a_revision_makes_an_old_game_play_what_its_rulebook_says(old):
    old.revise(written(text_in_play(old)), at=SOON)
    assert old.status()["waiting_for"] == ["Ada", "Boris", "Dmitri"]
    play(old, "Ada: Boris", "force")
    assert field(Dealer(old.path), "points") == [8, 88, 0, 0]
    with pytest.raises(Refusal, match="in play already"):
        old.revise(written(text_in_play(old)), at=SOON)


def test_the_dealer_of_an_old_game_hears_of_a_move_that_names_a_leaver(old):
    play(old, "Ada: Boris")
    assert "from Ada" in old.remove("Boris", "Quit.", at=SOON).briefing


def test_an_old_game_hides_a_formula_from_explain_too(old):
    assert "4711" in old.explain(round=1)[0]
    assert "4711" not in old.explain(round=1, as_player="Ada")[0]
