"""Whatever two hosts have logged, a merge pays each thing once, or asks."""

import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import deal, field, play
from tests.tables import a_pot, a_season, copy_of, day, gold, imported, recovered_after, send_all

GIVE = "give Boris 3 gold"
ACCEPT = "accept 3 gold from Ada"


@pytest.fixture
def hosts():
    ours = a_season()
    return ours, copy_of(ours)


def both_ways(ours, theirs, **answers):
    """Merge one way and then the other, and return the balances, which must agree."""
    ours.merge(theirs.path, **answers)
    theirs.merge(ours.path)
    assert ours.merge(theirs.path).added == 0 and gold(ours) == gold(theirs)
    return gold(Dealer(ours.path))


def fine(host, at):
    host.adjust("Ada", "gold -3", "Late.", at=at)


def pay(host, at):
    host.transfer("Ada", "Boris", "gold", 3, at=at)


def trade(host, at):
    host.submit("Ada", GIVE, at=at)
    host.submit("Boris", ACCEPT, at=at)


@pytest.mark.parametrize("deed", [fine, pay, trade])
@pytest.mark.parametrize(("their_day", "left"), [(2, 97), (25, 94)])
def test_the_same_moment_is_one_and_weeks_apart_are_two(hosts, deed, their_day, left):
    deed(hosts[0], day(2))
    deed(hosts[1], day(their_day))
    assert both_ways(*hosts)[0] == left


@pytest.mark.parametrize(
    "deeds", [(fine, fine), (pay, pay), (trade, trade), (pay, trade), (trade, pay)]
)
@pytest.mark.parametrize(("answer", "left"), [("same", 97), ("separate", 94)])
def test_hours_apart_the_host_is_asked(hosts, deeds, answer, left):
    ours, theirs = hosts
    deeds[0](ours, day(2))
    deeds[1](theirs, day(2, 15))
    before = ours.path.read_bytes()
    with pytest.raises(Refusal, match="one thing that you both logged") as refusal:
        ours.merge(theirs.path)
    assert refusal.value.kind == "alike" and ours.path.read_bytes() == before
    assert both_ways(ours, theirs, **{answer: refusal.value.entries})[0] == left
    ours.submit("Boris", ACCEPT, at=day(9))  # No offer is left over for this to meet.
    assert gold(ours)[0] == left


def test_the_terminal_says_how_to_answer(hosts, cli):
    fine(hosts[0], day(2))
    fine(hosts[1], day(2, 15))
    assert "--same 2, or --separate 2" in cli("merge", "s", "copy", status=1).err
    assert cli("merge", "s", "copy", "--json", status=1).json["entries"] == [2]
    assert "needs no answer" in cli("merge", "s", "copy", "--same", 7, status=1).err
    cli("merge", "s", "copy", "--separate", 2)
    assert gold(hosts[0]) == [94, 100]


def test_one_inbox_that_each_host_read_in_their_own_zone_pays_once(hosts):
    rows = [(day(2), "Ada", GIVE), (day(2, 11), "Boris", ACCEPT)]
    imported(hosts[0], *rows)
    imported(hosts[1], *rows, timezone="America/New_York")
    assert both_ways(*hosts) == [97, 103]


def test_one_offer_that_each_host_saw_accepted_pays_once():
    ours = a_season()
    ours.submit("Ada", GIVE, at=day(2))
    theirs = copy_of(ours)
    ours.submit("Boris", ACCEPT, at=day(3))
    theirs.submit("Boris", "I accept 3 gold from Ada", at=day(20))
    assert both_ways(ours, theirs) == [97, 103]


def test_hosts_who_merge_each_others_side_at_once_pay_once(hosts):
    ours, theirs = hosts
    ours.submit("Ada", GIVE, at=day(2))
    theirs.submit("Boris", ACCEPT, at=day(3))
    ours_before = copy_of(ours, "before")
    ours.merge(theirs.path)
    theirs.merge(ours_before.path)
    assert both_ways(ours, theirs) == [97, 103]


def test_two_sides_that_cannot_be_paid_fail_and_both_are_told(hosts):
    ours, theirs = hosts
    ours.submit("Ada", GIVE, at=day(2))
    ours.adjust("Ada", "gold =1", "A fine.", at=day(2))
    theirs.submit("Boris", ACCEPT, at=day(3))
    failed = [
        each for each in ours.merge(theirs.path).messages if "did not go through" in each.text
    ]
    assert gold(ours) == [1, 100]
    assert {each.to: "can't pay" in each.text for each in failed} == {"Ada": True, "Boris": False}


