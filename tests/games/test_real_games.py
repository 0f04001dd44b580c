"""What happens in every real game: second thoughts, oversights, quitters and holidays."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from dealer import Dealer, Refusal
from dealer.cli.remedies import quoted
from dealer.ledger.entries import Submitted
from tests.games.test_modern_art import game as modern_art
from tests.helpers import (
    GAMES,
    SOON,
    deal,
    field,
    history_of,
    play,
    playthrough,
    told,
    twins,
    who_can_tell,
    write,
)
from tests.project.test_frozen_ledgers import HOSTS

ROUND = ("Ada: Cleo 12m", "Boris: Cleo 9m", "Cleo: Dmitri 4m", "Dmitri: Ada 3m", "resolve")


# Withdrawing


@pytest.mark.parametrize(("game", "move"), [("numfield", "5"), ("human-auction", "Cleo 5m")])
def test_a_withdrawn_move_is_as_if_never_sent(game, move):
    pair = twins(game, [f"Ada: {move}", "Ada: cancel my bid", "force"], ["force"])
    assert pair[0].status()["players"] == pair[1].status()["players"]
    assert who_can_tell(pair) == ["Ada"]
    assert pair[0].log()[1]["mark"] == "superseded by 3"


def test_a_withdrawal_counts_by_when_it_was_sent(cli):
    dealer = deal("numfield")
    assert "no pending move" in cli("withdraw", dealer.path, "Ada", "--at", SOON, status=1).err
    dealer.submit("Ada", "5", at="2026-03-01 20:00")
    assert "sent after this" in cli("withdraw", dealer.path, "Ada", "--at", SOON, status=1).err
    assert "taken back bet 5" in cli("withdraw", dealer.path, "Ada", "--at", "2026-03-01 22:00").out
    dealer.submit("Ada", "7", at="2026-03-01 21:00")
    assert "Ada" in Dealer(dealer.path).status()["waiting_for"]


def test_a_sealed_bid_can_be_withdrawn_but_a_bid_in_turn_cannot():
    dealer = modern_art("Ada: play b", "Boris: bid 17", deadline_hours=5)
    deadline = dealer.status()["deadline"]
    dealer.withdraw("Boris", at="2026-03-01 20:00")
    assert "Boris" in dealer.status()["waiting_for"] and dealer.status()["deadline"] == deadline
    dealer = deal("rat-king", turn_order="listed")
    play(dealer, "resolve", "Ada: 5")
    with pytest.raises(Refusal, match="stands once it is made"):
        dealer.withdraw("Ada", at=SOON)


# Inserting


@pytest.mark.parametrize("game", ["human-auction", "numfield"])
def test_inserting_a_move_equals_having_logged_it(game):
    for seed in range(6):
        entries = playthrough(game, seed, rounds=4).play().entries
        for number, entry in enumerate(entries):
            entry.at = entries[0].at + timedelta(minutes=number)
        overlooked = Random(seed).choice([each for each in entries if isinstance(each, Submitted)])
        try:
            dealer = write([entry for entry in entries if entry is not overlooked])
        except Refusal:
            continue
        dealer.insert(overlooked.player, overlooked.text, overlooked.at, "Overlooked.")
        reopened = Dealer(dealer.path)
        assert reopened.status()["players"] == write(entries).status()["players"]
        assert reopened.verify()["replays"] and reopened.report() and reopened.unsent()


def test_an_inserted_turn_replaces_the_pass_that_was_forced():
    dealer = deal("rat-king", 3, turn_order="listed", abilities=False)
    play(dealer, "resolve")
    dealer.resolve(force=True, at="2026-03-01 20:00")
    dealer.submit("Boris", "pass", at="2026-03-01 21:00")
    dealer.submit("Cleo", "pass", at="2026-03-01 22:00")
    outcome = dealer.insert("Ada", "5 2", "2026-03-01 19:30", "Overlooked.")
    assert outcome.changes["also_void"] == [3]
    assert field(Dealer(dealer.path), "total") == [43, 50, 50]


def test_an_inserted_move_can_be_amended_and_voided_and_tells_only_those_affected():
    pair = twins("human-auction", *[[*ROUND[1:-1]]] * 2)
    for dealer, amount in zip(pair, (12, 40), strict=True):
        dealer.resolve(force=True, at="2026-03-02 10:00")
        seq = dealer.insert("Ada", f"Cleo {amount}m", SOON, "Overlooked.").seq
    assert who_can_tell(pair) == ["Ada"]
    dealer.amend(seq, "Cleo 1m", "A slip.")
    assert field(Dealer(dealer.path), "certificates")[:2] == [[], ["Cleo"]]
    dealer.void(seq, "It was for another game.")
    assert field(dealer, "inactivity")[0] == 1 and dealer.verify()["replays"]


def test_a_message_that_was_late_is_inserted_only_anyway():
    dealer = deal("numfield")
    dealer.resolve(at="2026-03-03 10:00")
    with pytest.raises(Refusal, match="after the deadline"):
        dealer.insert("Ada", "5", "2026-03-03 09:00", "Overlooked.")
    dealer.insert("Ada", "5", "2026-03-03 09:00", "Overlooked.", anyway=True)
    assert field(dealer, "points")[0] == 201


# Removing


@pytest.mark.parametrize("game", [*GAMES, "duel", "night-market"])
def test_play_goes_on_without_a_removed_player(game):
    players = ["Ada", "Boris"] if game == "duel" else ["Ada", "Boris", "Cleo", "Dmitri"]
    dealer = Dealer.new("g", game, players, seed="1", at=SOON, games=[HOSTS])
    post = told(dealer.remove("Ada", "A private reason.", at=SOON))
    assert "Ada is no longer in the game" in post and "private reason" not in post
    for _ in range(12):
        status = dealer.status()
        assert "Ada" not in status["waiting_for"] + status["winners"]
        if not status["over"]:
            with pytest.raises(Refusal, match="removed"):
                dealer.submit("Ada", move={}, at=SOON)
            dealer.resolve(force=True, at=SOON)
    assert Dealer("g", games=[HOSTS]).verify()["replays"]


def test_a_removed_players_pending_move_is_never_revealed():
    pair = twins("numfield", ["Ada: 5"], ["Ada: 9"])
    for dealer in pair:
        dealer.remove("Ada", "She quit.", at=SOON)
        play(dealer, "force")
    assert who_can_tell(pair) == ["Ada"]


# The clock


@pytest.mark.parametrize("game", GAMES)
def test_the_clock_restarts_with_the_time_that_was_left(game):
    dealer = deal(game, deadline_hours=10)
    dealer.resolve(force=True, at=SOON)
    assert "7 hours to go" in told(dealer.pause("I am away.", at="2026-03-01 22:00"))
    assert (dealer.status()["paused"], dealer.status()["deadline"]) == (True, None)
    assert "Deadline:" not in dealer.view("Ada").summary()[0]
    for attempt in (dealer.pause, lambda: dealer.extend("1h"), dealer.resolve):
        with pytest.raises(Refusal):
            attempt()
    dealer.resume(at="2026-03-10 12:00")
    assert Dealer(dealer.path).status()["deadline"] == "2026-03-10T19:00:00Z"
    assert "no deadline" not in dealer.view("Ada").summary()[0]


def test_a_round_that_opens_in_a_pause_gets_all_its_time():
    dealer = deal("numfield")
    dealer.pause(at=SOON)
    dealer.submit("Ada", "5", at="2026-03-20 10:00")
    assert "no deadline" in told(dealer.resolve(force=True, at="2026-03-21 10:00"))
    dealer.resume(at="2026-03-25 10:00")
    assert dealer.status()["deadline"] == "2026-03-26T10:00:00Z"


@pytest.mark.parametrize(
    ("opened", "deadline"),
    [
        ("2026-03-01 21:00", datetime(2026, 3, 2, 20, tzinfo=UTC)),
        ("2026-03-02 02:00", datetime(2026, 3, 2, 20, tzinfo=UTC)),
        ("2026-03-02 02:01", datetime(2026, 3, 3, 20, tzinfo=UTC)),
        ("2026-03-28 21:00", datetime(2026, 3, 29, 19, tzinfo=UTC)),
    ],
)
def test_a_fixed_hour_leaves_at_least_three_quarters_of_a_round(opened, deadline):
    settings = {"deadline_at": "8pm", "timezone": "Europe/London"}
    dealer = Dealer.new("g", "numfield", ["Ada", "Boris"], settings=settings, at=opened)
    assert datetime.fromisoformat(dealer.status()["deadline"]) == deadline


# Substitutes


def test_a_substitute_and_the_dealer_hear_of_a_pending_move(cli):
    pair = twins("human-auction", ["Boris: Cleo 9m"], ["Boris: Ada 3m"])
    for dealer in pair:
        ran = cli("substitute", dealer.path, "Boris", "Zed", "--at", SOON)
    assert "Boris sent Ada 3m" in ran.out and "Ada 3m" in ran.err and "dealer extend" in ran.err
    assert who_can_tell(pair) == ["Zed"]


@pytest.mark.parametrize(("arrives", "blamed"), [("03 17:00", "Boris"), ("01 20:00", "Zed")])
def test_whoever_held_the_seat_is_named_for_a_missed_round(arrives, blamed):
    dealer = deal("human-auction")
    play(dealer, ROUND[0], *ROUND[2:-1])
    dealer.substitute("Boris", "Zed", at=f"2026-03-{arrives}")
    assert f"point: {blamed}." in told(dealer.resolve(at="2026-03-03 18:00"))


def test_a_correction_does_not_blame_the_newcomer_for_an_old_round():
    dealer = deal("human-auction")
    play(dealer, ROUND[0], *ROUND[2:-1], "force")
    dealer.substitute("Boris", "Zed", at=SOON)
    assert "point: Ada and Boris." in told(dealer.void(2, "It was for another game."))


# What the dealer reads and pastes


@pytest.mark.parametrize("was_sent", [True, False])
def test_a_correction_says_what_changed_but_no_old_value_that_was_never_sent(was_sent):
    dealer = deal("human-auction")
    play(dealer, *ROUND)
    if was_sent:
        dealer.mark_sent(dealer.unsent(stale_receipts=True))
    letter = told(dealer.amend(3, "Cleo 21m", "A slip."), "Ada")
    assert "You have 153m" in letter and ("Your cash: now 153m, not 144m" in letter) == was_sent
    assert ("144" in letter.partition("Receipt code")[0]) == was_sent
    assert letter in [message.text for message in Dealer(dealer.path).unsent()]


@pytest.mark.parametrize(
    ("game", "change", "cash"),
    [
        ("human-auction", "cash -5m", 145),
        ("human-auction", "cash +5,000,000", 155),
        ("human-auction", "cash = 20 million", 20),
        ("modern-art", "cash -5k", 95),
    ],
)
def test_an_adjustment_may_have_a_unit(cli, game, change, cash):
    dealer = deal(game)
    cli("adjust", dealer.path, "Ada", *change.split(), "--reason", "A ruling.")
    assert field(dealer, "cash")[0] == cash


def test_a_certificate_is_given_and_taken_by_any_name():
    dealer = deal("human-auction")
    dealer.substitute("Boris", "Zed")
    dealer.adjust("Ada", "certificate Zed +1, Cleo's certificate +1", "A ruling.")
    dealer.adjust("Ada", "certificate of cleo -1", "A ruling.")
    assert field(Dealer(dealer.path), "certificates")[0] == ["Zed"]


def test_send_joins_posts_and_records_only_those_that_were_listed(cli):
    dealer = modern_art("Ada: play a")
    dealer.mark_sent(dealer.unsent())
    play(dealer, "Boris: bid 3", "Cleo: bid 4")
    (paste,) = cli("send", dealer.path, "--json").json["messages"]
    assert "Boris bids 3" in paste["text"] and "Cleo bids 4" in paste["text"]
    assert paste["text"].count("Anyone may") == paste["text"].count("Fingerprint") == 1
    play(dealer, "Boris: bid 5")
    for _ in range(2):
        (left,) = cli("send", dealer.path, "--sent", paste["id"], "--json").json["messages"]
    assert "bids 5" in left["text"] and "bids 4" not in left["text"]
    assert ".".join(each.message for each in history_of(dealer).entries[-2:]) == paste["id"]


def test_joined_posts_stay_within_the_limit(cli):
    dealer = deal("numfield", format="discord")
    for _ in range(5):
        dealer.note("word " * 150, public=True)
    lengths = [len(paste["text"]) for paste in cli("send", dealer.path, "--json").json["messages"]]
    assert len(lengths) == 3 and max(lengths) <= 2000


NAMES = ["Ke$ha", "$(x)", "`x`", 'a"b', "it's $5", "Mr Fox", "a;b", "hey!", "a\\b", "~", "*"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
@pytest.mark.parametrize("name", NAMES)
def test_a_suggested_command_is_safe_to_paste(name):
    echoed = subprocess.check_output(f"printf %s {quoted(name, windows=False)}", shell=True)
    assert echoed.decode() == name


def test_the_live_console_reads_aloud_without_markup_and_undoes_in_two_lines(cli):
    dealer = deal("rat-king", 3, turn_order="listed", format="discord")
    aloud = cli("shell", dealer.path, stdin="resolve\n").out.rpartition("READ ALOUD")[2]
    assert "Lot 1" in aloud and "**" not in aloud and "##" not in aloud
    dealer.submit("Ada", "5 2")
    undone, back = cli("shell", dealer.path, stdin="undo\n").out.splitlines()
    assert undone == "Undone: Ada: 5 2" and back.endswith("waiting for Ada.")
