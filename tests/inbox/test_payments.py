"""A transfer is paid once, however its messages come again, and terms count in the order sent."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import deal, field
from tests.tables import a_pot, a_season, day, discord_export, gold, imported, recovered_after

GIVE = "give Boris 2 gold"
ACCEPT = "accept 2 gold from Ada"
PMS = [(1, "Ada", "2026-03-02T19:04:10.120", GIVE), (2, "Boris", "2026-03-02T19:04:40.500", ACCEPT)]
PAID_ONCE = [98, 102]


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def sheet(time):
    return written("pms.csv", f"Time,Player,Message\n{time},Ada,{GIVE}\n{time},Boris,{ACCEPT}\n")


def outcomes(dealer, *files, **options):
    return [row["outcome"] for row in dealer.import_files(files, **options)[0].as_json()]


def test_overlapping_files_of_one_import_count_once_at_the_finer_time():
    season = a_season()
    lines = written("pms.txt", f"Ada: {GIVE}\nBoris: {ACCEPT}\n")
    files = [sheet("2026-03-02 19:04"), discord_export(*PMS), lines]
    assert outcomes(season, *files, at=day(3)) == ["logged", "logged"]
    assert gold(season) == PAID_ONCE
    assert season.log()[-1]["at"].startswith("2026-03-02T19:04:40")


def edited():
    return discord_export(*((*pm[:3], f"{pm[3]} thanks", "2026-03-02T20:00:00") for pm in PMS))


@pytest.mark.parametrize("again", [edited, lambda: sheet("2026-03-02 14:04:10")])
def test_paid_messages_that_come_edited_or_in_another_zone_are_held(again):
    season = a_season()
    outcomes(season, discord_export(*PMS))
    for _ in range(2):
        assert outcomes(season, again()) == ["needs your eye"] * 2
    assert gold(season) == PAID_ONCE and len(season.held()) == 2


def test_the_same_terms_in_new_messages_are_a_new_transfer():
    season = a_season()
    later = [(number + 2, who, at.replace("T19", "T20"), text) for number, who, at, text in PMS]
    outcomes(season, discord_export(*PMS))
    outcomes(season, discord_export(*later))
    assert gold(season) == [96, 104]


def test_what_a_match_has_paid_is_not_paid_in_its_season():
    season = a_season()
    match = a_pot(season)
    outcomes(match, discord_export(*PMS))
    match.finish()
    season.settle_match(match)
    assert outcomes(season, discord_export(*PMS)) == ["already in the ledger"] * 2
    assert gold(season) == PAID_ONCE


def test_what_a_season_has_paid_is_not_paid_in_its_match():
    season = a_season()
    outcomes(season, discord_export(*PMS))
    match = a_pot(season)
    assert outcomes(match, discord_export(*PMS)) == ["already in the ledger"] * 2
    assert gold(match) == PAID_ONCE


def test_the_messages_of_a_transfer_that_the_host_entered_are_held():
    season = a_season()
    season.transfer("Ada", "Boris", "gold", 2, at=day(2, 19, 5))
    assert outcomes(season, discord_export(*PMS)) == ["needs your eye"] * 2
    for held in season.held():
        season.settle(held["seq"], held["text"])
    assert gold(season) == [96, 104]  # The host has said that it is another.


def test_a_paste_of_what_was_just_imported_is_refused_however_old():
    season = a_season()
    outcomes(season, discord_export(*PMS))
    with pytest.raises(Refusal, match="has been paid"):
        season.submit("Ada", GIVE)


def test_an_offer_that_recovery_lost_does_not_come_back_unpaid():
    season = a_season()
    rows = [(day(2), "Ada", GIVE), (day(2, 11), "Boris", ACCEPT)]
    imported(season, *rows)
    season = recovered_after(season, 'event: "proposed"', "event: [proposed")
    assert imported(season, *rows) == ["needs your eye", "already in the ledger"]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("give Boris 1 gold", GIVE),
        ("give Boris 1 gold", "cancel my offer"),
        ("cancel my offer", GIVE),
    ],
)
def test_older_terms_never_replace_later_ones(later, earlier):
    season = a_season()
    season.submit("Ada", "give Boris 9 gold", at=day(2, 9))
    season.submit("Ada", later, at=day(2, 11))
    (receipt,) = season.submit("Ada", earlier, at=day(2, 10)).messages
    assert "that one still counts" in receipt.text
    season.submit("Boris", "accept 2 gold from Ada", at=day(2, 12))
    assert gold(season) == [100, 100]
    season.submit("Boris", "accept 1 gold from Ada", at=day(2, 13))
    assert gold(season) == ([99, 101] if "give" in later else [100, 100])


def test_voiding_one_side_of_a_paid_transfer_takes_the_transfer_too():
    season = a_season()
    outcomes(season, discord_export(*PMS))
    with pytest.raises(Refusal, match="would not have agreed"):
        season.void(2, "It was not Ada.")
    season.void(2, "It was not Ada.", void_later=True)
    assert gold(season) == [100, 100]


def test_lines_with_no_time_that_only_begin_like_last_rounds_are_held():
    match = deal("manual")
    start = "Ada: red\nBoris: red\nCleo: blue\n"
    outcomes(match, written("votes.txt", f"{start}Dmitri: red\n"))
    match.resolve()
    again = outcomes(match, written("votes.txt", f"{start}Dmitri: blue\n"))
    assert again == [*["needs your eye"] * 3, "logged"]


def test_lines_with_no_time_that_come_again_weeks_later_are_held():
    season = a_season()
    lines = written("pms.txt", f"Ada: {GIVE}\nBoris: {ACCEPT}\n")
    outcomes(season, lines, at=day(2))
    assert outcomes(season, lines, at=day(2)) == ["already in the ledger"] * 2
    assert outcomes(season, lines, at=day(22)) == ["needs your eye"] * 2


def test_every_pasted_turn_is_found_in_the_export():
    match = Dealer.new("g", "modern-art", ["Ada", "Boris", "Cleo"], seed="rehearsal", at=day(1))
    turns = [("Ada", "play e"), ("Boris", "bid 5"), ("Cleo", "pass"), ("Ada", "pass")]
    for turn in turns[:3]:
        match.submit(*turn)
    cash = field(match, "cash")
    rows = [(day(2, 10, minute), *turn) for minute, turn in enumerate(turns)]
    assert imported(match, *rows)[:3] == ["already in the ledger"] * 3
    assert [held["text"] for held in match.held()] == ["pass"] and field(match, "cash") == cash


CANCELLED = [(day(2, 10), "Ada", GIVE), (day(2, 11), "Ada", "cancel my offer")]
TOO_LATE = (day(2, 12), "Boris", ACCEPT)


def test_a_pasted_offer_is_cancelled_by_the_export_that_dates_it(time_machine):
    time_machine.move_to("2026-03-03T10:00:00Z")
    season = a_season()
    season.submit("Ada", GIVE)
    imported(season, *CANCELLED, TOO_LATE)
    assert gold(season) == [100, 100] and not season.held()


def test_a_cancelled_offer_is_not_paid_whichever_file_comes_first():
    season = a_season()
    imported(season, TOO_LATE)
    imported(season, *CANCELLED)
    assert gold(season) == [100, 100]


def test_terms_for_coins_that_a_match_has_borrowed_are_paid_there_and_only_there():
    season = a_season()
    match = a_pot(season)
    outcomes(season, discord_export(*PMS))
    assert outcomes(match, discord_export(*PMS)) == ["already in the ledger"] * 2
    match.finish()
    season.settle_match(match)
    assert season.waiting().items == []
    assert gold(season) == PAID_ONCE


def test_terms_that_were_given_a_rough_time_by_hand_are_not_paid_again_from_an_export():
    season = a_season()
    season.submit("Ada", GIVE, at="2026-03-02 19:05")
    season.submit("Boris", ACCEPT, at="2026-03-02 19:06")
    outcomes(season, sheet("2026-03-02 19:04:31"))
    assert gold(season) == PAID_ONCE and len(season.held()) == 2


def test_terms_that_come_again_without_seconds_in_another_zone_are_held():
    season = a_season()
    outcomes(season, sheet("2026-03-02 19:04:31"))
    outcomes(season, sheet("2026-03-02 20:04"))
    assert gold(season) == PAID_ONCE and len(season.held()) == 2


def test_the_dealer_is_asked_before_entering_a_transfer_that_the_players_have_just_made():
    season = a_season()
    outcomes(season, sheet("2026-03-02 19:04"))
    with pytest.raises(Refusal, match="have made that transfer, in entry 3"):
        season.transfer("Ada", "Boris", "gold", 2, at="2026-03-02 19:30")
    assert gold(season) == PAID_ONCE
    season.transfer("Ada", "Boris", "gold", 2, at="2026-03-02 19:30", anyway=True)
    assert gold(season) == [96, 104]


def test_terms_that_both_players_send_after_the_hosts_own_transfer_wait_for_the_host():
    season = a_season()
    season.transfer("Ada", "Boris", "gold", "2", at=day(2))
    rows = (day(2, 11), "Ada", GIVE), (day(2, 12), "Boris", ACCEPT)
    assert imported(season, *rows) == ["logged", "needs your eye"]
    assert gold(season) == PAID_ONCE
    season.settle(season.held()[0]["seq"])
    assert gold(season) == [96, 104]


def test_two_rows_in_another_zone_are_not_paid_again():
    season = a_season()
    imported(season, (day(2, 10, 4), "Ada", GIVE), (day(2, 10, 17), "Boris", ACCEPT))
    again = imported(season, (day(2, 12, 4), "Ada", GIVE), (day(2, 12, 17), "Boris", ACCEPT))
    assert again == ["needs your eye"] * 2 and gold(season) == PAID_ONCE


def test_a_match_that_was_called_off_is_not_settled():
    season = a_season()
    match = a_pot(season)
    season.void(2, "It is called off.", anyway=True)
    match.finish(at=day(2))
    with pytest.raises(Refusal, match="Entry 3 called m off"):
        season.settle_match(match)
