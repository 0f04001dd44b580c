"""A seat's results go to whoever holds it, and a player's own words go to nobody else."""

import shutil

import pytest

from dealer import Dealer, Refusal
from tests.helpers import ROOT, SOON, deal, everything_seen_by, play, told
from tests.tables import copy_of, recovered_after, send_all, waiting_for


def all_for(dealer, name):
    letters = [message.text for message in dealer.messages(to=name, everything=True)]
    letters += dealer.explain(round=1, as_player=name)
    return "\n".join(
        [*letters, dealer.report(as_player=name), str(everything_seen_by(dealer, name))]
    )


def test_a_substitute_gets_the_leavers_moves_but_not_their_words():
    dealer = deal("human-auction")
    dealer.submit("Boris", "I am in hospital. Ada 3m", meaning="Ada 3m", at=SOON)
    dealer.ask(dealer.submit("Boris", "Cleo 5m or 6m, from hospital", keep=True, at=SOON).seq)
    dealer.substitute("Boris", "Zed", at=SOON)
    with pytest.raises(Refusal, match="Boris sent that, and has left"):
        dealer.ask(3)
    dealer.settle(3, "Cleo 5m")
    seen = all_for(dealer, "Zed") + waiting_for(dealer, "Zed")
    assert "hospital" not in seen and "Ada 3m" in seen and "Cleo 5m" in seen


def test_a_question_goes_with_the_held_message_that_is_voided():
    dealer = deal("human-auction")
    dealer.ask(dealer.submit("Ada", "Dmitri 45m or 50m? - Cleo", keep=True, at=SOON).seq)
    dealer.void(2, "That was Cleo's.")
    assert "45m" not in all_for(dealer, "Ada") + waiting_for(dealer, "Ada")


def test_a_question_of_an_older_format_is_retold_without_the_dealers_reason():
    frozen = ROOT / "tests/frozen/format-2/secrets-human-auction.yaml"
    assert "Choose from" in frozen.read_text(encoding="utf-8")
    told = [each.text for each in Dealer(shutil.copy(frozen, ".")).messages(everything=True)]
    assert any("does not count yet" in text for text in told)
    assert not any("Choose from" in text for text in told)


def substituted():
    dealer = deal("human-auction")
    send_all(dealer)
    return dealer, copy_of(dealer), dealer.substitute("Boris", "Zed", at=SOON).seq


def test_a_seat_that_goes_back_is_announced_and_told_what_it_missed():
    dealer, _, handover = substituted()
    play(dealer, "Ada: Zed 9m", "force")
    send_all(dealer)
    dealer.void(handover, "Boris is back.")
    assert "Zed does not take over after all, and Boris has that seat" in waiting_for(dealer, None)
    assert "disregard" not in waiting_for(dealer, None)
    assert "you received 9m" in waiting_for(dealer, "Boris")
    send_all(dealer)
    assert dealer.unsent() == []


@pytest.mark.parametrize(
    "act", [lambda d: d.contract(["Ada", "Zed"], "We agree."), lambda d: d.note("Hush.", to="Zed")]
)
def test_what_was_for_the_substitute_does_not_pass_to_the_first_player(act):
    dealer, _, handover = substituted()
    act(dealer)
    with pytest.raises(Refusal, match="Zed would not hold that seat"):
        dealer.void(handover, "Boris is back.")


def test_a_result_that_a_cohost_sent_to_the_leaver_is_still_due_to_the_substitute():
    ours, theirs, _ = substituted()
    send_all(ours)
    play(theirs, "Ada: Boris 9m", "force")
    send_all(theirs)
    ours.merge(theirs.path)
    assert {message.to for message in ours.unsent()} == {"Zed"}
    assert "you received 9m" in waiting_for(ours, "Zed")


def test_recovery_makes_a_lost_substitution_again():
    dealer, _, _ = substituted()
    play(dealer, "Ada: Zed 9m", "force")
    send_all(dealer)
    recovered = recovered_after(dealer, 'event: "substituted"', "event: [substituted")
    assert "Zed" in recovered.status()["players"] and waiting_for(recovered, "Boris") == ""


