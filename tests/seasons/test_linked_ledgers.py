"""One of a season's ledgers is damaged, gone, over or reopened, and the others allow for it."""

import shutil

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import page
from tests.helpers import field
from tests.one_inbox import imported, match_of, send_everything, spring, texts_of
from tests.tables import a_pot, a_season

GARNETS = "{garnets: {start: 0, seen: private}}"
BID = "- ask: Bid.\n  for: {bid: {number: 0 to garnets}}"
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


def test_a_voided_substitution_is_taken_back_in_a_match_that_has_ended_since():
    season = spring()
    match = match_of(season)
    mistake = season.substitute("Ada", "Zed")
    match.finish()
    season.void(mistake.seq, "It was Boris who left.")
    assert "Ada" in match.players()
    assert "Zed" not in {each.to for each in match.unsent()}


def test_no_seat_changes_hands_while_a_running_match_is_damaged():
    season = spring()
    first, second = match_of(season, "first"), match_of(season, "second", "numfield")
    made = season.substitute("Ada", "Zed")
    damage(first)
    for change in (
        lambda: season.substitute("Boris", "Yan"),
        lambda: second.substitute("Boris", "Yan"),
        lambda: season.void(made.seq, "A slip."),
    ):
        with pytest.raises(Refusal, match="concerns first too"):
            change()


def test_a_match_that_was_away_during_a_substitution_catches_up():
    season = spring()
    match = match_of(season, deadline_hours=None)
    away = match.path.rename("away.txt")
    season.substitute("Ada", "Zed")
    away.rename(match.path)
    with pytest.raises(Refusal, match="Ada has left"):
        match.submit("Ada", "Boris 5m")
    assert match.submit("Zed", "Boris 5m").player == "Zed"


def settled_with_a_prize():
    """Return a season, a settled match that won Ada 3 garnets, and the entry of that prize."""
    season = spring()
    match = match_of(season, game=page(BID, columns=GARNETS, head="carry: [garnets]"))
    prize = match.adjust("Ada", "garnets +3", "A prize.")
    match.finish()
    season.settle_match(match)
    return season, match, prize.seq


@pytest.mark.parametrize(("change", "right"), [("=20", 20), ("-50%", 4)])
def test_a_reopened_match_is_not_paid_again_after_a_balance_was_set(change, right):
    season, match, _ = settled_with_a_prize()
    season.adjust("Ada", f"garnets {change}", "A tax.")
    match.undo()
    match.finish()
    season.settle_match(match)
    assert field(season, "garnets")[0] == right


def test_a_voided_settlement_is_not_paid_again_after_a_balance_was_set():
    season, match, _ = settled_with_a_prize()
    season.adjust("Ada", "garnets =20", "A tax.")
    season.void(season.log(kind="settled")[0]["seq"], "A slip.")
    with pytest.raises(Refusal, match="the order of the two matters"):
        season.settle_match(match)


def test_a_merge_does_not_pay_a_corrected_result_after_a_balance_was_set():
    season, match, prize = settled_with_a_prize()
    shutil.copytree("ledgers", "theirs")
    season.adjust("Ada", "garnets =20", "A tax.")
    their_match = Dealer("theirs/auction.yaml")
    their_match.void(prize, "A slip.")
    Dealer("theirs/spring.yaml").settle_match(their_match)
    match.merge(their_match.path)
    with pytest.raises(Refusal, match="the order of the two matters"):
        season.merge("theirs/spring.yaml")


@pytest.mark.parametrize("text", ["> Cleo 5m", ">_< Cleo 5m", "[quote]Cleo 5m", "~~Cleo 5m"])
def test_a_message_that_is_all_or_perhaps_a_quotation_is_held_in_a_season(text):
    season = spring()
    match = match_of(season)
    imported(season, ("01 19:00", "Ada", "Boris 5m"), ("01 19:01", "Boris", text))
    assert season.submit("Cleo", text, keep=True).held
    assert texts_of(match, "submitted") == ["Boris 5m"]
    assert len(season.waiting().held) == 2


def test_terms_that_wait_are_shown_in_their_unit():
    season = spring(bank=100)
    season.submit("Ada", "give Boris 5m bank")
    assert "gives Boris 5m" in season.status()["waiting_terms"][0]["text"]


def test_settling_does_not_take_back_a_substitution_that_was_voided_and_made_again():
    season = spring()
    first = season.substitute("Ada", "Zed")
    match = match_of(season)
    season.void(first.seq, "Too soon.")
    match.finish()
    season.substitute("Ada", "Zed")
    season.settle_match(match)
    assert "Zed" in season.players()


def test_overlooked_terms_do_not_fail_for_a_tax_that_came_after_them():
    season = spring(garnets=20)
    season.submit("Ada", "give Boris 12 garnets", at="2026-03-01 19:00")
    season.adjust("all", "garnets -50%", "A tax.", at="2026-03-01 19:20")
    with pytest.raises(Refusal, match="the order of the two matters"):
        season.insert("Boris", "accept 12 garnets from Ada", "2026-03-01 19:01", "Overlooked.")


def test_an_order_in_advance_is_played_as_soon_as_its_sender_has_their_seat_back():
    season = spring(garnets=10, bank=100)
    match = match_of(season)
    match.submit("Ada", "Boris 7m", round=2, at="2026-03-01 19:00")
    handover = season.substitute("Ada", "Zed", at="2026-03-01 19:10")
    match.resolve(force=True, at="2026-03-01 19:20")
    season.void(handover.seq, "Ada stays after all.", at="2026-03-01 19:30")
    assert "Ada" not in match.status()["waiting_for"]


def test_a_reminder_gives_the_limits_that_a_transfer_has_left():
    match = a_pot(a_season())
    match.transfer("Ada", "Boris", "gold", 10)
    reminders = {each.to: each.text for each in match.remind()}
    assert "from 0 to 90" in reminders["Ada"]
    assert "from 0 to 110" in reminders["Boris"]
