"""The rules of Modern Art, in the rulebook's order. Each kind of auction has its own file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import (
    Auction,
    ForcedMove,
    LoneDouble,
    Open,
    Saleroom,
    auction_for,
)
from dealer.games.modern_art.hands import (
    admit_play,
    can_play,
    cards_of,
    hand_as_told,
    legal_plays,
    offer_plays,
    only_play,
)
from dealer.games.modern_art.lobby import Lobby
from dealer.games.modern_art.market import Market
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
    is_always_allowed,
    refuse_if_malformed,
)
from dealer.games.modern_art.reading import Scene, read_move
from dealer.games.modern_art.settings import KINDS, LETTERS, Card, ModernArtSettings
from dealer.games.modern_art.strategies import appraiser
from dealer.kit import Game, Number, Offer, Prompt, Refusal, Seat, Stamp, clockwise, ranks

# What the public is asked, with its occasion, since two lots may have prompts that read alike.
Question = tuple[object, Prompt | None]


class ModernArt(Game[ModernArtSettings, AnyMove]):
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

    seller: Seat  # From the first deal on.

    # The course of play

    def start(self) -> None:
        settings = self.settings
        self.phase = "lobby"
        self.lobby = Lobby(self.players)
        self.deck = self._shuffled_deck()
        self.market = Market([artist.name for artist in settings.artists], settings.awards)
        self.cash: dict[Seat, int] = {}
        self.hands: dict[Seat, dict[str, Card]] = {}
        self.paintings: dict[Seat, list[Card]] = {}
        self.discards: list[Card] = []
        self.bank = 0  # What the bank has taken, less what it has paid out.
        self.auction: Auction | None = None
        self.saleroom = self._saleroom()
        self.lots = 0
        self.removed: set[Seat] = set()  # The rest of those who are out resigned.
        for seat in self.seats:
            self._seat(seat, colour=None)
        if self.seats:
            self._begin_play()
        self._carry_on()
        self._prompt()

    def play(self, seat: Seat, move: AnyMove) -> None:
        if self.phase == "lobby":
            self._move_in_lobby(seat, move)
        elif is_always_allowed(move):
            self._ask_to_stop(seat, move)
        elif isinstance(move, Play):
            self._put_up(seat, move)
        elif self.auction:
            self.auction.receive(seat, move)
        self._carry_on()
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
            self._put_up(self.seller, self._legal_plays(self.seller)[0])
        self._carry_on()
        self._prompt()

    def _carry_on(self) -> None:
        """Go on until someone has to be asked."""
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
        scene = Scene(self.market.artists, hand, self.cash.get(seat, 0), self.auction)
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
        elif self.auction:
            self.auction.admit(seat, move)
        else:
            self._admit_sale(seat, move)

    def _admit_sale(self, seat: Seat, move: AnyMove) -> None:
        if seat != self.seller:
            raise Refusal(
                f"It is {self.seller}'s turn to sell, and nothing is on the block yet. "
                "Wait for the lot."
            )
        if not isinstance(move, Play):
            first = self._legal_plays(seat)[0]
            raise Refusal(f'It is your turn to sell. Send "{first}", or another card\'s letter.')
        admit_play(self.hands[seat], move, lone_double=self.settings.lone_double)

    def _legal_plays(self, seat: Seat) -> list[Play]:
        return legal_plays(self.hands[seat], lone_double=self.settings.lone_double)

    def _can_sell(self, seat: Seat) -> bool:
        return can_play(self.hands[seat], lone_double=self.settings.lone_double)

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
        self._carry_on()
        self._prompt_if_changed()

    # Setting up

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

    # The deal

    def _deal(self) -> None:
        share = self.shares[self.round - 1]
        dealt_before = sum(self.shares[: self.round - 1])
        self.announce(say.RoundOpened(self.round, len(self.shares), share), "The deal")
        for seat in self.living:
            self.hands[seat] |= zip(LETTERS[dealt_before:], self.deck[:share], strict=False)
            del self.deck[:share]
            if share:
                self._tell_hand(seat)
            self._tell_cash(seat)
        self.announce(say.Shown({}), "End of a round")
        self._next_seller(after=self.last_to_play)

    # Selling

    def _next_seller(self, after: Seat) -> None:
        self.auction = None
        self.phase = "playing"
        in_turn = [seat for seat in clockwise(self.seats, after, skip=1) if seat not in self.out]
        seller = next(filter(self._can_sell, in_turn), None)
        if seller is None:
            self.announce(say.NobodyCanPlay(), "End of a round")
            self._end_round()
            return
        self.seller = seller
        for seat in in_turn[: in_turn.index(seller)]:
            self.announce(say.Skipped(seat), "Selling")

    def _put_up(self, seat: Seat, play: Play) -> None:
        played = self._lay_down(seat, play)
        self._open_auction(seat, self._on_the_block() + played)  # A lone double may be waiting.
        last_card = self.settings.last_card_ends and not any(self.hands.values())
        if last_card or self.market.played[played[0].artist] >= self.settings.round_ends_at:
            self._withdraw_lot()
            self._end_round(last=last_card)

    def _lay_down(self, seat: Seat, play: Play) -> list[Card]:
        cards = cards_of(self.hands[seat], play)
        for letter in play.play:
            del self.hands[seat][letter]
        self.market.played[cards[0].artist] += len(cards)
        self.last_to_play = seat
        shown = tuple(say.PlayedCard(card.artist, KINDS[card.kind]) for card in cards)
        self.announce(say.Played(seat, shown), "Selling")
        self.announce(say.Shown(dict(self.market.played)), "End of a round")
        self._tell_hand(seat)
        return cards

    def _open_auction(self, seller: Seat, cards: list[Card]) -> None:
        cards = sorted(cards, key=lambda card: card.is_double)  # A double's partner sets the kind.
        kind = auction_for(cards[0].kind, self.rules_version)
        self.auction = kind(self.saleroom, self.living, seller, cards)
        self.phase = "auction"
        self.seller = seller
        self.lots += 1

    def _saleroom(self) -> Saleroom:
        return Saleroom(
            cash=self.cash,
            hands=self.hands,
            seller_must_bid=self.settings.seller_must_bid,
            early_buy=self.settings.early_buy,
            announce=self.announce,
            tell=self.tell,
            record=self.record,
            is_latest=self.is_latest,
            now=self._now,
        )

    def _now(self) -> Stamp:
        return self.now

    def _complete_sale(self, auction: Auction) -> None:
        """Nothing happens until the auction has an outcome."""
        if auction.outcome is None:
            return
        buyer, price = auction.outcome
        payee = None if buyer == auction.seller else auction.seller
        self.paintings[buyer] += auction.cards
        self._pay(buyer, payee, price)
        if payee or price:
            self.announce(say.Sold(buyer, auction.lot, price, payee), auction.rule)
        else:
            self.announce(say.KeptFree(buyer, auction.lot), auction.rule)
        self._show_gallery()
        if price:
            self._tell_cash(buyer)
        if price and payee:
            self._tell_cash(payee)
        self._next_seller(after=auction.seller)

    def _pay(self, payer: Seat | None, payee: Seat | None, amount: int) -> None:
        """None is the bank."""
        for party, change in ((payer, -amount), (payee, amount)):
            if party is None:
                self.bank += change
            else:
                self.cash[party] += change

    def _withdraw_lot(self) -> None:
        if self.auction:
            self.announce(say.Unsold(self.auction.lot), "End of a round")
            self.discards += self.auction.cards
            self.auction = None

    # Forced moves

    def _forced_move(self) -> ForcedMove | None:
        if self.phase in ("lobby", "over"):
            return None
        if self.auction:
            return self.auction.forced_move()
        play = only_play(self.hands[self.seller], self._legal_plays(self.seller))
        return ForcedMove(self.seller, play) if play else None

    def _make_forced_move(self, seat: Seat, move: AnyMove) -> None:
        self.tell(seat, say.NoChoice(move), "Forced moves")
        if isinstance(move, Play):
            self._put_up(seat, move)
        elif self.auction:
            self.auction.take(seat, move)

    # End of a round

    def _end_round(self, *, last: bool = False) -> None:
        self._rank_artists()
        self._pay_for_paintings()
        self._discard_paintings()
        if last or self.round == len(self.shares):
            self.finish()
        else:
            self.round += 1
            self._deal()

    def _rank_artists(self) -> None:
        ranking = self.market.close_round()
        self.announce(say.RoundEnded(self.round, ranking), "End of a round")
        self.announce(say.ValueBoard(self.market.board(), self.market.values()), "End of a round")

    def _pay_for_paintings(self) -> None:
        payouts = []
        for seat in self.living:
            artists = self._artists_owned(seat)
            worth = sum(map(self.market.pays, artists))
            self._pay(None, seat, worth)
            payouts.append(say.Payout(seat, worth, dict(Counter(artists))))
        self.announce(say.Payouts(tuple(payouts)), "End of a round")

    def _discard_paintings(self) -> None:
        for seat in self.seats:
            self.discards += self.paintings[seat]
            self.paintings[seat] = []
        self._show_gallery()

    # Resigning

    def _ask_to_stop(self, seat: Seat, move: AnyMove) -> None:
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
        self._carry_on()
        self._prompt()

    def _play_on_without(self, seat: Seat) -> None:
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

    # The end

    def finish(self) -> None:
        self._withdraw_lot()
        places = ranks({seat: self.cash[seat] for seat in self.living})
        rows = [say.Placing(rank, seat, self.cash[seat]) for seat, rank in places.items()]
        unranked = sorted(self.out.intersection(self.seats))
        rows += [say.Placing(None, seat, self.cash[seat]) for seat in unranked]
        self.announce(say.FinalResults(tuple(rows)), "The end")
        self.end(self.leaders())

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
        self._carry_on()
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

    def _on_the_block(self) -> list[Card]:
        return self.auction.cards if self.auction else []

    # For the ledger and the conformance suite

    def occasion(self) -> object:
        return self.round, self.lots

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
