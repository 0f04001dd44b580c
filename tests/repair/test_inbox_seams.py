"""Orders, questions, contracts and fines for several, with corrections and merges."""

import shutil

import pytest

from dealer import Dealer, Refusal
from tests.one_inbox import imported, match_of, spring, unsent_for


def at(time):
    return f"2026-03-01 {time}"


def copy_of(dealer):
    return Dealer(shutil.copy(dealer.path, "copy.yaml"))


def garnets(season):
    return [each["garnets"] for each in season.status()["players"].values()]


def orders(match):
    return [each["text"] for each in match.status()["orders_in_advance"]]


def test_one_fine_for_two_is_paired_with_both_of_a_cohosts_fines():
    season = spring(4)
    before = garnets(season)
    copy = copy_of(season)
    season.adjust("Ada,Boris", "garnets -1", "Late.", at=at("19:00"))
    fines = [
        copy.adjust(name, "garnets -1", "Late.", at=at("19:30")).seq for name in ("Ada", "Boris")
    ]
    with pytest.raises(Refusal) as asked:
        season.merge(copy.path)
    assert list(asked.value.entries) == fines
    season.merge(copy.path, same=fines)
    assert garnets(season) == [before[0] - 1, before[1] - 1, *before[2:]]


def test_a_copys_withdrawal_of_an_order_that_was_played_here_is_a_conflict():
    match = match_of(spring(4))
    match.submit("Ada", "Boris 7m", round=2, at=at("19:00"))
    copy = copy_of(match)
    copy.withdraw("Ada", round=2, at=at("20:00"))
    match.resolve(force=True, at=at("21:00"))
    with pytest.raises(Refusal, match="takes back an order that entry"):
        match.merge(copy.path)


@pytest.mark.parametrize("text", ["cancel that", "cancel my bid", "sorry, I meant Boris 8m"])
def test_a_second_thought_after_an_order_is_held_whatever_comes_later(text):
    match = match_of(spring(4))
    imported(
        match,
        ("01 19:00", "Ada", "Cleo 3m"),
        ("01 19:30", "Ada", "For round 2: Boris 7m"),
        ("01 19:32", "Ada", text),
    )
    assert "Ada" not in match.status()["waiting_for"]
    imported(match, ("01 20:00", "Ada", "Cleo 4m"))
    [held] = match.held()
    assert held["text"] == text
    match.settle(held["seq"], "cancel my round 2 order")
    assert orders(match) == []


def test_a_withdrawal_for_this_round_leaves_an_order_alone():
    match = match_of(spring(4))
    imported(
        match,
        ("01 19:00", "Ada", "Cleo 3m"),
        ("01 19:30", "Ada", "For round 2: Boris 7m"),
        ("01 19:32", "Ada", "cancel my move for this round"),
    )
    assert "Ada" in match.status()["waiting_for"]
    assert orders(match) == ["Boris 7m"]


def test_a_reply_is_not_sent_to_the_player_under_whom_a_question_was_wrongly_logged():
    match = match_of(spring(4))
    [row] = imported(match, ("01 19:00", "Ada", "Cleo 17m. When is the deadline?"))
    match.reply(row["seq"], "Tomorrow.", at=at("19:30"))
    match.amend(row["seq"], None, "It was from Boris.", player="Boris")
    assert "17m" not in unsent_for(match, "Ada")
    assert [each["player"] for each in match.waiting().questions] == ["Boris"]


def test_one_part_of_a_message_is_not_given_to_another_player_without_the_rest():
    match = match_of(spring(4))
    [row] = imported(match, ("01 19:00", "Ada", "Cleo 5m or 6m"))
    meaning = "Cleo 5m // For round 2: Cleo 7m // give Cleo 2 garnets"
    seq = match.settle(row["seq"], meaning).seq
    with pytest.raises(Refusal, match=r"also logged as entry \d+ and entry \d+ of spring"):
        match.amend(seq, None, "It was from Boris.", player="Boris")
    match.void(seq, "That part was wrong.")
    assert any("The rest of that message stands" in each for each in match.warnings())


IN_THREE_PARTS = "Cleo 5m // For round 2: Cleo 7m // give Cleo 2 garnets"


