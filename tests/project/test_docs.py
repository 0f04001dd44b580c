"""The manual's commands and code run, and print what it shows."""

import json
import os
import re
import shlex
import shutil
from itertools import islice
from pathlib import Path

import pytest

import dealer
import dealer.games.numfield
import dealer.kit
from dealer.catalogue.json_schemas import json_schemas
from dealer.cli.app import command_names
from tests.helpers import GAMES, ROOT, history_of

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:<!-- (run|file: \S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


def blocks(page):
    return [
        block
        for block in BLOCK.findall(page.read_text(encoding="utf-8"))
        if block[0] or block[1] == "console"
    ]


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_page_runs(cli, page):
    shutil.copytree(ROOT / "ledgers/examples", "ledgers/examples")
    for mark, _, body in blocks(page):
        if mark == "run":
            exec(body, {})
        elif mark:
            file = Path(mark.removeprefix("file: "))
            file.parent.mkdir(exist_ok=True)
            file.write_text(body, encoding="utf-8")
        for command, shown in re.findall(r"(?m)^\$ dealer (.*)\n((?:(?!\$ ).*\n)*)", body):
            status = {"fails": 3, "refused": 1}.get(command.rpartition("# ")[2], 0)
            ran = cli(*shlex.split(command, comments=True), status=status)
            said = (ran.out + ran.err).replace(os.sep, "/")
            for piece in shown.split("...\n"):
                assert all(line in said for line in piece.splitlines()), (command, piece, ran.out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("command", command_names())
def test_every_command_has_an_example_and_is_listed(cli, command):
    assert f"Example: dealer {command}" in cli(*command.split(), "--help").out
    assert f"`{command}" in (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def test_public_names_are_all_listed_and_all_exist():
    listed = set(re.findall(r"`(\w+)`", (ROOT / "docs/python.md").read_text(encoding="utf-8")))
    exported = {*dealer.__all__, *dealer.kit.__all__, *dealer.games.numfield.__all__}
    game = dealer.Dealer.new("names", "numfield", ["Ada", "Boris"])
    members = {
        *dir(game),
        *dir(history_of(game).replay.game),
        *dir(dealer.kit.SealedGame),
        *dir(game.messages()[0]),
        *dir(game.note("hello")),
    }
    members |= {*dir(game.view("Ada")), *dir(dealer.Refusal())}
    assert exported <= listed <= exported | members | {"dealer"}


@pytest.mark.parametrize("game", GAMES)
def test_shipped_files_fit_their_schemas(game):
    from jsonschema import Draft202012Validator
    from ruamel.yaml import YAML

    schemas = {
        name: Draft202012Validator(json.loads(text)) for name, text in json_schemas().items()
    }
    for file in (ROOT / "games" / game).rglob("*.yaml"):
        schema = schemas.get(f"{game}.{file.stem}.json", schemas[f"{game}.settings.json"])
        schema.validate(YAML(typ="safe").load(file))
    for entry in islice(YAML(typ="safe").load_all(ROOT / f"ledgers/examples/{game}.yaml"), 20):
        schemas["ledger-entry.json"].validate(entry)


@pytest.mark.parametrize("game", GAMES)
def test_no_game_is_named_outside_its_folder(game):
    name = re.compile(game.replace("-", ".?"), re.IGNORECASE)
    outside = [
        file for file in ROOT.glob("dealer/**/*.py") if game.replace("-", "_") not in file.parts
    ]
    assert [file for file in outside if name.search(file.read_text(encoding="utf-8"))] == []
