"""How a simple command is declared, so that the terminal, the desk and the bot can all offer it.

A simple command takes a few typed values and logs one thing. The declarations are in
`commands.py`. They are read by `cli/simple_commands.py`, `web/simple_commands.py` and
`bot/simple_commands.py`.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from dealer.api.overview import Situation
from dealer.api.session import Outcome, Session, When

# The text that a field takes. A `bool` field is a tick, an `int` a number, and a list some players.
Kind = Literal[
    "line",
    "paragraph",  # At the terminal it may come on standard input.
    "change",  # A change of holdings. At the terminal it may be several words.
    "words",  # One line, which at the terminal may be several arguments.
    "newcomer",  # The name of someone who has no seat yet.
    "player",
    "player or all",  # The desk offers "all" too, in a season.
    "player still in",
    "player who is out",
]

# Who will read a field. The desk says so under it, in the words of `web/form_state.py`.
Readers = Literal[
    "host",
    "everyone",
    "player",  # The player whom it is about, and everyone if the host posts it.
    "chosen",  # Only the host, unless another field names a reader.
    "change",  # The player, and others too if it shows in a public holding.
    "stands",  # Everyone: it is posted with the news that a mistaken result is left as it is.
]


class Field(NamedTuple):
    """One value that a command takes. It annotates a parameter of the command's function."""

    label: str  # Beside it on the desk's form.
    help: str  # In the terminal's `--help`.
    kind: Kind = "line"
    audience: Readers = "host"
    argument: str | None = None  # At the terminal, the name of the argument, such as PLAYER...
    flag: str | None = None  # ...or the flag, such as --reason. It needs one, and may have both.
    metavar: str | None = None  # What the flag's value is called in the help.
    hint: str = ""  # Under it on the desk's form.
    placeholder: str = ""
    is_time: bool = False  # The desk then says in which zone it is read.


class DeskForm(NamedTuple):
    """How the desk shows a command. Its sentences may name fields, as in "{player} is removed."."""

    title: str  # Commands with the same title share a panel.
    button: str
    done: str
    preview: tuple[str, str] | None = None  # A title and a button, if it has to be confirmed.
    summary: str = ""  # Heads the preview, even while secrets are covered.
    is_offered: Callable[[Situation], bool] = lambda now: not now.over
    refusals_are_harmless: bool = False  # They never quote a move or a holding.
    posts_are_harmless: bool = False  # They tell nothing that is secret until they are posted.


class Parameter(NamedTuple):
    """A parameter of a command's function, with its `Field`."""

    name: str
    type: Any
    default: Any
    field: Field

    @property
    def is_required(self) -> bool:
        """Whether it has no default."""
        return self.default is inspect.Parameter.empty

    @property
    def is_tick(self) -> bool:
        """Whether it is on or off."""
        return self.type is bool

    @property
    def is_number(self) -> bool:
        """Whether it is a whole number."""
        return self.type in (int, int | None)

    @property
    def is_one_line(self) -> bool:
        """Whether its control on a form is a single line, so that two fit side by side."""
        return not (self.is_tick or self.is_list or self.field.kind == "paragraph")

    @property
    def is_list(self) -> bool:
        """Whether it is a list of players."""
        return bool(self.type == Sequence[str])


@dataclass(frozen=True)
class Command:
    """A declared command. Its `function` takes a session, the time, and then the values."""

    name: str  # One that starts with "season " is for seasons only.
    examples: Sequence[str]  # Each is what follows the command's name at the terminal.
    form: DeskForm
    function: Callable[..., Outcome]

    @property
    def verb(self) -> str:
        """The last word of its name, by which the desk and the bot know it."""
        return self.name.split()[-1]

    @property
    def is_for_seasons(self) -> bool:
        """Whether only a season takes it."""
        return self.name.startswith("season ")

    @property
    def help(self) -> str:
        """The first paragraph of its docstring, which is written for hosts."""
        return inspect.cleandoc(self.function.__doc__ or "").partition("\n\n")[0]

    @cached_property
    def parameters(self) -> list[Parameter]:
        """The values that it takes, in order."""
        own = list(inspect.signature(self.function).parameters.values())[2:]
        return [
            Parameter(each.name, get_args(each.annotation)[0], each.default, field)
            for each in own
            for field in each.annotation.__metadata__
        ]

    def run(self, session: Session, *args: Any, at: When = None, **values: Any) -> Outcome:
        """Carry it out in one transaction. `at` is when it happened, and by default is now."""
        with session.transaction():
            return self.function(session, session.time(at), *args, **values)
