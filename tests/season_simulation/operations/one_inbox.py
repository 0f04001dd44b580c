"""A season's one inbox: mixed exports, questions, late moves and players' own contracts."""

from dataclasses import replace
from datetime import timedelta

from tests.season_simulation.games import Numfield
from tests.season_simulation.operations import inbox
from tests.season_simulation.operations.hosting import log_transfer, new_contract, new_transfer
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import MINUTE, expect, need, pick


def _landed_in(world, named, outcome):
    return next(each for each in world.ledgers if each.path == (outcome.ledger or named.path))


@operation(4)
def import_for_the_season(world, rng):
    """One export has moves and terms. Each counts once, wherever it is imported afterwards."""
    season = world.season
    need(not world.has_reopened_match and all(match.follows_season for match in world.running))
    match = pick(rng, world.sealed)
    times = sorted(world.time_between(rng, world.previous, world.now) for _ in range(3))
    # A move that may be too late for a match that has just ended is held, so none is sent.
    # If its round was cut short, that lasts until the deadline.
    recent = (
        each
        for each in world.matches
        if world.now - each.journal[-1].at < 150 * MINUTE or each.dealer.log(kind="extended")
    )
    others = {*world.running, *recent} - {match}
    elsewhere = {seat for other in others for seat in other.truth.living}
    rows = []
    for at in times:
        if rng.random() < 0.6:
            move = inbox.new_move(world, rng, match, at)
            rows += [(match, move)] * (move.seat not in elsewhere | season.truth.removed)
        else:
            terms = inbox.new_terms(
                world, rng, season, at, inbox.new_payment(rng, season, ["garnets"])
            )
            rows += [(season, terms)] * inbox.is_affordable(season, terms)
    need(rows)
    for ledger, message in rows:
        need(not any(each.true_time for each in inbox.same_words(ledger, message)))
        inbox.need_no_doubt_about(ledger, [message])
    file = inbox.write_export(world, [message for _, message in rows])
    imported, messages = world.call(rng.choice([season, match]).dealer.import_files, [file])
    world.search_messages(messages)
    found = {row["at"]: row for row in imported.as_json()}
    held = []
    for ledger, message in rows:
        row = found[inbox.stamp(message.at)]
        expect("messages: the ledger that a row goes to", row["ledger"], ledger.path.stem)
        held.append(inbox.take_row(world, ledger, message, row["seq"]))
    if not any(held):
        world.call(rng.choice(world.ledgers).dealer.import_files, [file])


@operation(2)
def ask_a_question(world, rng):
    named = pick(rng, world.in_play)
    seat = pick(
        rng, [seat for seat in named.truth.living if seat not in world.season.truth.removed]
    )
    words = f"what does {world.markers.text('a question', seat)} mean?"
    outcome = world.call(named.dealer.submit, named.names[seat], words, keep=True, at=world.now)
    _landed_in(world, named, outcome).record(world.event("question", seat), outcome.seq)


@operation(2, basic=True)
def answer_a_question(world, rng):
    ledger = pick(rng, [each for each in world.ledgers if each.truth.unanswered("question")])
    asked = rng.choice(ledger.truth.unanswered("question"))
    event = world.event("reply", target=asked.id)
    seq = ledger.seqs[asked.id]
    how = rng.choice(["dismiss", "ruling", "reply"])
    if how == "dismiss":
        world.log(ledger, event, ledger.dealer.dismiss_question, seq)
    elif how == "ruling":
        world.log(ledger, event, ledger.dealer.reply, seq, "Ties go to the first.", public=True)
    else:
        text = world.markers.text("a reply", asked.seat)
        world.log(ledger, event, ledger.dealer.reply, seq, text, may_refuse=True)


@operation(1.5)
def sign_a_contract(world, rng):
    """Each signer sends it, to the season or to a match, and then the host confirms it."""
    season = world.season
    contract = new_contract(world, rng, season)
    for seat, other in (contract.seat, contract.seat[::-1]):
        matches = [
            each for each in world.running if each.follows_season and seat in each.truth.living
        ]
        dealer = rng.choice([season, *matches]).dealer
        words = f"Contract with {season.names[other]}: {contract.value}"
        world.wait(MINUTE)
        if seat == contract.seat[1] and rng.random() < 0.5:
            outcome = _say_yes(world, seat, words)
        else:
            outcome = world.call(dealer.submit, season.names[seat], words, at=world.now)
            season.record(world.event("signature"), outcome.seq)
    contract.at = world.now
    world.log(season, contract, season.dealer.confirm_contract, outcome.seq)


