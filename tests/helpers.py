import itertools
import os
from copy import copy
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from dealer.catalogue.game_settings import Setup
from dealer.catalogue.listing import example_players
from dealer.catalogue.python_games import built_in
from dealer.catalogue.search import Catalogue
from dealer.checking.playthrough import Playthrough
from dealer.store.ledger_store import LedgerStore

ROOT = Path(__file__).parent.parent
GAMES = [name for name in built_in() if name != "manual"]  # Those that have rules.
START = "2026-03-01T18:00:00Z"
SOON = "2026-03-01T19:00:00Z"
PROBES = ["Cleo 999m", "99", "max 99", "play z", "5 5 5", "use Tin Crown", "peek round 1 item 1"]
_numbers = itertools.count()


def deal(game, players=4, *, seed="test", preset=None, **settings):
    names = example_players(players) if isinstance(players, int) else players
    return Dealer.new(
        f"game{next(_numbers)}", game, names, settings=settings, preset=preset, seed=seed, at=START
    )


def play(dealer, *lines):
    """Each line is `Name: text`, `resolve` or `force`. Returns the last outcome."""
    for line in lines:
        name, _, text = line.partition(": ")
        outcome = (
            dealer.submit(name, text, at=SOON)
            if text
            else dealer.resolve(force=line == "force", at=SOON)
        )
    return outcome


def told(outcome, to=None):
    return "\n".join(message.text for message in outcome.messages if message.to == to)


def field(dealer, name):
    return [player[name] for player in dealer.status()["players"].values()]


def everything_seen_by(dealer, name):
    """Every text that the program would ever hand this player."""
    seen = [
        message.text for message in dealer.messages(everything=True) if message.to in (None, name)
    ]
    seen += [message.text for message in dealer.remind(at=SOON) if message.to == name]
    for number in range(1, dealer.status()["round"] + 1):
        seen += dealer.explain(round=number, as_player=name)
    view = dealer.view(name)
    return [
        *seen,
        view.summary(),
        *refusals_for(dealer, name),
        view.status,
        dealer.report(as_player=name),
        dealer.report(public=True),
    ]


def refusals_for(dealer, name):
    """What this player is answered on trying moves, most of which are not allowed."""
    for text in PROBES:
        try:
            outcome = dealer.submit(name, text, at=SOON, dry_run=True)
        except Refusal as refusal:
            yield str(refusal)
        else:
            # A move that is accepted may end the lot, and so rightly reveal something.
            yield outcome.move


def twins(game, one, other, players=4, settings=({}, {})):
    """Two games that differ only in their lines, or their settings."""
    pair = [deal(game, players, proofs=False, **own) for own in settings]
    for dealer, lines in zip(pair, (one, other), strict=True):
        if lines:
            play(dealer, *lines)
    return pair


def who_can_tell(pair):
    return [
        name
        for name in pair[0].status()["players"]
        if everything_seen_by(pair[0], name) != everything_seen_by(pair[1], name)
    ]


def playthrough(game, seed, players=None, preset=None, **settings):
    listing = Catalogue().named(game)
    names = example_players(players or listing.usual_players)
    return Playthrough(
        listing, names, Setup(preset, None, settings).settings(listing, names), str(seed)
    )


def write(entries, name=None):
    """A Dealer on a new ledger that holds these entries."""
    dealer = Dealer(name or f"game{next(_numbers)}")
    store = LedgerStore(dealer.path, Catalogue())
    with store.creating(store.catalogue.named(entries[0].game), copy(entries[0])):
        for entry in entries[1:]:
            store.add(copy(entry))
    return dealer


def random_ledger(game, seed, length=60, **settings):
    steps = playthrough(game, seed, **settings)
    list(itertools.islice(steps.steps(), length))
    return write(steps.history.entries)


def history_of(dealer):
    return dealer.session.store.history


def append(dealer, text):
    with dealer.path.open("a", encoding="utf-8") as file:
        file.write(text)


def shown(reply, wanted):
    """The reply cut down to the fields that are wanted."""
    if isinstance(reply, dict) and isinstance(wanted, dict):
        return {key: shown(reply.get(key, "missing"), value) for key, value in wanted.items()}
    return reply


# For a slow test of something that a quicker one also touches.
only_in_ci = pytest.mark.skipif(
    not os.environ.get("DEALER_THOROUGH"), reason="Set DEALER_THOROUGH=1."
)


def a_share_of(cases, one_in):
    """Every few of a test's many like cases, or all of them in CI."""
    return list(cases)[:: how_many(one_in, 1)]


def how_many(usually, thoroughly):
    """Of a test's random cases. CI plays more than a contributor has time for."""
    return thoroughly if os.environ.get("DEALER_THOROUGH") else usually
