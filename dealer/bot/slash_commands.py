"""How a slash command is declared, described to Discord, completed and run.

To add one, write a function with `@slash`. It takes a `Call`, and then a value for each parameter,
which is annotated with an `Option`. The first line of its docstring is its description.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from dealer import limits
from dealer.api.text import fold
from dealer.api.types import Upload
from dealer.bot.call import Call
from dealer.bot.hosted_game import HostedGame
from dealer.bot.services import Services
from dealer.english import list_of
from dealer.errors import Refusal, excerpt

Function = TypeVar("Function", bound=Callable[..., Awaitable[None]])
Completer = Callable[[Services, list[HostedGame]], Awaitable[Iterable[str]]]

GROUPS = {  # Only hosts may use these.
    "host": "Run a game.",
    "season": "Run a season.",
    "correct": "Put a mistake right.",
}

_SUBCOMMAND = 1
_TEXT = 3
_TYPES = {int: 4, bool: 5, Upload: 11}
_IN_SERVERS_AND_DMS = [0, 1]
_LONGEST_LABEL = 100
_MOST_CHOICES = 25


class Option(NamedTuple):
    """What Discord shows of a parameter.

    A `HostedGame` is given by its ledger's name. If that is left out, those that it `fits` are
    narrowed to the ones in this channel, and then by each test that it `prefers`.
    """

    help: str
    choices: Completer | None = None  # It gets the games that the command may be about.
    fits: Callable[[HostedGame], bool] = lambda game: True
    prefers: tuple[Callable[[HostedGame], bool], ...] = (lambda game: not game.now.over,)
    takes_the_latest: bool = False  # Of several that are over, the one that ended last.


class Parameter(NamedTuple):
    """One value that a command takes."""

    name: str
    type: type
    is_required: bool
    option: Option


class SlashCommand(NamedTuple):
    """A command, with a name such as "move" or "host resolve"."""

    name: str
    help: str
    parameters: list[Parameter]
    function: Callable[..., Awaitable[None]]

    @property
    def is_for_hosts(self) -> bool:
        """Whether only a host may use it."""
        return self.name.split()[0] in GROUPS


def slash(name: str, into: list[SlashCommand]) -> Callable[[Function], Function]:
    """Declare the decorated function as a command, and add it to a list."""

    def declare(function: Function) -> Function:
        parameters = []
        for each in list(inspect.signature(function).parameters.values())[1:]:
            kind, option = get_args(each.annotation)
            is_required = each.default is each.empty and kind is not HostedGame
            parameters.append(Parameter(each.name, (*get_args(kind), kind)[0], is_required, option))
        summary = (function.__doc__ or "").partition("\n")[0]
        into.append(SlashCommand(name, summary, parameters, function))
        return function

    return declare


async def player_names(_: Services, games: list[HostedGame]) -> list[str]:
    """Return the players of some games, to complete an option."""
    return [name for game in games for name in (*game.seating.users, *game.seating.unlinked)]


WHICH = "Which game or season, if there are several."
AnyGame = Annotated[HostedGame, Option(WHICH, prefers=())]  # One that is over may well be meant.
Current = Annotated[
    HostedGame,
    Option(
        WHICH,
        prefers=(lambda game: not game.now.over, lambda game: not game.now.is_season),
        takes_the_latest=True,
    ),
]
LatestMatch = Annotated[
    HostedGame, Option(WHICH, fits=lambda game: not game.now.is_season, takes_the_latest=True)
]
UnderReview = Annotated[
    HostedGame, Option(WHICH, fits=lambda game: game.now.to_review > 0, prefers=())
]
Running = Annotated[HostedGame, Option(WHICH, fits=lambda g: not (g.now.over or g.now.is_season))]
Season = Annotated[HostedGame, Option(WHICH, fits=lambda g: g.now.is_season)]
Finished = Annotated[
    HostedGame,
    Option(
        "By default, the match that ended last.",
        fits=lambda game: game.now.over and not game.now.is_season,
        takes_the_latest=True,
    ),
]
Player = Annotated[str, Option("A player's name.", player_names)]


# Describing them to Discord


def described(commands: Iterable[SlashCommand]) -> list[dict[str, Any]]:
    """Return the commands in the form in which Discord registers them."""
    tops: dict[str, dict[str, Any]] = {}
    for command in commands:
        top, _, sub = command.name.partition(" ")
        in_order = sorted(command.parameters, key=lambda each: not each.is_required)
        own = _labelled(sub or top, command.help) | {"options": list(map(_described, in_order))}
        if sub:
            group = tops.setdefault(top, _labelled(top, GROUPS[top]) | {"options": []})
            group["options"].append(own | {"type": _SUBCOMMAND})
        else:
            tops[top] = own
    return [each | {"contexts": _IN_SERVERS_AND_DMS} for each in tops.values()]


def _described(parameter: Parameter) -> dict[str, Any]:
    return _labelled(parameter.name, parameter.option.help) | {
        "type": _TYPES.get(parameter.type, _TEXT),
        "required": parameter.is_required,
        "autocomplete": parameter.type is HostedGame or parameter.option.choices is not None,
    }


def _labelled(name: str, help_text: str) -> dict[str, Any]:
    return {"name": name, "description": " ".join(help_text.split())[:_LONGEST_LABEL]}


# Running one


def named_in(data: Mapping[str, Any]) -> tuple[str, list[dict[str, Any]]]:
    """Return the name of the command in an interaction's data, and the options that were given."""
    options = data.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        return f"{data['name']} {options[0]['name']}", options[0].get("options", [])
    return data["name"], options


