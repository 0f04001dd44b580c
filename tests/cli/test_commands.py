import json
from pathlib import Path

import pytest
from prompt_toolkit.document import Document

from dealer.cli.shell_line_editor import ShellCompleter, prompt_text
from tests.helpers import GAMES, SOON, START, deal, field, history_of, play

FOUR = "Ada,Boris,Cleo,Dmitri"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--game", "human-acution", "--players", FOUR], "Did you mean human-auction?"),
        (["--game", "human-auction", "--players", "Ada,Boris"], "4 to 30"),
        (["--game", "numfield", "--players", "Zoë,ZOE"], "same name"),
        (["--game", "numfield", "--players", "Ada,Bo\x1b[31m"], "can't be a name"),
        (["--game", "numfield", "--players", FOUR, "--set", "limt=5"], "Did you mean limit?"),
        (["--game", "numfield", "--players", FOUR, "--set", "start=-5"], "at least 1"),
        (["--game", "numfield", "--players", FOUR, "--set", "rounds=true"], "number"),
        (
            ["--game", "numfield", "--players", FOUR, "--set", "timezone=Europe/Lodnon"],
            "Europe/London",
        ),
        (
            ["--game", "numfield", "--players", FOUR, "--preset", "agressive"],
            "Did you mean aggressive?",
        ),
        (
            ["--game", "human-auction", "--players", FOUR, "--set", "bank={Adda: 5}"],
            "Did you mean Ada?",
        ),
        (
            ["--game", "modern-art", "--players", FOUR, "--set", "deck_order=[Flurf/O]"],
            "all 70 cards",
        ),
        (
            ["--game", "rat-king", "--players", FOUR, "--set", "items=nowhere.yaml"],
            "no file nowhere.yaml",
        ),
    ],
)
def test_a_bad_opening_is_explained_and_writes_nothing(cli, arguments, words):
    assert words in cli("new", "game", *arguments, status=1).err
    assert not Path("ledgers/game.yaml").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["submit", "Adda", "5", "--at", SOON], 1, "Did you mean Ada?"),
        (["submit", "Ada", "5", "--at", "2026-03-02T18:00:01Z"], 1, "--anyway"),
        (["submit", "Ada", "5", "--at", SOON, "--format", "dicsord"], 1, "Did you mean discord?"),
        (["submit", "Ada", "5 " * 20_000, "--at", SOON], 1, "20,000"),
        (["resolve", "--at", SOON], 1, "Ada, Boris, Cleo, Dmitri"),
        (["note", "--pubic"], 2, "Did you mean --public?"),
        (["submit"], 2, "PLAYER"),
        (["adjust", "Ada", "pionts", "+1", "--reason", "r"], 1, "Did you mean points?"),
        (["adjust", "Ada", "points", "5", "--reason", "r"], 1, "points +5"),
        (["adjust", "Ada", "points", "+0.5", "--reason", "r"], 1, "whole number"),
        (["void", "1", "--reason", "r"], 1, "opening entry"),
        (["void", "9", "--reason", "r"], 1, "no entry 9"),
        (["undo"], 1, "nothing to undo"),
        (["alias", "Ada", "BORIS"], 1, "already means Boris"),
        (["extend", "2026-03-01 01:00", "--at", SOON], 1, "has passed already"),
        (["extend", "2026-03-09 17:00"], 1, "has passed already"),
        (["status", "--round", "7"], 1, "no round 7"),
    ],
)
def test_a_refusal_leaves_the_ledger_unchanged(cli, arguments, status, words):
    path = deal("numfield").path
    before = path.read_bytes()
    ran = cli(arguments[0], path, *arguments[1:], status=status)
    assert words in ran.err and not ran.out
    assert words in cli(arguments[0], path, "--json", *arguments[1:], status=status).json["error"]
    assert path.read_bytes() == before


def test_missing_and_foreign_files(cli):
    name = deal("numfield").path.stem
    assert f"Did you mean {name}?" in cli("status", f"{name}x", status=1).err
    Path("shopping.yaml").write_text("eggs: 6\n")
    assert "not a dealer ledger" in cli("note", "shopping.yaml", "hello", status=1).err
    assert "destroy" in cli("report", name, "--out", f"ledgers/{name}.yaml", status=1).err


def test_names_and_texts_may_start_with_a_hyphen(cli):
    cli("new", "g", "--game", "numfield", "--players", "-Ace-,Bo", "--at", START)
    assert cli("submit", "g", "-Ace-", "- 5", "--at", SOON, "--json").json["move"] == {"bet": 5}
    assert cli("submit", "g", "Bo", "--at", SOON, "--json", stdin="\ufeffbet 7\r\n").json[
        "move"
    ] == {"bet": 7}


