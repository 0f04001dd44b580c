"""The versions of an edited message never both count, whichever way and order they come in."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import field
from tests.tables import START, a_pot, a_season, copy_of, day, discord_export, gold, imported

SHEET = [
    (day(2, 10, 10), "Ada", "give Boris 2 gold"),
    (day(2, 10, 40), "Boris", "accept 2 gold from Ada"),
]
EDITS = [
    (1, "Ada", "2026-03-02T10:10:00", "give Boris 3 gold", "2026-03-02T12:00:00"),
    (2, "Boris", "2026-03-02T10:40:00", "accept 3 gold from Ada", "2026-03-02T12:30:00"),
]


def a_game_with_actions():
    return Dealer.new("cards", "one-two-three", ["Ada", "Boris", "Cleo", "Dmitri"], at=START)


def test_an_edited_action_is_not_played_again():
    game = a_game_with_actions()
    first = [
        (1, "Ada", "2026-03-02T10:10:00", "hand over Boris 3"),
        (2, "Boris", "2026-03-02T10:40:00", "accept Ada"),
    ]
    game.import_files([discord_export(*first)])
    hands = field(game, "hand")
    edits = [
        (*first[0][:3], "hand over Boris 2", "2026-03-02T12:00:00"),
        (*first[1][:3], "accept Ada!", "2026-03-02T12:30:00"),
    ]
    game.import_files([discord_export(*edits)])
    assert field(game, "hand") == hands
    assert len(game.held()) == 2


@pytest.mark.parametrize("is_edit_first", [False, True])
def test_a_merge_knows_an_edit_from_a_version_with_no_id(is_edit_first):
    with_sheet = a_season()
    with_edits = copy_of(with_sheet)
    imported(with_sheet, *SHEET)
    with_edits.import_files([discord_export(*EDITS)])
    ours, theirs = (with_edits, with_sheet) if is_edit_first else (with_sheet, with_edits)
    with pytest.raises(Refusal, match="before and after an edit"):
        ours.merge(theirs.path)


def test_a_sheet_from_before_an_edit_pays_nothing_more():
    season = a_season()
    season.import_files([discord_export(*EDITS)])
    imported(season, *SHEET)
    assert gold(season) == [97, 103]


@pytest.mark.parametrize("is_merged", [False, True])
def test_a_match_does_not_pay_the_edit_of_what_its_season_paid(is_merged):
    season = a_season()
    imported(season, *SHEET)
    match = a_pot(season, at=day(2, 11))
    if is_merged:
        theirs = copy_of(match)
        theirs.import_files([discord_export(*EDITS)])
        with pytest.raises(Refusal, match="before and after an edit"):
            match.merge(theirs.path)
    else:
        season.import_files([discord_export(*EDITS)])
        assert len(season.held()) == 2
    assert gold(match) == [98, 102]
