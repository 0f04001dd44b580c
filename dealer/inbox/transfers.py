"""Telling a transfer from a move, in a match that belongs to a season.

Players send both to one place. A transfer of the season's accounts must never be read as a bid.
"""

import re
from contextlib import suppress
from typing import Literal

from dealer.engine.reading import read_move
from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.intake.markup import own_words
from dealer.intake.names import Seat
from dealer.intake.text import fold
from dealer.intake.typed import terms

_VERBS = "giv|gave|gift|send|sent|pay|paid|transfer|swap|trad|accept|receiv|lend|loan|donat|owe"
_ANY_WORDS = r"[^\W\d]+"


def is_about_a_transfer(
    replay: Replay, seat: Seat, text: str
) -> Literal["surely", "perhaps"] | None:
    """Judge a message that was not taken as terms. With "perhaps", it may hold a move too."""
    game = replay.game
    try:
        words = fold(own_words(text))
    except Refusal:
        return None
    if not (replay.opening.season or game.tradable()):
        return None
    if terms.is_cancellation(text):
        return "perhaps" if game.tradable() else None
    if not (re.search(rf"\b(?:{_VERBS})", words) or terms.speaks_of_a_transfer(text)):
        return None
    named = [name for name in _accounts(replay) if _is_named(name, words)]
    for holdings in (named, list(game.tradable())):
        with suppress(Refusal):
            if holdings and terms.read_terms(text, replay.roster.mentions, holdings):
                return "perhaps" if _reads_as_a_move(replay, seat, text) else "surely"
    if any(name not in game.carried() for name in named) and not game.takes_any_text():
        return "perhaps"
    is_like_terms = re.match(rf"(?:\W*{_ANY_WORDS}){{0,3}}?\W*\b(?:{_VERBS})", words)
    names_someone = named or replay.roster.mentions.pattern.search(words)
    is_doubtful = is_like_terms and names_someone and not _reads_as_a_move(replay, seat, text)
    return "perhaps" if is_doubtful else None


def _accounts(replay: Replay) -> list[str]:
    """Before format 3, a match knew only the accounts that it borrowed."""
    opening = replay.opening
    return list(
        dict.fromkeys([*opening.accounts, *(opening.borrowed or ()), *replay.game.tradable()])
    )


def _is_named(account: str, words: str) -> bool:
    stem = fold(account).replace("_", " ").removesuffix("s")
    return bool(re.search(rf"(?<![^\W\d]){re.escape(stem)}s?\b", words))


def _reads_as_a_move(replay: Replay, seat: Seat, text: str) -> bool:
    with suppress(Refusal):
        return read_move(replay, seat, text) is not None
    return False
