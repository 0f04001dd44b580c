"""The notices to players: a round's results, their holdings, and what to send next."""

from collections.abc import Collection, Mapping, Sequence

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.state import HumanAuctionState
from dealer.kit import Prompt, Seat


def tell_results(
    game: HumanAuctionState,
    senders: Collection[Seat],
    bidders: Collection[Seat],
    inactive: Sequence[Seat],
    received: Mapping[Seat, int],
) -> None:
    """Tell each player how their round went, and announce who was inactive.

    Wins are left out, since they are told as they are awarded.
    """
    for seat in game.seats:
        if seat in inactive:
            _tell_inactive(game, seat, silent=seat not in senders)
        elif seat in bidders and seat not in game.wins:
            game.tell(seat, say.Lost(), "Winning a Target")
        elif seat not in bidders and game.is_spared(seat):
            game.tell(seat, say.Spared(), "Leaving the game")
        elif seat not in bidders and seat not in game.out:
            game.tell(seat, say.Excused(), "Inactivity")
        if seat in received:
            game.tell(seat, say.Paid(received[seat]), "Payment")
    ended = say.RoundEnded(
        round=game.round,
        inactive=tuple(inactive),
        all_active=not inactive,
        penalty=game.settings.inactivity_points,
        removed=_removed(game, inactive),
    )
    game.announce(ended, "Inactivity")


def _tell_inactive(game: HumanAuctionState, seat: Seat, *, silent: bool) -> None:
    inactive = say.Inactive(
        silent=silent,
        no_target=not silent,
        penalty=game.settings.inactivity_points,
        count=game.player_at[seat].inactivity,
        limit=game.settings.inactivity_limit,
    )
    game.tell(seat, inactive, "Inactivity")


def tell_removed(game: HumanAuctionState, inactive: Sequence[Seat]) -> None:
    """Give each player whom inactivity has just removed their last holdings, and say so."""
    for seat in _removed(game, inactive):
        tell_holdings(game, seat)
        game.tell(seat, say.Removed(), "Inactivity")


def _removed(game: HumanAuctionState, inactive: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(seat for seat in inactive if seat in game.out)


def tell_holdings(game: HumanAuctionState, seat: Seat) -> None:
    """Tell a player their own cash, points, Certificates, bank and inactivity."""
    player = game.player_at[seat]
    certificates = tuple(game.certificates(seat))
    held = say.Holdings(player.cash, player.points, certificates, player.bank, player.inactivity)
    game.tell(seat, held, "What you are told")


def ask_for_lists(game: HumanAuctionState) -> None:
    """Announce that a round is open, and ask each remaining player for a list."""
    game.announce(say.BiddingOpen(game.round, game.settings.rounds), "Bid lists")
    for seat in game.living:
        tell_holdings(game, seat)
        ask_for_list(game, seat)


def ask_for_list(game: HumanAuctionState, seat: Seat) -> None:
    """Send a player the prompt from `request_to`."""
    request = request_to(game, seat)
    game.tell(seat, request, "Inactivity" if isinstance(request, say.SitOut) else "List sizes")


def request_to(game: HumanAuctionState, seat: Seat) -> Prompt:
    """Return a player's prompt: the size of list advised, or that they sit this round out."""
    if advised := game.advised(seat):
        return say.SendList(game.round, advised, game.wins.get(seat))
    return say.SitOut(game.round)
