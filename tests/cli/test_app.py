"""The typer app: help, shell completion, progress, and commands that are declared once."""

import os
import subprocess
import sys
import time
from datetime import datetime
from typing import Annotated

import pytest

from dealer.api.command_spec import DeskForm, Field
from dealer.api.commands import COMMANDS, command, player_field
from dealer.bot.interactions import all_commands
from dealer.cli import app, progress
from dealer.ledger.entries import Noted
from tests.helpers import deal


def completions(line):
    words = {"COMP_WORDS": line, "COMP_CWORD": str(len(line.split(" ")) - 1)}
    environment = {**os.environ, **words, "_DEALER_COMPLETE": "complete_bash"}
    ran = subprocess.run(
        [sys.executable, "-m", "dealer"],
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return ran.stdout.split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("dealer su", ["submit", "substitute"]),
        ("dealer season re", ["revive"]),
        ("dealer pause c", ["cup"]),
        ("dealer remove cup B", ["Boris"]),
        ("dealer resolve cup --f", ["--force", "--format"]),
    ],
)
def test_the_shell_completes_commands_ledgers_players_and_flags(line, expected):
    ledger = deal("numfield").path
    ledger.parent.with_name("ledgers").mkdir(exist_ok=True)
    ledger.rename("ledgers/cup.yaml")
    assert completions(line) == expected


@pytest.mark.parametrize(
    "words",
    ["help season join", "--help season join", "season join --help", "season join x --help"],
)
def test_there_are_several_ways_to_ask_for_help(cli, words):
    assert "Usage: dealer season join" in cli(*words.split()).out
    assert "Example: dealer season join" in cli(*words.split(), "--json").json["help"]


def test_a_mistyped_command_gets_a_suggestion(cli):
    assert "Did you mean season revive" in cli("season", "revve", status=2).err
    assert "dealer season join --help" in cli("season", "join", status=2).err


def test_slow_work_shows_how_far_it_has_got_and_then_clears_the_line(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_SECONDS_A_FRAME", 0.001)
    shown = ""
    with progress.showing(is_wanted=True):
        progress.say("3 of 9 games")
        while "3 of 9 games" not in shown:
            time.sleep(0.001)
            shown += capsys.readouterr().err
    assert capsys.readouterr().err.endswith(" " * 20 + "\r")


@pytest.fixture
def nudge():
    times = Field("How often", "How many times.", flag="--times")

    @command("nudge", "mygame Ada", form=DeskForm("Nudge", button="Nudge", done="Nudged."))
    def nudge(
        session,
        at: datetime,
        player: Annotated[str, player_field("Who")],
        times: Annotated[int, times] = 1,
    ):
        """Ask a player to hurry up."""
        return session.log(Noted(at=at, text="Hurry! " * times, to=player))

    yield nudge
    del COMMANDS["nudge"]
    app.command_named.cache_clear()


def test_a_declared_command_needs_nothing_else(cli, nudge):
    dealer = deal("numfield")
    assert "nudge" in cli("--help").out and "--times" in cli("nudge", "--help").out
    assert "Hurry! Hurry!" in cli("nudge", dealer.path, "Ada", "--times", 2, "--dry-run").out
    assert dealer.run("nudge", "Ada", dry_run=True).messages and dealer.log(kind="noted") == []
    on_discord = all_commands()["host nudge"].parameters
    assert [(each.name, each.type) for each in on_discord[:2]] == [("player", str), ("times", int)]


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        ("finish --reason --dry-run", 2, "--reason has no value"),
        ("note -dry-run", 2, "needs two hyphens"),
        ("note Hi --to Ada --to Boris", 2, "--to is given twice"),
        ("note hello there", 2, 'Put "quotes" round'),
        ("extend", 2, "Say how much longer"),
        ("note -h", 0, "Usage: dealer note"),
        ("remove Ada --reason --help", 0, "Usage: dealer remove"),
    ],
)
def test_a_slip_in_the_flags_logs_nothing(cli, words, status, says):
    dealer = deal("numfield")
    name, *rest = words.split()
    ran = cli(name, dealer.path, *rest, status=status)
    assert says in ran.out + ran.err and len(dealer.log()) == 1


def test_text_that_looks_like_a_flag_can_still_be_logged(cli):
    dealer = deal("numfield")
    cli("note", dealer.path, "--", "-h")
    cli("finish", dealer.path, "--reason=--dry-run")
    assert [row["text"] for row in dealer.log()[1:]] == ["-h", "--dry-run"]
