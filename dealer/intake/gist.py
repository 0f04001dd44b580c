"""What a message says once the small talk is gone. Anything unaccounted for refuses it."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any, NoReturn

from dealer.errors import Refusal
from dealer.intake.names import Names
from dealer.intake.text import fold
from dealer.intake.tokens import Token, cut
from dealer.intake.vocabulary import (
    FILLER,
    HEDGES,
    JOINS,
    LINKS,
    PLEASANTRIES,
    SECOND_THOUGHTS,
    SMALL_TALK,
)

_IDLE = FILLER | LINKS | JOINS | PLEASANTRIES | SECOND_THOUGHTS
_HARMLESS = _IDLE | SMALL_TALK
_ADDRESSES = ("hi", "hello", "hey", "dear", "thank")


def gist(text: str, words: Collection[str] = (), names: Names[Any] | None = None) -> list[Token]:
    """The names, amounts, ordinals and listed `words` of a message, in order."""
    counted = []
    apart = False
    for token in sift(text, words, names):
        if _counts(token, words):
            counted.append(token._replace(apart=apart))
            apart = False
        elif token.kind == "break" or token.value in JOINS or token.value in ("a", "an", "with"):
            apart = True
    return counted


def sift(text: str, words: Collection[str], names: Names[Any] | None) -> list[Token]:
    """The gist with its breaks and idle words still in place, for readers that go by layout."""
    tokens = cut(text, names, keep_round="round" in words)
    _refuse_hedges(tokens, words)
    kept: list[Token] = []
    for clause in _clauses(tokens):
        if any(_counts(token, words) for token in clause):
            _check_move(clause, words, names)
            kept += clause
        else:
            _check_small_talk(clause, names)
            kept += [
                token for token in clause if token.kind == "break" or token.value in PLEASANTRIES
            ]
    return kept


def _counts(token: Token, words: Collection[str]) -> bool:
    return token.value in words if token.kind == "word" else token.kind != "break"


def _clauses(tokens: list[Token]) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for token in tokens:
        clause.append(token)
        if token.kind == "break":
            yield clause
            clause = []
    yield clause


def _refuse_hedges(tokens: list[Token], words: Collection[str]) -> None:
    counted = [index for index, token in enumerate(tokens) if _counts(token, words)] or [0]
    if counted[0] and tokens[counted[0] - 1].value == "+" and tokens[counted[0]].kind == "amount":
        raise Refusal(
            f'"+{tokens[counted[0]].typed}" may mean so much more. '
            "Send the whole amount, with no sign."
        )
    for index, token in enumerate(tokens):
        if token.kind != "word" or token.value in words:
            continue
        reason = HEDGES.get(token.value)
        if token.value in SECOND_THOUGHTS and counted[0] < index < counted[-1]:
            reason = "a change of mind"
        if reason:
            nearby = tokens[max(0, index - 2) : index + 3]
            around = " ".join(near.typed for near in nearby if near.typed)
            raise Refusal(
                f'"{token.typed}" (in "{around}") makes this {reason}, and I never guess. '
                "Send just the move, stated plainly."
            )


def _check_move(clause: list[Token], words: Collection[str], names: Names[Any] | None) -> None:
    for before, token in zip([None, *clause], clause, strict=False):
        if token.kind == "word" and token.value not in words and token.value not in _IDLE:
            addressed = before is not None and before.value in _ADDRESSES
            if not (addressed and token.value in SMALL_TALK):
                _refuse_word(token, names)


def _check_small_talk(clause: list[Token], names: Names[Any] | None) -> None:
    words = [token for token in clause if token.kind == "word"]
    polite = False
    spellings = [fold(spelling) for spelling in names.spellings] if names else []
    for token in words:
        polite = polite or token.value in PLEASANTRIES
        if token.value in _HARMLESS:
            continue
        if not polite or get_close_matches(token.value, spellings, 1, 0.75):
            _refuse_word(token, names)


def _refuse_word(token: Token, names: Names[Any] | None) -> NoReturn:
    if names and names.get(token.typed):
        raise Refusal(f'"{token.typed}" runs into what is beside it. Put spaces round the name.')
    if names:
        raise Refusal(
            f'"{token.typed}" is not a {names.what} or a word that I know. '
            f"{names.suggest(token.typed)}"
        )
    raise Refusal(f'I don\'t understand "{token.typed}", and I never guess. Send just the move.')