async def run(command: SlashCommand, call: Call) -> None:
    """Carry out a command with the values that were given."""
    given = {each["name"]: each["value"] for each in named_in(call.data)[1]}
    values: dict[str, Any] = {}
    for name, kind, _, option in command.parameters:
        value = given.get(name)
        if kind is HostedGame:
            is_optional = _may_be_none(command, name)
            if value is not None or not is_optional:
                games = _games_for(command, call.services, call.user)
                values[name] = _game_meant(call, games, name, value, option)
        elif kind is Upload and value:
            values[name] = await _download(call, value)
        elif isinstance(value, str):
            values[name] = re.sub(r"^<@!?(\d+)>$", r"\1", value.strip())  # A mention is an id.
        elif value is not None:
            values[name] = value
    await command.function(call, **values)


def _may_be_none(command: SlashCommand, name: str) -> bool:
    declared = inspect.signature(command.function).parameters.get(name)
    return declared is not None and declared.default is None


def _games_for(command: SlashCommand, services: Services, user: int) -> list[HostedGame]:
    """Return the games that a user may name in a command."""
    if command.is_for_hosts:
        return list(services.games) if user in services.messenger.hosts else []
    return services.games.of_user(user)


def _game_meant(
    call: Call, games: list[HostedGame], field: str, name: str | None, option: Option
) -> HostedGame:
    if name is None:
        meant = games if len(games) == 1 else list(filter(option.fits, games))
        if games and not meant:
            raise Refusal(
                f'No game is ready for that now. To try one all the same, give "{field}".'
            )
        for test in (call.is_in_a_channel_of, *option.prefers):
            meant = list(filter(test, meant)) or meant
        if meant and option.takes_the_latest and all(game.now.over for game in meant):
            return max(meant, key=lambda game: game.seating.ended or game.seating.opened)
    else:
        meant = [game for game in games if fold(game.name) == fold(name.strip())]
    if len(meant) == 1:
        return meant[0]
    if not games:
        raise Refusal("There is no game for that yet.")
    unknown = f'There is no "{excerpt(name)}" here. ' if name else ""
    names = list_of((game.name for game in meant or games), "or")
    raise Refusal(f'{unknown}Give "{field}" as {names}.')


async def _download(call: Call, attachment: str) -> Upload:
    found = call.data["resolved"]["attachments"][attachment]
    if found["size"] > limits.YAML_BYTES:
        raise Refusal(f"That is over the limit of {limits.YAML_BYTES:,} bytes for a game file.")
    data = await call.interaction.client.http.get_from_cdn(found["url"])
    return Upload(excerpt(found["filename"]), data, call.interaction.created_at)


async def completions(
    command: SlashCommand, data: Mapping[str, Any], services: Services, user: int
) -> list[str]:
    """Return the values to offer for the option that is being typed."""
    options = named_in(data)[1]
    typing = next(each for each in options if each.get("focused"))
    _, kind, _, option = next(each for each in command.parameters if each.name == typing["name"])
    games = _games_for(command, services, user)
    offered: Iterable[str] = ()
    if kind is HostedGame:
        offered = (game.name for game in sorted(games, key=lambda game: not option.fits(game)))
    elif option.choices and user in services.messenger.hosts:
        named = [game for game in games if any(each["value"] == game.name for each in options)]
        offered = await option.choices(services, named or games)
    begun = fold(str(typing["value"]))
    fitting = (each for each in offered if begun in fold(each) and len(each) <= _LONGEST_LABEL)
    return list(dict.fromkeys(fitting))[:_MOST_CHOICES]
