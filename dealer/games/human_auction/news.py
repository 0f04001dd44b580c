"""What you are told: a round's results, your holdings, and what to send next."""

from collections.abc import Collection, Mapping, Sequence

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.state import Table
from dealer.kit import Prompt, Seat


def tell_results(
    table: Table,
    senders: Collection[Seat],
    bidders: Collection[Seat],
    inactive: Sequence[Seat],
    received: Mapping[Seat, int],
) -> None:
    """All but the wins, which are told as they are awarded."""
    for seat in table.seats:
        if seat in inactive:
            _tell_inactive(table, seat, silent=seat not in senders)
        elif seat in bidders and seat not in table.wins:
            table.tell(seat, say.Lost(), "Winning a Target")
        elif seat not in bidders and table.is_spared(seat):
            table.tell(seat, say.Spared(), "Leaving the game")
        elif seat not in bidders and seat not in table.out:
            table.tell(seat, say.Excused(), "Inactivity")
        if seat in received:
            table.tell(seat, say.Paid(received[seat]), "Payment")
    ended = say.RoundEnded(
        round=table.round,
        inactive=tuple(inactive),
        all_active=not inactive,
        penalty=table.settings.inactivity_points,
        removed=_removed(table, inactive),
    )
    table.announce(ended, "Inactivity")


def _tell_inactive(table: Table, seat: Seat, *, silent: bool) -> None:
    inactive = say.Inactive(
        silent=silent,
        no_target=not silent,
        penalty=table.settings.inactivity_points,
        count=table.player_at[seat].inactivity,
        limit=table.settings.inactivity_limit,
    )
    table.tell(seat, inactive, "Inactivity")


def see_off_removed(table: Table, inactive: Sequence[Seat]) -> None:
    for seat in _removed(table, inactive):
        tell_holdings(table, seat)
        table.tell(seat, say.Removed(), "Inactivity")


def _removed(table: Table, inactive: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(seat for seat in inactive if seat in table.out)


def tell_holdings(table: Table, seat: Seat) -> None:
    player = table.player_at[seat]
    certificates = tuple(table.certificates(seat))
    held = say.Holdings(player.cash, player.points, certificates, player.bank, player.inactivity)
    table.tell(seat, held, "What you are told")


def ask_for_lists(table: Table) -> None:
    table.announce(say.BiddingOpen(table.round, table.settings.rounds), "Bid lists")
    for seat in table.living:
        tell_holdings(table, seat)
        ask_for_list(table, seat)


def ask_for_list(table: Table, seat: Seat) -> None:
    request = request_to(table, seat)
    table.tell(seat, request, "Inactivity" if isinstance(request, say.SitOut) else "List sizes")


def request_to(table: Table, seat: Seat) -> Prompt:
    if advised := table.advised(seat):
        return say.SendList(table.round, advised, table.wins.get(seat))
    return say.SitOut(table.round)