@pytest.mark.parametrize("is_undone_in_the_season", [False, True])
def test_an_undo_takes_back_every_part_of_a_message(is_undone_in_the_season):
    season = spring(4)
    match = match_of(season)
    [row] = imported(match, ("01 19:00", "Ada", "Cleo 5m or 6m"))
    match.settle(row["seq"], IN_THREE_PARTS)
    (season if is_undone_in_the_season else match).undo()
    assert (bids_in(match, 1), orders(match)) == ([], [])
    assert [held["seq"] for held in match.held()] == [row["seq"]]
    season.submit("Cleo", "accept 2 garnets from Ada", at=at("20:00"))
    assert garnets(season) == [5, 5, 5, 5]


def test_an_undo_is_refused_whole_if_one_part_has_been_paid():
    season = spring(4)
    match = match_of(season)
    [row] = imported(match, ("01 19:00", "Ada", "Cleo 5m or 6m"))
    match.settle(row["seq"], IN_THREE_PARTS)
    season.submit("Cleo", "accept 2 garnets from Ada", at=at("20:00"))
    before = season.path.read_bytes(), match.path.read_bytes()
    with pytest.raises(Refusal, match="In spring"):
        match.undo()
    assert (season.path.read_bytes(), match.path.read_bytes()) == before


def test_a_contracts_cancellation_that_was_sent_before_its_confirmation_is_held():
    season = spring(4)
    rows = imported(
        season,
        ("01 19:00", "Ada", "Contract with Boris: We split it."),
        ("01 19:05", "Boris", "Contract with Ada: We split it."),
    )
    confirmation = season.confirm_contract(rows[0]["seq"], at=at("21:00")).seq
    [row] = imported(season, ("01 20:00", "Ada", "cancel my contract"))
    assert row["held"]
    season.void(confirmation, "She had taken it back.")
    season.settle(row["seq"])
    assert (season.contracts(), season.waiting().contracts) == ([], [])


def bids_in(match, number):
    rows = (row for row in match.log(round=number, kind="submitted") if not row["mark"])
    return [row["move"]["bids"][0]["amount"] for row in rows]


def test_an_order_that_is_imported_after_its_round_opened_is_played_in_that_round():
    match = match_of(spring(4))
    match.resolve(force=True, at=at("21:00"))
    imported(match, ("01 19:00", "Ada", "For round 2: Boris 6m"))
    assert (bids_in(match, 1), bids_in(match, 2), match.held()) == ([], [6], [])


@pytest.mark.parametrize(
    ("hours", "accepted", "is_paid"), [("1", "01 23:00", True), ("none", "07 10:00", False)]
)
def test_terms_lapse_by_the_setting_that_held_when_they_were_sent(hours, accepted, is_paid):
    season = spring(4)
    season.run("set", f"terms_hours={hours}", at="2026-03-02 10:00")
    imported(
        season,
        ("01 19:00", "Ada", "give Boris 2 garnets"),
        (accepted, "Boris", "accept 2 garnets from Ada"),
    )
    assert garnets(season)[:2] == ([3, 7] if is_paid else [5, 5])


def test_a_copys_playing_of_an_order_that_was_taken_back_here_is_a_conflict():
    match = match_of(spring(4))
    match.submit("Ada", "Boris 7m", round=2, at=at("19:00"))
    copy = copy_of(match)
    match.withdraw("Ada", round=2, at=at("20:00"))
    copy.resolve(force=True, at=at("21:00"))
    with pytest.raises(Refusal, match="has taken back"):
        match.merge(copy.path)


def test_an_order_never_replaces_a_later_move_because_a_cohost_resolved_sooner():
    match = match_of(spring(4))
    match.submit("Ada", "Boris 5m", round=2, at=at("19:00"))
    copy = copy_of(match)
    copy.resolve(force=True, at=at("20:00"))
    copy.submit("Ada", "Boris 7m", at=at("20:30"))
    match.resolve(force=True, at=at("21:00"))
    match.merge(copy.path)
    assert bids_in(match, 2) == [7]


def test_a_copys_order_for_a_round_that_is_over_here_is_a_conflict():
    match = match_of(spring(4))
    copy = copy_of(match)
    copy.submit("Ada", "Boris 5m", round=2, at=at("19:00"))
    match.resolve(force=True, at=at("20:00"))
    match.resolve(force=True, at=at("21:00"))
    with pytest.raises(Refusal, match="resolved here without it"):
        match.merge(copy.path)


