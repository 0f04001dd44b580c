from contextlib import suppress
from copy import copy
from random import Random

import pytest

from dealer import Dealer, Refusal
from dealer.checking.playthrough import snapshot
from dealer.ledger.entries import Submitted
from tests.games.test_modern_art import game as modern_art
from tests.helpers import (
    GAMES,
    SOON,
    a_share_of,
    deal,
    field,
    history_of,
    only_in_ci,
    play,
    playthrough,
    random_ledger,
    told,
    write,
)

ROUND = ("Ada: Cleo 12m", "Boris: Cleo 9m", "Cleo: Dmitri 4m", "Dmitri: Ada 3m", "resolve")


def facts_for(dealer, seat):
    return [step.told(seat) for step in history_of(dealer).replay.steps if step.told(seat)]


@pytest.mark.parametrize("game", a_share_of(GAMES, 6))
def test_amending_equals_logging_it_right_and_tells_only_those_affected(game):
    rng, amended = Random(5), 0
    for seed in range(12):
        dealer = random_ledger(game, seed, length=40)
        entries = list(history_of(dealer).entries)
        dealer.mark_sent(dealer.unsent(stale_receipts=True))
        before = dealer.path.read_bytes()
        wrong = rng.choice([entry for entry in entries[-15:] if isinstance(entry, Submitted)])
        then = history_of(dealer).until(wrong.seq - 1).replay.game
        seats = list(then.seats)
        facts = {seat: facts_for(dealer, seat) for seat in seats}
        for _ in range(20):
            text = str(then.sample(wrong.player, rng))
            try:
                what_if = dealer.amend(wrong.seq, text, "typo", void_later=True, dry_run=True)
            except Refusal:
                continue
            assert dealer.path.read_bytes() == before
            outcome = dealer.amend(wrong.seq, text, "typo", void_later=True)
            break
        else:
            continue
        amended += 1
        right = copy(wrong)
        right.text, right.move = text, None
        kept = [
            right if e is wrong else e for e in entries if e.seq not in outcome.changes["also_void"]
        ]
        for entry in kept:
            if entry.event == "resolved":
                entry.force = True
        reopened = Dealer(dealer.path)
        assert {**reopened.status(), "unsent": 0} == {**write(kept).status(), "unsent": 0}
        assert what_if.changes == outcome.changes
        assert dealer.path.read_bytes().startswith(before)
        affected = {seat for seat in seats if facts_for(reopened, seat) != facts[seat]}
        # A move that has become a secret one gains a receipt, and needs no correction.
        due = [*outcome.messages, *reopened.unsent(stale_receipts=True)]
        assert {message.to for message in due} - {None} == affected
    assert amended >= 8


@pytest.mark.parametrize("game", a_share_of(GAMES, 2))
def test_any_prefix_replays_to_the_state_that_the_game_had_then(game):
    live = playthrough(game, 6)
    states = {step.entry.seq: snapshot(live.history.replay.game) for step in live.steps()}
    dealer = write(live.history.entries)
    for seq in Random(6).sample(list(states), 12):
        assert snapshot(history_of(dealer).until(seq).replay.game) == states[seq]


def test_the_public_notice_has_no_details_and_the_first_announcement_is_kept():
    dealer = deal("human-auction")
    play(dealer, *ROUND)
    first = dealer.messages()
    dealer.mark_sent(dealer.unsent(stale_receipts=True))
    outcome = dealer.amend(3, "Cleo 10m", "a secret reason")
    assert [message.to for message in outcome.messages] == [None, "Ada", "Boris", "Cleo"]
    assert not any(word in told(outcome) for word in ("Ada", "Boris", "Cleo", "secret", "Pool"))
    assert "paid 10m" in told(outcome, "Ada")
    assert dealer.messages() == outcome.messages
    assert dealer.messages(round=1, original=True) == first != dealer.messages(round=1)
    marks = [row["mark"] for row in dealer.log(player="Boris", kind="submitted")]
    assert marks == [f"amended by {outcome.seq}"]


def test_later_entries_that_would_be_illegal_are_named(cli):
    dealer = deal("numfield", start=10)
    play(dealer, "Ada: 1", "force", "Ada: 11")
    assert "entry 4: You can't bet 11" in cli("void", dealer.path, 2, "--reason", "r", status=1).err
    cli("void", dealer.path, 2, "--reason", "r", "--void-later")
    assert [row["mark"] for row in dealer.log(player="Ada", kind="submit")] == ["voided by 5"] * 2


def test_a_move_never_slides_into_another_round():
    dealer = deal("numfield")
    play(dealer, "force", "Ada: 5")
    with pytest.raises(Refusal, match="entry 3: It belongs to round 2"):
        dealer.void(2, "too soon")


def test_undo_goes_further_back_each_time_and_can_itself_be_voided():
    dealer = deal("numfield")
    play(dealer, "Ada: 5", "Ada: 7", "force")
    dealer.mark_sent(dealer.unsent())
    dealer.undo()
    assert dealer.status()["round"] == 1
    second = dealer.undo()
    dealer.void(second.seq, "One too many.")
    assert "Ada       7" in told(play(dealer, "force"))