def test_a_transfer_that_was_damaged_and_recovered_is_known_in_the_copy():
    ours = a_season()
    ours.transfer("Ada", "Boris", "gold", 3, reason="Rent.", at=day(2))
    theirs = copy_of(ours)
    ours = recovered_after(ours, day(2).replace(" ", "T"), "2026-03-20T10:00")
    assert both_ways(ours, theirs) == [97, 103]


def test_one_that_was_lost_comes_back_from_the_copy():
    ours = a_season()
    pay(ours, day(2))
    ours.note("Later.")
    theirs = copy_of(ours)
    ours = recovered_after(ours, "payments: .*", "payments: [?")
    assert gold(ours) == [100, 100]
    ours.merge(theirs.path)
    assert gold(ours) == [97, 103]


def test_an_older_settlement_does_not_undo_a_corrected_one():
    season = a_season()
    match = a_pot(season)
    pay(match, day(2))
    match.finish()
    theirs = copy_of(season)
    theirs.settle_match(match)
    match.void(2, "A mistake.")
    season.settle_match(match)
    with pytest.raises(Refusal, match="settles the same match"):
        season.merge(theirs.path)
    theirs.settle_match(match)
    assert both_ways(season, theirs) == [100, 100]


def test_a_contract_that_both_confirmed_is_in_force_once_and_ends_once(hosts):
    ours, theirs = hosts
    ours.contract(["Ada", "Boris"], "No bids.", at=day(2))
    theirs.contract(["Boris", "Ada"], "No  bids.", at=day(2, 15))
    ours.merge(theirs.path)
    assert [each["ended"] for each in ours.contracts()] == [None]
    theirs.end_contract("2", "Kept.")
    ours.merge(theirs.path)
    assert [each["ended"] for each in ours.contracts()] == ["Kept."]


def test_a_paste_gains_its_time_from_the_co_hosts_import():
    ours = deal("human-auction", deadline_hours=None)
    ours.submit("Cleo", "Boris 12m", at=day(2, 12))
    theirs = copy_of(ours)
    ours.submit("Ada", "Boris 12m")
    imported(theirs, (day(2), "Ada", "Boris 12m"))
    ours.merge(theirs.path)
    ours.resolve(force=True)
    assert field(ours, "certificates") == [["Boris"], [], [], []]


def test_a_balance_that_was_set_never_wipes_out_a_later_transfer(hosts):
    ours, theirs = hosts
    theirs.adjust("Boris", "gold =4", "A ruling.", at=day(10))
    pay(ours, day(20))
    theirs.merge(copy_of(ours, "mine").path)
    assert gold(theirs) == [97, 7]
    with pytest.raises(Refusal, match="by an = or a percentage"):
        ours.merge(theirs.path)


def test_one_fine_written_in_two_orders_is_asked_about():
    ours = a_season(gold=100, gems=5)
    theirs = copy_of(ours)
    ours.adjust("Ada", "gold -1, gems -2", "Late.", at=day(2))
    theirs.adjust("Ada", "gems -2, gold -1", "Late.", at=day(2, 11))
    with pytest.raises(Refusal, match="may be one thing"):
        ours.merge(theirs.path)


def test_an_offer_that_was_cancelled_here_is_not_paid_through_the_copy():
    ours = a_season()
    ours.submit("Ada", GIVE, at=day(2, 10))
    theirs = copy_of(ours)
    ours.submit("Ada", "cancel my offer", at=day(2, 11))
    theirs.submit("Boris", ACCEPT, at=day(2, 12))
    with pytest.raises(Refusal, match="taken back or replaced here"):
        ours.merge(theirs.path)


def test_two_transfers_with_a_side_in_each_file_are_both_paid(hosts):
    ours, theirs = hosts
    for sum_ in (1, 2):
        ours.submit("Ada", f"give Boris {sum_} gold", at=day(1 + sum_))
        theirs.submit("Boris", f"accept {sum_} gold from Ada", at=day(1 + sum_, 11))
    ours.merge(theirs.path)
    assert gold(ours) == [97, 103]


def test_terms_that_the_copy_went_on_to_replace_are_paid_first(hosts):
    ours, theirs = hosts
    ours.submit("Ada", GIVE, at=day(2))
    theirs.submit("Boris", ACCEPT, at=day(3))
    theirs.submit("Boris", "give Ada 9 gold", at=day(4))
    ours.merge(theirs.path)
    assert gold(ours) == [97, 103]