def test_a_pm_from_before_the_substitution_is_headed_for_its_new_reader():
    dealer = deal("human-auction")
    dealer.substitute("Boris", "Zed", at=SOON)
    assert "for Boris only" not in waiting_for(dealer, "Zed")


def test_free_text_that_the_leaver_replaced_is_not_passed_on():
    dealer = deal("manual")
    play(dealer, "Boris: I quit, Ada cheats", "Boris: red door")
    dealer.substitute("Boris", "Zed", at=SOON)
    seen = waiting_for(dealer, "Zed") + "".join(dealer.explain(round=1, as_player="Zed"))
    assert "red door" in seen and "cheats" not in seen


def test_a_leavers_message_that_is_inserted_later_is_not_quoted_to_the_substitute():
    dealer = deal("human-auction")
    dealer.substitute("Ada", "Zed", at="2026-03-01T21:00:00Z")
    dealer.resolve(force=True, at="2026-03-01T22:00:00Z")
    dealer.insert("Ada", "I am in hospital. Boris 5m", SOON, "Spam.", meaning="Boris 5m")
    seen = [waiting_for(dealer, "Zed"), dealer.report(as_player="Zed")]
    seen += dealer.explain(round=1, as_player="Zed")
    assert "won Boris" in seen[0] and "hospital" not in "".join(seen)


@pytest.mark.parametrize("entry", [2, 4])
def test_a_correction_names_who_held_a_seat_in_each_round(entry):
    game = deal("numfield", 3, rounds=3)
    play(game, "Ada: 5", "Boris: 6", "Cleo: 7", "resolve")
    game.substitute("Cleo", "Zed", at=SOON)
    play(game, "Ada: 5", "Boris: 6", "Zed: 20", "resolve")
    game.mark_sent(game.unsent())
    earlier, now = told(game.amend(entry, "9", "A slip.")).split("As things stand")
    first_round = earlier.split("For round 2")[0]
    assert "Cleo" in first_round and "Zed" not in first_round
    assert "Zed" in now and "Cleo" not in now


def test_a_player_is_refused_in_the_present_holders_name():
    game = deal("rat-king", 3, turn_order="listed", abilities=False)
    game.resolve(force=True, at=SOON)
    game.substitute("Ada", "Finn", at=SOON)
    held = game.submit("Boris", "5", keep=True, at=SOON)
    assert "It is Finn's turn, not Boris's" in told(game.ask(held.seq, at=SOON), "Boris")


def test_a_catch_up_that_is_sent_with_the_result_has_no_pending_move_or_old_standings():
    game = deal("numfield", 3)
    play(game, "Ada: 5", "Boris: 6", "Cleo: 7", "resolve", "Cleo: 9")
    game.substitute("Cleo", "Zed", at=SOON)
    assert "still pending" in game.unsent(joined=True, to="Zed")[0].text
    play(game, "force")
    assert "still pending" not in game.unsent(joined=True, to="Zed")[0].text


@pytest.mark.parametrize("when", [{"round": 1}, {"entry": 3}])
def test_a_view_of_the_past_has_none_of_the_leavers_words(when):
    dealer = deal("human-auction")
    dealer.submit("Ada", "Twelve on Boris, from hospital", meaning="Boris 12m", at=SOON)
    dealer.resolve(force=True)
    dealer.substitute("Ada", "Zed")
    view = dealer.view("Zed", **when)
    seen = "\n".join([*view.summary(), *view.explain(1)])
    assert "Boris 12m" in seen and "hospital" not in seen


def test_a_leavers_held_message_is_never_called_the_newcomers():
    dealer = deal("numfield")
    dealer.submit("Boris", "3 or 4", keep=True, at=SOON)
    dealer.substitute("Boris", "Zed", at=SOON)
    with pytest.raises(Refusal, match="A message from Boris is held"):
        dealer.resolve(force=True)
    dealer.resolve(force=True, anyway=True)
    assert "A message of yours" not in waiting_for(dealer, "Zed")
