"""The schemas, the checker's page and some tables in the manual, are written from the code.

To bring them up to date: UPDATE_GENERATED=1 pytest tests/project/test_generated_files.py
"""

import os
import re
from dataclasses import MISSING, fields

import pytest

from dealer.api.commands import COMMANDS
from dealer.catalogue.json_schemas import json_schemas
from dealer.ledger.entries import EVENTS, Entry, Taken
from dealer.ledger.fields import Mark, Privacy, parts_of
from dealer.reports import checker
from tests.helpers import ROOT

STALE = "This is out of date. Run: UPDATE_GENERATED=1 pytest tests/project/test_generated_files.py"


def check(file, text):
    if os.environ.get("UPDATE_GENERATED"):
        file.write_text(text, encoding="utf-8", newline="\n")
    assert file.read_text(encoding="utf-8") == text, STALE


def simple_commands():
    yield "Command", "Job"
    for command in COMMANDS.values():
        ledger = "SEASON" if command.is_for_seasons else "LEDGER"
        words = [command.name, ledger, *map(usage_of, command.parameters)]
        yield f"`{' '.join(words)}`", command.help.removesuffix(".")


def usage_of(parameter):
    field = parameter.field
    value = "" if parameter.is_tick else f" {field.metavar or parameter.name.upper()}"
    words = field.argument or f"{field.flag}{value}"
    return words if parameter.is_required else f"[{words}]"


def entry_kinds():
    yield "`event`", "What happened", "Its fields", "Also filled in by the program"
    for event, kind in EVENTS.items():
        # The page describes the fields of every entry, and of every message, above the table.
        shared = {field.name for field in fields(Entry)}
        if hasattr(kind, "untimely") and hasattr(kind, "undated"):
            shared |= {field.name for field in fields(Taken)} - {"player", "seat", "text"}
        own = [field for field in fields(kind) if field.name not in shared]
        worked_out = [field for field in own if Mark.WORKED_OUT in parts_of(field.type)]
        came_in = [field for field in own if field not in worked_out]
        what = kind.__doc__.split("\n")[0].removesuffix(".")
        yield f"`{event}`", what, *(", ".join(map(shown, each)) for each in (came_in, worked_out))


def shown(field):
    is_public = Privacy.PUBLIC in field.type.__metadata__
    name = f"`{field.name}`" + ("" if is_public else "†")
    return name if field.default is MISSING else f"[{name}]"


@pytest.mark.parametrize(
    ("page", "rows"), [("commands.md", simple_commands), ("ledger.md", entry_kinds)]
)
def test_a_table_in_the_manual_is_fresh(page, rows):
    head, *body = (
        f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in row)} |" for row in rows()
    )
    table = "\n".join([head, re.sub(r"[^|]+", "---", head), *body])
    file = ROOT / "docs" / page
    before, _, after = re.split(
        r"(?s)(?<=<!-- generated -->\n)(.*?)(?=\n<!-- end -->)", file.read_text(encoding="utf-8")
    )
    check(file, f"{before}{table}{after}")


def test_the_checker_page_is_fresh():
    check(ROOT / "docs" / "checker.html", checker.page())


def test_the_schemas_are_fresh():
    schemas = json_schemas()
    for name, text in schemas.items():
        check(ROOT / "schemas" / name, text)
    assert {file.name for file in ROOT.glob("schemas/*")} == set(schemas)