def test_an_older_offer_in_the_copy_does_not_replace_the_one_here(hosts):
    ours, theirs = hosts
    theirs.submit("Ada", "give Boris 9 gold", at=day(2))
    ours.submit("Ada", GIVE, at=day(3))
    ours.merge(theirs.path)
    ours.submit("Boris", ACCEPT, at=day(4))
    assert gold(ours) == [97, 103]


def test_a_lost_transfer_that_was_logged_again_is_asked_about():
    ours = a_season()
    pay(ours, day(2))
    ours.note("So that the damage is not at the end.")
    theirs = copy_of(ours)
    ours = recovered_after(ours, 'event: "transferred"', "event: [transferred")
    pay(ours, day(22))
    with pytest.raises(Refusal, match="may be one thing"):
        ours.merge(theirs.path)


def test_two_purchases_with_their_own_ids_are_not_taken_for_one():
    ours = deal("rat-king", 3, garnets={"Ada": 9})
    theirs = copy_of(ours)
    ours.submit("Ada", "buy peek", source="discord:1", at=day(2))
    theirs.submit("Ada", "buy peek", source="discord:2", at=day(3))
    with pytest.raises(Refusal, match="went another way"):
        ours.merge(theirs.path)


def test_the_acceptance_of_an_offer_that_was_called_the_same_is_the_same(hosts):
    ours, theirs = hosts
    pay(ours, day(2, 12))
    theirs.submit("Ada", GIVE, at=day(2, 10))
    ours.merge(theirs.path, same=[2])
    theirs.submit("Boris", ACCEPT, at=day(2, 11))
    ours.merge(theirs.path)
    assert gold(ours) == [97, 103]


def test_a_later_merge_does_not_pay_a_transfer_that_was_voided(hosts):
    ours, theirs = hosts
    ours.submit("Ada", GIVE, at=day(2))
    theirs.submit("Boris", ACCEPT, at=day(2, 11))
    ours.merge(theirs.path)
    ours.void(ours.log(kind="transferred")[0]["seq"], "They think better of it.")
    theirs.note("Something else.")
    ours.merge(theirs.path)
    assert gold(ours) == [100, 100]


def test_an_offer_that_was_voided_here_is_not_paid_through_the_copy():
    ours = a_season()
    ours.submit("Ada", GIVE, at=day(2))
    theirs = copy_of(ours)
    ours.void(2, "Ada never sent that.")
    theirs.submit("Boris", ACCEPT, at=day(3))
    with pytest.raises(Refusal, match="terms that were voided"):
        ours.merge(theirs.path)


def test_ledgers_that_took_the_two_sides_in_either_order_agree(hosts):
    ours, theirs = hosts
    imported(ours, (day(2), "Ada", GIVE))
    imported(theirs, (day(2, 11), "Boris", ACCEPT))
    ours.merge(theirs.path)
    imported(theirs, (day(2), "Ada", GIVE))
    assert both_ways(ours, theirs) == [97, 103]


def test_a_cohosts_paste_of_an_old_list_does_not_replace_the_newer_one():
    ours = deal("human-auction", deadline_hours=None)
    theirs = copy_of(ours)
    imported(ours, (day(2), "Ada", "Boris 12m"), (day(3), "Ada", "Cleo 5m"))
    theirs.submit("Ada", "Boris 12m")
    with pytest.raises(Refusal, match="has no time, and may be the move"):
        ours.merge(theirs.path)


def recovered_from_both(ours, theirs, shared):
    one, other = (each.path.read_text("utf-8").removeprefix(shared) for each in (ours, theirs))
    ours.path.write_text(f"{shared}<<<<<<< a\n{one}=======\n{other}>>>>>>> b\n", encoding="utf-8")
    return Dealer(ours.path).recover("new")


def test_recovery_asks_about_a_payment_that_is_on_both_sides_of_conflict_markers(hosts):
    ours, theirs = hosts
    shared = ours.path.read_text(encoding="utf-8")
    fine(ours, day(2))
    fine(theirs, day(2, 11))
    assert "not yet merged" in " ".join(recovered_from_both(ours, theirs, shared).findings)
    assert gold(Dealer("new"))[0] == 97
    Dealer("new").merge("new-other", separate=[2])
    assert gold(Dealer("new"))[0] == 94


def test_recovery_pays_once_for_an_inbox_that_both_hosts_imported(hosts):
    shared = hosts[0].path.read_text(encoding="utf-8")
    for host in hosts:
        imported(
            host,
            (day(2), "Ada", "give Boris 2 gold"),
            (day(2, 11), "Boris", "accept 2 gold from Ada"),
        )
    recovered_from_both(*hosts, shared)
    assert gold(Dealer("new"))[:2] == [98, 102]
    assert not Path("ledgers/new-other.yaml").exists()


