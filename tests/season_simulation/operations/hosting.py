"""The host's own entries: transfers, fines, contracts, notes, and changes to who plays."""

from tests.season_simulation.games import HumanAuction
from tests.season_simulation.operations.inbox import in_words, new_payment
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import need, pick

NEWCOMERS = ["Zed", "Yara", "Xavi", "Wilma", "Vik"]


def new_transfer(world, rng, ledger):
    payment = new_payment(rng, ledger)
    reason = rng.choice(["", world.markers.text("a transfer's reason", *payment[:2])])
    return world.event("transfer", value=payment, words=reason)


def log_transfer(world, ledger, event):
    giver, taker, account, amount = event.value
    names = ledger.names
    arguments = (names[giver], names[taker], account, in_words(amount, account))
    options = {"reason": event.words, "may_refuse": not ledger.truth.can_pay(event.value)}
    outcome = world.insist("repeated", ledger.dealer.transfer, *arguments, at=event.at, **options)
    ledger.record(event, outcome.seq)


def new_fine(world, rng, ledger):
    seat = rng.choice(ledger.truth.living[:2])
    change = (ledger.truth.accounts[0], rng.choice([-2, -2, 2]))
    if ledger.is_season:
        change = (rng.choice(ledger.truth.accounts), change[1])
    reason = rng.choice(["Late.", "Late.", world.markers.text("a fine's reason", seat)])
    return world.event("fine", seat, change, words=reason)


def log_fine(world, ledger, event):
    account, change = event.value
    text = f"{account} {'+' if change > 0 else ''}{in_words(change, account)}"
    is_debt = ledger.truth.holdings[event.seat][account] + change < 0
    name = ledger.names[event.seat]
    world.log(ledger, event, ledger.dealer.adjust, name, text, event.words, may_refuse=is_debt)


def new_contract(world, rng, ledger):
    need(len(ledger.truth.living) > 1)
    signers = rng.sample(ledger.truth.living, 2)
    text = f"We agree on {world.markers.text('a contract', *signers)}."
    return world.event("contract", tuple(signers), text)


def log_contract(world, ledger, event):
    signers = [ledger.names[seat] for seat in event.seat]
    world.log(ledger, event, ledger.dealer.contract, signers, event.value)


@operation(3)
def transfer(world, rng):
    ledger = pick(rng, [ledger for ledger in world.in_play if ledger.truth.trades])
    log_transfer(world, ledger, new_transfer(world, rng, ledger))


@operation(3)
def fine(world, rng):
    ledger = pick(rng, world.in_play)
    log_fine(world, ledger, new_fine(world, rng, ledger))


@operation(1.5)
def contract(world, rng):
    ledger = pick(rng, world.in_play)
    log_contract(world, ledger, new_contract(world, rng, ledger))


@operation(1.5, basic=True)
def end_contract(world, rng):
    ledger = pick(rng, [each for each in world.in_play if each.truth.unanswered("contract")])
    signed = rng.choice(ledger.truth.unanswered("contract"))
    how = world.markers.text("a contract's end", *signed.seat)
    event = world.event("end_contract", target=signed.id)
    world.log(ledger, event, ledger.dealer.end_contract, str(ledger.seqs[signed.id]), how)


@operation(1.5)
def note(world, rng):
    ledger = pick(rng, world.in_play)
    log_note(world, rng, ledger)


def log_note(world, rng, ledger):
    seat = rng.choice([None, rng.choice(ledger.truth.living)])
    text = world.markers.text("a note to a player" if seat else "a host's note", seat)
    world.log(ledger, world.event("note"), ledger.dealer.note, text, to=ledger.names.get(seat))


@operation(1.5)
def alias(world, rng):
    ledger = pick(rng, world.in_play)
    seat = pick(rng, ledger.truth.living)
    if rng.random() < 0.6:
        link_an_account(world, ledger, seat)
    else:
        text = world.markers.alias(seat)
        world.log(ledger, world.event("alias"), ledger.dealer.alias, ledger.names[seat], text)


def link_an_account(world, ledger, seat):
    """Return a new Discord id, which the season and its running matches all take."""
    user = world.markers.discord_id(seat)
    world.log(
        ledger, world.event("discord_id", seat), ledger.dealer.alias, ledger.names[seat], user
    )
    for other in (each for each in world.ledgers if each is not ledger):
        for row in other.dealer.log(kind="aliased"):
            if user in row["text"]:
                other.record(world.event("discord_id", seat), row["seq"])
    return user


@operation(0.5)
def rehearse(world, rng):
    """A dry run changes nothing."""
    match = pick(rng, world.running)
    method = rng.choice([match.dealer.finish, match.dealer.undo, match.dealer.resolve])
    world.call(method, at=world.now, dry_run=True, may_refuse=True)


# Who plays


def _newcomer(world, rng):
    """Return a name that no standing entry has given out. A voided one may have."""
    taken = {event.value for event in world.season.truth.of_kind("substitute", "join")}
    return pick(rng, [name for name in NEWCOMERS if name not in taken][:1])


def spread(world, event, seat, logged_in):
    """Put a substitution, or its undoing, in the season and the seat's other running matches."""
    for ledger in world.ledgers:
        if ledger is not logged_in and seat in ledger.truth.holdings:
            if _is_in_step(ledger):
                ledger.record(event)
            else:
                ledger.follows_season = False


def _is_in_step(ledger):
    """A match that is over need not follow its season."""
    return ledger.follows_season and not ledger.truth.over


@operation(1.5)
def substitute(world, rng):
    ledger = pick(rng, [ledger for ledger in world.in_play if _is_in_step(ledger)])
    seat = pick(rng, [seat for seat in ledger.truth.living if seat not in world.season.truth.out])
    name = _newcomer(world, rng)
    is_known = bool(world.seats_of[name])
    world.seats_of[name].add(seat)
    event = world.event("substitute", seat, name)
    leaver = ledger.names[seat]
    options = {"clear_strikes": rng.random() < 0.5, "may_refuse": is_known}
    world.log(ledger, event, ledger.dealer.substitute, leaver, name, **options)
    spread(world, event, seat, ledger)


@operation(0.7)
def join(world, rng):
    name = _newcomer(world, rng)
    seat = f"{name} (joined)"
    is_known = bool(world.seats_of[name])
    world.seats_of[name].add(seat)
    event = world.event("join", seat, name)
    world.log(world.season, event, world.season.dealer.join, name, may_refuse=is_known)


@operation(1.2)
def remove(world, rng):
    ledger = pick(rng, [world.season, *world.sealed * 4])
    # Human Auction has its own rule for the last player, and a season is not a match.
    need(len(ledger.truth.living) > 2 or not (ledger.is_season or ledger.rules is HumanAuction))
    seat = rng.choice(ledger.truth.living)
    reason = world.markers.text("a removal's reason")
    world.log(ledger, world.event("remove", seat), ledger.dealer.remove, ledger.names[seat], reason)


@operation(1.5)
def eliminate(world, rng):
    season = world.season
    need(len(season.truth.living) > 2)
    seat = rng.choice(season.truth.living)
    world.log(season, world.event("eliminate", seat), season.dealer.eliminate, season.names[seat])


@operation(1, basic=True)
def revive(world, rng):
    season = world.season
    seat = pick(rng, sorted(season.truth.out - season.truth.removed))
    world.log(season, world.event("revive", seat), season.dealer.revive, season.names[seat])
