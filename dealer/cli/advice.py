"""The next thing for the dealer to do."""

from dealer.cli.console import quoted
from dealer.engine.replay import Replay
from dealer.intake.times import now


def next_step(replay: Replay, ledger: str) -> str:
    game, name = replay.game, quoted(ledger)
    if game.over:
        return f"Next: make the page that reveals it all, with `dealer report {name} --out report.html`."
    waiting = [replay.roster.name(seat) for seat in game.to_move()]
    if game.phase == "lobby":
        return f'Next: log each join with `dealer submit {name} NAME "join game"`, then `dealer resolve {name}` to start.'
    if not waiting:
        why = "since every move is in" if game.simultaneous else "when play should go on"
        return f"Next: `dealer resolve {name}`, {why}."
    if replay.clock.has_passed(now()):
        return f"Next: the deadline has passed. Log anything sent in time (with --at), then `dealer resolve {name}`."
    more = f" ({len(waiting)} players have yet to move)" if len(waiting) > 1 else ""
    return f'Next: log a move with `dealer submit {name} {quoted(waiting[0])} "TEXT"`{more}.'