def test_recovery_closes_a_round_once_that_both_hosts_resolved():
    ours = deal("numfield", 2)
    play(ours, "Ada: bet 5", "Boris: bet 4")
    shared = ours.path.read_text(encoding="utf-8")
    theirs = Dealer(shutil.copy(ours.path, "theirs.yaml"))
    for host in (ours, theirs):
        host.resolve()
    recovered_from_both(ours, theirs, shared)
    assert Dealer("new").status()["round"] == 2


@pytest.mark.parametrize("since", [None, "cancel my offer", "give Ada 3 gold"])
def test_an_offer_that_both_hosts_have_does_not_make_their_own_transfers_one(hosts, since):
    ours, theirs = hosts
    if since:  # It is logged first, so only the order of time shows that the offer has gone.
        ours.submit("Boris", "give Ada 1 gold", at=day(1, 13))
        ours.submit("Boris", since, at=day(1, 15))
    ours.submit("Boris", ACCEPT, at=day(1, 14))
    theirs.merge(ours.path)
    pay(ours, day(2))
    pay(theirs, day(2, 10, 7))
    with pytest.raises(Refusal, match="one thing that you both logged") as refusal:
        ours.merge(theirs.path)
    assert both_ways(ours, theirs, separate=refusal.value.entries) == [94, 106]


def test_a_cancelled_offer_does_not_make_the_hosts_transfer_the_players(hosts):
    ours, theirs = hosts
    ours.submit("Boris", ACCEPT, at=day(1, 14))
    theirs.merge(ours.path)
    ours.submit("Boris", "cancel my offer", at=day(1, 15))
    pay(ours, day(20))
    theirs.submit("Ada", GIVE, at=day(1, 14, 30))
    assert both_ways(ours, theirs) == [94, 106]


def test_a_paste_that_a_backup_brings_back_keeps_its_true_time(time_machine):
    time_machine.move_to("2026-03-02T12:00:00Z")
    season = a_season()
    season.submit("Boris", ACCEPT, at=day(2))
    season.submit("Ada", GIVE)
    imported(season, (day(2, 11), "Ada", GIVE))
    backup = copy_of(season, "backup")
    recovered = recovered_after(season, r"(?s)---\nseq: 3\n.*?(?=---\n)", "")
    recovered.merge(backup.path)
    restored = next(row for row in recovered.log() if row["event"] == "transferred")
    assert restored["at"].startswith("2026-03-02T11:00") and restored["mark"].startswith("dated")
    assert gold(recovered) == [97, 103]


@pytest.mark.parametrize("deed", [fine, pay])
@pytest.mark.parametrize(("answer", "left"), [("same", 97), ("separate", 94)])
def test_what_one_host_logged_in_a_match_and_the_other_in_the_season_is_asked(deed, answer, left):
    season = a_season()
    theirs = copy_of(season)
    deed(theirs, day(2))
    match = a_pot(season)
    deed(match, day(2))
    with pytest.raises(Refusal, match="entry 2 of m, which does the same") as refusal:
        season.merge(theirs.path)
    if answer == "separate":  # The coins are lent out until then.
        match.finish(at=day(3))
        season.settle_match(match, at=day(3))
    season.merge(theirs.path, **{answer: refusal.value.entries})
    assert season.merge(theirs.path).added == 0
    assert gold(season if answer == "separate" else match)[0] == left


def test_a_lost_transfer_is_not_guessed_to_be_the_undoing_of_the_one_before():
    season = a_season()
    season.transfer("Boris", "Ada", "gold", 3, at=day(2))
    pay(season, day(3))
    pay(season, day(10))
    backup = copy_of(season, "backup")
    recovered = recovered_after(season, r"(?s)---\nseq: 3\n.*?(?=---\n)", "")
    recovered.merge(backup.path)
    assert gold(recovered) == [97, 103]


def test_a_restored_fine_leaves_no_old_balance_as_the_last_word():
    season = a_season(gold=100, gems=5)
    season.submit("Ada", GIVE, at=day(2))
    send_all(season)
    season.undo(at=day(2, 11))
    fined = season.adjust("Ada", "gems +2", "A prize.", at=day(3)).seq
    pay(season, day(4))
    backup = copy_of(season, "backup")
    recovered = recovered_after(season, rf"(?s)---\nseq: {fined}\n.*?(?=---\n)", "")
    recovered.merge(backup.path)
    [pm] = recovered.unsent(joined=True, to="Ada")
    assert "gold 97" in pm.text and "gold 100" not in pm.text
