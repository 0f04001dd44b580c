"""Running one command. Only that one is imported and built, which keeps start-up short."""

import gc
import inspect
import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from dealer import remedies
from dealer.cli.commands import COMMANDS, SEASON, function_of, overview, summaries
from dealer.cli.console import Console
from dealer.cli.terminal import OutputFailed, prepare_streams
from dealer.errors import DealerError, Misuse, describe_bug, suggest

_LONG_RUNNING = {"shell", "web", "discord", "send", "simulate", "check"}
_GAMES_HELP = "A file or folder with a game of your own."
_EVERY_COMMAND = {
    "own_games": (
        Annotated[list[Path] | None, typer.Option("--game-path", metavar="PATH", help=_GAMES_HELP)],
        None,
    ),
    "as_json": (
        Annotated[bool, typer.Option("--json", help="Print one JSON object on one line.")],
        False,
    ),
}


class Leave(Exception):
    """End the program with a status that has been explained already."""


class Unreported(DealerError):
    """Something failed after the write, so to run the command again would log it twice."""

    kind = "logged-but-unreported"
    exit_status = 4

    def __init__(self, error: DealerError, ledger: str, entries: range) -> None:
        which = f"Entry {entries[0]} was"
        if len(entries) > 1:
            which = f"Entries {entries[0]} to {entries[-1]} were"
        cause = f"{error.cause} {which} logged all the same, so don't repeat the command."
        super().__init__(cause, remedies.SEE_MESSAGES.about(ledger=ledger, entry=entries[0]))
        self.entry = entries[0]


def main() -> None:
    prepare_streams()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # To look for them reads every package.
    console = Console()
    # Most commands are over in a blink, and collecting garbage would be a tenth of that.
    if _LONG_RUNNING.isdisjoint(sys.argv):
        gc.disable()
    status = run(list(map(_repaired, sys.argv[1:])), console)
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str], console: Console) -> int:
    """Run a command and return its exit status. Nothing escapes as a traceback."""
    console.json = console.always_json or "--json" in _before_double_dash(arguments)
    console.begin_command()
    try:
        _invoke(arguments, console)
    except Leave as leave:
        return int(leave.args[0])
    except (KeyboardInterrupt, typer.Abort):
        console.fail(DealerError("Interrupted. Everything acknowledged so far is in the ledger."))
        return 130
    except Exception as failure:
        console.output_failed |= isinstance(failure, OutputFailed)
        error = _explained(failure, arguments)
        if written := console.written():
            return console.fail(Unreported(error, *written))
        is_harmless = isinstance(error, OutputFailed) and error.reader_left  # As with `| head`.
        return 0 if is_harmless else console.fail(error)
    return 0


def _explained(failure: Exception, arguments: list[str]) -> DealerError:
    if isinstance(failure, DealerError):
        return failure
    if isinstance(failure, typer.TyperException):
        reason = getattr(failure, "format_message", failure.__str__)()
        return Misuse(f"{reason.rstrip('.')}. See `dealer {arguments[0]} --help`.")
    if isinstance(failure, OSError):
        file = failure.filename or "a file"
        return DealerError(f"Can't use {file}: {failure.strerror}. Check the name.")
    if os.environ.get("DEALER_DEBUG"):
        raise failure
    remedy = "The ledger is safe. Set DEALER_DEBUG=1 for the whole traceback."
    return DealerError(f"There is a bug at {describe_bug(failure)}\n{remedy}")


