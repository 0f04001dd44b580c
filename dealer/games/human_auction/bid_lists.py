"""Bid lists: what a bidder is offered, which bids count, and the remarks on the receipt.

A bidder is told all of this, so the secret Pools must play no part in it.
"""

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.moves import MOST_MONEY, BidList
from dealer.games.human_auction.state import HumanAuctionState
from dealer.kit import Ask, Offer, Receipt, Seat


def offer_list(game: HumanAuctionState, seat: Seat) -> list[Offer]:
    """Return the offer to send a list, or no offer if there is nobody to bid on."""
    names = game.legal_names(seat)
    if not names:
        return []
    most = min(game.player_at[seat].spendable, MOST_MONEY)
    row = [Ask.choice("target", names), Ask.number("amount", 0, most, unit="m")]
    return [Offer("bid", (Ask.rows("bids", row, 1, len(names)),))]


def legal_bids(game: HumanAuctionState, seat: Seat, move: BidList) -> dict[Seat, int]:
    """Return the bids that count, in the order listed, each cut down to the bidder's cash."""
    barred = game.barred(seat)
    cash = game.player_at[seat].spendable
    legal: dict[Seat, int] = {}
    for bid in move.bids:
        if bid.target not in barred and bid.target not in legal:
            legal[bid.target] = bid.amount if bid.amount <= cash else cash
    return legal


def remark_on_list(game: HumanAuctionState, seat: Seat, move: BidList) -> None:
    """Tell the sender which bids were struck or capped, and whether the list is too short."""
    legal = legal_bids(game, seat, move)
    remarks = _remarks_on_bids(game, seat, move, legal)
    if legal and not any(bid.amount for bid in move.bids):
        remarks.append(say.AllZero())
    advised = game.advised(seat)
    if len(legal) < advised:
        remarks.append(say.ShortList(len(legal), advised) if legal else say.NothingLeft())
    for remark in remarks:
        game.tell(seat, remark, "Bid lists")


def _remarks_on_bids(
    game: HumanAuctionState, seat: Seat, move: BidList, legal: dict[Seat, int]
) -> list[Receipt]:
    """Return a remark for each bid that was struck or capped, saying why."""
    remarks: list[Receipt] = []
    seen = set()
    for bid in move.bids:
        if bid.target not in legal:
            remarks.append(_why_barred(game, seat, bid.target))
        elif bid.target in seen:
            remarks.append(say.StruckRepeat(bid.target))
        elif bid.amount > legal[bid.target]:
            remarks.append(say.Capped(bid.target, legal[bid.target]))
        seen.add(bid.target)
    return remarks


def _why_barred(game: HumanAuctionState, seat: Seat, target: Seat) -> Receipt:
    if target == seat:
        return say.StruckSelf()
    return say.StruckRemoved(target) if target in game.out else say.StruckLastTarget(target)
