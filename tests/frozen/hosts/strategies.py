"""A host's Numfield strategies: a function, and a class that takes an argument."""

from random import Random

from dealer.games.numfield import Round, View


def second_place(view: View, rng: Random) -> int:
    """Bet just what the second-highest bettor did last round."""
    if view.last is None:
        return rng.randint(1, 5)
    return min(sorted(view.last.bets)[-2], view.most)


class Bookkeeper:
    """Bet a step more for each losing round, having read every field of the view."""

    def __init__(self, step: str = "1") -> None:
        self.step = int(step)
        self.calls = 0

    def __call__(self, view: View, rng: Random) -> int:
        self.calls += 1
        assert self.calls <= view.round
        assert len(view.history) == view.round - 1
        assert view.most == min(view.points[view.me], view.settings.limit - 1)
        if view.last:
            assert view.history[-1] == view.last
            assert view.last.points == view.points
        losses = sum(lost(past, view.me) for past in view.history)
        return min(1 + view.carry + self.step * losses, view.most)


def lost(past: Round, me: int) -> bool:
    return past.paid[me] < past.bets[me]
