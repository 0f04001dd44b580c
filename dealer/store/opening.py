"""The opening entry of a new game."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime

from dealer.catalogue.listing import Listing
from dealer.catalogue.strategies import named_strategy
from dealer.engine.chance import secret_from
from dealer.errors import concerning
from dealer.ledger.codec import in_key_order
from dealer.ledger.entries import FORMAT, Opened
from dealer.ledger.fields import Json
from dealer.ledger.privacy import PRIVATE_SETTINGS
from dealer.parsing.names import Names
from dealer.parsing.text import storable


def tidy_players(listing: Listing, players: Sequence[str]) -> list[str]:
    """Return the players' names as they are stored, or refuse a list that the game can't take."""
    names = [storable(name) for name in players]
    with concerning("players"):
        listing.rules.check_players(names)
    return names


def opening_entry(
    listing: Listing,
    players: list[str],
    settings: Json,
    at: datetime,
    seed: str | None,
    bots: Mapping[str, str] | None = None,
) -> Opened:
    """Build a game's first entry. Its secret is random, unless a `seed` is given."""
    seated = {
        Names(players).find(name): named_strategy(listing.rules.match_class, spec).label
        for name, spec in (bots or {}).items()
    }
    # A balance that is given as a setting is as private as one that a season lends.
    private = {
        name: settings[name]
        for name in (*PRIVATE_SETTINGS, *listing.game.borrows)
        if settings.get(name)
    }
    return Opened(
        at=at,
        format=FORMAT,
        game=listing.game.name,
        rules=listing.game.version,
        source=listing.source,
        file=listing.text,
        players=players,
        bots=seated or None,
        settings=in_key_order(
            {name: value for name, value in settings.items() if name not in private}
        ),
        private_settings=in_key_order(private) or None,
        secret=secrets.token_hex(32) if seed is None else secret_from(seed),
    )
