"""Making a game's first entry."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime

from dealer.intake.names import Names
from dealer.intake.text import storable
from dealer.schemas.entries import FORMAT, Json, Opened, in_key_order
from dealer.shelf.box import Box
from dealer.simulation.match import secret_from
from dealer.simulation.strategies import named_strategy


def tidy_players(box: Box, players: Sequence[str]) -> list[str]:
    names = [storable(name) for name in players]
    box.rules.check_players(names)
    return names


def opening_entry(
    box: Box, players: list[str], settings: Json, at: datetime, seed: str | None, bots: Mapping[str, str] | None = None
) -> Opened:
    seated = {Names(players).find(name): named_strategy(box.game, spec).label for name, spec in (bots or {}).items()}
    return Opened(
        at=at,
        format=FORMAT,
        game=box.game.name,
        rules=box.game.version,
        source=box.source,
        players=players,
        bots=seated or None,
        settings=in_key_order(settings),
        secret=secrets.token_hex(32) if seed is None else secret_from(seed),
    )
