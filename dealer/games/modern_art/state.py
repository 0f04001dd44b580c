"""The state of a game of Modern Art: the lobby, the artists' values, and the money and cards."""

from abc import ABC
from collections import Counter
from collections.abc import Sequence
from typing import Any

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import Auction, Saleroom
from dealer.games.modern_art.hands import can_play, hand_fact, legal_plays
from dealer.games.modern_art.moves import RESIGN, START, AnyMove, Join, Play
from dealer.games.modern_art.settings import COLOURS, Card, ModernArtSettings
from dealer.kit import Ask, Game, Offer, Prompt, Refusal, Seat

# What the public is asked, with its occasion, since two lots may have prompts that read alike.
Question = tuple[object, Prompt | None]


class Lobby:
    """The colours that players have taken, and the moves allowed before play begins."""

    def __init__(self, players: range) -> None:
        self.players = players
        self.colours: dict[Seat, str] = {}

    @property
    def free(self) -> tuple[str, ...]:
        """The colours that nobody has taken."""
        return tuple(colour for colour in COLOURS if colour not in self.colours.values())

    @property
    def ready(self) -> bool:
        """Whether enough players have joined to begin."""
        return len(self.colours) in self.players

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return the offers to join, or to start and to leave."""
        if seat not in self.colours:
            return [Offer("join game as", (Ask.choice("join", self.free),))] if self.free else []
        if self.ready:
            return [Offer.of(START), Offer.of(RESIGN)]
        return [Offer.of(RESIGN)]

    def admit(self, seat: Seat, move: AnyMove) -> None:
        """Refuse a move unless a newcomer is joining, or a player is starting or leaving."""
        if seat not in self.colours:
            self._admit_newcomer(seat, move)
        elif move == START:
            self.refuse_unless_ready()
        elif move != RESIGN:
            raise Refusal(
                "You have your seat, but the game has not begun. "
                'Send "start new game" when all are in.'
            )

    def _admit_newcomer(self, seat: Seat, move: AnyMove) -> None:
        free = self.free
        if not free:
            raise Refusal(f"The table is full, and {seat} has no seat.")
        if not isinstance(move, Join):
            raise Refusal(f'{seat} has no seat yet. Send "join game as {free[0]}" first.')
        if move.join not in (None, *free):
            raise Refusal(f"{move.join} is taken. Free: {', '.join(free)}.")

    def refuse_unless_ready(self) -> None:
        """Refuse to begin with too few players."""
        if not self.ready:
            raise Refusal(
                f"The game needs {self.players[0]} players and has {len(self.colours)}. "
                "Wait for more to join."
            )

    def join(self, seat: Seat, colour: str | None) -> None:
        """Give the seat this colour, or else the first free one."""
        self.colours[seat] = colour or self.free[0]

    def leave(self, seat: Seat) -> None:
        """Free the seat's colour."""
        del self.colours[seat]

    def prompt(self) -> Prompt:
        """Return the public invitation to join or to start."""
        return say.LobbyOpen(self.free, self.ready)


class Market:
    """The value board: the cards played this round, and each artist's awards so far."""

    def __init__(self, artists: Sequence[str], awards: Sequence[int]) -> None:
        self.artists = artists
        self.awards = awards
        self.played: Counter[str] = Counter()
        self.rounds: list[dict[str, int]] = []  # Each finished round's awards.

    def value(self, artist: str) -> int:
        """Return the sum of an artist's awards so far."""
        return sum(awarded.get(artist, 0) for awarded in self.rounds)

    def values(self) -> dict[str, int]:
        """Return every artist's value."""
        return {artist: self.value(artist) for artist in self.artists}

    def pays(self, artist: str) -> int:
        """Return what a painting fetches after the round just closed. An unranked artist pays 0."""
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
        """Return a row for each artist, with each round's award and the total."""
        return tuple(map(self._board_row, self.artists))

    def _board_row(self, artist: str) -> dict[str, Any]:
        rounds = enumerate(self.rounds, 1)
        awards = {f"R{number}": awarded.get(artist) for number, awarded in rounds}
        return {"artist": artist, **awards, "total": self.value(artist)}


class ModernArtState(Game[ModernArtSettings, AnyMove], ABC):
    """The money, the cards and the lot on the block, with the ways to tell players of them."""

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
        """Move money between two players, where None is the bank."""
        for party, change in ((payer, -amount), (payee, amount)):
            if party is None:
                self.bank += change
            else:
                self.cash[party] += change

    # What players are told

    def _prompt(self) -> None:
        self._ask(self._question())

    def _prompt_if_changed(self) -> None:
        """Post the prompt only if it has changed, so that a secret move causes no post."""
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
        self.tell(seat, hand_fact(self.hands[seat]), "The deal")

    def _tell_cash(self, seat: Seat) -> None:
        self.tell(seat, say.Cash(self.cash[seat]), "Selling")
