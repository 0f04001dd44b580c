"""The command that plays a game, and shows what its dealer would type and paste."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any

from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.quoting import quoted
from dealer.cli.retyping import Retelling, as_typed
from dealer.cli.settings import setup_from
from dealer.errors import Misuse
from dealer.front.dealer import Dealer
from dealer.front.workshop import Workshop

Row = dict[str, Any]

DemoGame = Annotated[str | None, argument("GAME", "By default, the first in `dealer games`.")]

_MOST_MOVES_SHOWN = 8
_MOST_TURNS_SHOWN = 5
_WHAT_NEXT = """That game is in {path}. Try next:
  dealer explain {name} --round 1 --as {player}
  dealer web
  dealer new mygame --game {game} --players {players}
Add --full to see every entry and message of a demo."""


def demo(
    console: Console,
    game: DemoGame = None,
    full: Annotated[bool, flag("--full", "Show every entry and message.")] = False,
    ledger: Annotated[str | None, flag("--ledger", "Where to keep the game.", "LEDGER")] = None,
    seed: Annotated[str, flag("--seed", "Another seed plays another game.")] = "demo",
    preset: options.Preset = None,
    sets: options.Sets = None,
) -> None:
    """Play a game, showing what a dealer would type and paste.

    `dealer demo season` plays three matches to one winner.

    Example: dealer demo
    """
    retelling = Retelling(console, full=full)
    if game == "season":
        from dealer.cli.season_demo import demo_season

        if preset or sets:
            raise Misuse("The season's demo has its own settings. Leave out --preset and --set.")
        demo_season(retelling, ledger, seed)
        return
    dealer = Workshop(console.games).demo(game, setup_from(preset, None, sets), ledger, seed)
    rows = dealer.log()
    console.created(dealer.path, len(rows))
    name = quoted(ledger or dealer.path.stem)
    if not console.json:
        _retell(retelling, dealer, rows, name)
    status = dealer.status()
    players = list(status["players"])
    advice = _WHAT_NEXT.format(
        path=dealer.path,
        name=name,
        player=quoted(players[0]),
        game=quoted(game or status["game"]),
        players=quoted(",".join(players)),
    )
    data = {"ledger": str(dealer.path), "entries": len(rows), "winners": status["winners"]}
    console.reply(data, last_word=advice)


def _retell(retelling: Retelling, dealer: Dealer, rows: list[Row], name: str) -> None:
    shown = rows if retelling.full else _one_round_and_the_end(dealer, rows)
    has_shown_a_receipt = False
    previous = 0
    for row in shown:
        retelling.skip(row["seq"] - previous - 1, name)
        previous = row["seq"]
        messages = dealer.messages(entry=row["seq"])
        is_receipt = any(message.receipt for message in messages)
        is_an_end = row is rows[0] or row is rows[-1]
        pms = 0 if is_an_end or (is_receipt and has_shown_a_receipt) else 1
        has_shown_a_receipt |= is_receipt
        retelling.show(as_typed(dealer, row, name), messages, pms=pms)


def _one_round_and_the_end(dealer: Dealer, rows: list[Row]) -> Sequence[Row]:
    opening, *played, last = rows
    if not dealer.situation().simultaneous:
        return [opening, *played[:_MOST_TURNS_SHOWN], last]
    moves = list(takewhile(lambda row: row["event"] != "resolved", played))
    return [opening, *moves[:_MOST_MOVES_SHOWN], *played[len(moves) :][:1], last]
