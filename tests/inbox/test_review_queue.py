"""No message is lost: what can't be taken is held, and counts from when it was sent."""

import json
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.games.test_modern_art import game as modern_art
from tests.helpers import SOON, deal, everything_seen_by, field, play, told, twins, who_can_tell

UNCLEAR = "Cleo 5m or 6m"


def inbox(cli, dealer, *rows, flags=()):
    lines = [f'2026-03-{when},{name},"{text}"' for when, name, text in rows]
    Path("inbox.csv").write_text("\n".join(["time,player,text", *lines]), encoding="utf-8")
    return cli("import", dealer.path, "inbox.csv", "--json", *flags).json["rows"]


def held(dealer):
    return [each["text"] for each in Dealer(dealer.path).held()]


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("dealer.cli.moves.can_ask", lambda: True)


def test_a_settled_message_wins_the_tie_that_it_would_have(cli):
    dealer = deal("human-auction")
    rows = inbox(cli, dealer, ("01 19:00", "Ada", UNCLEAR), ("01 20:00", "Boris", "Cleo 6m"))
    assert [(row["outcome"], row["held"]) for row in rows] == [
        ("needs your eye", True),
        ("logged", False),
    ]
    (listed,) = cli("review", dealer.path, "--json").json["held"]
    assert (listed["seq"], listed["at"], listed["player"], listed["text"]) == (
        2,
        SOON,
        "Ada",
        UNCLEAR,
    )
    assert cli("status", dealer.path, "--json").json["held"] == 1
    receipt = cli("review", dealer.path, 2, "--meaning", "Cleo 6m").out
    assert UNCLEAR in receipt and "read as: Cleo 6m" in receipt
    play(dealer, "force")
    assert field(dealer, "certificates")[:2] == [["Cleo"], []] and not held(dealer)


def test_importing_again_holds_nothing_twice_and_revives_nothing(cli):
    dealer = deal("human-auction")
    rows = [
        ("01 19:00", "Ada", UNCLEAR),
        ("01 19:10", "Boris", "hi"),
        ("09 10:00", "Cleo", "Ada 1m"),
    ]
    inbox(cli, dealer, *rows)
    before = dealer.path.read_bytes()
    assert all(row["held"] for row in inbox(cli, dealer, *rows))
    assert dealer.path.read_bytes() == before
    dealer.settle(2, "Cleo 5m")
    dealer.dismiss([3])
    dealer.settle(4)
    assert {row["outcome"] for row in inbox(cli, dealer, *rows)} == {"already in the ledger"}
    assert dealer.status()["waiting_for"] == ["Boris", "Dmitri"]


def test_only_a_later_message_of_the_same_round_settles_an_earlier_one():
    dealer = deal("human-auction")
    for name in ("Ada", "Boris", "Cleo"):
        dealer.submit(name, f"{name} or so", keep=True, at="2026-03-01 20:00")
    dealer.submit("Ada", "Dmitri 1m", at="2026-03-01 21:00")
    dealer.submit("Boris", "Dmitri 1m", at="2026-03-01 19:00")
    with pytest.raises(Refusal, match="from Boris, Cleo are held"):
        dealer.resolve(force=True, at="2026-03-02 10:00")
    dealer.resolve(force=True, anyway=True, at="2026-03-02 10:00")
    dealer.submit("Cleo", "Ada 1m", at="2026-03-02 11:00")
    assert held(dealer) == ["Boris or so", "Cleo or so"]
    assert dealer.log(kind="held")[0]["mark"] == "overtaken by 5"


def test_settling_after_the_round_has_closed_corrects_that_round():
    dealer = deal("human-auction")
    dealer.submit("Ada", UNCLEAR, keep=True, at=SOON)
    closed = dealer.resolve(force=True, anyway=True, at="2026-03-02 10:00")
    assert "was not counted" in told(closed, "Ada") and "not counted" not in told(closed, "Cleo")
    outcome = dealer.settle(2, "Cleo 5m")
    assert "You won Cleo" in told(outcome, "Ada") and "not counted" not in told(outcome, "Ada")
    assert field(Dealer(dealer.path), "inactivity") == [0, 1, 1, 1]
    assert "Ada" in dealer.status()["waiting_for"] and not held(dealer)
    dealer.undo()
    assert held(dealer) == [UNCLEAR]


def test_keep_holds_instead_of_refusing(cli):
    dealer = deal("numfield")
    command = ["submit", dealer.path, "Ada", "500", "--at", SOON, "--json"]
    assert cli(*command, status=1).json["suggestion"] is None and len(dealer.log()) == 1
    reply = cli(*command, "--keep").json
    assert (reply["ok"], reply["held"], reply["seq"]) == (True, True, 2)
    assert "--meaning" in cli("review", dealer.path, 2, "--accept", status=1).err
    assert "not a held message" in cli("review", dealer.path, 1, "--dismiss", status=1).err


