"""Which commands there are, where each is written, and how the help lists them."""

import importlib
from collections.abc import Callable, Iterable

SEASON = [
    *("season new", "season status", "season settle", "season transfer", "season adjust"),
    *("season eliminate", "season revive", "season join", "season statements", "season export"),
]
_MODULES = {
    "demo": ["demo"],
    "setup": ["games", "rules", "new"],
    "moves": ["submit", "withdraw", "resolve", "finish"],
    "inbox": ["import", "review"],
    "send": ["messages", "send", "remind"],
    "reports": ["status", "log", "explain", "verify", "report", "publish"],
    "manage": [
        *("extend", "pause", "resume", "revise", "substitute", "remove", "alias", "note"),
        *("adjust", "wording"),
    ],
    "deals": ["transfer", "contract"],
    "seasons": SEASON,
    "corrections": ["amend", "insert", "void", "undo", "accept", "recover", "merge"],
    "game_design": ["simulate", "scaffold", "check"],
    "shell": ["shell"],
    "servers": ["web", "discord"],
}
COMMANDS = {name: module for module, names in _MODULES.items() for name in names}

_FIRST_FIVE = ["new", "submit", "resolve", "send", "status"]
_THE_REST = {
    "Look around": "demo games rules",
    "Other ways to deal": "web discord shell",
    "A busy inbox": "import review remind messages withdraw",
    "Life happens": "extend pause resume substitute remove alias note adjust",
    "Disputes": "log explain verify",
    "Mistakes": "undo amend insert void accept merge recover",
    "The end": "finish report publish",
    "Seasons and deals": "season transfer contract",
    "Your own games": "scaffold check simulate revise wording",
}
_OVERVIEW = """Usage: dealer COMMAND [ARGUMENTS]

Run hidden-information games on a forum or Discord. These five deal a whole game:

{first}

New here? `dealer demo` shows them in use, and `dealer web` does it all in your browser.

{rest}

`dealer COMMAND --help` explains one, with an example, and `dealer --help all` sums up each.
Every command takes --json. LEDGER is a path, or a bare name for ledgers/NAME.yaml."""


def function_of(name: str) -> Callable[..., None]:
    module = importlib.import_module(f"{__package__}.{COMMANDS[name]}")
    name = name.replace(" ", "_")
    function: Callable[..., None] = getattr(module, name, None) or getattr(module, f"{name}_")
    return function


def overview() -> str:
    rest = (f"  {topic + ':':<20}{', '.join(names.split())}" for topic, names in _THE_REST.items())
    return _OVERVIEW.format(first=summaries(_FIRST_FIVE), rest="\n".join(rest))


def summaries(names: Iterable[str]) -> str:
    lines = {name: (function_of(name).__doc__ or "").splitlines()[0] for name in names}
    width = max(map(len, lines)) + 1
    return "\n".join(f"  {name:<{width}} {line}" for name, line in lines.items())
