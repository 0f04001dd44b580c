"""The next thing for the dealer to do."""

from dealer.cli.quoting import quoted
from dealer.front.dealer import Dealer

_A_NEWCOMER = "NAME"


def next_step(dealer: Dealer, ledger: str) -> str:
    return f"Next: {_next_step(dealer, quoted(ledger))}."


def _next_step(dealer: Dealer, ledger: str) -> str:
    now = dealer.situation()
    resolve = f"`dealer resolve {ledger}`"
    if dealer.is_players_copy():
        return f"check a code with `dealer verify {ledger} --code CODE`"
    if now.read_only:
        return f"put the game back as it was, or go on with `dealer accept {ledger}`"
    if now.held:
        return f"settle what is held ({now.held}) with `dealer review {ledger}`"
    if dealer.is_season() and not now.over:
        running = dealer.unsettled_matches()
        if running:
            return f"when it is over, `dealer season settle {ledger} {quoted(running[0])}`"
        return f"open a match with `dealer new MATCH --game GAME --season {ledger}`"
    if now.over:
        return f"make the page that reveals it all, with `dealer report {ledger} --out report.html`"
    if now.takes_newcomers:
        words = next((offer["words"] for offer in dealer.offers(_A_NEWCOMER)), "TEXT")
        submit = f"`dealer submit {ledger} {_A_NEWCOMER} {quoted(words)}`"
        return f"log each newcomer with {submit}, then {resolve} to start"
    if not now.to_move:
        why = "since every move is in" if now.simultaneous else "when play should go on"
        return f"{resolve}, {why}"
    if now.paused:
        return f"the clock is stopped. Log any moves, and start it with `dealer resume {ledger}`"
    if now.deadline_has_passed:
        return f"the deadline has passed. Log anything sent in time (with --at), then {resolve}"
    more = f" ({len(now.to_move)} players have yet to move)" if len(now.to_move) > 1 else ""
    return f'log a move with `dealer submit {ledger} {quoted(now.to_move[0])} "TEXT"`{more}'
