"""The typer app: which commands there are, where each is written, and how the help lists them.

A command's module is imported only when that command is run, which keeps start-up short.
"""

import importlib
import inspect
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from dealer.cli import options
from dealer.cli.console import Console
from dealer.errors import Misuse, suggest

# Each hand-written command, by the module in this package that has a function of its name.
# The simple commands are declared in `dealer/api/commands.py`, and need no line here.
_MODULES = {
    "setup": ["games", "rules", "new", "revise", "wording"],
    "moves": ["submit", "withdraw", "resolve"],
    "inbox": ["import"],
    "review": ["review"],
    "send": ["messages", "send", "remind"],
    "reports": ["status", "log", "explain", "verify", "reveal", "report", "checker", "publish"],
    "deals": ["transfer", "contract"],
    "seasons": [
        *("season new", "season status", "season settle", "season transfer", "season adjust"),
        *("season statements", "season export"),
    ],
    "corrections": ["amend", "insert", "void", "undo", "accept", "recover", "merge"],
    "game_design": ["simulate", "scaffold", "check"],
    "demo": ["demo"],
    "shell": ["shell"],
    "servers": ["web", "discord"],
}
_WRITTEN_IN = {name: module for module, names in _MODULES.items() for name in names}
_ASKING_FOR_HELP = ("--help", "-h", "-help", "-?")
_NAMING_ONE_PLAYER = ("--to", "--as", "--player")

_FIRST_FIVE = ["new", "submit", "resolve", "send", "status"]
_OTHER_TOPIC = "Life happens"  # Any command that is in no other topic is listed here.
_TOPICS = {
    "Look around": ["demo", "games", "rules"],
    "Other ways to deal": ["web", "discord", "shell"],
    "A busy inbox": ["import", "review", "remind", "messages", "withdraw"],
    _OTHER_TOPIC: [],
    "Disputes": ["log", "explain", "verify", "checker"],
    "Mistakes": ["undo", "amend", "insert", "void", "accept", "merge", "recover"],
    "The end": ["finish", "reveal", "report", "publish"],
    "Seasons and deals": ["season", "transfer", "contract"],
    "Your own games": ["scaffold", "check", "simulate", "revise", "wording"],
}
_OVERVIEW = """Usage: dealer COMMAND [ARGUMENTS]

Run hidden-information games on a forum or Discord. These five deal a whole game:

{first}

New here? `dealer demo` shows them in use, and `dealer web` does it all in your browser.

{rest}

`dealer COMMAND --help` explains one, with an example, and `dealer --help all` sums up each.
LEDGER is a path, or NAME for ledgers/NAME.yaml. Also: --json, --version, --install-completion."""


def command_names() -> list[str]:
    """Return the name of every command, such as "status" and "season new"."""
    from dealer.api.commands import COMMANDS

    return [*_WRITTEN_IN, *COMMANDS]


def function_of(name: str) -> Callable[..., None] | None:
    """Return the function that carries a command out. It takes the console first."""
    if name not in _WRITTEN_IN:
        from dealer.cli.simple_commands import function_for

        return function_for(name)
    module = importlib.import_module(f"{__package__}.{_WRITTEN_IN[name]}")
    identifier = name.replace(" ", "_")
    function: Callable[..., None] = vars(module).get(identifier) or vars(module)[f"{identifier}_"]
    return function


class Command(TyperCommand):
    """A command whose arguments may start with a hyphen, as a name or a message can."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse a slip in the flags, which would otherwise be logged as text or ignored."""
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        words = before_double_dash(args)
        if not set(words).isdisjoint(_ASKING_FOR_HELP):
            return super().parse_args(ctx, ["--help"])
        flags = flags_of(self)
        for before, word in zip(["", *words], words, strict=False):
            if problem := self._slip_in(word, before, flags):
                raise Misuse(problem)
        for flag in _NAMING_ONE_PLAYER:
            if flags.get(flag) and words.count(flag) > 1:
                raise Misuse(
                    f"{flag} is given twice, and takes one value. Run the command for each."
                )
        return super().parse_args(ctx, args)

    def _slip_in(self, word: str, before: str, flags: dict[str, bool]) -> str | None:
        """Say what is wrong with an argument that follows another, if anything is."""
        flag = word.partition("=")[0]
        if flags.get(before):
            if word in flags:
                return f"{before} has no value: {word} comes next. Give one, or leave {before} out."
        elif f"-{flag}" in flags:
            return f"{flag} needs two hyphens: -{flag}. If it is text, put -- before it."
        elif re.fullmatch("--[a-z][a-z-]*[a-z]", flag) and flag not in flags:
            cause = f"{self.name} has no option {flag}. {suggest(flag, flags)}"
            return f"{cause} If it is text, put -- before it."
        return None


