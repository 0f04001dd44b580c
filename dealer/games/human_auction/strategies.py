from random import Random

from dealer.kit import View


def collector(view: View, rng: Random) -> str:
    """Bids on missing Certificates first, spreads its cash over the game, and buys all it can."""
    own = view.own
    if "unit_price" in view.table:
        return "buy max" if "most" in own else "pass"
    others = [seat for seat in view.seats if seat != view.me]
    rng.shuffle(others)
    others.sort(key=own["certificates"].__contains__)
    rounds_left = view.table["rounds"] - view.table["round"] + 1
    budget = max(0, own["cash"]) // rounds_left
    return ", ".join(f"{seat} {rng.randint(budget // 2, budget)}m" for seat in others)