def test_an_amended_order_stays_amended_when_its_round_opens_again():
    match = match_of(spring(4))
    match.submit("Ada", "Boris 5m", round=2, at=at("19:00"))
    closing = match.resolve(force=True, at=at("20:00")).seq
    match.amend(match.log(kind="submitted")[0]["seq"], "Boris 8m", "A slip.")
    match.void(closing, "Too soon.")
    match.resolve(force=True, at=at("21:00"))
    assert bids_in(match, 2) == [8]


@pytest.mark.parametrize("is_imported_late", [False, True])
def test_the_number_after_next_round_is_the_move(is_imported_late):
    match = match_of(spring(4), game="numfield")
    if is_imported_late:
        match.resolve(force=True, at=at("21:00"))
    imported(match, ("01 19:00", "Ada", "for next round: 8"), ("01 19:05", "Cleo", "this round: 3"))
    if not is_imported_late:
        assert [row["player"] for row in match.log(kind="submitted")] == ["Cleo"]
        match.resolve(force=True, at=at("21:00"))
    [played] = match.log(round=2, kind="submitted")
    assert (played["player"], list(played["move"].values())) == ("Ada", [8])


def test_a_cohosts_void_of_one_fine_does_not_strike_out_a_fine_for_two():
    season = spring(4)
    copy = copy_of(season)
    joint = season.adjust("Ada,Boris", "garnets -2", "Late.", at=at("19:00")).seq
    fines = [
        copy.adjust(each, "garnets -2", "Late.", at=at("19:30")).seq for each in ("Ada", "Boris")
    ]
    season.merge(copy.path, same=fines)
    voiding = copy.void(fines[0], "Ada is excused.").seq
    with pytest.raises(Refusal, match="voids only part"):
        season.merge(copy.path, same=[voiding])
    season.void(joint, "Ada is excused.")
    season.adjust("Boris", "garnets -2", "Late.")
    season.merge(copy.path)
    assert garnets(season)[:2] == [5, 3]


@pytest.mark.parametrize("has_a_match", [False, True])
def test_a_contract_is_not_confirmed_past_a_signers_held_second_thought(has_a_match):
    season = spring(4)
    if has_a_match:
        match_of(season)
    rows = imported(
        season,
        ("01 19:00", "Ada", "Contract with Boris: We split it."),
        ("01 19:05", "Boris", "Contract with Ada: We split it."),
        ("01 19:10", "Ada", "wait, cancel that"),
    )
    with pytest.raises(Refusal, match="may take that contract back"):
        season.confirm_contract(rows[0]["seq"])


def close_two_rounds(match):
    match.resolve(force=True, at=at("21:00"))
    match.resolve(force=True, at=at("22:00"))


@pytest.mark.parametrize("later", ["For round 2: Boris 7m", "cancel my round 2 order"])
def test_an_overlooked_order_does_not_replace_what_was_sent_after_it(later):
    match = match_of(spring(4))
    imported(match, ("01 18:30", "Ada", "For round 2: Cleo 1m"), ("01 20:00", "Ada", later))
    close_two_rounds(match)
    with pytest.raises(Refusal, match="was sent later"):
        match.insert("Ada", "For round 2: Boris 9m", at("19:00"), "Overlooked.")


def test_a_leavers_overlooked_order_is_not_played_for_the_newcomer():
    match = match_of(spring(4))
    match.substitute("Ada", "Zed", at=at("20:00"))
    match.resolve(force=True, at=at("21:00"))
    with pytest.raises(Refusal, match="lapsed when the seat changed hands"):
        match.insert("Ada", "For round 2: Boris 9m", at("19:00"), "Overlooked.")


def test_voiding_a_replacement_plays_the_first_order_in_its_closed_round():
    match = match_of(spring(4))
    match.submit("Ada", "Boris 7m", round=2, at=at("19:00"))
    mistake = match.submit("Ada", "Boris 9m", round=2, at=at("20:00")).seq
    close_two_rounds(match)
    cash = match.status()["players"]["Ada"]["cash"]
    match.void(mistake, "It was Cleo's.")
    assert match.status()["players"]["Ada"]["cash"] == cash + 2
    assert "not played" not in unsent_for(match, "Ada")
    assert Dealer(match.path).verify()["entries"] == len(match.log())


@pytest.mark.parametrize("how", ["undo", "void"])
def test_taking_back_that_void_brings_the_replacement_back(how):
    match = match_of(spring(4))
    match.submit("Ada", "Boris 7m", round=2, at=at("19:00"))
    replacement = match.submit("Ada", "Boris 9m", round=2, at=at("20:00")).seq
    close_two_rounds(match)
    before = match.status()["players"]
    match.void(replacement, "It was Cleo's.")
    if how == "undo":
        match.undo()
    else:
        match.void(match.log(kind="voided")[0]["seq"], "It was hers after all.")
    assert match.status()["players"] == before


