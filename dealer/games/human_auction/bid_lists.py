"""Which bids on a list count. A bidder is told all of this, so Pools play no part in it."""

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.moves import MOST_MONEY, BidList
from dealer.games.human_auction.state import Table
from dealer.kit import Ask, Offer, Receipt, Seat


def offer_list(table: Table, seat: Seat) -> list[Offer]:
    names = table.legal_names(seat)
    if not names:
        return []
    most = min(table.player_at[seat].spendable, MOST_MONEY)
    row = [Ask.choice("target", names), Ask.number("amount", 0, most, unit="m")]
    return [Offer("bid", (Ask.rows("bids", row, 1, len(names)),))]


def legal_bids(table: Table, seat: Seat, move: BidList) -> dict[Seat, int]:
    """In the order listed, each cut down to the bidder's cash."""
    barred = table.barred(seat)
    cash = table.player_at[seat].spendable
    legal: dict[Seat, int] = {}
    for bid in move.bids:
        if bid.target not in barred and bid.target not in legal:
            legal[bid.target] = bid.amount if bid.amount <= cash else cash
    return legal


def remark_on_list(table: Table, seat: Seat, move: BidList) -> None:
    legal = legal_bids(table, seat, move)
    remarks = _remarks_on_bids(table, seat, move, legal)
    if legal and not any(bid.amount for bid in move.bids):
        remarks.append(say.AllZero())
    advised = table.advised(seat)
    if len(legal) < advised:
        remarks.append(say.ShortList(len(legal), advised) if legal else say.NothingLeft())
    for remark in remarks:
        table.tell(seat, remark, "Bid lists")


def _remarks_on_bids(
    table: Table, seat: Seat, move: BidList, legal: dict[Seat, int]
) -> list[Receipt]:
    """Why each bid that was struck or capped did not stand as it was sent."""
    remarks: list[Receipt] = []
    seen = set()
    for bid in move.bids:
        if bid.target not in legal:
            remarks.append(_why_barred(table, seat, bid.target))
        elif bid.target in seen:
            remarks.append(say.StruckRepeat(bid.target))
        elif bid.amount > legal[bid.target]:
            remarks.append(say.Capped(bid.target, legal[bid.target]))
        seen.add(bid.target)
    return remarks


def _why_barred(table: Table, seat: Seat, target: Seat) -> Receipt:
    if target == seat:
        return say.StruckSelf()
    return say.StruckRemoved(target) if target in table.out else say.StruckLastTarget(target)
