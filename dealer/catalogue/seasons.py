"""A season is replayed like a game, but is not one that can be dealt."""

from dealer.catalogue.listing import Listing
from dealer.data import GAMES
from dealer.seasons.game import Season


def season_listing() -> Listing:
    listing = Listing(Season)
    listing.folder = GAMES / Season.name
    return listing
