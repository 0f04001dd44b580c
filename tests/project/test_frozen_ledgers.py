"""Ledgers of every released format keep opening, and play on. Never regenerate these files.

Beside each ledger, a `.json` holds what the release that wrote it said of it:

    entries, code       How many entries it has, and the last one's fingerprint
    status              The dealer's status

and, where present:

    log                 The rows of the log
    player, status_as   One player's status
    unsealed            The typed entries at its end
    phrases             Text in the host's own wording, which the messages hold
    remaining, final    The commands that finish the game, and the status that they lead to
    matches             A season's matches, which are frozen beside it
    settled             Its status, in part, once those matches are finished and settled

In `secrets-*.yaml` every private text holds `SECRET-`, every Discord id starts with 9876543210, and
the private balances are 7317 and 8429. A `published-*.yaml` is what its release's `publish` wrote.
"""

import json
import re
import shutil
import tempfile
from dataclasses import fields
from pathlib import Path

import pytest

from dealer import Dealer
from dealer.ledger.entries import EVENTS
from tests.helpers import a_share_of, only_in_ci

ROOT = Path(__file__).parents[2]
HOSTS = ROOT / "tests/frozen/hosts"
FROZEN = sorted(ROOT.glob("tests/frozen/*/*.yaml"))
GAMES = ["human-auction", "modern-art", "numfield", "rat-king"]
EXAMPLES = ["duel", "five-lots", "minority-rule"]

# The right values, where a release left an adjustment out of the player's own status.
WRONG_IN_A_VIEW = {"numfield-accepted": {"Ada": {"points": 6}}}


def check_frozen(ledger):
    """Check a copy of one ledger against all that its release said of it."""
    then = said_of(ledger)
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(ledger, folder)
        dealer = Dealer(copy, games=[HOSTS])
        check_opens_whole(dealer, then)
        check_plays_on(dealer, then)
        reopened = Dealer(copy, games=[HOSTS])
        assert reopened.verify(then["code"])["seq"] == then["entries"]
        assert reopened.status() == dealer.status()
        assert reopened.report()


def check_opens_whole(dealer, then):
    found = dealer.verify(then["code"])
    assert found["seq"] == then["entries"]
    assert found["entries"] == then["entries"]
    assert found["unsealed"] == then.get("unsealed", [])
    assert_status_is_still(dealer, then["status"])
    if "log" in then:
        assert_still(dealer.log(), [with_short_offsets(row) for row in then["log"]])
        for player, own in WRONG_IN_A_VIEW.get(dealer.path.stem, {}).items():
            then["status_as"]["players"][player] |= own
        assert_still(dealer.status(as_player=then["player"]), then["status_as"])
    if "phrases" in then:
        told = "\n".join(message.text for message in dealer.messages(everything=True))
        assert [phrase for phrase in then["phrases"] if phrase not in told] == []


def check_plays_on(dealer, then):
    if "remaining" in then:
        for command in then["remaining"]:
            carry_out(dealer, command)
        assert_status_is_still(dealer, then["final"])
    elif then["status"]["over"] or dealer.path.stem.startswith("published"):
        return
    elif then["status"]["game"] == "season":
        dealer.join("Latecomer")
    else:
        dealer.resolve(force=True, anyway=True)


def carry_out(dealer, command):
    match command:
        case ["submit", player, text, "--at", at]:
            dealer.submit(player, text, at=at)
        case ["resolve", "--at", at]:
            dealer.resolve(at=at)
        case ["resolve", "--force", "--at", at]:
            dealer.resolve(force=True, at=at)
        case _:
            raise ValueError(f"Unknown command: {command}")


def said_of(ledger):
    return json.loads(Path(ledger).with_suffix(".json").read_text(encoding="utf-8"))


def with_short_offsets(row):
    """Return a row of the log with its prose as it reads today: "UTC+1", and not "UTC+01:00"."""
    if row["event"] not in ("extended", "inserted", "dated"):
        return row
    return row | {"text": re.sub(r"(?<=UTC)(?:\+00:00|([+-])0?(\d+):00)", r"\1\2", row["text"])}


