from random import Random

from dealer.kit import View


def appraiser(view: View, rng: Random) -> str:
    """Sells its longest suit, and pays up to about half of what a lot may fetch."""
    table, cash = view.table, view.own["cash"]
    if "artist" in table:
        partners = [
            card
            for card in view.own["cards"]
            if card.artist == table["artist"] and card.auction != "double"
        ]
        return f"play {partners[0].letter}" if partners else "pass"
    if "lot" not in table:
        return _sell(view)
    count, artist = table["lot"]
    value = next((row["total"] for row in table.get("board", ()) if row["artist"] == artist), 0)
    likely = (value + 20) * min(table["played"][artist] + 1, 5) / 5 * count
    worth = min(cash, int(likely * rng.uniform(0.5, 0.9)))
    if "price" in table:
        return "buy" if table["price"] <= worth else "pass"
    if "least" not in table:
        return f"bid {worth}"
    if table.get("seller") == view.me:
        return "close"
    wanted = table["least"] <= worth or (table.get("must_bid") and cash)
    return f"bid {max(table['least'], (table['least'] + worth) // 2)}" if wanted else "pass"


def _sell(view: View) -> str:
    cards = view.own["cards"]
    artists = [card.artist for card in cards]
    singles = sorted(
        (card for card in cards if card.auction != "double"), key=lambda c: -artists.count(c.artist)
    )
    if not singles:
        return f"play {cards[0].letter}"
    doubles = [
        card for card in cards if card.auction == "double" and card.artist == singles[0].artist
    ]
    return f"play {','.join(card.letter for card in [singles[0], *doubles[:1]])}"
