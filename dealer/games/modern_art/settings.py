"""Modern Art's settings and cards. Money is in thousands."""

from collections import Counter
from string import ascii_lowercase
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator

from dealer.kit import Count, Model, Positive, Settings

KINDS = {"O": "open", "A": "once around", "S": "sealed", "F": "fixed", "D": "double"}
COLOURS = ("red", "yellow", "blue", "green", "magenta")
LETTERS = [first + second for first in ("", "a", "b", "c") for second in ascii_lowercase]

Copies = Annotated[int, Field(ge=0, le=100)]


class Card(NamedTuple):
    """A painting: its artist, and its kind of auction as a key of `KINDS`."""

    artist: str
    kind: str

    @property
    def is_double(self) -> bool:
        return self.kind == "D"

    def __str__(self) -> str:
        return f"{self.artist}/{self.kind}"


class Artist(Model):
    """An artist, and how many cards of each kind they have."""

    name: Annotated[str, Field(pattern=r"^\w[\w '.-]{2,30}$")]
    open: Copies = 0
    once_around: Copies = 0
    sealed: Copies = 0
    fixed: Copies = 0
    double: Copies = 0

    def cards(self) -> list[Card]:
        """Return every copy of the artist's cards."""
        copies = (self.open, self.once_around, self.sealed, self.fixed, self.double)
        return [
            Card(self.name, kind)
            for kind, count in zip(KINDS, copies, strict=True)
            for _ in range(count)
        ]


class Deal(Model):
    """How many cards each player is dealt in each round."""

    players: Annotated[int, Field(ge=3, le=5)]
    cards: Annotated[tuple[Copies, ...], Field(min_length=1, max_length=20)]


class ModernArtSettings(Settings):
    cash: Count = 100
    artists: Annotated[tuple[Artist, ...], Field(min_length=1, max_length=20)]
    deck_order: tuple[str, ...] | None = None
    deals: tuple[Deal, ...]
    awards: tuple[Count, ...] = (30, 20, 10)
    round_ends_at: Positive = 5
    lone_double: bool = False
    free_once_around: bool = False
    last_card_ends: bool = False
    early_buy: bool = False
    forced_moves: bool = False

    setting_units: ClassVar = {"cash": 1000, "awards": 1000}

    # The rulebook's lines are conditional on these opposites of the settings.

    @property
    def paired_doubles(self) -> bool:
        return not self.lone_double

    @property
    def seller_must_bid(self) -> bool:
        return not self.free_once_around

    @property
    def buy_waits_its_turn(self) -> bool:
        return not self.early_buy

    @property
    def everyone_is_asked(self) -> bool:
        return not self.forced_moves

    def deck(self) -> list[Card]:
        """Return all the cards, unshuffled."""
        return [card for artist in self.artists for card in artist.cards()]

    def shares(self, players: int) -> tuple[int, ...]:
        """Return how many cards each player is dealt, round by round."""
        return next(deal.cards for deal in self.deals if deal.players == players)

    @model_validator(mode="after")
    def _deck_is_whole(self) -> Self:
        deck = Counter(map(str, self.deck()))
        if len({artist.name.casefold() for artist in self.artists}) < len(self.artists):
            raise ValueError("artists has a name twice")
        if sorted(deal.players for deal in self.deals) != [3, 4, 5]:
            raise ValueError("deals needs one line each for 3, 4 and 5 players")
        if max(sum(deal.cards) for deal in self.deals) > len(LETTERS):
            raise ValueError(f"deals gives a player more than {len(LETTERS)} cards")
        needed = max(deal.players * sum(deal.cards) for deal in self.deals)
        if needed > deck.total():
            raise ValueError(
                f"deals needs {needed} cards, but the artists have only {deck.total()}"
            )
        if self.deck_order is not None and (listed := Counter(self.deck_order)) != deck:
            card = next(iter((listed - deck) or (deck - listed)))
            raise ValueError(
                f"deck_order must list all {deck.total()} cards, like Flurf/O. "
                f"It has {listed[card]} of {card[:40]}, and the deck has {deck[card]}"
            )
        return self