def test_a_late_move_counts_only_anyway_and_that_is_recorded(cli):
    path = deal("numfield").path
    cli("submit", path, "Ada", "5", "--at", "2026-03-02T18:00:00Z")
    assert (
        "outside the usual time"
        in cli("submit", path, "Boris", "5", "--at", "2026-03-02T18:01:00Z", "--anyway").out
    )
    assert path.read_text().count("anyway: true") == 1


def test_a_dry_run_changes_nothing_even_within_a_shell(cli):
    dealer = deal("numfield")
    before = dealer.path.read_bytes()
    lines = [
        ["submit", "Ada", "5", "--at", SOON, "--dry-run"],
        ["resolve", "--force", "--dry-run"],
        ["status"],
    ]
    *dry, status = map(
        json.loads,
        cli(
            "shell", dealer.path, "--json", stdin="\n".join(map(json.dumps, lines))
        ).out.splitlines(),
    )
    assert (status["round"], len(status["waiting_for"])) == (1, 4)
    assert "Fingerprint" not in str(dry) and dealer.path.read_bytes() == before


def test_the_json_shell_answers_every_line_once(cli):
    lines = [
        "nonsense",
        "[]",
        '["frob"]',
        '["submit", "Ada"]',
        '["shell"]',
        '["send"]',
        '["rules"]',
        '["log", "--help"]',
    ]
    replies = cli("shell", deal("numfield").path, "--json", stdin="\n".join(lines)).out.splitlines()
    assert [json.loads(reply)["ok"] for reply in replies] == [False] * 5 + [True] * 3


def test_the_live_shell_takes_short_lines(cli):
    dealer = deal("rat-king", ["Ada", "Mr Fox", "Cleo"], turn_order="listed", abilities=False)
    ran = cli(
        "shell", dealer.path, stdin="resolve\nAda 5 2 1\nmr fox pass\n7\n2\nundo\n$5\nquit\npass\n"
    )
    assert "no $7 bill" in ran.err
    assert field(dealer, "total") == [42, 50, 55]
    aloud = ran.out.rpartition("READ ALOUD")[2]
    assert "goes to Ada" in aloud and "$8" not in aloud and "#" not in aloud


def test_the_prompt_and_tab_completion():
    dealer = deal("rat-king", ["Ada", "Mr Fox", "Cleo"], turn_order="listed")
    items = [item.name for item in history_of(dealer).replay.game.items]

    def completions(typed):
        return [
            completion.text.strip()
            for completion in ShellCompleter(dealer).get_completions(Document(typed), None)
        ]

    assert items[0] not in completions(f"Ada use {items[0][:4]}")
    play(dealer, "resolve")
    assert prompt_text(dealer) == f"round 1, lot 1: {items[0]} | Ada > "
    assert items[0] in completions(f"Ada use {items[0][:4]}")
    assert completions("mr f") == ["Mr Fox"]
    assert completions("stat") == ["status"]
    assert completions("resolve --fo") == ["--force", "--format"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_demo_a_rulebook_and_an_early_finish(cli, game):
    assert "The game is over." in cli("demo", game, "--ledger", "demo").out
    assert "Ruling" in cli("rules", "demo", "--format", "discord").out
    assert cli("status", "demo").out.splitlines()[-1].startswith("Next: ")
    dealer = deal(game)
    dealer.finish()
    assert dealer.status()["over"]


def test_the_demo_plays_a_preset(cli):
    assert cli("demo", "modern-art", "--preset", "knizia", "--json").json["winners"]


def test_a_settings_file_reports_its_own_line(cli):
    Path("mine.yaml").write_bytes("# Mine\r\nstart: 50\r\nlimit: lots\r\n".encode("utf-16"))
    error = cli(
        "new", "g", "--game", "numfield", "--players", FOUR, "--settings", "mine.yaml", status=1
    ).err
    assert "mine.yaml, line 3" in error and "limit: lots" in error


def test_messages_go_to_files_that_cannot_escape_their_folder(cli):
    dealer = deal("human-auction", ["../Ada", "Boris", "Cleo", "Dmitri"])
    files = cli("messages", dealer.path, "--out", "out", "--json").json["files"]
    assert len(files) == len(list(Path("out").iterdir())) == 5


def test_the_live_shell_never_guesses_between_a_name_and_a_word(cli):
    dealer = deal("modern-art", ["Max", "Boris", "Cleo"])
    assert "colon" in cli("shell", dealer.path, stdin="max 30\nMax: resign\n").err
    assert [row["text"] for row in dealer.log(kind="submitted")] == ["resign"]
