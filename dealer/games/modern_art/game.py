"""The course of a game of Modern Art, who may do what, and joining and leaving.

`ModernArt` builds on `Rounds`, which builds on `ModernArtState`. The parts of
games/modern-art/rulebook.md are in these modules:

    game               Setting up, Resigning
    rounds             The deal, Selling, Forced moves, End of a round, The end
    hands              Doubles played as a pair
    auctions.open      Open auctions
    auctions.sealed    Sealed auctions
    auctions.in_turn   Once around, Fixed price, Doubles played alone, Answering early
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import LoneDouble, Open
from dealer.games.modern_art.hands import admit_play, offer_plays
from dealer.games.modern_art.moves import (
    BUY,
    CLOSE,
    FINISH,
    PASS,
    RESIGN,
    START,
    AnyMove,
    Bid,
    Join,
    Maximum,
    Play,
    PricedPlay,
    is_always_allowed,
    refuse_if_malformed,
)
from dealer.games.modern_art.reader import SenderView, read_move
from dealer.games.modern_art.rounds import Rounds
from dealer.games.modern_art.settings import KINDS, Card
from dealer.games.modern_art.state import Lobby, Market
from dealer.games.modern_art.strategies import appraiser
from dealer.kit import Number, Offer, Refusal, Seat


class ModernArt(Rounds):
    """Sell paintings to one another in five kinds of auction, and guess which artists will rise."""

    name = "modern-art"
    title = "Modern Art"
    credit = "By Reiner Knizia, as played on the Discworld MUD."
    version = 2
    older_versions = (1,)  # It differs only in its open auctions.
    players = range(3, 6)
    usual_players = 4
    holdings = ("cash",)
    holding_units: ClassVar = {"cash": 1000}
    has_lobby = True
    strategies: ClassVar = {"appraiser": appraiser}

    # The course of play

    def start(self) -> None:
        self._set_up()
        if self.seats:
            self._begin_play()
        self._advance()
        self._prompt()

    def play(self, seat: Seat, move: AnyMove) -> None:
        if self.phase == "lobby":
            self._move_in_lobby(seat, move)
        elif is_always_allowed(move):
            self._resign_or_ask_to_finish(seat, move)
        elif isinstance(move, Play):
            self._put_up_for_sale(seat, move)
        elif isinstance(move, PricedPlay):
            self._put_up_for_sale(seat, Play(move.play))
            if self.auction:  # The card may have ended the round instead.
                self.auction.receive(seat, Bid(move.price))
        elif self.auction:
            self.auction.receive(seat, move)
        self._advance()
        if self.auction:
            self._prompt_if_changed()
        else:
            self._prompt()

    def resolve(self) -> None:
        if self.phase == "lobby":
            self.lobby.refuse_unless_ready()
            self._begin_play()
        elif self.auction:
            self.auction.force()
        else:
            self._put_up_for_sale(self.seller, self._legal_plays(self.seller)[0])
        self._advance()
        self._prompt()

    def _advance(self) -> None:
        """Play early answers and forced moves, and complete sales, until someone must be asked."""
        while True:
            if self.auction:
                self.auction.play_early_answers()
                self._complete_sale(self.auction)
            forced = self._forced_move() if self.settings.forced_moves else None
            if forced is None:
                return
            self._make_forced_move(*forced)

    def waiting_for(self) -> list[Seat]:
        if self.phase == "playing":
            return [self.seller]
        return self.auction.waiting_for() if self.auction else []

    def to_move(self) -> list[Seat]:
        return self.auction.to_move() if self.auction else self.waiting_for()

    # What a player may do

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.phase == "lobby" and seat not in self.out:
            return self.lobby.offers_to(seat)
        if self.over or seat not in self.living:
            return []
        offers = []
        if self.auction:
            offers = self.auction.offers_to(seat)
        elif seat == self.seller:
            offers = offer_plays(self.hands[seat], self._legal_plays(seat))
        return [*offers, Offer.of(FINISH), Offer.of(RESIGN)]

    def read(self, seat: Seat, text: str) -> AnyMove:
        hand = self.hands.get(seat, {})
        scene = SenderView(self.market.artists, hand, self.cash.get(seat, 0), self.auction)
        return read_move(text, scene)

    def admit_move(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        refuse_if_malformed(move)
        if self.phase == "lobby":
            self.lobby.admit(seat, move)
        elif seat not in self.seats:
            raise Refusal(f"{seat} has no seat, and the game has begun.")
        elif is_always_allowed(move):
            return
        elif isinstance(move, PricedPlay):
            self._admit_with_price(seat, move)
        elif self.auction:
            self.auction.admit(seat, move)
        else:
            self._admit_sale(seat, move)

    def _admit_with_price(self, seat: Seat, move: PricedPlay) -> None:
        play = Play(move.play)
        self.admit_move(seat, play)
        if all(self.hands[seat][letter].kind != "F" for letter in move.play):
            raise Refusal(f'Only a fixed-price auction has a price. Send "{play}" by itself.')
        if move.price > self.cash[seat]:
            raise Refusal(f"You have only {self.cash[seat]}, so your price can't be above that.")

    def _admit_sale(self, seat: Seat, move: AnyMove) -> None:
        """Refuse anything but a legal play by the seller, while no lot is on the block."""
        if seat != self.seller:
            raise Refusal(
                f"It is {self.seller}'s turn to sell, and nothing is on the block yet. "
                "Wait for the lot."
            )
        if not isinstance(move, Play):
            first = self._legal_plays(seat)[0]
            raise Refusal(f'It is your turn to sell. Send "{first}", or another card\'s letter.')
        admit_play(self.hands[seat], move, lone_double=self.settings.lone_double)

    # Secret moves

    def keeps_secret(self, seat: Seat, move: AnyMove) -> bool:
        return self.auction is not None and self.auction.keeps_secret(seat, move)

    def pending_move(self, seat: Seat) -> AnyMove | None:
        return self.auction.pending_move(seat) if self.auction else None

    def may_withdraw(self, seat: Seat) -> bool:
        would_be_made_again = self.settings.forced_moves and not self.cash.get(seat)
        return self.pending_move(seat) is not None and not would_be_made_again

    def on_withdrawal(self, seat: Seat) -> None:
        if self.auction:
            self.auction.withdraw(seat)
        self._advance()
        self._prompt_if_changed()

    # Setting up

    def _set_up(self) -> None:
        """Shuffle the deck and open the lobby, seating any players that were named."""
        settings = self.settings
        self.phase = "lobby"
        self.lobby = Lobby(self.players)
        self.deck = self._shuffled_deck()
        self.market = Market([artist.name for artist in settings.artists], settings.awards)
        self.cash = {}
        self.hands = {}
        self.paintings = {}
        self.discards = []
        self.bank = 0
        self.auction = None
        self.saleroom = self._saleroom()
        self.lots = 0
        self.removed = set()
        for seat in self.seats:
            self._seat(seat, colour=None)

    def _shuffled_deck(self) -> list[Card]:
        if self.settings.deck_order:
            return [Card(*name.rsplit("/", 1)) for name in self.settings.deck_order]
        return self.chance.shuffled(self.settings.deck(), "deck")

    def _move_in_lobby(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Join):
            self.seats.append(seat)
            self._seat(seat, move.join)
            self.announce(say.Joined(seat, self.lobby.colours[seat]), "Setting up")
        elif move == RESIGN:
            self._unseat(seat)
            self.announce(say.Left(seat), "Resigning")
        elif move == START:
            self._begin_play()

    def _seat(self, seat: Seat, colour: str | None) -> None:
        self.lobby.join(seat, colour)
        self.cash[seat] = self.settings.cash
        self.hands[seat] = {}
        self.paintings[seat] = []

    def _unseat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self.lobby.leave(seat)
        self.bank += self.cash[seat] - self.settings.cash  # Any adjustment is undone.
        del self.cash[seat]
        del self.hands[seat]
        del self.paintings[seat]

    def _begin_play(self) -> None:
        self.shares = self.settings.shares(len(self.seats))
        self.last_to_play = self.seats[-1]  # So that the first seat sells first.
        self.announce(say.Seating(self.settings.cash, self.lobby.colours), "Setting up")
        self._deal()

    # Resigning

    def _resign_or_ask_to_finish(self, seat: Seat, move: AnyMove) -> None:
        if move == FINISH:
            self.announce(say.AsksToFinish(seat), "The end")
        else:
            self.announce(say.Resigned(seat), "Resigning")
            self._play_on_without(seat)

    def on_removal(self, seat: Seat) -> None:
        self.removed.add(seat)
        if self.phase == "lobby":
            self.out.add(seat)  # So that they can't join again.
            self._unseat(seat)
        elif seat not in self.out:
            self._play_on_without(seat)
        self._advance()
        self._prompt()

    def _play_on_without(self, seat: Seat) -> None:
        """Discard a leaver's hand, and take them out of the turn or auction under way."""
        self.out.add(seat)
        self.discards += self.hands[seat].values()
        self.hands[seat] = {}
        self._tell_hand(seat)
        if len(self.living) < 2:
            self.finish()
        elif seat == self.seller:
            self._withdraw_lot()
            self._next_seller(after=seat)
        elif self.auction:
            self.auction.drop(seat)

    # For the dealer

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        if values["cash"] < 0:
            raise Refusal(f"{seat} has {self.cash[seat]}, and cash can't go below 0.")
        if values["cash"] < self._promised(seat):
            raise Refusal(
                f"{seat} has bid more than that on the present lot. Adjust once it is sold."
            )

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self._pay(None, seat, int(values["cash"]) - self.cash[seat])
        self._tell_cash(seat)
        if self.auction:
            self.auction.follow_cash()
        self._advance()
        self._prompt_if_changed()

    def _promised(self, seat: Seat) -> int:
        return self.auction.promised(seat) if self.auction else 0

    def headline(self) -> str:
        if self.phase == "lobby":
            return "lobby"
        if self.auction:
            return f"round {self.round}, {self.auction.lot} ({KINDS[self.auction.cards[0].kind]})"
        return f"round {self.round}"

    def vocabulary(self) -> list[str]:
        return ["play", "bid", "max", "buy", "pass", "close", "resign", *self.market.artists]

    def status(self) -> dict[str, Any]:
        return {
            "values": self.market.values(),
            "played": dict(self.market.played),
            "on_the_block": list(map(str, self._on_the_block())),
            "bids": {seat: self._promised(seat) for seat in self.seats if self._promised(seat)},
            "pending": {
                seat: str(move) for seat in self.seats if (move := self.pending_move(seat))
            },
        }

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {
            "cash": self.cash[seat],
            "colour": self.lobby.colours[seat],
            "resigned": seat in self.out - self.removed,
            "removed": seat in self.removed,
            "paintings": self._artists_owned(seat),
            "hand": list(map(str, self.hands[seat].values())),
        }

    # For the ledger and the conformance suite

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        # Spelt out here, so that how a card is shown may change.
        hand = [f"{card.artist}/{card.kind}" for card in self.hands[seat].values()]
        return [self.cash[seat], self._artists_owned(seat), hand]

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if seat not in self.to_move() and rng.random() < 0.005:
            return RESIGN
        wants_a_card = self.phase == "playing" or isinstance(self.auction, LoneDouble)
        if wants_a_card and rng.random() < 0.8:
            return rng.choice(self._legal_plays(seat) or [Play(("a",))])
        amount = rng.randint(0, 12)
        if isinstance(self.auction, Open):
            amount += self.auction.lead
            passes = 8  # Or the bidding would go on until the cash ran out.
        else:
            amount += rng.randint(0, 20)
            passes = 2
        bid = Bid(amount)
        moves: list[AnyMove] = [bid, bid, Maximum(amount), BUY, CLOSE]
        return rng.choice(moves + [PASS] * passes)

    def check_invariants(self) -> None:
        money = sum(self.cash.values()) + self.bank
        assert money == self.settings.cash * len(self.seats), "money is not conserved"
        assert min(self.cash.values(), default=0) >= 0, "someone is in debt"
        cards = self.deck + self.discards + self._on_the_block()
        for seat in self.seats:
            cards += [*self.hands[seat].values(), *self.paintings[seat]]
        assert sorted(cards) == sorted(self.settings.deck()), "cards are not all accounted for"
