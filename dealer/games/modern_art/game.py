"""The rules of Modern Art, apart from the auctions themselves."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import BY_KIND, Auction, LoneDouble, Open, Sealed
from dealer.games.modern_art.market import Market
from dealer.games.modern_art.moves import (
    AnyMove,
    Bid,
    Join,
    Maximum,
    Play,
    Say,
    list_hand,
    read_move,
)
from dealer.games.modern_art.settings import COLOURS, KINDS, LETTERS, Card, ModernArtSettings
from dealer.games.modern_art.strategies import appraiser
from dealer.kit import Game, Names, Number, Refusal, Seat, clockwise, ranks


class ModernArt(Game[ModernArtSettings, AnyMove]):
    """Sell paintings to one another in five kinds of auction, and guess which artists will rise."""

    name = "modern-art"
    title = "Modern Art"
    credit = "By Reiner Knizia, as played on the Discworld MUD."
    players = range(3, 6)
    usual_players = 4
    holdings = ("cash",)
    has_lobby = True
    strategies: ClassVar = {"appraiser": appraiser}

    def start(self) -> None:
        settings = self.settings
        if settings.deck_order:
            self.deck = [Card(*name.rsplit("/", 1)) for name in settings.deck_order]
        else:
            self.deck = self.chance.shuffled(settings.deck(), "deck")
        self.market = Market([artist.name for artist in settings.artists], settings.awards)
        self.colours: dict[Seat, str] = {}
        self.cash: dict[Seat, int] = {}
        self.hands: dict[Seat, dict[str, Card]] = {}
        self.paintings: dict[Seat, list[Card]] = {}
        self.discards: list[Card] = []
        self.bank = 0  # What the bank has taken, less what it has paid out.
        self.auction: Auction | None = None
        self.lots = 0
        self.phase = "lobby"
        for seat, colour in zip(self.seats, COLOURS, strict=False):
            self._seat(seat, colour)
        if self.seats:
            self._leave_lobby()
        self._prompt()

    def read(self, seat: Seat, text: str) -> AnyMove:
        on_the_block = self.auction.lot.artist if self.auction else None
        return read_move(
            text, self.hands.get(seat, {}), Names(self.market.artists, "artist"), on_the_block
        )

    def is_public(self, move: AnyMove) -> bool:
        secret_bid = isinstance(self.auction, Sealed) and (
            isinstance(move, Bid) or move == Say("pass")
        )
        return not secret_bid and not isinstance(move, Maximum)

    def play(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        before = self.auction.prompt() if self.auction else None
        if self.phase == "lobby":
            self._in_lobby(seat, move)
        elif move == Say("finish"):
            self.announce(say.AsksToFinish(seat), "The end")
        elif move == Say("resign"):
            self._resign(seat)
        elif isinstance(self.auction, LoneDouble) and isinstance(move, Play):
            self._add_to_double(self.auction, seat, move)
        elif self.auction:
            self.auction.take(seat, move)
        else:
            self._sell(seat, move)
        self._settle_auction()
        # A secret move that changed nothing in public must not cause a post.
        if not self.auction or self.auction.prompt() != before:
            self._prompt()

    def resolve(self) -> None:
        if self.phase == "lobby":
            self._leave_lobby()
        elif self.auction:
            self.auction.force()
        else:
            self._sell(self.seller, self.legal_plays(self.seller)[0])
        self._settle_auction()
        self._prompt()

    def waiting_for(self) -> list[Seat]:
        if self.phase == "playing":
            return [self.seller]
        return self.auction.waiting_for() if self.auction else []

    def to_move(self) -> list[Seat]:
        return self.auction.to_move() if self.auction else self.waiting_for()

    def _prompt(self) -> None:
        if self.phase == "lobby":
            self.announce(
                say.LobbyOpen(self._free_colours(), len(self.seats) in self.players), "Setting up"
            )
        elif self.auction:
            self.announce(self.auction.prompt(), self.auction.rule)
        elif not self.over:
            self.announce(say.YourTurnToSell(self.seller), "Selling")

    # The lobby

    def _in_lobby(self, seat: Seat, move: AnyMove) -> None:
        free = self._free_colours()
        if isinstance(move, Join) and seat not in self.seats:
            if not free or move.join not in (None, *free):
                raise Refusal(
                    f"{move.join} is taken. Free: {', '.join(free)}."
                    if free
                    else "The table is full."
                )
            self.seats.append(seat)
            self._seat(seat, move.join or free[0])
            self.announce(say.Joined(seat, self.colours[seat]), "Setting up")
        elif seat not in self.seats:
            raise Refusal(
                f'{seat} has no seat yet. Send "join game as {(free or COLOURS)[0]}" first.'
            )
        elif move == Say("start"):
            self._leave_lobby()
        elif move == Say("resign"):
            self.seats.remove(seat)
            del self.colours[seat], self.cash[seat], self.hands[seat], self.paintings[seat]
            self.announce(say.Left(seat), "Resigning")
        else:
            raise Refusal(
                'You have your seat, but the game has not begun. Send "start new game" when all are in.'
            )

    def _free_colours(self) -> tuple[str, ...]:
        return tuple(colour for colour in COLOURS if colour not in self.colours.values())

    def _seat(self, seat: Seat, colour: str) -> None:
        self.colours[seat], self.cash[seat] = colour, self.settings.cash
        self.hands[seat], self.paintings[seat] = {}, []

    def _leave_lobby(self) -> None:
        if len(self.seats) not in self.players:
            raise Refusal(
                f"The game needs {self.players[0]} players and has {len(self.seats)}. Wait for more to join."
            )
        self.shares = next(
            deal.cards for deal in self.settings.deals if deal.players == len(self.seats)
        )
        self.announce(say.Seating(self.settings.cash, self.colours), "Setting up")
        self.last_to_play = self.seats[-1]
        self._deal()

    # Selling

    def _deal(self) -> None:
        share, first = self.shares[self.round - 1], sum(self.shares[: self.round - 1])
        self.announce(say.RoundOpened(self.round, len(self.shares), share), "The deal")
        for seat in self.living:
            self.hands[seat] |= zip(LETTERS[first:], self.deck[:share], strict=False)
            del self.deck[:share]
            if share:
                self._tell_hand(seat)
            self._tell_cash(seat)
        self.announce(say.Shown({}), "End of a round")
        self._next_seller(self.last_to_play)

    def legal_plays(self, seat: Seat) -> list[Play]:
        hand, plays = self.hands[seat], []
        for letter, card in hand.items():
            if card.kind != "D" or self.settings.lone_double:
                plays.append(Play((letter,)))
            plays += [Play((letter, other)) for other in hand if _is_pair(card, hand[other])]
        return plays

    def _next_seller(self, after: Seat) -> None:
        self.auction, self.phase = None, "playing"
        waiting = [seat for seat in clockwise(self.seats, after, skip=1) if seat not in self.out]
        seller = next(filter(self.legal_plays, waiting), None)
        if seller is None:
            self.announce(say.NobodyCanPlay(), "End of a round")
            self._end_round()
            return
        self.seller: Seat = seller
        for seat in waiting[: waiting.index(seller)]:
            self.announce(say.Skipped(seat), "Selling")

    def _sell(self, seat: Seat, move: AnyMove) -> None:
        if seat != self.seller:
            raise Refusal(
                f"It is {self.seller}'s turn to sell, and nothing is on the block yet. Wait for the lot."
            )
        if not isinstance(move, Play):
            raise Refusal(
                f'It is your turn to sell. Send "{self.legal_plays(seat)[0]}", or another card\'s letter.'
            )
        cards = self._held(seat, move)
        if len(cards) == 2 and not (_is_pair(*cards) or _is_pair(*reversed(cards))):
            problem = (
                "Two cards go together only if they are by one artist and exactly one is a double."
            )
            raise Refusal(f"{problem} {list_hand(self.hands[seat])}")
        if [card.kind for card in cards] == ["D"] and not self.settings.lone_double:
            problem = f"A double can't go alone. Play it with a card by {cards[0].artist} that is not a double."
            raise Refusal(f"{problem} {list_hand(self.hands[seat])}")
        self._put_up(seat, move, [])

    def _add_to_double(self, offer: LoneDouble, seat: Seat, move: Play) -> None:
        offer.turns.check(seat)
        cards = self._held(seat, move)
        if len(cards) > 1 or not _is_pair(offer.cards[0], cards[0]):
            raise Refusal(
                f'Add one card by {offer.cards[0].artist} that is not a double, or "pass".'
            )
        self._put_up(seat, move, offer.cards)

    def _held(self, seat: Seat, move: Play) -> list[Card]:
        hand = self.hands[seat]
        for letter in move.play:
            if letter not in hand:
                raise Refusal(f"You hold no card {letter}. {list_hand(hand)}")
        return [hand[letter] for letter in move.play]

    def _put_up(self, seat: Seat, move: Play, waiting: list[Card]) -> None:
        played = [self.hands[seat].pop(letter) for letter in move.play]
        cards, artist = (
            sorted(waiting + played, key=lambda card: card.kind == "D"),
            played[0].artist,
        )
        self.last_to_play = self.seller = seat
        self.lots += 1
        self.market.played[artist] += len(played)
        self.announce(
            say.Played(
                seat, tuple(say.PlayedCard(card.artist, KINDS[card.kind]) for card in played)
            ),
            "Selling",
        )
        self.announce(say.Shown(dict(self.market.played)), "End of a round")
        self._tell_hand(seat)
        self.auction, self.phase = BY_KIND[cards[0].kind](self, seat, cards), "auction"
        last_card = self.settings.last_card_ends and not any(self.hands.values())
        if last_card or self.market.played[artist] >= self.settings.round_ends_at:
            self._withdraw_lot()
            self._end_round(last=last_card)

    def _withdraw_lot(self) -> None:
        if self.auction:
            self.announce(say.Unsold(self.auction.lot), "End of a round")
            self.discards += self.auction.cards
            self.auction = None

    def _settle_auction(self) -> None:
        auction = self.auction
        if auction is None or auction.outcome is None:
            return
        (buyer, price), seller = auction.outcome, auction.seller
        self.paintings[buyer] += auction.cards
        self.cash[buyer] -= price
        if buyer == seller:
            self.bank += price
        else:
            self.cash[seller] += price
        if buyer == seller and not price:
            self.announce(say.KeptFree(seller, auction.lot), auction.rule)
        else:
            self.announce(
                say.Sold(buyer, auction.lot, price, None if buyer == seller else seller),
                auction.rule,
            )
        self._show_gallery()
        for seat in dict.fromkeys([buyer, seller] if price else []):
            self._tell_cash(seat)
        self._next_seller(seller)

    def _resign(self, seat: Seat) -> None:
        self.out.add(seat)
        self.discards += self.hands[seat].values()
        self.hands[seat] = {}
        self.announce(say.Resigned(seat), "Resigning")
        self._tell_hand(seat)
        if len(self.living) < 2:
            self.finish()
        elif seat == self.seller:
            self._withdraw_lot()
            self._next_seller(seat)
        elif self.auction:
            self.auction.drop(seat)

    # Scoring

    def _end_round(self, *, last: bool = False) -> None:
        self.announce(say.RoundEnded(self.round, self.market.close_round()), "End of a round")
        self.announce(say.ValueBoard(self.market.board(), self.market.values()), "End of a round")
        payouts = []
        for seat in self.living:
            owned = Counter(card.artist for card in self.paintings[seat])
            paid = sum(self.market.pays(artist) * count for artist, count in owned.items())
            self.cash[seat] += paid
            self.bank -= paid
            payouts.append(say.Payout(seat, paid, dict(owned)))
        self.announce(say.Payouts(tuple(payouts)), "End of a round")
        for seat in self.seats:
            self.discards += self.paintings[seat]
            self.paintings[seat] = []
        self._show_gallery()
        if last or self.round == len(self.shares):
            self.finish()
        else:
            self.round += 1
            self._deal()

    def finish(self) -> None:
        self._withdraw_lot()
        places = {
            **ranks({seat: self.cash[seat] for seat in self.living}),
            **dict.fromkeys(sorted(self.out)),
        }
        rows = tuple(say.Placing(rank, seat, self.cash[seat]) for seat, rank in places.items())
        self.announce(say.FinalResults(rows), "The end")
        self.end(self.leaders())

    def _show_gallery(self) -> None:
        owned = {
            seat: tuple(card.artist for card in cards)
            for seat, cards in self.paintings.items()
            if cards
        }
        self.announce(say.Gallery(owned), "Selling")

    def _tell_hand(self, seat: Seat) -> None:
        cards = tuple(
            say.HeldCard(at, card.artist, KINDS[card.kind]) for at, card in self.hands[seat].items()
        )
        self.tell(
            seat,
            say.Hand(len(cards), cards, tuple(map(str, self.hands[seat].values()))),
            "The deal",
        )

    def _tell_cash(self, seat: Seat) -> None:
        self.tell(seat, say.Cash(self.cash[seat]), "Selling")

    # For the dealer

    def headline(self) -> str:
        lot = f", {self.auction.lot} ({KINDS[self.auction.cards[0].kind]})" if self.auction else ""
        return "lobby" if self.phase == "lobby" else f"round {self.round}{lot}"

    def occasion(self) -> object:
        return self.round, self.lots

    def vocabulary(self) -> list[str]:
        return ["play", "bid", "max", "buy", "pass", "close", "resign", *self.market.artists]

    def status(self) -> dict[str, Any]:
        return {
            "values": self.market.values(),
            "played": dict(self.market.played),
            "on_the_block": list(map(str, self.auction.cards)) if self.auction else [],
            "bids": {
                seat: bid
                for seat in self.seats
                if self.auction and (bid := self.auction.promised(seat))
            },
        }

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {
            "cash": self.cash[seat],
            "colour": self.colours[seat],
            "resigned": seat in self.out,
            "paintings": [card.artist for card in self.paintings[seat]],
            "hand": list(map(str, self.hands[seat].values())),
        }

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        cash = int(values["cash"])
        if cash < 0:
            raise Refusal(f"{seat} has {self.cash[seat]}, and cash can't go below 0.")
        if self.auction and cash < self.auction.promised(seat):
            raise Refusal(
                f"{seat} has bid more than that on the present lot. Adjust once it is sold."
            )
        self.bank += self.cash[seat] - cash
        self.cash[seat] = cash
        self._tell_cash(seat)

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if seat not in self.to_move() and rng.random() < 0.005:
            return Say("resign")
        if (self.phase == "playing" or isinstance(self.auction, LoneDouble)) and rng.random() < 0.8:
            return rng.choice(self.legal_plays(seat) or [Play(("a",))])
        amount = rng.randint(0, 12) + (
            self.auction.lead if isinstance(self.auction, Open) else rng.randint(0, 20)
        )
        moves: list[AnyMove] = [Bid(amount), Bid(amount), Maximum(amount), Say("buy"), Say("close")]
        return rng.choice([*moves, *[Say("pass")] * (8 if isinstance(self.auction, Open) else 2)])

    def check_invariants(self) -> None:
        assert sum(self.cash.values()) + self.bank == self.settings.cash * len(self.seats), (
            "money is not conserved"
        )
        assert min(self.cash.values(), default=0) >= 0, "someone is in debt"
        cards = self.deck + self.discards + (self.auction.cards if self.auction else [])
        cards += [
            card
            for seat in self.seats
            for card in (*self.hands[seat].values(), *self.paintings[seat])
        ]
        assert sorted(cards) == sorted(self.settings.deck()), "cards are not all accounted for"


def _is_pair(double: Card, partner: Card) -> bool:
    return double.kind == "D" != partner.kind and double.artist == partner.artist
