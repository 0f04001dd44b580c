"""What hosts, bots and game authors rely on keeps working. Never regenerate the frozen files.

Each `frozen/surface-N.json` holds the commands, the JSON replies and the Python names of a release:
1 is release 1.0, and 2 is release 1.1. The program is held to all of them. A later release may add
to them, as long as nothing that it adds is required. `frozen/hosts/` holds games and strategies as
a host would have written them for release 1.0.
"""

import importlib
import inspect
import json
import shutil
from pathlib import Path

import pytest

from dealer import Damaged, Dealer, Refusal, kit
from dealer.cli.app import command_named, command_names, flags_of
from dealer.games import numfield
from tests.helpers import a_share_of

FROZEN = Path(__file__).parents[1] / "frozen"
SURFACES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(FROZEN.glob("surface-*.json"))
}
NAMED_PLAYERS = {player for surface in SURFACES.values() for player in surface["players"]}
PLAYERS = ["Ada", "Boris", "Cleo"]


def each_frozen(section, one_in=1):
    """Run a test on every `name` in a section of every surface. `then` is what it holds."""
    cases = [
        pytest.param(name, then, id=f"{release}/{name}")
        for release, surface in SURFACES.items()
        for name, then in surface[section].items()
    ]
    return pytest.mark.parametrize(("name", "then"), a_share_of(cases, one_in))


def all_frozen(section):
    """Everything that any surface lists in a section."""
    return {item for surface in SURFACES.values() for item in surface[section]}


# Commands


def describe_command(name):
    command = command_named(name)
    options = [each for each in command.params if each.param_type_name == "option"]
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    return {
        "arguments": list(map(describe_argument, arguments)),
        "flags": flags_of(command),
        "required": [flag for option in options if option.required for flag in option.opts],
        "repeatable": [flag for option in options if option.multiple for flag in option.opts],
    }


def describe_argument(argument):
    return {"name": argument.metavar, "required": argument.required, "many": argument.nargs == -1}


@each_frozen("commands")
def test_a_command_keeps_its_flags(name, then):
    assert name in command_names()
    now = describe_command(name)
    assert then["flags"].items() <= now["flags"].items()
    assert set(then["repeatable"]) <= set(now["repeatable"])
    assert set(now["required"]) <= set(then["required"])


@each_frozen("commands")
def test_a_command_keeps_its_arguments(name, then):
    before = then["arguments"]
    now = describe_command(name)["arguments"]
    assert len(now) >= len(before)
    for old, new in zip(before, now, strict=False):
        assert old["required"] or not new["required"], old["name"]
        assert new["many"] or not old["many"], old["name"]
    assert not any(added["required"] for added in now[len(before) :])


# JSON replies

JSON_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


# Moves that the release accepted by a fault in its rules.
CORRECTED = {"use Regifting Box on Boris"}

# Whether a correction writes a post, PMs or both depends on what was recorded as sent.
SHOWING_CORRECTIONS = {"amend", "void", "undo", "send"}
READERS = {".messages[].to: null", ".messages[].to: string"}


def field_paths(value, path=""):
    """Each field with its type, like `.messages[].to: null`. A `*` stands for any player."""
    found = {f"{path}: {JSON_TYPES[type(value)]}"} if path else set()
    if isinstance(value, dict):
        for key, item in value.items():
            name = "*" if key in NAMED_PLAYERS else key
            found |= field_paths(item, f"{path}.{name}")
    elif isinstance(value, list):
        for item in value:
            found |= field_paths(item, f"{path}[]")
    return found


def renumbered(run):
    """Each session voids its finish, which comes later now that held messages are entries."""
    if run[0] != "void":
        return run
    finish = next(entry for entry in Dealer(run[1]).log() if entry["event"] == "finished")
    return [*run[:2], finish["seq"], *run[3:]]


def take_step(cli, step):
    """Write the step's files, run its command, and give the fields of the reply."""
    for name, text in step.get("append", {}).items():
        with Path(name).open("a", encoding="utf-8") as file:
            file.write(text)
    ran = cli(
        *renumbered(step["run"]), "--json", stdin=step.get("stdin", ""), status=step["status"]
    )
    return field_paths(ran.json)


