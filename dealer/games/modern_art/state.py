"""The state of a game of Modern Art: the players' money and cards, and the artists' values."""

from abc import ABC
from collections import Counter
from collections.abc import Sequence
from typing import Any

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import Auction, Saleroom
from dealer.games.modern_art.hands import can_play, hand_as_told, legal_plays
from dealer.games.modern_art.lobby import Lobby
from dealer.games.modern_art.moves import AnyMove, Play
from dealer.games.modern_art.settings import Card, ModernArtSettings
from dealer.kit import Game, Prompt, Seat

# What the public is asked, with its occasion, since two lots may have prompts that read alike.
Question = tuple[object, Prompt | None]


class Market:
    def __init__(self, artists: Sequence[str], awards: Sequence[int]) -> None:
        self.artists = artists
        self.awards = awards
        self.played: Counter[str] = Counter()
        self.rounds: list[dict[str, int]] = []  # Each finished round's awards.

    def value(self, artist: str) -> int:
        return sum(awarded.get(artist, 0) for awarded in self.rounds)

    def values(self) -> dict[str, int]:
        return {artist: self.value(artist) for artist in self.artists}

    def pays(self, artist: str) -> int:
        """What a painting fetches after the round just closed."""
        return self.value(artist) if artist in self.rounds[-1] else 0

    def close_round(self) -> tuple[dict[str, Any], ...]:
        """Make the awards, and return the ranking."""
        ranked = [artist for artist in self.artists if self.played[artist]]
        ranked.sort(key=lambda artist: -self.played[artist])  # Ties stay in table order.
        self.rounds.append(dict(zip(ranked, self.awards, strict=False)))
        ranking = tuple(map(self._ranking_row, ranked))
        self.played = Counter()
        return ranking

    def _ranking_row(self, artist: str) -> dict[str, Any]:
        return {
            "artist": artist,
            "cards": self.played[artist],
            "adds": self.rounds[-1].get(artist, 0),
            "pays": self.pays(artist),
        }

    def board(self) -> tuple[dict[str, Any], ...]:
        return tuple(map(self._board_row, self.artists))

    def _board_row(self, artist: str) -> dict[str, Any]:
        rounds = enumerate(self.rounds, 1)
        awards = {f"R{number}": awarded.get(artist) for number, awarded in rounds}
        return {"artist": artist, **awards, "total": self.value(artist)}


class Table(Game[ModernArtSettings, AnyMove], ABC):
    lobby: Lobby
    deck: list[Card]
    market: Market
    cash: dict[Seat, int]
    hands: dict[Seat, dict[str, Card]]
    paintings: dict[Seat, list[Card]]
    discards: list[Card]
    bank: int  # What the bank has taken, less what it has paid out.
    auction: Auction | None
    saleroom: Saleroom
    lots: int
    removed: set[Seat]  # The rest of those who are out resigned.

    # From the first deal on.
    shares: Sequence[int]
    seller: Seat
    last_to_play: Seat

    def occasion(self) -> object:
        return self.round, self.lots

    def _legal_plays(self, seat: Seat) -> list[Play]:
        return legal_plays(self.hands[seat], lone_double=self.settings.lone_double)

    def _can_sell(self, seat: Seat) -> bool:
        return can_play(self.hands[seat], lone_double=self.settings.lone_double)

    def _on_the_block(self) -> list[Card]:
        return self.auction.cards if self.auction else []

    def _pay(self, payer: Seat | None, payee: Seat | None, amount: int) -> None:
        """None is the bank."""
        for party, change in ((payer, -amount), (payee, amount)):
            if party is None:
                self.bank += change
            else:
                self.cash[party] += change

    # What players are told

    def _prompt(self) -> None:
        self._ask(self._question())

    def _prompt_if_changed(self) -> None:
        """A secret move that changed nothing in public must not cause a post."""
        question = self._question()
        if question != self._last_question:
            self._ask(question)

    def _question(self) -> Question:
        return self.occasion(), self.auction.prompt() if self.auction else None

    def _ask(self, question: Question) -> None:
        self._last_question = question
        _, about_the_lot = question
        if self.auction and about_the_lot:
            self.announce(about_the_lot, self.auction.rule)
        elif self.phase == "lobby":
            self.announce(self.lobby.prompt(), "Setting up")
        elif not self.over:
            self.announce(say.YourTurnToSell(self.seller), "Selling")

    def _show_gallery(self) -> None:
        gallery = {
            seat: tuple(self._artists_owned(seat)) for seat in self.seats if self.paintings[seat]
        }
        self.announce(say.Gallery(gallery), "Selling")

    def _artists_owned(self, seat: Seat) -> list[str]:
        return [card.artist for card in self.paintings[seat]]

    def _tell_hand(self, seat: Seat) -> None:
        self.tell(seat, hand_as_told(self.hands[seat]), "The deal")

    def _tell_cash(self, seat: Seat) -> None:
        self.tell(seat, say.Cash(self.cash[seat]), "Selling")