def test_asking_writes_only_to_the_sender_until_they_answer():
    one, other = twins("human-auction", (), ())
    one.submit("Ada", UNCLEAR, keep=True, at=SOON)
    one.mark_sent(one.unsent())
    assert UNCLEAR in told(one.ask(2), "Ada") and held(one) == [UNCLEAR]
    assert who_can_tell((one, other)) == ["Ada"]
    play(one, "Ada: Cleo 5m")
    assert [message.receipt for message in one.unsent()] == [True]


def test_a_meaning_is_seen_only_by_its_sender():
    pair = twins("numfield", (), ())
    pair[0].submit("Ada", "the usual", meaning="5", at=SOON)
    pair[1].submit("Ada", "5", at=SOON)
    assert who_can_tell(pair) == ["Ada"]
    pair[0].amend(2, None, "Wrong time.", sent="2026-03-01 20:00")
    assert pair[0].log()[-1]["move"] == {"bet": 5}


def test_review_takes_a_key_each_and_all_the_chat_in_one(cli):
    dealer = deal("numfield", 5)
    texts = {"Ada": "good luck all", "Boris": "thanks!", "Cleo": "60 i think", "Dmitri": "5 or 6"}
    for name, text in texts.items():
        dealer.submit(name, text, keep=True, at=SOON)
    cli("review", dealer.path, stdin="d\ny\nm\n500\nm\n6\n")
    assert [row["move"] for row in dealer.log(kind="submitted")] == [{"bet": 60}, {"bet": 6}]
    assert not held(dealer)


@pytest.mark.parametrize(("key", "event"), [("y", "submitted"), ("h", "held"), ("n", "opened")])
def test_submit_at_a_terminal_offers_its_suggestion(cli, at_a_terminal, key, event):
    dealer = deal("numfield")
    cli("submit", dealer.path, "Ada", "60 i think", "--at", SOON, stdin=key, status=None)
    assert dealer.log()[-1]["event"] == event


@pytest.mark.parametrize(("keys", "reached"), [("q\n", 1), ("", 1), ("g\n", 2), ("r\nd\n", 2)])
def test_resolve_at_a_terminal_stops_for_a_held_message(cli, at_a_terminal, keys, reached):
    dealer = deal("numfield")
    dealer.submit("Ada", "5 or 6", keep=True, at=SOON)
    cli("resolve", dealer.path, "--force", stdin=keys, status=None)
    assert dealer.status()["round"] == reached


def test_a_held_message_is_in_no_page_for_players():
    dealer = deal("numfield")
    dealer.submit("Ada", "Boris is a fool", keep=True, at=SOON)
    dealer.finish()
    assert "fool" not in dealer.report() + str(everything_seen_by(dealer, "Boris"))


# Where a message counts


def test_a_bid_dated_during_the_previous_lot_does_not_land_on_the_present_one(cli):
    dealer = modern_art("Ada: play a")
    dealer.submit("Boris", "bid 3", at="2026-03-01 20:00")
    dealer.submit("Ada", "close", at="2026-03-01 21:00")
    dealer.submit("Boris", "play a", at="2026-03-01 22:00")
    error = cli("submit", dealer.path, "Cleo", "bid 9", "--at", "2026-03-01 20:30", status=1).err
    assert "dealer insert" in error and "--anyway" not in error
    dealer.insert("Cleo", "bid 9", "2026-03-01 20:30", "Overlooked.")
    assert field(Dealer(dealer.path), "cash") == [109, 100, 91]


def test_an_edit_of_last_rounds_message_is_held(cli):
    dealer = deal("numfield")
    play(dealer, "force")
    dealer.submit("Ada", "5", at="2026-03-01 20:00")
    edited = {
        "timestamp": "2026-03-01T18:30:00Z",
        "timestampEdited": "2026-03-01T21:00:00Z",
        "content": "9",
        "author": {"name": "Ada"},
    }
    Path("inbox.json").write_text(json.dumps({"messages": [edited]}))
    (row,) = cli("import", dealer.path, "inbox.json", "--json").json["rows"]
    assert row["held"] and "earlier round" in row["detail"]
    assert len(dealer.log(kind="submitted")) == 1


def test_lines_with_no_time_are_taken_once_in_order(cli):
    dealer = deal("numfield")
    Path("inbox.txt").write_text("Ada: 5\nBoris: 4\nAda: 6\n")
    command = ["import", dealer.path, "inbox.txt", "--json"]
    assert "show no time" in cli(*command, "--at", SOON).json["warnings"][-1]
    assert cli(*command).json["counts"] == {"already in the ledger": 3}
    assert "Ada       6" in told(play(dealer, "force"))
    Path("inbox.txt").write_text("Ada: 5\nBoris: 7\n")
    assert [row["held"] for row in cli(*command).json["rows"]] == [True, False]
