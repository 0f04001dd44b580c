"""Open a season and its matches, play them to the end, and settle them."""

from contextlib import suppress
from datetime import timedelta

from dealer import Dealer
from tests.season_simulation.games import ALMS, GAMES, TOLL_ROAD, TollRoad
from tests.season_simulation.model import Season
from tests.season_simulation.operations.inbox import new_move, submit
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import MINUTE, Ledger, Refused, Violation, expect, need, pick

MEMBERS = ["Ada", "Boris", "Cleo", "Dmitri"]
MATCH_NAMES = ["heat", "duel", "semi", "final", "extra", "spare"]


def open_season(world, rng):
    world.wait(MINUTE)
    holdings = {}
    lines = ["Player,gold,bank,garnets"]
    for seat in MEMBERS:
        gold = world.markers.balance(seat, "gold")
        bank = world.markers.balance(seat, "bank")
        holdings[seat] = {"gold": gold, "bank": bank, "garnets": 10}
        lines.append(f"{seat},{gold},{bank}m,10")
        world.seats_of[seat].add(seat)
    roster = world.scratch("roster.csv")
    roster.write_text("\n".join(lines), encoding="utf-8")
    opening = world.event("open", value=holdings)
    season = world.season = Ledger(world.free_path(["spring"]), Season, [opening])
    world.call(season.dealer.open_season, roster=roster, public=["garnets"], at=world.now)
    if rng.random() < 0.8:
        world.wait(MINUTE)
        _open_match(world, rng, rng.choice(GAMES))


def game_file(world, text):
    title = text.splitlines()[0].removeprefix("title: ")
    path = world.scratch(f"{title.lower().replace(' ', '-')}.yaml")
    path.write_text(text, encoding="utf-8")
    return path


@operation(1.5, basic=True)
def open_match(world, rng):
    need(len(world.running) < 2 and len(world.matches) < 3)
    _open_match(world, rng, rng.choice(GAMES))


@operation(0.3)
def open_indiscreet_match(world, rng):
    """Its game file would show a private account to everyone."""
    need(len(world.matches) < 3)
    text = ALMS.replace("seen: private", "seen: public")
    path = world.free_path(MATCH_NAMES)
    game = str(game_file(world, text))
    match = world.call(Dealer.new, path, game, season=world.season.dealer, may_refuse=True)
    world.search_messages(match.unsent())
    raise Violation("secrecy: a game that shows a private account is opened", path.name)


def _open_match(world, rng, rules):
    season = world.season
    size = rng.choice(rules.sizes)
    need(len(season.truth.living) >= size)
    seats = rng.sample(season.truth.living, size)
    loan = {
        seat: {name: season.truth.spare(seat, name) for name in rules.borrows} for seat in seats
    }
    path = world.free_path(MATCH_NAMES)
    has_proofs = rng.random() < 0.3
    dealer = world.call(
        Dealer.new,
        path,
        rules.game or str(game_file(world, rules.file)),
        [season.truth.names[seat] for seat in seats],
        settings=rules.settings | {"proofs": has_proofs},
        season=season.dealer,
        at=world.now,
    )
    opening = world.event("open", value={seat: loan[seat] | rules.start for seat in seats})
    ids = [world.event("discord_id", seat) for seat in seats if seat in season.truth.with_id]
    match = Ledger(path, rules, [opening, *ids])
    match.dealer = dealer
    match.has_proofs = has_proofs
    world.matches.append(match)
    season.record(world.event("lend", value=(match.key, loan)))


@operation(4, basic=True)
def resolve(world, rng):
    match = pick(rng, world.sealed)
    need(match.truth.moves_in_round() or rng.random() < 0.2)
    close_round(world, match)


@operation(1.5, basic=True)
def play_out(world, rng):
    """Hurry a match to its end, so that a short season has time for what comes afterwards."""
    match = pick(rng, world.running)
    while not match.truth.over:
        submit(world, match, new_move(world, rng, match, world.now))
        world.wait(5 * MINUTE)
        if match.truth.is_sealed:
            close_round(world, match)
            world.wait(5 * MINUTE)


def close_round(world, match):
    truth = match.truth
    if truth.held_moves():
        with suppress(Refused):
            world.call(match.dealer.resolve, force=True, at=world.now, may_refuse=["held"])
            raise Violation("messages: a round went past a held move", truth.held_moves()[0].words)
    outcome = world.insist("held", match.dealer.resolve, force=True, at=world.now)
    match.record(world.event("resolve"), outcome.seq)
    match.play_orders()


@operation(1)
def finish(world, rng):
    match = pick(rng, world.running)
    winner = pick(rng, match.truth.living)
    if rng.random() < 0.5:
        event = world.event("finish", value=[winner])
        world.log(match, event, match.dealer.finish, winners=[match.names[winner]])
    else:
        world.log(match, world.event("finish"), match.dealer.finish)


@operation(2)
def revise(world, rng):
    match = pick(rng, [match for match in world.running if match.rules is TollRoad])
    terms = match.truth.terms | {rng.choice(["price", "toll"]): rng.choice([2, 3])}
    need(terms != match.truth.terms)
    file = game_file(world, TOLL_ROAD % terms)
    event = world.event("revise", value=terms)
    world.log(match, event, match.dealer.revise, file, may_refuse=True)


@operation(7, basic=True)
def settle_match(world, rng):
    match = pick(rng, [match for match in world.matches if match.truth.over])
    is_posted = world.season.truth.posted.get(match.key) == match.truth.gains()
    need(not is_posted or rng.random() < 0.2)
    settle(world, world.season, match)
    match.settled_from = match.settled_from or (match.path.read_bytes(), match.truth.gains())


def settle(world, season, match):
    """Settle a finished match, in the season or in a co-host's copy of it."""
    key = match.key
    lacks_what_was_settled = match.has_lost_an_entry and key in season.truth.posted
    result = world.call(
        season.dealer.settle_match, match.dealer, at=world.now, may_refuse=lacks_what_was_settled
    )
    event = world.event("settle", value=(key, match.truth.gains()))
    if result.outcome:
        world.search_messages(result.outcome.messages)
        season.record(event, result.outcome.seq)
    else:
        expect("money: nothing was settled", season.truth.posted.get(key), event.value[1])
    won = match.dealer.status()["winners"]
    members = season.names
    winners = {members[seat] for seat, name in match.names.items() if name in won}
    expect("seats: whom the season names as winners", set(result.winners), winners)


@operation(0.5)
def settle_too_soon(world, rng):
    match = pick(rng, world.running)
    world.call(world.season.dealer.settle_match, match.dealer, at=world.now, may_refuse=True)


@operation(4, basic=True)
def settle_from_old_copy(world, rng):
    """The copy lacks a correction that the season has posted, so it must change nothing."""
    match = pick(rng, [match for match in world.matches if match.settled_from])
    data, gains = match.settled_from
    need(world.season.truth.posted.get(match.key) == match.truth.gains() != gains)
    copy = world.scratch(match.path.name)
    copy.write_bytes(data)
    world.call(world.season.dealer.settle_match, Dealer(copy), at=world.now, may_refuse=True)


@operation(0.7)
def let_days_pass(world, rng):
    world.story.append("Four days pass.")
    world.wait(timedelta(days=4))