def test_amending_the_sender_and_the_time():
    dealer = deal("human-auction")
    play(dealer, "Ada: Cleo 5m", "Boris: Cleo 5m", "force")
    dealer.amend(3, "Cleo 5m", "wrong PM", player="Dmitri", sent="2026-03-01 18:30")
    assert field(dealer, "certificates") == [[], [], [], ["Cleo"]]


def test_time_travel():
    dealer = deal("numfield")
    play(dealer, "Ada: 5", "Ada: 6", "force", "force")
    assert (dealer.status(round=1)["round"], dealer.status(round=1)["waiting_for"][0]) == (
        1,
        "Boris",
    )
    assert [dealer.status(entry=seq)["players"]["Ada"]["points"] for seq in (3, 4)] == [200, 201]
    assert [row["mark"] for row in dealer.log(round=1, kind="submitted")] == [
        "superseded by 3",
        None,
    ]


def test_explain_gives_numbers_entries_and_rules():
    dealer = deal("human-auction")
    play(dealer, "Ada: Ada 1m, Cleo 12m", *ROUND[1:])
    (text,) = dealer.explain(player="Ada")
    for words in (
        "Entry 2",
        '"Ada 1m, Cleo 12m"',
        "own name is struck",
        "best losing bid, 9",
        "[rule: Points]",
        "[Points]",
    ):
        assert words in text
    assert "Cleo's list" not in text


def test_a_correction_never_slides_a_sealed_bid_into_the_open():
    dealer = modern_art("Ada: play b", "Boris: bid 17")
    with pytest.raises(Refusal, match="entry 3: It was sent in secret"):
        dealer.amend(2, "play a", "wrong card")
    dealer = modern_art(
        "Ada: play a", "Boris: bid 3", "Ada: close", "Boris: play a", "Cleo: bid 41"
    )
    assert dealer.void(4, "too soon", void_later=True).changes["also_void"] == [5, 6]


@pytest.mark.parametrize(
    "repair", [lambda d: d.undo(), lambda d: d.amend(2, None, "no, hers", player="Ada")]
)
def test_a_mistaken_correction_is_not_sent_once_it_is_put_right(repair):
    dealer = deal("human-auction")
    play(dealer, "Ada: Cleo 77m")
    dealer.amend(2, None, "his", player="Boris")
    repair(dealer)
    assert not any("77m" in message.text for message in dealer.unsent() if message.to == "Boris")


def test_a_game_of_chance_is_not_reopened_by_accident_once_its_secret_is_out():
    dealer = deal("modern-art")
    dealer.finish()
    dealer.undo()
    assert "Don't post its closing message" in dealer.warnings()[-1]
    dealer.finish()
    dealer.mark_sent(dealer.unsent())
    before = dealer.path.read_bytes()
    with pytest.raises(Refusal, match="given away the game's secret"):
        dealer.undo()
    assert dealer.path.read_bytes() == before and dealer.status()["over"]
    dealer.undo(anyway=True)
    assert not dealer.status()["over"]


def test_a_game_with_no_chance_in_it_can_always_be_reopened():
    dealer = deal("numfield")
    dealer.finish()
    dealer.mark_sent(dealer.unsent())
    dealer.undo()
    assert not dealer.status()["over"]


def test_a_move_can_be_amended_to_a_substitute_and_to_a_late_time():
    dealer = deal("numfield")
    dealer.substitute("Boris", "Zed")
    play(dealer, "Ada: 5")
    dealer.amend(3, None, "wrong PM", player="Zed", sent="2026-04-01 12:00", anyway=True)
    assert dealer.status()["waiting_for"] == ["Ada", "Cleo", "Dmitri"]


def test_a_sealed_bid_that_was_itself_amended_stays_sealed():
    dealer = modern_art("Ada: play b", "Boris: bid 17")
    dealer.amend(3, "bid 71", "typo")
    with pytest.raises(Refusal, match="entry 3: It was sent in secret"):
        dealer.amend(2, "play a", "wrong card")


@pytest.mark.parametrize("game", a_share_of([*GAMES, "open-pass"], 3))
@only_in_ci
def test_bookmarks_change_no_correction_and_no_earlier_state(monkeypatch, game):
    monkeypatch.setattr("dealer.engine.replay.STEPS_A_BOOKMARK", 3)
    plain = random_ledger(game, 5, 40)
    quick = Dealer(plain.path).keep_open()
    rng = Random(1)

    def tried(dealer, seq):
        try:
            outcome = dealer.void(seq, "A slip.", void_later=True, at=SOON, dry_run=True)
        except Refusal as refusal:
            return str(refusal)
        return outcome, dealer.status(entry=seq), dealer.view("Ada", entry=seq).summary()

    for _ in range(5):
        last = len(plain.log())
        seq = rng.randint(2, last)
        assert tried(quick, seq) == tried(plain, seq)
        with suppress(Refusal):
            quick.void(rng.randint(last - 8, last), "A slip.", void_later=True, at=SOON)
        assert quick.status() == plain.status() and quick.unsent() == plain.unsent()
    assert history_of(quick).replay.bookmarks and plain.verify()["replays"]
