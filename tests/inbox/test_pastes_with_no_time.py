"""Messages that were pasted with no time, where they meet an import or a merge."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
import time_machine

from dealer import Dealer, Refusal
from tests.helpers import START
from tests.one_inbox import imported


def at(hour, minute=0):
    return time_machine.travel(datetime(2026, 3, 1, hour, minute, tzinfo=UTC), tick=False)


def game_of(name):
    with at(18):
        return Dealer.new("game", name, ["Ada", "Boris", "Cleo", "Dmitri"], at=START)


def paste(game, *texts):
    for minute, text in enumerate(texts):
        with at(21, minute):
            game.submit("Ada", text)


def test_a_pasted_cancellation_that_cannot_take_its_time_stops_the_round():
    game = game_of("human-auction")
    paste(game, "Cleo 5m", "cancel my bid")
    imported(
        game,
        ("01 19:00", "Ada", "Cleo 5m"),
        ("01 19:30", "Ada", "cancel my bid"),
        ("01 20:00", "Ada", "Cleo 5m"),
    )
    with pytest.raises(Refusal, match="held"):
        game.resolve(force=True, at="2026-03-01 22:00")


def test_a_cohosts_paste_never_outranks_a_move_that_has_its_own_time():
    game = game_of("human-auction")
    copy = Dealer(Path(shutil.copy(game.path, "copy.yaml")))
    rows = [("01 19:00", "Ada", "Cleo 3m"), ("01 19:30", "Ada", "Cleo 5m")]
    imported(game, rows[1])
    paste(copy, "Cleo 3m", "Cleo 5m")
    with pytest.raises(Refusal, match="may have been sent before"):
        game.merge(copy.path)
    imported(copy, *rows)
    game.merge(copy.path)
    counted = [(row["text"], row["at"]) for row in game.log(kind="submitted") if not row["mark"]]
    assert counted == [("Cleo 5m", "2026-03-01T19:30:00Z")]


def test_a_message_that_was_pasted_into_the_next_round_does_not_count_in_both():
    game = game_of("numfield")
    game.resolve(force=True, at="2026-03-01 20:00")
    paste(game, "5")
    [row] = imported(game, ("01 19:00", "Ada", "5"))
    with pytest.raises(Refusal, match="same words and no time"):
        game.settle(row["seq"])
    game.void(3, "It was for round 1.")
    game.settle(row["seq"])
    assert "Ada" in game.status()["waiting_for"]


@pytest.mark.parametrize(("number", "words"), [(None, "bet 9"), (2, "For round 2: bet 9")])
def test_a_withdrawal_with_no_time_does_not_silently_drop_a_later_message(number, words):
    game = Dealer.new(
        "g", "numfield", ["Ada", "Boris"], settings={"deadline_hours": None}, at=START
    )
    game.submit("Ada", "bet 4", round=number, at="2026-03-01 19:00")
    game.withdraw("Ada", round=number)
    assert [row["outcome"] for row in imported(game, ("01 20:00", "Ada", words))] == [
        "needs your eye"
    ]
    assert "with no time" in game.held()[0]["why"]