@each_frozen("sessions", one_in=4)
def test_json_replies_keep_their_fields(name, then, cli):
    for step in then:
        if CORRECTED.intersection(step["run"]):
            continue
        fields = take_step(cli, step)
        if step["run"][0] in SHOWING_CORRECTIONS and fields & READERS:
            fields |= READERS
        missing = set(step["fields"]) - fields
        if step["run"][:3] == ["send", "g", "--done"] and ".messages[]: object" not in fields:
            missing = {field for field in missing if not field.startswith(".messages[]")}
        assert not missing, (name, step["run"])


# Python names


def find(name):
    """The thing with a name like `dealer.kit:Turns.after`."""
    module, _, path = name.partition(":")
    thing = importlib.import_module(module)
    for attribute in path.split("."):
        thing = getattr(thing, attribute)
    return thing


def parameters_of(thing):
    if inspect.isclass(thing) and issubclass(thing, kit.Fact):
        thing = type(a_record(thing.__name__))  # A fact has no signature until one has been made.
    parameters = inspect.signature(thing).parameters.values()
    return [describe_parameter(each) for each in parameters if each.name != "self"]


def describe_parameter(parameter):
    described = {"name": parameter.name, "kind": parameter.kind.name.lower()}
    if parameter.default is not parameter.empty:
        described["default"] = repr(parameter.default)
    return described


def is_optional(parameter):
    return "default" in parameter or parameter["kind"].startswith("var_")


def positional(parameters):
    return [each["name"] for each in parameters if each["kind"].startswith("positional")]


@pytest.mark.parametrize("name", sorted(all_frozen("names")))
def test_a_public_name_is_still_there(name):
    find(name)


@each_frozen("parameters")
def test_a_public_callable_keeps_its_parameters(name, then):
    now = parameters_of(find(name))
    assert positional(now)[: len(positional(then))] == positional(then)
    unmatched = {parameter["name"]: parameter for parameter in now}
    for old in then:
        assert old.items() <= unmatched.pop(old["name"], {}).items()
    assert all(map(is_optional, unmatched.values()))


@each_frozen("bases")
def test_a_public_class_keeps_its_bases(name, then):
    for base in then:
        assert issubclass(find(name), find(base))


@each_frozen("defaults")
def test_a_games_description_keeps_its_default(name, then):
    assert repr(find(name)) == then


def test_every_word_for_passing_is_kept():
    assert all_frozen("passes") <= set(kit.PASSES)


def a_record(name):
    """One of each public record, come by as a host would."""
    ada = kit.Seat("Ada")
    makers = {
        "Outcome": an_outcome,
        "Message": lambda: an_outcome().messages[0],
        "Sale": lambda: kit.sealed_auction({ada: 3}),
        "Sale.bids": lambda: a_record("Sale").bids[0],
        "Tally": lambda: kit.tally({ada: "yes"}),
        "Tally.rows": lambda: a_record("Tally").rows[0],
        "Token": lambda: kit.gist("5m")[0],
        "Amount": lambda: a_record("Token").value,
        "Arrow": lambda: kit.Arrow(ada, ada, "bids on"),
        "Notice": lambda: kit.Notice(ada, a_record("Sale"), "Bidding"),
        "Turns": lambda: kit.Turns([ada]),
        "Settings": kit.Settings,
        "View": lambda: kit.Observer([ada], kit.Settings()).view(ada),
        "Offer": lambda: kit.Offer("bid", (a_record("Ask"),)),
        "Ask": lambda: kit.Ask.number("amount", 0, 9),
        "Refusal": a_refusal,
        "Refusal.remedies": lambda: a_refusal().remedies[0],
        "Damaged": lambda: Damaged("Entry 2 was edited."),
        "Dealer.view": lambda: a_game().view("Ada"),
        "Dealer.merge": a_merge,
        "Dealer.settle_match": a_settlement,
        "Dealer.export_season": lambda: a_season().export_season("spring.csv"),
        "numfield.Round": lambda: numfield.Round((1,), (2,), (201,)),
        "numfield.View": lambda: numfield.View(0, 99, 1, (200,), 0, None, (), None),
    }
    return makers[name]()


def a_game(**options):
    return Dealer.new("club", "numfield", PLAYERS, **options)


def an_outcome():
    return a_game().submit("Ada", "bet 5")


def a_refusal():
    with pytest.raises(Refusal) as refused:
        a_game().resolve()
    return refused.value


def a_merge():
    game = a_game()
    copy = shutil.copy("ledgers/club.yaml", "copy.yaml")
    Dealer(copy).submit("Ada", "bet 5")
    return game.merge(copy)


def a_season():
    season = Dealer("spring")
    season.open_season(PLAYERS)
    return season


