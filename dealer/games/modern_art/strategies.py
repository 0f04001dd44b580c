"""Modern Art's built-in strategy. Its docstring is shown to users."""

from random import Random

from dealer.games.modern_art.moves import BUY, CLOSE, PASS, AnyMove, Bid, Play
from dealer.kit import View


def appraiser(view: View, rng: Random) -> AnyMove:
    """Sells its longest suit, and pays up to about half of what a lot may fetch."""
    table = view.table
    if "artist" in table:
        return _add_to_double(view)
    if "lot" not in table:
        return _sell(view)
    worth = _appraise(view, rng)
    if "price" in table:
        return BUY if table["price"] <= worth else PASS
    if "least" not in table:
        return Bid(worth)
    if table.get("seller") == view.me:
        return CLOSE
    least = table["least"]
    must_bid = table.get("must_bid") and view.own["cash"]
    return Bid(max(least, (least + worth) // 2)) if least <= worth or must_bid else PASS


def _appraise(view: View, rng: Random) -> int:
    """Return the most to pay for the lot: 50% to 90% of what it may fetch, within one's cash."""
    count, artist = view.table["lot"]
    values = view.table.get("values", {})
    played = min(view.table["played"][artist] + 1, 5)
    likely = (values.get(artist, 0) + 20) * played / 5 * count
    cash: int = view.own["cash"]
    return min(cash, int(likely * rng.uniform(0.5, 0.9)))


def _add_to_double(view: View) -> AnyMove:
    for card in view.own["cards"]:
        if card.artist == view.table["artist"] and card.auction != "double":
            return Play((card.letter,))
    return PASS


def _sell(view: View) -> AnyMove:
    cards = view.own["cards"]
    artists = [card.artist for card in cards]
    singles = [card for card in cards if card.auction != "double"]
    if not singles:
        return Play((cards[0].letter,))
    best = max(singles, key=lambda card: artists.count(card.artist))
    for card in cards:
        if card.auction == "double" and card.artist == best.artist:
            return Play((best.letter, card.letter))
    return Play((best.letter,))