def _say_yes(world, seat, words):
    """A bare yes is held with the contract beside it, and the host takes it as that."""
    season = world.season
    held = world.event("held", seat=seat)
    world.log(season, held, season.dealer.submit, season.names[seat], "yes, fine", keep=True)
    row = next(each for each in season.dealer.held() if each["seq"] == season.seqs[held.id])
    expect("messages: a yes is shown its deal", (row["chat"], words in row["deals"]), (False, True))
    outcome = world.call(season.dealer.settle, row["seq"], None if row["suggestion"] else words)
    season.record(world.event("signature", target=held.id), outcome.seq)
    return outcome


@operation(1.5)
def miss_a_deadline(world, rng):
    """The deadline is brought forward, a move misses it, and the host may take it all the same."""
    match = pick(rng, [each for each in world.sealed if not each.copy])
    extend = match.dealer.extend
    world.log(match, world.event("deadline"), extend, world.now + timedelta(days=900))
    world.log(match, world.event("deadline"), extend, world.now + 2 * MINUTE)
    world.wait(5 * MINUTE)
    move = inbox.new_move(world, rng, match, world.now)
    held = replace(move, kind="held", id=world.event("held").id)
    world.log(match, held, match.dealer.submit, move.sender, move.words, keep=True)
    expect("messages: a late move is held", match.dealer.held()[-1]["late"], True)
    if rng.random() < 0.5:
        outcome = world.call(match.dealer.settle, match.seqs[held.id])
        match.record(replace(move, target=held.id), outcome.seq)
    world.log(match, world.event("deadline"), extend, world.now + timedelta(days=800))


@operation(1.5)
def repeat_the_hosts_transfer(world, rng):
    """Both players write in about a transfer that the host has entered. It is paid only once."""
    season = world.season
    need(not world.has_reopened_match and not season.truth.offers)
    paid = new_transfer(world, rng, season)
    need(paid.value.account == "garnets" and inbox.is_affordable(season, paid))
    log_transfer(world, season, paid)
    for _ in paid.value[:2]:
        world.wait(MINUTE)
        terms = inbox.new_terms(world, rng, season, world.now, paid.value)
        need((terms.seat, terms.value.other_than(terms.seat)) not in season.truth.offers)
        is_an_answer = bool(season.truth.offers)
        inbox.submit(world, season, terms)
        expect("money: the host's transfer is paid again", is_an_answer, False)


# A running game changes


@operation(1)
def open_an_account(world, rng):
    season = world.season
    need("tokens" not in season.truth.accounts and not season.copy)
    event = world.event("account", value={"tokens": 12})
    world.log(season, event, season.dealer.run, "season account", "tokens=12", public=True)


@operation(1.5)
def fine_several(world, rng):
    season = world.season
    need(len(season.truth.living) > 1)
    seats = rng.sample(season.truth.living, rng.randint(2, len(season.truth.living)))
    change, is_percent = rng.choice([(2, False), (-2, False), (-25, True)])
    names = ", ".join(season.names[seat] for seat in seats)
    text = f"garnets {change:+}{'%' * is_percent}"
    event = world.event("fine_several", value=(seats, change, is_percent))
    options = {"public": rng.random() < 0.5, "may_refuse": change == -2}
    world.log(season, event, season.dealer.adjust, names, text, "A tax.", **options)


@operation(0.7)
def eliminate_several(world, rng):
    season = world.season
    need(len(season.truth.living) > 3)
    seats = rng.sample(season.truth.living, 2)
    names = [season.names[seat] for seat in seats]
    world.log(season, world.event("eliminate_several", value=seats), season.dealer.eliminate, names)


@operation(1)
def set_rounds(world, rng):
    match = pick(rng, [each for each in world.running if each.rules is Numfield])
    rounds = pick(rng, {1, 2, 3} - {match.truth.rounds})
    # An order that a shorter game has refused stays refused, which the model does not know.
    need(match.truth.rounds > 1 or not match.truth.of_kind("order"))
    event = world.event("set_rounds", value=rounds)
    is_too_late = rounds < len(match.truth.opened)
    world.log(match, event, match.dealer.run, "set", f"rounds={rounds}", may_refuse=is_too_late)
