"""One of a season's ledgers is damaged, gone, over or reopened, and the others allow for it."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import field
from tests.one_inbox import imported, match_of, send_everything, spring, texts_of

TERMS = [
    ("01 19:00", "Ada", "give Boris 2 garnets"),
    ("01 19:05", "Boris", "accept 2 garnets from Ada"),
]


def damage(dealer):
    dealer.note("first")
    dealer.note("second")
    dealer.path.write_bytes(dealer.path.read_bytes().replace(b'"first"', b'"edited"'))


def a_market(season):
    return match_of(season, "market", "manual", holdings={"garnets": 0})


def test_no_move_goes_to_one_match_because_the_other_is_damaged():
    season = spring()
    north, south = (match_of(season, name, "numfield") for name in ("north", "south"))
    damage(north)
    with pytest.raises(Refusal, match="north too, which can't be read"):
        imported(season, ("01 19:00", "Ada", "bet 5"))
    with pytest.raises(Refusal, match="north too, which can't be read"):
        season.submit("Ada", "bet 5")
    Dealer(north.path).recover("north-recovered")
    (row,) = imported(season, ("01 19:00", "Ada", "bet 5"))
    assert row["held"] and texts_of(south, "submitted") == []


@pytest.mark.parametrize("lose", [damage, lambda match: match.path.unlink()])
def test_terms_that_a_lost_match_may_have_paid_are_held(lose):
    season = spring(garnets=10)
    market = a_market(season)
    imported(season, *TERMS)
    market.finish(at="2026-03-01 20:00")
    season.settle_match(market, at="2026-03-01 21:00")
    lose(market)
    assert [row["held"] for row in imported(season, *TERMS)] == [True, True]
    assert field(season, "garnets")[:2] == [8, 12]


def test_a_transfer_is_not_brought_back_in_a_match_once_the_season_has_paid_it():
    season = spring(garnets=10)
    market = a_market(season)
    _, paying = imported(season, *TERMS)
    voiding = market.void(paying["seq"], "A slip.", at="2026-03-01 19:30").seq
    market.finish(at="2026-03-01 20:00")
    season.settle_match(market, at="2026-03-01 21:00")
    season.transfer("Ada", "Boris", "garnets", 2, at="2026-03-01 22:00")
    with pytest.raises(Refusal, match="of spring has since paid the same"):
        market.void(voiding, "It was no slip.")


def test_nobody_is_replaced_in_a_match_while_its_season_is_damaged():
    season = spring()
    match = match_of(season)
    damage(season)
    with pytest.raises(Refusal, match="spring too, which can't be read"):
        match.substitute("Ada", "Zed")
    recovered = Dealer(Dealer(season.path).recover("spring-recovered").path)
    match.substitute("Ada", "Zed")
    assert "Zed" in recovered.status()["players"]


def test_an_acceptance_that_is_imported_after_its_match_has_ended_is_held():
    season = spring(garnets=10)
    market = a_market(season)
    imported(season, TERMS[0])
    market.finish(at="2026-03-01 20:00")
    _, acceptance = imported(season, *TERMS)
    assert acceptance["held"] and "answers entry 2 of market" in acceptance["detail"]


def test_a_reopened_match_does_not_pay_what_the_next_has_borrowed():
    season = spring(garnets=10)
    market = a_market(season)
    market.finish()
    season.settle_match(market)
    send_everything(season)
    match_of(season, "next", "manual", holdings={"garnets": 0}, at=None)
    market.undo()
    with pytest.raises(Refusal, match="spent that in the season"):
        market.transfer("Ada", "Cleo", "garnets", 1)


@pytest.mark.parametrize(
    "act",
    [
        lambda season: season.transfer("Ada", "Zed", "garnets", 2),
        lambda season: season.submit("Ada", "give Zed 2 garnets"),
        lambda season: season.adjust("Ada, Zed", "garnets +1", "A prize."),
    ],
)
@pytest.mark.parametrize("is_in_the_match", [False, True])
def test_what_a_substitute_was_given_does_not_pass_to_the_first_player(act, is_in_the_match):
    season = spring()
    match = match_of(season)
    where = match if is_in_the_match else season
    handover = where.substitute("Boris", "Zed").seq
    act(season)
    with pytest.raises(Refusal, match=r"Zed (would not hold that seat|has a part in)"):
        where.void(handover, "Boris is back.")


def test_removing_a_member_who_is_in_a_running_match_says_so():
    season = spring()
    match_of(season)
    season.remove("Boris", "Gone.")
    assert any("auction goes on with Boris" in each for each in season.warnings())


def test_a_voided_substitution_is_reported_once_for_the_season():
    match = match_of(spring())
    substitution = match.substitute("Cleo", "Zed")
    match.warnings()
    match.void(substitution.seq, "A slip.")
    (warning,) = match.warnings()
    assert warning.startswith("Cleo takes over from Zed in spring too.")
