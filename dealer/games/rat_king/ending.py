"""The final totals, the prizes and the Elimination Candidate."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.moves import AnyMove, Choose
from dealer.games.rat_king.notices import Auctioneer
from dealer.games.rat_king.state import RatKingState
from dealer.kit import Ask, Offer, Refusal, Seat, ranks


@dataclass
class Ending:
    """The result of the game: the winners, their prizes, and who came last."""

    state: RatKingState
    auctioneer: Auctioneer
    winners: list[Seat] = field(default_factory=list)
    last_place: list[Seat] = field(default_factory=list)
    candidate: Seat | None = None
    tokens_won: dict[Seat, int] = field(default_factory=dict)

    def count_up(self, named: Sequence[Seat] = ()) -> None:
        """Rank the guests, award the prizes and announce the totals.

        Winners that the dealer has `named` get the prizes, whatever their totals. This is done
        again if someone is removed while the Candidate is being chosen.
        """
        distances = {seat: abs(self.state.total(seat)) for seat in self.state.present}
        nearest = [seat for seat in distances if distances[seat] == min(distances.values())]
        self.winners = list(named) or nearest
        rest = {seat: distance for seat, distance in distances.items() if seat not in named}
        self.last_place = [seat for seat in rest if rest[seat] == max(rest.values())]
        if len(distances) == 1:
            self.last_place = []  # The only guest left has beaten nobody, but has not lost.
        for seat in self.tokens_won.keys() - self.winners if named else ():
            self.take_back_prize(seat)
        tokens = self._award_prizes()
        places = ranks(distances, low_wins=True)
        rows = tuple(self._placing(seat, rank) for seat, rank in places.items())
        garnets = self.state.settings.prize_garnets
        results = say.FinalResults(rows, tuple(self.winners), tokens, garnets)
        self.auctioneer.announce(results, "The end")

    def _award_prizes(self) -> int:
        """Give the winners their garnets and Tokens, and return how many Tokens each got."""
        settings = self.state.settings
        tokens = settings.prize_tokens
        if settings.tokens_shared:
            tokens //= len(self.winners)
        for seat in self.winners:
            guest = self.state.guests[seat]
            if seat not in self.tokens_won:
                guest.garnets += settings.prize_garnets
            guest.tokens += tokens - self.tokens_won.get(seat, 0)
            self.tokens_won[seat] = tokens
        return tokens

    def take_back_prize(self, seat: Seat) -> None:
        """Undo the seat's prize, if it had one."""
        if seat in self.tokens_won:
            guest = self.state.guests[seat]
            guest.tokens -= self.tokens_won.pop(seat)
            guest.garnets -= min(guest.garnets, self.state.settings.prize_garnets)

    def _placing(self, seat: Seat, rank: int) -> say.Placing:
        in_bills = self.state.guests[seat].in_bills
        return say.Placing(rank, seat, in_bills, self.state.in_gifts(seat), self.state.total(seat))

    def name_candidate(self, candidate: Seat | None) -> None:
        """Announce the Elimination Candidate or, given None, who is still tied for last."""
        self.candidate = candidate
        still_tied = () if candidate else tuple(self.last_place)
        self.auctioneer.announce(say.Candidate(candidate, still_tied), "The end")

    def admit(self, seat: Seat, move: AnyMove) -> None:
        """Refuse all but a winner's choice among those tied for last."""
        if seat in self.winners and isinstance(move, Choose) and move.choose in self.last_place:
            return
        winners = " or ".join(self.winners)
        tied = ", ".join(self.last_place)
        raise Refusal(f'All that is left is for {winners} to send "choose" with one of: {tied}.')

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return a winner's offer to choose the Candidate."""
        if seat not in self.winners:
            return []
        return [Offer("choose", (Ask.choice("choose", self.last_place),))]
