"""Turning a line typed at the live console into a command."""

import re
from difflib import get_close_matches

from dealer.cli.commands import COMMANDS
from dealer.errors import Refusal, excerpt, suggest
from dealer.front.dealer import Dealer
from dealer.front.lines import Spoken, bare_move, named_move, newcomers_move
from dealer.front.situation import Situation

_COMMANDS = sorted({name.split()[0] for name in COMMANDS})


def as_command(line: str, dealer: Dealer) -> list[str]:
    """A player's name comes first, then a command, then a newcomer's name, then a bare move."""
    words = line.split()
    first = words[0].lower()
    try:
        now = dealer.situation()
    except Refusal:
        if first in _COMMANDS:  # The record can be read even when the game can't.
            return [first, *_arguments(line)]
        raise
    has_flags = first in _COMMANDS and "".join(words[1:2]).startswith("--")
    if not has_flags and (spoken := named_move(line, now, _COMMANDS)):
        return _submit(spoken)
    is_players_request = first == "finish" and words[1:2] == ["game"]
    if (first in _COMMANDS or first == "help") and not is_players_request:
        return [first, *_arguments(line)]
    if spoken := newcomers_move(line, now, dealer):
        return _submit(spoken)
    if not _is_mistyped(first, now) and (spoken := bare_move(line, now)):
        return _submit(spoken)
    hint = suggest(words[0], [*now.names.spellings, *_COMMANDS])
    remedy = "For a move, type the player's name and then the move."
    remedy = f"{remedy} {hint}" if hint.startswith("Did") else remedy
    raise Refusal(f'"{excerpt(line)}" is not a command. {remedy}')


def _submit(spoken: Spoken) -> list[str]:
    return ["submit", "--", *spoken]


def _is_mistyped(word: str, now: Situation) -> bool:
    if word in now.vocabulary or len(word) <= 4:
        return False
    return bool(get_close_matches(word, _COMMANDS, 1, 0.8))


def _arguments(line: str) -> list[str]:
    """Split as a shell would, but backslashes and apostrophes are ordinary, as hosts expect."""
    words = re.findall(r""""[^"]*"|'[^']*'(?!\w)|\S+""", line)[1:]
    return [word[1:-1] if word[1:] and word[0] == word[-1] in "\"'" else word for word in words]
