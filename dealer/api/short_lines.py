"""A line typed at speaking pace, such as "Ada 12": whose move it is, and which."""

from collections.abc import Collection
from typing import NamedTuple

from dealer.api.dealer import Dealer
from dealer.api.overview import Situation
from dealer.errors import Refusal

_MOST_WORDS_IN_A_NAME = 6


class Spoken(NamedTuple):
    player: str
    text: str


def named_move(line: str, now: Situation, commands: Collection[str]) -> Spoken | None:
    """For a line that starts with a player's name. `commands` are the front end's own words."""
    before, colon, after = line.partition(":")  # As in "Ada:12", with no space.
    at_colon = [Spoken(before + colon, after.strip())] if after.strip() else []
    for typed, text in [*_splits(line), *at_colon]:
        name = typed.rstrip(":,")
        if not now.names.exactly(name):
            continue
        if name.lower() in (*commands, *now.vocabulary) and not typed.endswith(":"):
            cause = f'"{name}" is a player and also a command or move.'
            raise Refusal(f"{cause} Start with the name and a colon.")
        return Spoken(name, text)
    return None


def newcomers_move(line: str, now: Situation, dealer: Dealer) -> Spoken | None:
    splits = _splits(line) if now.takes_newcomers else []
    return next((spoken for spoken in splits if dealer.reads_as_move(*spoken)), None)


def bare_move(line: str, now: Situation, picked: str | None = None) -> Spoken | None:
    """For a line with no name. Return None if it could be more than one player's."""
    player = default_player(now, picked)
    return Spoken(player, line) if player and not now.names.exactly(line) else None


def default_player(now: Situation, picked: str | None = None) -> str | None:
    """Return the player that a line with no name is logged for, if there is just one.

    A front end may show who is awaited, who is to move, or a player that the host has `picked`,
    so these must all agree. In an open auction the seller is awaited while the others are to move.
    """
    shown = {*now.waiting_for, *now.to_move, *filter(None, [picked])}
    return now.to_move[0] if now.to_move and len(shown) == 1 else None


def _splits(line: str) -> list[Spoken]:
    """Each way to cut the line into a name and a move, longest name first."""
    words = line.split()
    lengths = range(min(len(words) - 1, _MOST_WORDS_IN_A_NAME), 0, -1)
    return [Spoken(" ".join(words[:length]), " ".join(words[length:])) for length in lengths]