@pytest.mark.parametrize("is_replaced_here", [True, False])
def test_a_replaced_order_does_not_win_because_its_host_resolved_later(is_replaced_here):
    match = match_of(spring(4))
    match.submit("Ada", "Boris 17m", round=2, at=at("19:00"))
    copy = copy_of(match)
    informed, other = (match, copy) if is_replaced_here else (copy, match)
    informed.submit("Ada", "Boris 3m", round=2, at=at("19:30"))
    informed.resolve(force=True, at=at("20:00"))
    other.resolve(force=True, at=at("21:00"))
    match.merge(copy.path)
    assert bids_in(match, 2) == [3]


def test_a_round_that_a_cohost_closed_without_an_order_is_a_conflict():
    match = match_of(spring(4))
    copy = copy_of(match)
    match.submit("Ada", "Boris 9m", round=2, at=at("19:00"))
    close_two_rounds(copy)
    with pytest.raises(Refusal, match="without the order in entry"):
        match.merge(copy.path)


def test_a_pasted_order_does_not_outlast_its_cancellation_unseen():
    match = match_of(spring(4), deadline_hours=None)
    paste = match.submit("Ada", "Boris 7m", round=2).seq
    [row] = imported(match, ("01 20:00", "Ada", "Cancel my round 2 order"))
    assert row["held"]
    assert f"Entry {paste} is an order with no time" in row["detail"]


def test_the_host_hears_of_an_order_that_lapses_through_the_seasons_substitution():
    season = spring(4)
    match_of(season).submit("Ada", "Boris 7m", round=2, at=at("19:00"))
    season.substitute("Ada", "Zed", at=at("20:00"))
    assert any("order for round 2 lapses" in each for each in season.warnings())


def winner_of_the_tie(match):
    """Ada and Cleo have each bid 7m on Boris."""
    players = match.status()["players"]
    return min(["Ada", "Cleo"], key=lambda name: players[name]["cash"])


@pytest.mark.parametrize("rounds_closed", [1, 2])
def test_an_order_that_is_logged_late_wins_a_tie_by_its_own_time(rounds_closed):
    match = match_of(spring(4))
    match.submit("Cleo", "Boris 7m", round=2, at=at("20:00"))
    for hour in range(21, 21 + rounds_closed):
        match.resolve(force=True, at=at(f"{hour}:00"))
    match.insert("Ada", "For round 2: Boris 7m", at("19:00"), "Overlooked.")
    if rounds_closed == 1:
        match.resolve(force=True, at=at("22:00"))
    assert winner_of_the_tie(match) == "Ada"
    [row] = imported(match, ("01 19:00", "Ada", "For round 2: Boris 7m"))
    assert row["outcome"] == "already in the ledger"
    match.finish(at=at("23:00"))
    assert Dealer(match.publish("published.yaml")).verify()["entries"] == len(match.log())


def test_a_row_that_a_paste_with_no_time_would_outrank_is_held():
    match = match_of(spring(4), deadline_hours=None)
    paste = match.submit("Ada", "Boris 7m").seq
    [row] = imported(match, ("01 20:00", "Ada", "Boris 9m"))
    assert f"Entry {paste} is a move with no time" in row["detail"]
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True)
    match.void(paste, "It came first.")
    match.settle(row["seq"])
    assert bids_in(match, 1) == [9]


def test_a_cohosts_setting_holds_if_ours_had_been_changed_back_by_then():
    match = match_of(spring(4), game="numfield", rounds=5)
    copy = copy_of(match)
    match.run("set", "rounds=3", at=at("19:00"))
    match.run("set", "rounds=1", at=at("19:05"))
    copy.run("set", "rounds=3", at=at("23:00"))
    match.merge(copy.path)
    match.resolve(force=True, at=at("23:30"))
    assert not match.status()["over"]


def test_a_cohosts_elimination_holds_if_ours_had_been_taken_back_by_then():
    season = spring(4)
    copy = copy_of(season)
    season.eliminate("Ada", at=at("19:00"))
    season.revive("Ada", at=at("19:05"))
    copy.eliminate("Ada", at=at("23:00"))
    season.merge(copy.path)
    assert season.status()["players"]["Ada"]["out"]
