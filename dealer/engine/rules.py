"""A game class together with the types that it names."""

from functools import cached_property
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from dealer.engine.chance import Chance
from dealer.engine.facts import Move
from dealer.engine.game import AnyGame, Game
from dealer.engine.roster import check_names
from dealer.errors import Refusal
from dealer.intake.names import Seat
from dealer.schemas.entries import Json, in_key_order
from dealer.schemas.settings import Settings


class Rules:
    def __init__(self, game: type[AnyGame]) -> None:
        self.game = game
        self.settings_model: type[Settings]
        self.settings_model, self._move_type = _type_arguments(game)

    @cached_property
    def _moves(self) -> TypeAdapter[Move]:
        return TypeAdapter(self._move_type)

    def load_move(self, data: Json) -> Move:
        try:
            move: Move = self._moves.validator.validate_python(data)
        except ValidationError:
            raise Refusal(f"The recorded move is not one that {self.game.title} has.") from None
        return move

    def dump_move(self, move: Move) -> Json:
        data: Json = self._moves.dump_python(move, mode="json")
        return in_key_order(data)

    def load_settings(self, values: Json, players: list[str]) -> Settings:
        return self.settings_model.model_validate(
            values, context={"seats": list(map(Seat, players))}
        )

    def check_players(self, players: list[str]) -> None:
        allowed = self.game.players
        if len(players) not in allowed and (players or not self.game.has_lobby):
            wanted = f"{allowed[0]} to {allowed[-1]:,}" if len(allowed) > 1 else allowed[0]
            raise Refusal(
                f"{self.game.title} takes {wanted} players, not {len(players)}. "
                'List them with commas between: --players "Ada,Boris,..."'
            )
        check_names(players)

    def begin(
        self, players: list[str], settings: Settings, secret: str, version: int | None = None
    ) -> AnyGame:
        game = self.game(
            list(map(Seat, players)), settings, Chance(secret), version or self.game.version
        )
        game.begin()
        return game


def _type_arguments(game: type[AnyGame]) -> tuple[Any, ...]:
    for ancestor in game.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            origin, arguments = get_origin(base), get_args(base)
            if (
                origin
                and issubclass(origin, Game)
                and not any(isinstance(a, TypeVar) for a in arguments)
            ):
                return arguments
    raise Refusal(
        f"{game.__name__} must name its types: class {game.__name__}(SealedGame[Settings, MyMove])."
    )
