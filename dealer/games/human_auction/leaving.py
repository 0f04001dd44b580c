"""Leaving the game: what a removal does to the round that is open."""

from collections.abc import Mapping, Sequence

from dealer.games.human_auction import facts as say
from dealer.games.human_auction import news, pools
from dealer.games.human_auction.lists import legal_bids
from dealer.games.human_auction.moves import BidList
from dealer.games.human_auction.table import Table
from dealer.kit import Prompt, Seat


def remove(table: Table, seat: Seat) -> None:
    requests = {other: news.request_to(table, other) for other in table.living}
    bidders = _bidders_on(table, seat)
    table.out.add(seat)
    table.moves.pop(seat, None)
    table.tell(seat, say.Removed(), "Leaving the game")
    if not table.living:
        table.finish()
    elif table.phase == "bidding" and len(table.living) < 2:
        _abandon_round(table)
    elif table.phase == "bidding":
        _waive_if_one_pool_remains(table)
        _strike_from_lists(table, seat, bidders)
        _repeat_changed_requests(table, requests)


def _bidders_on(table: Table, target: Seat) -> list[Seat]:
    return [
        seat
        for seat, move in table.moves.items()
        if isinstance(move, BidList) and target in legal_bids(table, seat, move)
    ]


def _abandon_round(table: Table) -> None:
    table.moves = {}
    table.sent = {}
    table.phase = "buying"
    if table.waiver:
        pools.announce_sizes(table)  # The last post said that the test was waived.
    table.prompt()


def _waive_if_one_pool_remains(table: Table) -> None:
    if not table.waiver and pools.earn_waiver(table):
        table.waiver = True
        pools.announce_sizes(table)


def _strike_from_lists(table: Table, target: Seat, bidders: Sequence[Seat]) -> None:
    table.cut_short.update(bidders)
    for seat in bidders:
        table.tell(seat, say.NameRemoved(target), "Leaving the game")


def _repeat_changed_requests(table: Table, before: Mapping[Seat, Prompt]) -> None:
    for seat in table.living:
        if news.request_to(table, seat) != before[seat]:
            news.ask_for_list(table, seat)
