"""Every registered game passes the suite, and the suite catches planted faults."""

import subprocess
import sys
from pathlib import Path

import pytest

from dealer.catalogue.search import Catalogue
from dealer.checking.conformance import run_suite
from tests.helpers import ROOT, a_share_of, how_many, only_in_ci

RANDOM_GAMES = how_many(6, 200)
EXAMPLES = sorted(ROOT.glob("games/examples/*/game.py"))
ANNOUNCEMENT = 'self.announce(Result(self.round, sale.winner, self.points), "Winning a point")'
SETTLE = "    def settle("
REFUSAL = "        if move.amount > self.coins[seat]:"


@pytest.mark.parametrize(
    "game", a_share_of([each.game.name for each in Catalogue().everything() if each.text], 3)
)
def test_a_ready_match_passes_its_check_and_no_random_game_stops(game):
    verdict = run_suite(Catalogue(), game, 10, "0")
    assert verdict.failures == []
    assert verdict.games >= 5  # A heavy file plays fewer, so that its check stays quick.


@pytest.mark.parametrize(
    "game", a_share_of([each.game.name for each in Catalogue().everything() if not each.text], 4)
)
def test_the_game_conforms(game):
    verdict = run_suite(Catalogue(), game, RANDOM_GAMES, "0")
    assert verdict.failures == []
    assert verdict.games == RANDOM_GAMES
    assert bool(verdict.flows) == (game != "manual")


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.parent.name)
def test_examples_are_short_and_use_only_public_names(file):
    lines = file.read_text(encoding="utf-8").splitlines()
    assert len(lines) < 100
    assert all(
        line.startswith(("from dealer.kit ", "from dealer import kit"))
        for line in lines
        if "from dealer" in line
    )


@pytest.fixture
def edit(cli):
    cli("scaffold", "lowball")
    file = Path("lowball/game.py")

    def replace(old, new):
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    return replace


def test_the_scaffold_passes_as_written(cli, edit):
    assert "Result.winner" in cli("check", "lowball", "--games", 30).out


@pytest.mark.parametrize(
    ("old", "new", "words"),
    a_share_of(
        [
            (
                ANNOUNCEMENT,
                f'{ANNOUNCEMENT}; self.announce(Paid(sale.price), "Bidding")',
                'Paid.price to everyone, through the rule "Bidding"',
            ),
            (
                SETTLE,
                "    def check(self, seat: Seat, move: Bid) -> None:\n"
                f'        self.announce(Paid(min(3, move.amount)), "Bidding")\n\n{SETTLE}',
                "before the round is resolved",
            ),
            (
                REFUSAL,
                f"        self.points[seat] += 1\n{REFUSAL.replace('self.coins[seat]', '6')}",
                "changed the state",
            ),
            (
                'Purse(self.coins[seat]), "Bidding"',
                'Purse(self.coins[seat]), "Purses"',
                "no such heading",
            ),
            ("Purse(self.coins[seat])", "Purse(self.coins[self.seats[0]])", "someone else's coins"),
            ("{price:coin}", "{prize}", "no field {prize}"),
            (
                "self.points[sale.winner] += 1",
                "self.points[sale.winner] += Random().randrange(99)",
                "differs",
            ),
            (
                "        for seat in self.seats:",
                "        for seat in set(self.seats):",
                "loop over a set",
            ),
            ("read_amount(text, passing=0)", "read_amount(text) + 1", "reads back"),
            ("self.coins[sale.winner] -=", "self.coin[sale.winner] -=", "game.py, line"),
        ],
        3,
    ),
)
def test_a_planted_fault_is_shown_up(cli, edit, old, new, words):
    edit(old, new)
    assert words in cli("check", "lowball", "--games", 30, status=1).err


@only_in_ci
def test_an_intended_reveal_can_be_accepted(cli, edit):
    edit(ANNOUNCEMENT, f'{ANNOUNCEMENT}; self.announce(Paid(sale.price), "Bidding")')
    before = Path("lowball/reveals.txt").read_text()
    cli("check", "lowball", "--games", 5, "--accept")
    cli("check", "lowball", "--games", 5)
    assert Path("lowball/reveals.txt").read_text().startswith(before)  # Its comments are kept.


def test_a_ledger_names_its_game_but_never_runs_it(cli, edit):
    edit("class Options", 'open("ran", "w").close()\n\n\nclass Options')
    cli("new", "g", "--game", "lowball", "--players", "Ada,Boris,Cleo")
    Path("ran").unlink()
    done = subprocess.run(
        [sys.executable, "-m", "dealer", "status", "g"], capture_output=True, text=True
    )
    assert done.returncode == 1 and "--game-path" in done.stderr and not Path("ran").exists()
    cli("status", "g", "--game-path", "lowball")


def test_a_changed_or_buggy_game_is_explained_and_the_ledger_is_unchanged(cli, edit, monkeypatch):
    monkeypatch.delenv("DEALER_DEBUG")
    cli("games", "--add", "lowball")
    cli("new", "g", "--game", "lowball", "--players", "Ada,Boris,Cleo")
    cli("submit", "g", "Ada", "3")
    before = Path("ledgers/g.yaml").read_bytes()
    edit("self.coins[sale.winner] -=", "self.coin[sale.winner] -=")
    error = cli("resolve", "g", "--force", status=1).err
    assert "game.py, line" in error and "AttributeError" in error and "has changed" in error
    edit("dict.fromkeys(self.seats, self.settings.coins)", "dict.fromkeys(self.seats, 1000)")
    assert "has changed since the game began" in cli("status", "g").err
    assert "dealer accept" in cli("resolve", "g", "--force", status=3).err
    assert Path("ledgers/g.yaml").read_bytes() == before


def test_a_game_is_found_through_an_entry_point(cli, edit, monkeypatch):
    Path("lowball-1.dist-info").mkdir()
    Path("lowball-1.dist-info/METADATA").write_text("Name: lowball\nVersion: 1\n")
    Path("lowball-1.dist-info/entry_points.txt").write_text(
        "[dealer.games]\na = lowball.game:LowballGame\nb = gone:Game\n"
    )
    monkeypatch.syspath_prepend(".")
    reply = cli("games", "--json").json
    assert "lowball" in [game["name"] for game in reply["games"]] and "gone" in reply["problems"][0]