@cache
def command_named(name: str) -> Any:
    """Return the typer command of this name, or None."""
    function = function_of(name)
    if function is None:
        return None
    shared = options.shared_flags_of(function)

    def callback(context: typer.Context, **given: Any) -> None:
        console: Console = context.obj
        console.take_flags(**{flag.name: given.pop(flag.name) for flag in shared})
        function(console, **given)

    # Typer reads a command's arguments from its callback's signature.
    keyword = inspect.Parameter.KEYWORD_ONLY
    own = list(inspect.signature(function).parameters.values())[1:]
    context = inspect.Parameter("context", keyword, annotation=typer.Context)
    options.set_parameters(
        callback, [context, *(each.replace(kind=keyword) for each in own), *shared]
    )

    single = typer.Typer(add_completion=False, rich_markup_mode=None)
    single.command(
        name,
        cls=Command,
        help=inspect.cleandoc(function.__doc__ or "").replace("\n\nExample", "\n\n\b\nExample"),
        add_help_option=False,
        context_settings={"ignore_unknown_options": True},
    )(callback)
    return typer.main.get_command(single)


def flags_of(command: Any) -> dict[str, bool]:
    """Return each flag of a command, and whether it takes a value."""
    flags = (parameter for parameter in command.params if parameter.param_type_name == "option")
    return {spelling: not flag.is_flag for flag in flags for spelling in flag.opts}


def before_double_dash(arguments: list[str]) -> list[str]:
    """Return the arguments that may be flags. Whatever follows `--` is text."""
    return arguments[: arguments.index("--")] if "--" in arguments else arguments


class LazyGroup(TyperGroup):
    """The group of all commands. It builds a command only when that one is asked for."""

    prefix = ""

    def list_commands(self, ctx: Any) -> list[str]:
        own = (
            name.removeprefix(self.prefix)
            for name in command_names()
            if name.startswith(self.prefix)
        )
        return [*(name for name in own if " " not in name), *self.commands]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return self.commands.get(cmd_name) or command_named(f"{self.prefix}{cmd_name}")

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            raise _no_such_command(f"{self.prefix}{args[0]}", self.prefix)
        return super().resolve_command(ctx, args)

    def get_help(self, ctx: Any) -> str:
        listed = {*_FIRST_FIVE, *(name for names in _TOPICS.values() for name in names)}
        others = [name for name in command_names() if name not in listed and " " not in name]
        topics = (_TOPICS | {_OTHER_TOPIC: others}).items()
        rest = "\n".join(f"  {topic + ':':<20}{', '.join(names)}" for topic, names in topics)
        return _OVERVIEW.format(first=summaries(_FIRST_FIVE), rest=rest)


class SeasonGroup(LazyGroup):
    """The group of commands that start with `season`."""

    prefix = "season "

    def get_help(self, ctx: Any) -> str:
        names = [f"{self.prefix}{name}" for name in self.list_commands(ctx)]
        return f"Usage: dealer season COMMAND SEASON\n\n{summaries(names)}"


def summaries(names: Iterable[str]) -> str:
    """Return a line for each of these commands, with the first sentence of its help."""
    lines = {name: (function_of(name).__doc__ or "").splitlines()[0] for name in names}
    width = max(map(len, lines)) + 1
    return "\n".join(f"  {name:<{width}} {line}" for name, line in lines.items())


def _no_such_command(name: str, prefix: str = "") -> Misuse:
    hint = suggest(name, [each for each in command_names() if each.startswith(prefix)])
    if not hint.startswith("Did") or name == "season help":
        return Misuse(f'There is no command "{name}". `dealer {prefix}--help` lists them.')
    return Misuse(f'There is no command "{name}". {hint} See `dealer {prefix}--help`.')


_GROUP: dict[str, Any] = {
    "add_help_option": False,
    "invoke_without_command": True,
    "rich_markup_mode": None,
}
app = typer.Typer(cls=LazyGroup, **_GROUP)
season = typer.Typer(cls=SeasonGroup, **_GROUP)
app.add_typer(season, name="season")


@app.callback()
def _dealer(
    context: typer.Context,
    version: Annotated[bool, options.flag("--version", "Print the version.")] = False,
    own_games: options.GamePaths = None,
    as_json: options.Json = False,
    show_help: options.Help = False,
) -> None:
    """Run hidden-information games on a forum or Discord."""
    console: Console = context.obj
    console.take_flags(own_games=own_games)
    if version:
        from importlib import metadata

        number = metadata.version("forum-dealer")
        console.reply({"version": number}, f"dealer {number}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        console.show_help(context.get_help())


@season.callback()
def _season(
    context: typer.Context, as_json: options.Json = False, show_help: options.Help = False
) -> None:
    """Keep a season: accounts and a roster that last from match to match."""
    if context.invoked_subcommand is None:
        context.obj.show_help(context.get_help())


@app.command("help", add_help_option=False)
def _help(
    context: typer.Context,
    words: Annotated[list[str] | None, options.argument("[COMMAND]", "Or `all`.")] = None,
    as_json: options.Json = False,
    show_help: options.Help = False,
) -> None:
    """List the commands, or explain one."""
    console: Console = context.obj
    root = context.find_root()
    name = " ".join(words or ())
    if name in ("", "all"):
        console.show_help(summaries(command_names()) if name else root.get_help())
    elif command := root.command.get_command(root, name):  # type: ignore[attr-defined]
        console.show_help(command.get_help(command.context_class(command, root, name)))
    else:
        raise _no_such_command(name)