def _invoke(arguments: list[str], console: Console) -> None:
    name, *rest = _command_first(_with_two_word_name(arguments)) or ["--help"]
    if name in ("--help", "-h", "help") and rest and rest[0] in COMMANDS:
        _invoke([rest[0], "--help"], console)
    elif name in ("--help", "-h", "help"):
        console.show_help(summaries(COMMANDS) if "all" in rest else overview())
    elif name == "season":
        if rest and not rest[0].startswith("-"):
            hint = suggest(f"season {rest[0]}", SEASON)
            raise Misuse(f'There is no command "season {rest[0]}". {hint}')
        console.show_help(f"Usage: dealer season COMMAND SEASON\n\n{summaries(SEASON)}")
    elif name == "--version":
        from importlib.metadata import version

        console.reply({"version": version("forum-dealer")}, f"dealer {version('forum-dealer')}")
    elif name in COMMANDS:
        _invoke_command(name, rest, console)
    else:
        hint = suggest(name, COMMANDS)
        raise Misuse(f'There is no command "{name}". {hint} See `dealer --help`.')


def _with_two_word_name(arguments: list[str]) -> list[str]:
    for at, word in enumerate(arguments):
        if (name := " ".join(arguments[at : at + 2])) in COMMANDS and word == "season":
            return [*arguments[:at], name, *arguments[at + 2 :]]
        if word in COMMANDS:
            break
    return arguments


def _command_first(arguments: list[str]) -> list[str]:
    """The flags that every command takes may stand before its name."""
    width = 0
    while arguments[width : width + 1] in (["--json"], ["--game-path"]):
        width += 1 if arguments[width] == "--json" else 2
    if not COMMANDS.keys() & arguments[width:]:
        return arguments
    return [arguments[width], *arguments[:width], *arguments[width + 1 :]]


def _invoke_command(name: str, arguments: list[str], console: Console) -> None:
    command = command_named(name)
    if "--help" in _before_double_dash(arguments):
        context = command.context_class(command, info_name=f"dealer {name}")
        console.show_help(command.get_help(context))
        return
    _refuse_unknown_flags(command, arguments)
    with command.make_context(f"dealer {name}", arguments, obj=console) as context:
        command.invoke(context)


@cache
def command_named(name: str) -> Any:
    """The typer command for a function whose first parameter is the Console."""
    function = function_of(name)

    def callback(
        context: typer.Context, own_games: list[Path] | None, as_json: bool, **given: Any
    ) -> None:
        context.obj.games += [path for path in own_games or () if path not in context.obj.games]
        function(context.obj, **given)

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter("context", keyword, annotation=typer.Context),
        *(
            own.replace(kind=keyword)
            for own in list(inspect.signature(function).parameters.values())[1:]
        ),
        *(
            inspect.Parameter(key, keyword, annotation=kind, default=default)
            for key, (kind, default) in _EVERY_COMMAND.items()
        ),
    ]
    vars(callback)["__signature__"] = inspect.Signature(parameters)
    callback.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    about = inspect.cleandoc(function.__doc__ or "").replace("\n\nExample", "\n\n\b\nExample")
    # Names and messages may start with a hyphen. Mistyped flags are caught separately.
    app.command(name, help=about, context_settings={"ignore_unknown_options": True})(callback)
    return typer.main.get_command(app)


def flags_of(command: Any) -> dict[str, bool]:
    """Each flag, and whether it takes a value."""
    options = (parameter for parameter in command.params if parameter.param_type_name == "option")
    return {flag: not option.is_flag for option in options for flag in option.opts}


def _refuse_unknown_flags(command: Any, arguments: list[str]) -> None:
    flags = flags_of(command)
    for before, argument in zip(["", *arguments], _before_double_dash(arguments), strict=False):
        flag = argument.partition("=")[0]
        if (
            re.fullmatch("--[a-z][a-z-]*[a-z]", flag)
            and flag not in flags
            and not flags.get(before)
        ):
            cause = f"{command.name} has no option {flag}. {suggest(flag, flags)}"
            raise Misuse(f"{cause} If it is text, put -- before it.")


def _before_double_dash(arguments: list[str]) -> list[str]:
    return arguments[: arguments.index("--")] if "--" in arguments else arguments


def _repaired(argument: str) -> str:
    """In an ASCII locale, a name like Zoë arrives as raw bytes."""
    if re.search("[\udc80-\udcff]", argument) and not os.path.lexists(argument):
        return os.fsencode(argument).decode(errors="replace")
    return argument
