"""A round of Modern Art, from the deal to the payout. The bidding itself is in `auctions`."""

from abc import ABC
from collections import Counter

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions import Auction, ForcedMove, Saleroom, auction_for
from dealer.games.modern_art.hands import cards_of, only_play
from dealer.games.modern_art.moves import AnyMove, Play
from dealer.games.modern_art.settings import KINDS, LETTERS, Card
from dealer.games.modern_art.state import ModernArtState
from dealer.kit import Seat, Stamp, clockwise, ranks


class Rounds(ModernArtState, ABC):
    """The steps of a round, in the rulebook's order. `ModernArt` calls them as moves arrive."""

    # The deal

    def _deal(self) -> None:
        """Open a round: deal its cards, and find the first seller."""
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
        """Pass the turn to the next player who can sell, or end the round if nobody can."""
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

    def _put_up_for_sale(self, seat: Seat, play: Play) -> None:
        """Play cards and open their auction, unless that play ends the round."""
        played = self._lay_down(seat, play)
        self._open_auction(seat, self._on_the_block() + played)  # A lone double may be waiting.
        last_card = self.settings.last_card_ends and not any(self.hands.values())
        if last_card or self.market.played[played[0].artist] >= self.settings.round_ends_at:
            self._withdraw_lot()
            self._end_round(last=last_card)

    def _lay_down(self, seat: Seat, play: Play) -> list[Card]:
        """Take the cards from the hand, count them towards their artist's rank, and return them."""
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
            is_replaying=self._is_replaying,
        )

    def _is_replaying(self) -> bool:
        return self.already_admitted

    def _now(self) -> Stamp:
        return self.now

    def _complete_sale(self, auction: Auction) -> None:
        """Hand over the lot and the money, and pass the turn, once the auction has an outcome."""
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
        self._reveal(auction, buyer=buyer, price=f"{price}k")
        self._show_gallery()
        if price:
            self._tell_cash(buyer)
        if price and payee:
            self._tell_cash(payee)
        self._next_seller(after=auction.seller)

    def _withdraw_lot(self) -> None:
        """Discard the lot on the block unsold, if there is one."""
        if self.auction:
            self.announce(say.Unsold(self.auction.lot), "End of a round")
            self._reveal(self.auction, buyer="(unsold)", price=None)
            self.discards += self.auction.cards
            self.auction = None

    def _reveal(self, auction: Auction, *, buyer: str, price: str | None) -> None:
        lot = auction.lot
        self.add_to_reveal(
            lot=f"{lot.artist} x {lot.paintings}".removesuffix(" x 1"),
            auction=KINDS[auction.cards[0].kind],
            seller=auction.seller,
            buyer=buyer,
            price=price,
        )

    # Forced moves

    def _forced_move(self) -> ForcedMove | None:
        """Return the only move open to whoever is awaited, or None if they have a choice."""
        if self.phase in ("lobby", "over"):
            return None
        if self.auction:
            return self.auction.forced_move()
        play = only_play(self.hands[self.seller], self._legal_plays(self.seller))
        return ForcedMove(self.seller, play) if play else None

    def _make_forced_move(self, seat: Seat, move: AnyMove) -> None:
        self.tell(seat, say.NoChoice(move), "Forced moves")
        if isinstance(move, Play):
            self._put_up_for_sale(seat, move)
        elif self.auction:
            self.auction.take(seat, move)

    # End of a round

    def _end_round(self, *, last: bool = False) -> None:
        self._rank_artists()
        self._pay_for_paintings()
        self._discard_paintings()
        if last or self.round == len(self.shares):
            self._tell_final_cash()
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

    # The end

    def _tell_final_cash(self) -> None:
        written_to = {notice.audience for notice in self.notices}
        for seat in self.living:
            self.tell(seat, say.FinalCash(self.cash[seat], seat not in written_to), "The end")

    def finish(self) -> None:
        self._withdraw_lot()
        places = ranks({seat: self.cash[seat] for seat in self.living})
        rows = [say.Placing(rank, seat, self.cash[seat]) for seat, rank in places.items()]
        unranked = sorted(self.out.intersection(self.seats))
        rows += [say.Placing(None, seat, self.cash[seat]) for seat in unranked]
        self.announce(say.FinalResults(tuple(rows)), "The end")
        self.end(self.leaders())
