"""What a host can change in a running game, and what a late or substituted player is told."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, deal, field, play, told
from tests.one_inbox import imported, send_everything, unsent_for

LATE = ("03 18:03", "Ada", "Cleo 5m")
AFTERWARDS = "2026-03-03T19:00:00Z"


# Settings and rulings


def test_fewer_rounds_are_announced_and_end_the_game_sooner(cli):
    dealer = deal("numfield", rounds=5)
    send_everything(dealer)
    cli("set", dealer.path, "rounds=2", "--at", SOON)
    assert "2" in unsent_for(dealer, None) and "rounds" in unsent_for(dealer, None).lower()
    play(dealer, "Ada: 5", "Boris: 6", "Cleo: 7", "Dmitri: 8", "resolve")
    assert not dealer.status()["over"]
    play(dealer, "Ada: 5", "Boris: 6", "Cleo: 7", "Dmitri: 8", "resolve")
    assert Dealer(dealer.path).status()["over"]


def test_a_new_length_of_round_holds_from_the_next_round():
    dealer = deal("human-auction")
    dealer.run("set", "deadline_hours=5", at=SOON)
    assert dealer.status()["deadline"] == "2026-03-03T18:00:00Z"
    play(dealer, "force")
    assert dealer.status()["deadline"] == "2026-03-02T00:00:00Z"


def test_a_setting_that_does_not_affect_play_is_not_announced():
    dealer = deal("numfield")
    assert dealer.run("set", "format=bbcode", at=SOON).messages == []
    assert "[b]" in unsent_for(dealer, None)


def test_undoing_a_setting_brings_back_the_old_one():
    dealer = deal("human-auction")
    dealer.run("set", "rounds=3", at=SOON)
    dealer.undo()
    assert "Round 2 of 10" in told(play(dealer, "force"))


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ("proofs=false", "can't change"),
        ("colour=red", "not a setting"),
        ("rounds", "KEY=VALUE"),
        ("rounds=4 rounds=5", "twice"),
        ("rounds=10", "already"),
        ("rounds=1", "round 2"),
        ("rounds=4 timezone=Mars", "Mars"),
    ],
)
def test_a_setting_that_cannot_be_taken_changes_nothing(settings, why):
    dealer = deal("human-auction")
    play(dealer, "force")
    with pytest.raises(Refusal, match=why):
        dealer.run("set", settings, at=SOON)
    assert dealer.log(kind="configured") == []


def test_only_a_ruling_joins_the_rulebook(cli):
    dealer = deal("numfield")
    assert "Rulings" not in cli("rules", dealer.path).out
    cli("note", dealer.path, "No screenshots.", "--ruling")
    dealer.note("Happy birthday, Ada.", public=True)
    dealer.note("No bribes.", ruling=True)
    assert "No screenshots." in unsent_for(dealer, None)
    rulings = cli("rules", dealer.path).out.partition("Rulings")[2]
    assert 0 < rulings.index("No screenshots.") < rulings.index("No bribes.")
    assert "birthday" not in rulings


def test_a_ruling_cannot_be_for_one_player():
    with pytest.raises(Refusal):
        deal("numfield").note("No bribes.", ruling=True, to="Ada")


# The deadline and the end


def test_an_earlier_deadline_is_announced_as_such_and_binds_the_players():
    dealer = deal("human-auction")
    post = told(dealer.extend("2026-03-02 12:00", at=SOON))
    assert "Mon 2 Mar, 12:00" in post and "extended" not in post
    rows = imported(dealer, ("02 11:59", "Ada", "Cleo 5m"), ("02 12:01", "Boris", "Cleo 6m"))
    assert [row["held"] for row in rows] == [False, True]


def test_a_deadline_is_never_moved_into_the_past():
    with pytest.raises(Refusal, match="has passed"):
        deal("human-auction").extend("2026-03-01 18:30", at=SOON)


def test_named_winners_win_whatever_the_standings(cli):
    dealer = deal("human-auction")
    play(dealer, "Ada: Cleo 5m", "force")
    send_everything(dealer)
    cli("finish", dealer.path, "--winner", "Boris,Cleo", "--reason", "A ruling.")
    assert Dealer(dealer.path).status()["winners"] == ["Boris", "Cleo"]
    assert "Boris and Cleo" in unsent_for(dealer, None)


def test_a_winner_has_to_be_a_player():
    dealer = deal("numfield")
    with pytest.raises(Refusal, match="Zed"):
        dealer.finish(winners=["Zed"])
    assert not dealer.status()["over"]


# Strikes


def two_strikes():
    dealer = deal("human-auction")
    play(dealer, "Boris: Cleo 1m", "Cleo: Dmitri 1m", "force")
    play(dealer, "Boris: Dmitri 1m", "Cleo: Boris 1m", "force")
    send_everything(dealer)
    return dealer


def test_the_host_and_a_substitute_are_told_of_the_strikes_that_come_with_the_seat(cli):
    dealer = two_strikes()
    warning = cli("substitute", dealer.path, "Ada", "Zed", "--at", SOON).err
    assert "--clear-strikes" in warning and "2" in warning
    assert "2 strikes" in unsent_for(dealer, "Zed")
    play(dealer, "force")
    assert dealer.status()["players"]["Zed"]["removed"]


def test_a_substitute_whose_strikes_are_cleared_survives_a_first_miss(cli):
    dealer = two_strikes()
    cli("substitute", dealer.path, "Ada", "Zed", "--clear-strikes", "--at", SOON)
    seats = dealer.status()["players"]
    assert (seats["Zed"]["inactivity"], seats["Dmitri"]["inactivity"]) == (0, 2)
    play(dealer, "force")
    assert field(dealer, "removed") == [False, False, False, True]


# Late players


@pytest.mark.parametrize("is_dismissed", [False, True])
def test_a_late_player_is_told_that_they_were_late_and_not_that_they_sent_nothing(is_dismissed):
    dealer = deal("human-auction")
    (row,) = imported(dealer, LATE)
    if is_dismissed:
        dealer.dismiss([row["seq"]])
    outcome = dealer.resolve(anyway=True, at=AFTERWARDS)
    assert "after the deadline" in told(outcome, "Ada")
    assert "I had no list" not in told(outcome, "Ada")
    assert "I had no list" in told(outcome, "Boris")
    assert "Cleo 5m" in "\n".join(dealer.explain(round=1, as_player="Ada"))
    assert "Cleo 5m" not in "\n".join(dealer.explain(round=1, as_player="Boris"))


def test_asking_about_a_late_list_says_that_it_was_late():
    dealer = deal("human-auction")
    (row,) = imported(dealer, LATE)
    message = told(dealer.ask(row["seq"]), "Ada")
    assert "deadline" in message and "Did you mean" not in message


def test_a_reminder_does_not_say_that_a_held_message_never_came():
    dealer = deal("human-auction")
    dealer.submit("Ada", "Cleo 5m or 6m", keep=True, at=SOON)
    reminders = {each.to: each.text for each in dealer.remind(at=SOON)}
    assert reminders.get("Ada", "").replace("Ada", "Boris") != reminders["Boris"]
