"""The manual game: collect free text by a deadline, and keep holdings that the dealer adjusts."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from dealer.kit import Briefing, Hours, Move, Number, Refusal, SealedGame, Seat, Settings, Standing

_TAKEN = ("player", "move", "out", "teammates")  # A status has these beside the holdings.

Balance = Annotated[int, Field(ge=-(10**12), le=10**12, strict=True)]
_SAMPLES = ("I pass", "left, then right", "same as last round", "also 5 on red", "round 3: wait")


class ManualSettings(Settings):
    holdings: dict[str, Balance] = Field(default_factory=dict, max_length=20)
    score: str | None = None
    deadline_hours: Hours | None = 24

    @field_validator("holdings")
    @classmethod
    def _check_names(cls, holdings: dict[str, int]) -> dict[str, int]:
        for name in holdings:
            if not re.fullmatch(r"[^\W\d_][\w ]{0,29}(?<! )", name):
                raise ValueError("a holding's name is a word or two, such as cash")
            if name.lower() in _TAKEN:
                raise ValueError(f'"{name}" has another use, so give that holding another name')
        if len(set(map(str.casefold, holdings))) < len(holdings):
            raise ValueError("it names one holding twice")
        return holdings

    @model_validator(mode="after")
    def _check_score(self) -> Self:
        if self.score is not None and self.score not in self.holdings:
            raise ValueError("score should be the name of one of the holdings")
        return self

    @property
    def deciding(self) -> str | None:
        """The holding that decides who wins, if one does."""
        return next(iter(self.holdings)) if len(self.holdings) == 1 else self.score


class Words(Move):
    """A move in the player's own words."""

    text: str


class Row(NamedTuple):
    player: Seat
    move: str


class RoundsMoves(Briefing):
    says = "# What was sent in round {round}\n{moves}\n\nNothing came from {silent}."
    round: int
    moves: tuple[Row, ...]
    silent: tuple[Seat, ...]


class Holdings(Standing):
    says = "You hold: {holdings}."
    holdings: dict[str, Number]

    def as_status(self) -> dict[str, Any]:
        return dict(self.holdings)


class Manual(SealedGame[ManualSettings, Words]):
    """No rules: it collects any text by the deadline, and the dealer writes the results."""

    name = "manual"
    title = "The Match"
    finish_plays_pending = True
    players = range(1, 101)

    def start(self) -> None:
        # These come from the settings, where other games fix them for the class.
        self.holdings = tuple(self.settings.holdings)  # type: ignore[misc]
        self.held: dict[Seat, dict[str, Number]] = {}
        for seat in self.seats:
            self.held[seat] = {}
            brought = {name: own[seat] for name, own in self.brought.items()}
            self.adjust(seat, {**self.settings.holdings, **brought})

    def takes_any_text(self) -> bool:
        return True

    def read(self, seat: Seat, text: str) -> Words:
        return Words(text)

    def admit_move(self, seat: Seat, move: Words) -> None:
        self.refuse_if_out(seat)
        if not move.text.strip():
            raise Refusal("The message is empty. Send your move in words.")

    def settle(self, moves: dict[Seat, Words]) -> None:
        rows = tuple(Row(seat, move.text) for seat, move in moves.items())
        self.record(RoundsMoves(self.round, rows, tuple(self.waiting_for())), "Moves")
        for seat, move in rows:
            self.add_to_reveal(player=seat, move=move)

    def sample(self, seat: Seat, rng: Random) -> Words:
        return Words(rng.choice(_SAMPLES))

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return dict(self.held[seat])

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self.held[seat].update(values)
        if values:
            self.tell(seat, Holdings(self.held[seat]), "Holdings")

    def carried(self) -> Sequence[str]:
        return self.holdings

    def tradable(self) -> Sequence[str]:
        return self.holdings

    def player_status(self, seat: Seat) -> dict[str, Any]:
        move = None if self.over else self.moves.get(seat)
        return {**self.held[seat], "out": seat in self.out, "move": move.text if move else None}

    def score(self, seat: Seat) -> Number:
        return self.held[seat].get(self.settings.deciding or "", 0)

    def names_winners(self) -> bool:
        return self.settings.deciding is not None

    def finish(self) -> None:
        if self.moves:
            self.settle(self.moves)
        self.end(self.leaders() if self.names_winners() else ())

    def is_endless(self) -> bool:
        return True
