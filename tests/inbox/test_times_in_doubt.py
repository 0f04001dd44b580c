"""A message is never lost or put out of order because its time, round or words are in doubt."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.tables import START, a_season, copy_of, day, gold, imported, waiting_for

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri"]
MINUTE = day(2, 11, 40)


@pytest.fixture
def game():
    return Dealer.new("cup", "human-auction", PLAYERS, settings={"deadline_hours": None}, at=START)


def counted(game):
    """Return the text of each move that has been neither replaced nor voided."""
    return [row["text"] for row in game.log(kind="submitted") if "super" not in (row["mark"] or "")]


def test_a_row_with_no_seconds_is_held_beside_one_with_them():
    season = a_season()
    offer = ("Ada", "give Boris 2 gold")
    imported(season, (f"{MINUTE}:05", *offer))
    answer = (day(2, 12), "Boris", "accept 2 gold from Ada")
    imported(season, (MINUTE, *offer), (MINUTE, "Ada", "cancel my offer"), answer)
    assert len(season.held()) == 2
    assert gold(season) == [100, 100]


def test_a_move_with_no_seconds_is_not_overtaken_from_its_own_minute(game):
    imported(game, (f"{MINUTE}:05", "Ada", "Cleo 4m"))
    imported(game, (MINUTE, "Ada", "Cleo 4m"), (MINUTE, "Ada", "Cleo 6m"))
    imported(game, (MINUTE, "Ada", "Cleo 6m"))
    (held,) = game.held()
    game.settle(held["seq"], sent=f"{MINUTE}:30")
    assert counted(game) == ["Cleo 6m (meaning: Cleo 6m)"]


def test_an_export_gives_its_seconds_to_a_copied_message(game):
    imported(game, (MINUTE, "Boris", "Cleo 6m"))
    rows = [(f"{MINUTE}:05", "Boris", "Cleo 4m"), (f"{MINUTE}:50", "Boris", "Cleo 6m")]
    for _ in range(2):
        imported(game, *rows)
        assert counted(game) == ["Cleo 6m"]
        assert len(game.log(kind="dated")) == 1


def test_seconds_for_only_the_first_of_two_messages_do_not_put_it_last(game):
    imported(game, (MINUTE, "Boris", "Cleo 4m"), (MINUTE, "Boris", "Cleo 6m"))
    imported(game, (f"{MINUTE}:05", "Boris", "Cleo 4m"))
    assert counted(game) == ["Cleo 6m"]


def test_words_that_were_amended_away_may_come_again_as_a_new_move(game):
    seq = game.submit("Ada", "Cleo 12m").seq
    game.amend(seq, "Cleo 21m", "A typing slip.")
    with pytest.raises(Refusal, match="until it was amended"):
        game.submit("Ada", "Cleo 12m")
    imported(game, (day(2, 11), "Ada", "Cleo 21m"), (day(2, 11, 50), "Ada", "Cleo 12m"))
    assert game.log(kind="submitted")[-1]["seq"] > seq
    assert not game.log(kind="submitted")[-1]["mark"]


def test_a_row_with_only_the_words_before_an_amendment_is_held(game):
    game.amend(game.submit("Ada", "Cleo 12m").seq, "Cleo 21m", "A typing slip.")
    imported(game, (day(2, 11, 50), "Ada", "Cleo 12m"))
    assert [row["text"] for row in game.held()] == ["Cleo 12m"]


def test_a_move_for_this_round_does_not_overtake_one_for_the_next(game):
    imported(game, (day(2), "Ada", "Round 2: Boris 9m"), (day(2, 11), "Ada", "Round 1: Cleo 4m"))
    assert [row["text"] for row in game.status()["orders_in_advance"]] == ["Boris 9m"]


def test_a_row_that_may_be_in_another_zone_is_not_overtaken_by_its_twin(game):
    imported(game, (day(2, 11), "Ada", "Cleo 4m"))
    imported(game, ("2026-03-02T11:00:00+01:00", "Ada", "Cleo 4m"))
    assert ["another time zone" in row["why"] for row in game.held()] == [True]


def test_a_merge_does_not_date_a_paste_by_a_message_in_other_words(game):
    theirs = copy_of(game)
    theirs.submit("Ada", "Cleo 2m thanks", at=day(2))
    game.submit("Ada", "Cleo 7m", at=day(2, 11))
    game.submit("Ada", "Cleo 2m")
    game.merge(theirs.path)
    assert counted(game) == ["Cleo 2m"]


def test_a_paste_with_no_time_does_not_overtake_a_message_that_is_held_after_it(game):
    game.submit("Ada", "Cleo 2m")
    imported(game, (day(2), "Ada", "Cleo 5m or maybe 6m"))
    assert len(game.held()) == 1


TERMS = [("Ada", "give Boris 2 gold"), ("Boris", "accept 2 gold from Ada")]


def a_sheet(*rows):
    lines = (f"2026-03-02 {time},{who},{words}\n" for time, (who, words) in rows)
    Path("sheet.csv").write_text("Time,Player,Message\n" + "".join(lines), encoding="utf-8")
    return "sheet.csv"


def copied_text(*rows):
    posts = (f"{who} — 2026-03-02 {time}\n{words}\n" for time, (who, words) in rows)
    Path("copied.txt").write_text("".join(posts), encoding="utf-8")
    return "copied.txt"


@pytest.mark.parametrize("seconds", ["", ":31"])
@pytest.mark.parametrize("order", [[[0, 1]], [[1, 0]], [[0], [1]], [[1], [0]], [[1], [0, 1]]])
def test_a_transfer_in_two_kinds_of_file_and_two_zones_is_paid_once(order, seconds):
    season = a_season()
    files = [
        a_sheet((f"10:07{seconds}", TERMS[0]), (f"10:19{seconds}", TERMS[1])),
        copied_text(("11:07", TERMS[0]), ("11:19", TERMS[1])),
    ]
    for together in order:
        season.import_files([files[each] for each in together])
    assert gold(season) == [98, 102]
    assert len(season.held()) == 2


def test_a_merge_asks_about_a_transfer_that_each_host_imported_in_their_own_zone():
    ours = a_season()
    theirs = copy_of(ours)
    ours.import_files([a_sheet(("10:07:31", TERMS[0]), ("10:19:02", TERMS[1]))])
    theirs.import_files([copied_text(("11:07", TERMS[0]), ("11:19", TERMS[1]))])
    with pytest.raises(Refusal, match="may be one thing that you both logged") as asked:
        ours.merge(theirs.path)
    ours.merge(theirs.path, same=asked.value.entries)
    assert gold(ours) == [98, 102]


def test_a_merge_does_not_let_an_old_move_in_another_zone_replace_a_later_one(game):
    theirs = copy_of(game)
    old = ("Ada", "Boris 5m")
    game.import_files([a_sheet(("10:07:31", old), ("10:30:02", ("Ada", "Cleo 9m")))])
    theirs.import_files([copied_text(("11:07", old))])
    with pytest.raises(Refusal, match="read in another time zone"):
        game.merge(theirs.path)


def test_a_leavers_last_move_is_held_and_never_quoted_to_the_newcomer(game):
    game.submit("Boris", "Dmitri 7m", at=day(2, 9))
    game.substitute("Boris", "Zed", at=day(2, 11))
    for _ in range(2):
        imported(game, (day(2), "Boris", "Ada 33m, thanks a bunch"))
    (held,) = game.held()
    with pytest.raises(Refusal):
        game.resolve(force=True)
    told = game.settle(held["seq"]).messages
    assert counted(game) == ["Ada 33m"]
    assert not any("bunch" in message.text for message in told)


def test_a_merge_does_not_drop_a_move_that_a_stale_copy_took_for_the_closed_round(game):
    game.submit("Ada", "Cleo 2m", at=day(2))
    theirs = copy_of(game)
    game.resolve(force=True, at=day(2, 11))
    theirs.submit("Ada", "Cleo 2m", at=day(2, 12))
    with pytest.raises(Refusal, match="log it here with its time"):
        game.merge(theirs.path)


def test_a_resolve_is_not_brought_back_before_a_move_that_it_would_count(game):
    move = game.submit("Ada", "Cleo 2m", at=day(2)).seq
    game.resolve(force=True, at=day(2, 11))
    undone = game.undo().seq
    game.amend(move, None, "It came later.", sent=day(2, 12))
    with pytest.raises(Refusal, match=f"before entry {move} was sent"):
        game.void(undone, "It stands after all.")


@pytest.mark.parametrize("is_merged", [True, False])
def test_terms_from_before_a_substitution_lapse_even_if_they_are_logged_after(is_merged):
    season = a_season()
    theirs = copy_of(season)
    season.substitute("Ada", "Zed", at=day(2, 10))
    if is_merged:
        theirs.submit("Boris", "give Ada 2 gold", at=day(2, 9))
        season.merge(theirs.path)
    else:
        imported(season, (day(2, 9), "Boris", "give Ada 2 gold"))
    season.submit("Zed", "accept 2 gold from Boris", at=day(2, 12))
    assert gold(season) == [100, 100]


@pytest.mark.parametrize(("hour", "points"), [(9, 0), (11, -1)])
def test_a_list_sent_before_a_removal_is_spared_even_if_it_is_logged_after(game, hour, points):
    game.remove("Dmitri", "Quit.", at=day(2, 10))
    imported(game, (day(2, hour), "Ada", "Dmitri 5m"))
    game.resolve(force=True)
    assert game.status()["players"]["Ada"]["points"] == points


def test_an_entry_that_was_given_to_another_seat_is_that_seats_row(game):
    wrong = game.submit("Ada", "Cleo 5m", at=day(2)).seq
    game.amend(wrong, None, "It was from Boris.", player="Boris")
    imported(game, (day(2), "Ada", "Cleo 5m"), (day(2), "Boris", "Cleo 5m"))
    assert game.status()["waiting_for"] == ["Cleo", "Dmitri"]


def test_a_question_about_terms_names_no_balance_that_a_correction_could_undo():
    season = a_season()
    fine = season.adjust("Ada", "gold -37", "By mistake.").seq
    season.ask(season.submit("Ada", "give Boris 500 gold", keep=True).seq)
    season.void(fine, "Not her.")
    assert "can't pay" in waiting_for(season, "Ada") and "63" not in waiting_for(season, "Ada")


def test_a_player_called_r2_is_not_taken_for_a_round():
    game = Dealer.new("droids", "human-auction", ["Ada", "R2", "Cleo", "Dmitri"], at=START)
    imported(game, (day(2), "Ada", "R2 5m"))
    assert counted(game) == ["R2 5m"]
