"""Readers for the commonest moves: one number, one name, one choice.

`ignore` adds a game's own idle words.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from dealer.errors import Refusal, excerpt
from dealer.intake.gist import gist
from dealer.intake.names import Names
from dealer.intake.tokens import Token

T = TypeVar("T", bound=str)

PASSES = frozenset({"pass", "passes", "passing", "skip", "skipping", "fold", "abstain"})
_UNITS = frozenset({"point", "points", "pt", "pts", "coin", "coins", "chip", "chips", "gold"})


def whole(token: Token) -> int:
    """The value of an amount token, which must be a whole number."""
    value = token.value.value
    if value != int(value):
        raise Refusal(f'"{token.typed}" is not a whole number. Send one without a fraction.')
    return int(value)


def read_amount(text: str, *, passing: int | None = None, ignore: Collection[str] = ()) -> int:
    """The one whole number in a message. If `passing` is given, `pass` counts as that number."""
    text = re.sub(r"(?i)^\W*no (?:bet|bid)\b", "pass", text)
    tokens = _without({*_UNITS, *ignore}, gist(text, {*_UNITS, *ignore, *PASSES}))
    if passing is not None and tokens and all(token.value in PASSES for token in tokens):
        return passing
    if [token.kind for token in tokens] != ["amount"]:
        alternative = "" if passing is None else ' or "pass"'
        raise Refusal(
            f'I can\'t find exactly one number in "{excerpt(text)}". Send one number{alternative}.'
        )
    return whole(tokens[0])


def read_name(text: str, names: Names[T], *, ignore: Collection[str] = ()) -> T:
    """The one player, lot or other thing that a message names."""
    tokens = _without(ignore, gist(text, ignore, names))
    if any(token.kind != "name" for token in tokens) or len({token.value for token in tokens}) != 1:
        raise Refusal(
            f'"{excerpt(text)}" does not name exactly one {names.what}. {names.suggest("")}'
        )
    named: T = tokens[0].value
    return named


def read_choice(
    text: str, options: Mapping[str, T] | Iterable[T], *, ignore: Collection[str] = ()
) -> T:
    """The one option that a message picks. A mapping gives each option more spellings."""
    return read_name(text, Names(options, "choice"), ignore=ignore)


def _without(words: Collection[str], tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind != "word" or token.value not in words]
