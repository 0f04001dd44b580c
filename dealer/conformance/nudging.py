"""Rules under which one draw of chance comes out differently, and every other is the same."""

from dealer.engine.chance import Chance
from dealer.engine.game import AnyGame
from dealer.engine.rules import Rules
from dealer.intake.names import Seat
from dealer.schemas.entries import Sums
from dealer.schemas.settings import Settings

Draw = tuple[str, int]  # A stream's label, and the place in it.


class Nudged(Rules):
    """`draws` fills with each draw that had more than one outcome, in order."""

    def __init__(self, rules: Rules, target: Draw | None = None) -> None:
        vars(self).update(vars(rules))
        self.target = target
        self.draws: dict[Draw, None] = {}

    def begin(
        self,
        players: list[str],
        settings: Settings,
        secret: str,
        version: int | None = None,
        brought: Sums | None = None,
    ) -> AnyGame:
        seats = list(map(Seat, players))
        game = self.game(seats, settings, _Chance(secret, self), version or self.game.version)
        game.begin()
        return game


class _Chance(Chance):
    def __init__(self, secret: str, rules: Nudged) -> None:
        super().__init__(secret)
        self._rules = rules

    def afresh(self) -> Chance:
        return _Chance(self._key.hex(), self._rules)

    def below(self, bound: int, label: str) -> int:
        draw = (label, self._drawn.get(label, 0))
        value = super().below(bound, label)
        if bound > 1:
            self._rules.draws[draw] = None
        return (value + 1) % bound if draw == self._rules.target else value
