"""`Rules`, which wraps a game's class to load its settings and moves, and to begin it."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from threading import Lock
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from dealer import remedies
from dealer.engine.chance import Chance
from dealer.engine.contest import AnyContest, Contest
from dealer.engine.facts import Move
from dealer.engine.game import AnyGame, Game
from dealer.engine.roster import check_names
from dealer.engine.settings import Settings
from dealer.english import list_of
from dealer.errors import Refusal, excerpt
from dealer.ledger.codec import in_key_order
from dealer.ledger.entries import Opened
from dealer.ledger.fields import Json, Sums
from dealer.parsing.names import Seat
from dealer.parsing.validation import without_bounds

# Pydantic builds a model on first use, and two threads must not both do that.
_BUILDING = Lock()


class Rules:
    """A game's class, together with the types of its settings and its moves.

    `format_1_facts` gives each fact and its fields as format 1 pinned them, if that is known.
    """

    def __init__(
        self,
        game: type[AnyContest],
        format_1_facts: Callable[[], Collection[str] | None] = lambda: None,
    ) -> None:
        self.game = game
        self.format_1_facts = format_1_facts
        self.settings_model: type[Settings] = _type_arguments(game)[0]

    @property
    def match_class(self) -> type[AnyGame]:
        """The `game` as a `Game` class, for strategies and scores. A season refuses."""
        if not issubclass(self.game, Game):
            raise Refusal("A season has no moves, so no strategy can play in it.")
        return self.game

    @property
    def move_kinds(self) -> tuple[type[Move], ...]:
        """The classes of the game's moves."""
        declared = _type_arguments(self.game)[1]
        return get_args(declared) or (declared,)

    @cached_property
    def _moves(self) -> TypeAdapter[Move]:
        return TypeAdapter(_type_arguments(self.game)[1])

    def load_move(self, data: Json) -> Move:
        """Build a move from its JSON, or refuse."""
        try:
            move: Move = self._moves.validator.validate_python(data)
        except ValidationError:
            given = ", ".join(f"{name} {value}" for name, value in data.items())
            raise Refusal(f'"{excerpt(given)}" is not a move in {self.game.title}.') from None
        return move

    def dump_move(self, move: Move) -> Json:
        """Return a move's JSON, as the ledger stores it."""
        data: Json = self._moves.dump_python(move, mode="json")
        return in_key_order(data)

    def load_settings(self, values: Json, players: list[str]) -> Settings:
        """Build a new game's settings. Raise ValidationError if they break any bound."""
        context = {"seats": list(map(Seat, players))}
        with _BUILDING:
            return self.settings_model.model_validate(values, context=context)

    def stored_settings(self, opening: Opened, changed: Json | None = None) -> Settings:
        """Build a ledger's settings. They were admitted once, so today's bounds don't apply."""
        values = opening.all_settings | (changed or {})
        try:
            return self.load_settings(values, opening.players)
        except ValidationError:
            pass
        try:
            settings: Settings = without_bounds(self.settings_model, values)
        except ValueError as error:
            raise Refusal(
                f"The ledger's settings don't fit {self.game.title} as it is now: "
                f"{excerpt(str(error), 200)}. Put the game back as it was."
            ) from None
        return settings

    def check_players(self, players: list[str]) -> None:
        """Refuse a list of players that is the wrong length, or has an unusable name."""
        allowed = self.game.players
        if len(players) not in allowed and (players or not self.game.has_lobby):
            wanted = counts_in_words(allowed)
            cause = f"{self.game.title} takes {wanted} players, not {len(players)}."
            raise Refusal(cause, remedies.LIST_PLAYERS)
        check_names(players)

    def begin(
        self,
        players: list[str],
        settings: Settings,
        secret: str,
        version: int | None = None,
        brought: Sums | None = None,
        *,
        is_unread: bool = False,
    ) -> AnyContest:
        """Create the game and start it. `brought` is what a season lends, by account and seat."""
        seats = list(map(Seat, players))
        game = self.game(seats, settings, self.chance_from(secret), version or self.game.version)
        game.brought = {
            name: {Seat(seat): int(amount) for seat, amount in own.items()}
            for name, own in (brought or {}).items()
        }
        game.is_unread = is_unread
        game.begin()
        return game

    def chance_from(self, secret: str) -> Chance:
        """Return a game's source of chance. The leak hunt overrides this, to vary one draw."""
        return Chance(secret)


def counts_in_words(counts: Sequence[int]) -> str:
    """Return the allowed numbers of players in words, such as "2 to 8" or "4, 6 or 8"."""
    if len(counts) == 1:
        return str(counts[0])
    if counts[-1] - counts[0] < len(counts):
        return f"{counts[0]} to {counts[-1]:,}"
    listed = [*counts[:-1]] if len(counts) < 10 else [*counts[:3], "..."]
    return list_of([*listed, f"{counts[-1]:,}"], "or")


def _type_arguments(game: type[AnyContest]) -> tuple[Any, ...]:
    """Return the types that a game names in its base class: its settings, then its move."""
    for ancestor in game.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            origin = get_origin(base)
            arguments = get_args(base)
            is_concrete = not any(isinstance(argument, TypeVar) for argument in arguments)
            if origin and issubclass(origin, Contest) and is_concrete:
                return arguments
    name = game.__name__
    raise Refusal(f"{name} must name its types: class {name}(SealedGame[Settings, MyMove]).")
