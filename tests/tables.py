"""A small season and its matches, for tests of what happens where features meet."""

import json
import re
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from dealer import Dealer
from tests.helpers import START, field

POT = """\
title: Pot
players: 2 to 8
rounds: 2
carry: [gold]
trades: [gold]
columns:
  gold: {start: 10, seen: private}
  points: {start: 0, seen: public}
round:
  - ask: Bid.
    for:
      bid: {number: 0 to gold, default: 0}
  - public:
      won: PLACE(bid, -seat) = 1
  - set:
      gold: gold - bid
      points: points + won
finish:
  - win: PLACE(points) = 1
"""


def day(number, hour=10, minute=0):
    return f"2026-03-{number:02} {hour:02}:{minute:02}"


def a_season(players=("Ada", "Boris"), name="s", **accounts):
    season = Dealer(name)
    season.open_season(players, accounts or {"gold": 100}, at=START)
    return season


def a_pot(season, name="m", players=(), text=POT, at=START):
    Path("pot.yaml").write_text(text, encoding="utf-8")
    return Dealer.new(name, "pot.yaml", players, season=season, at=at)


def gold(dealer):
    return field(dealer, "gold")


def copy_of(dealer, name="copy"):
    return Dealer(shutil.copy(dealer.path, dealer.path.with_stem(name)))


def recovered_after(dealer, old, new):
    """Damage the first line that matches, and return the ledger that is recovered from that."""
    text = dealer.path.read_text(encoding="utf-8")
    dealer.path.write_text(re.sub(old, new, text, count=1), encoding="utf-8")
    return Dealer(Dealer(dealer.path).recover(f"{dealer.path.stem}-recovered").path)


def send_all(dealer):
    dealer.mark_sent(dealer.unsent(stale_receipts=True))


def waiting_for(dealer, reader):
    """All that is unsent to a player, or to the public if that is None."""
    return "\n".join(each.text for each in dealer.unsent() if each.to == reader)


def imported(dealer, *rows, **options):
    """Import a sheet of (time, player, message), and return the outcome of each row."""
    lines = ["Time,Player,Message", *(f'{at},{player},"{text}"' for at, player, text in rows)]
    Path("inbox.csv").write_text("\n".join(lines), encoding="utf-8")
    return [row["outcome"] for row in dealer.import_files(["inbox.csv"], **options)[0].as_json()]


def discord_export(*messages, name="export.json"):
    """Write a DiscordChatExporter file. Each message is the arguments of `as_exported`."""

    def as_exported(number, player, at, text, edited=None):
        author = {"id": str(2 * 10**17 + sum(map(ord, player))), "name": player, "isBot": False}
        times = {"timestamp": f"{at}+00:00", "timestampEdited": edited and f"{edited}+00:00"}
        since_2015 = datetime.fromisoformat(at) - datetime(2015, 1, 1)  # As in a real id.
        identity = (since_2015 // timedelta(milliseconds=1) << 22) + number
        own = {"id": str(identity), "type": "Default", "content": text}
        return own | times | {"author": author}

    export = {"guild": {}, "channel": {}, "messages": [as_exported(*each) for each in messages]}
    Path(name).write_text(json.dumps(export), encoding="utf-8")
    return name
