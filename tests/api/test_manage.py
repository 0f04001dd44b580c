import os
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import (
    GAMES,
    SOON,
    deal,
    everything_seen_by,
    field,
    history_of,
    play,
    told,
    twins,
)

ROUND = ("Ada: Cleo 12m", "Boris: Cleo 9m", "Cleo: Dmitri 4m", "Dmitri: Ada 3m", "resolve")


def test_send_records_each_paste_and_picks_up_where_it_stopped(cli, monkeypatch):
    dealer, clipboard = deal("human-auction"), []
    monkeypatch.setattr("dealer.cli.clipboard.copy", lambda text: clipboard.append(text) or True)
    opening = [message.text for message in dealer.unsent()]
    cli("send", dealer.path, stdin="\ns\n\nq\n")
    assert list(filter(None, clipboard)) == opening[:4] and clipboard[-1] == ""
    assert [message.to for message in Dealer(dealer.path).unsent()] == ["Ada", "Cleo", "Dmitri"]
    assert "Unsent: 3 (Ada, Cleo, Dmitri)" in cli("status", dealer.path).out


def test_send_without_a_clipboard_prints_and_records_nothing_unasked(cli):
    dealer = deal("human-auction")
    assert "NOT on the clipboard" in cli("send", dealer.path).out
    assert len(dealer.unsent()) == 5


def test_a_long_message_resumes_at_its_next_part():
    dealer = deal("numfield", format="discord")
    dealer.mark_sent(dealer.unsent())
    dealer.note("word " * 900, public=True)
    dealer.mark_sent(dealer.unsent()[:1])
    assert dealer.unsent()[0].part == 2


def test_results_overtake_receipts():
    dealer = deal("human-auction")
    dealer.mark_sent(dealer.unsent())
    play(dealer, *ROUND[:-1])
    assert len(dealer.unsent()) == 4
    play(dealer, "resolve")
    assert (len(dealer.unsent()), len(dealer.unsent(stale_receipts=True))) == (5, 9)


def test_submit_takes_the_clipboard(cli, monkeypatch):
    monkeypatch.setattr("pyperclip.paste", lambda: "bet 8\r\n")
    assert cli("submit", deal("numfield").path, "Ada", "--paste", "--at", SOON, "--json").json[
        "move"
    ] == {"bet": 8}


def test_reminders_go_to_the_missing_with_the_time_left():
    dealer = deal("numfield")
    play(dealer, "Ada: 5", "Cleo: 5")
    reminders = dealer.remind(at="2026-03-02 15:30")
    assert [message.to for message in reminders] == ["Boris", "Dmitri"]
    assert "2 hours 30 minutes left" in reminders[0].text


def test_deadlines_are_right_across_a_change_of_the_clocks():
    dealer = Dealer.new(
        "g",
        "numfield",
        ["Ada", "Bo"],
        settings={"timezone": "America/New_York"},
        at="2026-03-07 18:00",
    )
    assert "Sun 8 Mar, 19:00 EDT" in dealer.messages()[0].text
    dealer.extend("1d 2h", at="2026-03-07 19:00")
    assert dealer.status()["deadline"] == "2026-03-10T01:00:00Z"


def test_a_turn_has_a_deadline_only_if_one_is_set_and_a_peek_does_not_restart_it():
    assert deal("modern-art").status()["deadline"] is None
    dealer = deal("rat-king", deadline_hours=2, turn_order="listed")
    play(dealer, "resolve")
    dealer.submit("Cleo", "peek round 8 item 1", at="2026-03-01 20:00")
    assert dealer.status()["deadline"] == "2026-03-01T21:00:00Z"
    dealer.resolve(at="2026-03-01 21:30")
    assert (dealer.status()["waiting_for"], dealer.status()["deadline"]) == (
        ["Boris"],
        "2026-03-01T23:30:00Z",
    )


def test_a_substitute_inherits_the_seat():
    dealer = deal("human-auction")
    dealer.alias("Ada", "ada_1815")
    play(dealer, *ROUND)
    assert "You won Cleo, paid 9m" in told(dealer.substitute("Ada", "Zed"), "Zed")
    for leaver in ("Ada", "ada_1815"):
        with pytest.raises(Refusal, match="now Zed's"):
            play(dealer, f"{leaver}: Boris 1m")
    assert (
        play(dealer, "Boris: Ada 2m").move
        == play(dealer, "Boris: zed 2m").move
        == {"bids": [{"target": "Zed", "amount": 2}]}
    )
    assert "You won Zed" in told(play(dealer, "force"), "Boris")
    assert list(Dealer(dealer.path).status()["players"]) == ["Zed", "Boris", "Cleo", "Dmitri"]


def test_a_catch_up_holds_nothing_that_the_seat_did_not_know():
    pair = twins("human-auction", ROUND, ("Ada: Cleo 40m", *ROUND[1:]))
    assert len({told(dealer.substitute("Boris", "Zed"), "Zed") for dealer in pair}) == 1


@pytest.mark.parametrize(
    ("game", "holding"), list(zip(GAMES, ["cash", "cash", "points", "garnets"], strict=True))
)
def test_an_adjustment_and_a_note_tell_only_those_concerned(game, holding):
    dealer = deal(game, proofs=False)
    before, seen = field(dealer, holding), everything_seen_by(dealer, "Boris")
    outcome = dealer.adjust("Ada", f"{holding} +7", "A prize.")
    dealer.note("For my eyes.")
    assert [message.to for message in outcome.messages] == ["Ada"]
    assert field(dealer, holding) == [before[0] + 7, *before[1:]]
    assert everything_seen_by(dealer, "Boris") == seen
    history_of(dealer).replay.game.check_invariants()


@pytest.mark.parametrize(
    ("change", "cash"),
    [("+5", 155), ("+5m", 155), ("+5,000,000", 155), ("+5000000", 155), ("+1,500m", 1650)],
)
def test_an_adjustment_is_counted_in_the_holdings_unit(change, cash):
    dealer = deal("human-auction")
    dealer.adjust("Ada", f"cash {change}", "A prize.")
    assert dealer.status()["players"]["Ada"]["cash"] == cash


def test_the_live_shell_takes_a_season_command(cli):
    cli("season", "new", "spring", "--players", "Ada,Boris")
    cli("shell", "spring", stdin="season join Cleo\n")
    assert list(cli("status", "spring", "--json").json["players"]) == ["Ada", "Boris", "Cleo"]


@pytest.mark.skipif(os.name == "nt", reason="A file there has its folder's permissions.")
def test_a_report_with_secrets_is_for_its_owner_alone(cli):
    cli("report", deal("numfield").path, "--all", "--out", "all.html")
    assert Path("all.html").stat().st_mode & 0o077 == 0
