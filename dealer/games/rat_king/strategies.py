from random import Random

from dealer.kit import View


def spender(view: View, rng: Random) -> str:
    """Sits out half the lots, and bids at or just under its cap on the rest."""
    table, own = view.table, view.own
    rivals = [seat for seat in view.seats if seat != view.me]
    if "tied" in table:
        return f"choose {rng.choice([seat for seat in table['tied'] if seat != view.me] or table['tied'])}"
    if "needs_player" in table:
        return f"choose {rng.choice(rivals)}"
    if rng.random() < 0.5:
        return "pass"
    room, bills = (own["cap"] or table["usual_cap"]) - rng.choice([0, 0, 1, 2]), []
    for value in (5, 2, 1):
        count = max(0, min(own["bills"][str(value)], room // value))
        bills += [value] * count
        room -= value * count
    return " ".join(map(str, bills)) or "pass"
