"""Turning a line typed at the live console into a command."""

import re
from difflib import get_close_matches

from dealer.cli.main import COMMANDS
from dealer.errors import Refusal, excerpt, suggest
from dealer.front.dealer import Dealer
from dealer.front.situation import Situation

_MOST_WORDS_IN_A_NAME = 6


def as_command(line: str, dealer: Dealer) -> list[str]:
    """A player's name comes first, then a command, then a newcomer's name, then a bare move."""
    words = line.split()
    first = words[0].lower()
    try:
        now = dealer.situation()
    except Refusal:
        if first in COMMANDS:  # The record can be read even when the game can't.
            return [first, *_arguments(line)]
        raise
    if named := _named_move(words, now):
        return _submit(*named)
    is_players_request = first == "finish" and words[1:2] == ["game"]
    if (first in COMMANDS or first == "help") and not is_players_request:
        return [first, *_arguments(line)]
    if now.takes_newcomers:
        for name, text in _splits(words):
            if dealer.reads_as_move(name, text):
                return _submit(name, text)
    if len(now.waiting_for) == 1 and not _is_mistyped(first, now) and not now.names.exactly(line):
        return _submit(now.waiting_for[0], line)
    hint = suggest(words[0], [*now.names.spellings, *COMMANDS])
    remedy = "For a move, type the player's name and then the move."
    remedy = f"{remedy} {hint}" if hint.startswith("Did") else remedy
    raise Refusal(f'"{excerpt(line)}" is not a command. {remedy}')


def _submit(player: str, text: str) -> list[str]:
    return ["submit", "--", player, text]


def _splits(words: list[str]) -> list[tuple[str, str]]:
    """Each way to cut the line into a name and a move, longest name first."""
    lengths = range(min(len(words) - 1, _MOST_WORDS_IN_A_NAME), 0, -1)
    return [(" ".join(words[:length]), " ".join(words[length:])) for length in lengths]


def _named_move(words: list[str], now: Situation) -> tuple[str, str] | None:
    if words[0].lower() in COMMANDS and "".join(words[1:2]).startswith("--"):
        return None
    for typed, text in _splits(words):
        name = typed.rstrip(":,")
        if not now.names.exactly(name):
            continue
        if name.lower() in (*COMMANDS, *now.vocabulary) and not typed.endswith(":"):
            cause = f'"{name}" is a player and also a command or move.'
            raise Refusal(f"{cause} Start with the name and a colon.")
        return name, text
    return None


def _is_mistyped(word: str, now: Situation) -> bool:
    if word in now.vocabulary or len(word) <= 4:
        return False
    return bool(get_close_matches(word, COMMANDS, 1, 0.8))


def _arguments(line: str) -> list[str]:
    """Split as a shell would, but backslashes and apostrophes are ordinary, as hosts expect."""
    words = re.findall(r""""[^"]*"|'[^']*'(?!\w)|\S+""", line)[1:]
    return [word[1:-1] if word[1:] and word[0] == word[-1] in "\"'" else word for word in words]