def assert_status_is_still(dealer, then):
    """In a game of turns, a bare receipt that a release counted as unsent may not be queued now."""
    now = dealer.status()
    if not dealer.situation().simultaneous and then.get("unsent") == now["unsent"] + 1:
        then = then | {"unsent": now["unsent"]}
    assert_still(now, then)


def assert_still(now, then):
    assert without_new_fields(now, then) == then


def without_new_fields(now, then):
    """A later release may add a field. It may not add a row, or a name such as a player's."""
    if isinstance(now, dict) and isinstance(then, dict):
        kept = [key for key in now if key in then or not re.fullmatch("[a-z][a-z0-9_]*", key)]
        return {key: without_new_fields(now[key], then.get(key)) for key in kept}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_fields, now, then))
    return now


@pytest.mark.parametrize(
    "ledger", a_share_of(FROZEN, 3), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_frozen_ledger_opens_whole_and_plays_on(ledger):
    check_frozen(ledger)


def frozen_with(key):
    ledgers = [ledger for ledger in FROZEN if key in said_of(ledger)]
    assert ledgers
    return pytest.mark.parametrize("season", ledgers, ids=lambda path: path.stem)


def copy_with_matches(season):
    """Copy a season and its matches into one folder. Returns a `Dealer` for each."""
    matches = [season.with_stem(name) for name in said_of(season)["matches"]]
    return Dealer(shutil.copy(season, ".")), {
        match: Dealer(shutil.copy(match, ".")) for match in matches
    }


@frozen_with("settled")
def test_a_frozen_season_settles_its_running_matches_once_they_are_finished(season):
    dealer, matches = copy_with_matches(season)
    for ledger, match in matches.items():
        assert not match.status()["over"]
        check_plays_on(match, said_of(ledger))
        assert dealer.settle_match(match).outcome
        assert dealer.settle_match(match).outcome is None
    then = said_of(season)
    assert_still(Dealer(season.name).status(), then["settled"])
    assert dealer.verify(then["code"])["seq"] == then["entries"]


@frozen_with("matches")
def test_a_frozen_season_knows_the_matches_that_it_settled(season):
    dealer, _ = copy_with_matches(season)
    settled = [row["name"] for row in said_of(season)["status"]["matches"] if row["settled"]]
    reports = dealer.export_season("standings.html").reports
    assert [report.stem for report in reports] == settled


@only_in_ci
def test_every_kind_of_entry_is_frozen_with_every_field():
    written = set().union(*map(fields_written_in, FROZEN))
    frozen = {(declarer(EVENTS[event], name), name) for event, name in written}
    for kind in EVENTS.values():
        assert {(declarer(kind, field.name), field.name) for field in fields(kind)} <= frozen


def declarer(kind, name):
    """The class that declares a field. One that several kinds inherit need be frozen only once."""
    return next(each for each in kind.__mro__ if name in vars(each).get("__annotations__", ()))


def fields_written_in(ledger):
    """Each event with each field that it has. An entry has one key a line."""
    written = set()
    for entry in ledger.read_text(encoding="utf-8").split("\n---\n")[1:]:
        event = re.search(r'^event: "?(\w+)', entry, re.MULTILINE)[1]
        written |= {(event, key) for key in re.findall(r"^(\w+):", entry, re.MULTILINE)}
    return written


@pytest.mark.parametrize("game", [*GAMES, *EXAMPLES])
def test_every_game_is_frozen_in_mid_round(game):
    then = said_of(ROOT / f"tests/frozen/format-1/{game}-mid-round.yaml")
    assert not then["status"]["over"]
    assert then["final"]["over"]


@pytest.mark.parametrize("game", GAMES)
def test_the_example_ledger_is_a_finished_game(game):
    assert Dealer(ROOT / f"ledgers/examples/{game}.yaml").status()["over"]