def a_settlement():
    season = a_season()
    match = a_game(season=season)
    match.finish()
    return season.settle_match(match)


@each_frozen("records")
def test_a_public_record_keeps_its_fields(name, then):
    record = a_record(name)
    assert [field for field in then if not hasattr(record, field)] == []


PROBE = """
from dealer import kit

class Bid(kit.Move):
    amount: int

class Probe(kit.SealedGame[kit.Settings, Bid]):
    name = "probe"
    title = "Probe"

    def start(self): ...
    def read(self, seat, text): ...
    def settle(self, moves): ...
    def sample(self, seat, rng): ...

    def status(self):
        return {"attributes": dir(self)}
"""


def test_a_running_game_keeps_its_state():
    Path("probe.py").write_text(PROBE, encoding="utf-8")
    status = Dealer.new("club", "probe.py", PLAYERS).status()
    assert all_frozen("state") <= set(status["attributes"])


# Hosts' own files


@pytest.fixture
def hosts():
    shutil.copytree(FROZEN / "hosts", "hosts")


def simulate(cli, game, strategies, *flags):
    quickly = ["--games", 3, "--workers", 1]
    reply = cli("simulate", game, "--strategies", strategies, *quickly, *flags, "--json").json
    assert reply["games"] == 3
    assert [row["disqualified"] for row in reply["results"]] == [None, None, None]


def test_the_scaffold_game_is_dealt(cli, hosts):
    cli("games", "--add", "hosts/lowball")
    cli("new", "club", "--game", "lowball", "--players", "Ada,Boris,Cleo", "--set", "rounds=1")
    cli("submit", "club", "Ada", "bid 2")
    cli("submit", "club", "Boris", "bid 3")
    assert "You have 20 coins" in cli("submit", "club", "Cleo", "bid 21", status=1).err
    assert "The point goes to Ada" in cli("resolve", "club", "--force").out
    assert cli("status", "club", "--json").json["winners"] == ["Ada"]


def test_a_game_of_turns_is_dealt_from_its_lobby(cli, hosts):
    cli("games", "--add", "hosts/night_market")
    cli("new", "club", "--game", "night-market", "--preset", "short", "--seed", "test")
    for player in PLAYERS:
        cli("submit", "club", player, "join")
    assert cli("status", "club", "--json").json["phase"] == "lobby"
    assert "would be refused" in cli("submit", "club", "Ada", "bid 3", "--dry-run").err
    cli("submit", "club", "Ada", "start")
    assert "Your tip is safe" in cli("submit", "club", "Boris", "tip Cleo").out
    for _ in range(2 * len(PLAYERS)):
        awaited = cli("status", "club", "--json").json["waiting_for"][0]
        cli("submit", "club", awaited, "--strategy", "haggler")
    assert cli("status", "club", "--json").json["over"]
    assert "Bids for" in cli("explain", "club", "--round", 1).out


def test_a_strategy_file_moves_in_a_dealt_game(cli, hosts):
    cli("new", "club", "--game", "numfield", "--players", "Ada,Boris,Cleo")
    cli("submit", "club", "Ada", "bet 9")
    cli("submit", "club", "Boris", "bet 7")
    cli("resolve", "club", "--force")
    moved = cli("submit", "club", "Cleo", "--strategy", "hosts/strategies.py:second_place")
    assert "bet 7" in moved.out


def test_the_scaffold_game_is_simulated(cli, hosts):
    simulate(cli, "hosts/lowball", "random,random,random")


def test_a_game_of_turns_is_simulated(cli, hosts):
    endless = ["--set", "rounds=none", "--max-rounds", 4]
    simulate(cli, "hosts/night_market", "haggler,random,random", *endless)


def test_a_strategy_file_is_simulated(cli, hosts):
    strategies = "hosts/strategies.py:second_place,hosts/strategies.py:Bookkeeper:2,follower"
    simulate(cli, "numfield", strategies, "--set", "rounds=8")


@pytest.mark.parametrize(
    ("game", "lacks_flows"), a_share_of([("lowball", False), ("night_market", True)], 2)
)
def test_a_hosts_game_passes_its_check(game, lacks_flows, cli, hosts):
    check = ("check", f"hosts/{game}", "--games", 3)
    if lacks_flows:  # Its reveals.txt has nothing on chance.
        assert "--accept" in cli(*check, status=1).err
        cli(*check, "--accept")
    reply = cli(*check, "--json").json
    assert reply["games"] == 3
    assert all_frozen("check") <= field_paths(reply)
