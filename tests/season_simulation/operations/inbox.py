"""Players' messages, and every way in which they reach a ledger."""

import csv
from dataclasses import replace
from datetime import timedelta

from dealer.ledger.identity import ROUGH_TIME
from tests.season_simulation.games import Plate
from tests.season_simulation.model import Event, Payment
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import Violation, expect, need, pick

# Writing messages


def new_move(world, rng, match, at, seat=None):
    """Return a move, for the round that was open at that time."""
    truth = match.truth
    if seat is None:
        awaited = truth.waiting_for()
        is_anyone = truth.is_sealed and (not awaited or rng.random() < 0.4)
        seat = pick(rng, truth.living if is_anyone else awaited)
    names = match.names
    move = truth.choose(rng, seat, truth.round_at(at))
    words = truth.words(move, names)
    if rng.random() < 0.25:
        if seat not in world.signatures:
            world.signatures[seat] = world.markers.text("a move's own words", seat)
        words += f" thanks {world.signatures[seat]}"
    return Event("move", at, seat, move, names[seat], words)


def new_payment(rng, ledger, accounts=None):
    """Return one of few payments, so that like ones are common."""
    truth = ledger.truth
    seats = [seat for seat in truth.holdings if seat not in truth.removed]
    giver, taker = rng.sample(seats[: rng.choice([2, 2, 9])], 2)
    return Payment(giver, taker, pick(rng, accounts or truth.trades), rng.choice([2, 2, 2, 3]))


def in_words(amount, account):
    return f"{amount}m" if account in ("bank", "cash") else str(amount)


def new_terms(world, rng, ledger, at, payment=None):
    """Return one side of a transfer: often the answer to an offer that waits."""
    if payment is None and ledger.truth.offers and rng.random() < 0.7:
        (_, seat), payment = pick(rng, ledger.truth.offers.items())
    else:
        payment = payment or new_payment(rng, ledger)
        seat = rng.choice(payment[:2])
    # While terms between the two are held, the product holds what would pay older ones.
    held = (each.value for own in world.ledgers for each in own.truth.unanswered("held"))
    need(not any(isinstance(each, Payment) and {*each[:2]} == {*payment[:2]} for each in held))
    names = ledger.names
    sum_ = f"{in_words(payment.amount, payment.account)} {payment.account}"
    words = f"give {names[payment.taker]} {sum_}"
    if seat == payment.taker:
        words = f"accept {sum_} from {names[payment.giver]}"
    return Event("terms", at, seat, payment, names[seat], words)


def new_message(world, rng, ledger, at):
    if ledger.is_season or (ledger.truth.trades and rng.random() < 0.25):
        return new_terms(world, rng, ledger, at)
    return new_move(world, rng, ledger, at)


def take(ledger, message, seq):
    """Tell the model that the product has taken a message."""
    if message.kind == "terms":
        message.kind = ledger.truth.fate_of_terms(message)
    return ledger.record(message, seq)


def is_unpayable(ledger, message):
    return message.kind == "terms" and not ledger.truth.can_pay(message.value)


def same_words(ledger, message):
    """Return the earlier messages that have this one's sender and words."""
    key = (message.seat, message.words)
    as_logged_or_amended = [*ledger.journal, *ledger.truth.events]
    return [event for event in as_logged_or_amended if (event.seat, event.words) == key]


def time_in_round(world, rng, match):
    """Return a time in the open round, at which everyone had their present name."""
    changes = [each.at for each in world.season.journal if each.kind in ("substitute", "void")]
    return world.time_between(rng, max([match.truth.opened[-1], *changes]), world.now)


def _may_be_replaced(world, ledger, message):
    """Say whether a season's terms answer someone who has since sent terms to a match."""
    if message.kind != "terms" or not ledger.is_season:
        return False
    other = message.value.other_than(message.seat)
    sent = (each for match in world.matches for each in match.truth.talk)
    return (other, message.seat) in ledger.truth.offers and any(each.seat == other for each in sent)


def _may_be_dealt_with(world, ledger, message):
    """Return whether a transfer on these very terms is paid, or is offered in another ledger."""
    paid = (each for own in world.ledgers for each in own.truth.of_kind("transfer"))
    others = (own for own in world.ledgers if own.key != ledger.key)
    offered = (each for own in others for each in own.truth.offers.values())
    return message.value in (*(each.value for each in paid), *offered)


def submit(world, ledger, message):
    may_refuse = is_unpayable(ledger, message) or _may_be_replaced(world, ledger, message)
    if not may_refuse and _may_be_dealt_with(world, ledger, message):
        may_refuse = ["repeated"]
    outcome = world.call(
        ledger.dealer.submit,
        message.sender,
        message.words,
        at=message.at,
        may_refuse=may_refuse,
        sender=message.seat,
    )
    ledger.inbox.append(take(ledger, message, outcome.seq))


# One at a time


@operation(7, basic=True)
def move(world, rng):
    match = pick(rng, world.running)
    submit(world, match, new_move(world, rng, match, world.now))


@operation(2)
def move_logged_out_of_order(world, rng):
    match = pick(rng, world.sealed)
    message = new_move(world, rng, match, time_in_round(world, rng, match))
    need(not any(event.true_time for event in same_words(match, message)))
    submit(world, match, message)


@operation(3)
def action_comes_again(world, rng):
    """The host logs an action a second time, perhaps with its time or a meaning. It counts once."""
    match = pick(rng, [each for each in world.running if issubclass(each.rules, Plate)])
    played = match.truth.of_kind("move")
    action = pick(rng, [e for e in played if e.words and e.sender == match.names[e.seat]])
    given = {"at": action.at, "meaning": match.truth.words(action.value, match.names)}
    options = {name: value for name, value in given.items() if rng.random() < 0.5}
    world.call(match.dealer.submit, action.sender, action.words, may_refuse=True, **options)


@operation(1)
def withdraw(world, rng):
    match = pick(rng, world.sealed)
    seat, pending = pick(rng, match.truth.moves_in_round().items())
    # If a paste proved older than an earlier withdrawal, the product would rightly hold its row.
    earlier = [each.at for each in match.truth.of_kind("withdraw") if each.seat == seat]
    need(not (pending.true_time and any(pending.true_time < at for at in earlier)))
    world.log(match, world.event("withdraw", seat), match.dealer.withdraw, match.names[seat])


@operation(5)
def offer(world, rng):
    ledger = pick(rng, [ledger for ledger in world.in_play if ledger.truth.trades])
    submit(world, ledger, new_terms(world, rng, ledger, world.now))


@operation(2)
def offer_logged_out_of_order(world, rng):
    """Terms that were overlooked count from when they were sent, unless they are refused."""
    season = world.season
    changes = (
        "open",
        "substitute",
        "eliminate",
        "eliminate_several",
        "remove",
        "revive",
        "join",
        "void",
    )
    since = max(each.at for each in season.journal if each.kind in changes)
    message = new_terms(world, rng, season, world.time_between(rng, since, world.now))
    need(not any(event.true_time for event in same_words(season, message)))
    arguments = (season.dealer.submit, message.sender, message.words)
    outcome = world.call(*arguments, at=message.at, may_refuse=True, sender=message.seat)
    season.inbox.append(take(season, message, outcome.seq))


@operation(1)
def cancel_offer(world, rng):
    cancel(world, rng, pick(rng, [ledger for ledger in world.in_play if ledger.truth.offers]))


def cancel(world, rng, ledger):
    seat, _ = pick(rng, ledger.truth.offers)
    event = world.event("cancel", seat)
    words = "cancel my offer"
    # With terms in two ledgers, it takes the host's word to say which is meant.
    others = (each for each in world.in_play if each.key != ledger.key)
    has_more = any(sender == seat for each in others for sender, _ in each.truth.offers)
    meaning = words if has_more else None
    world.log(ledger, event, ledger.dealer.submit, ledger.names[seat], words, meaning=meaning)


@operation(4)
def paste(world, rng):
    """A new message with no time. It counts from now, until an export shows its time."""
    ledger = pick(rng, [world.season, *world.sealed * 3])
    message = new_message(world, rng, ledger, world.now)
    earlier = same_words(ledger, message)
    if message.kind == "move":
        # With the words of the pending move, it could only be taken for that one.
        pending = ledger.truth.moves_in_round().get(message.seat)
        need(not pending or pending.id not in [event.id for event in earlier])
        need(not pending or pending.words != message.words)
        need(not (pending and pending.target and pending.value == message.value))
        message.true_time = time_in_round(world, rng, ledger)
    else:
        need(message.value not in ledger.truth.offers.values() or not earlier)
        message.true_time = world.time_between(rng, world.previous, world.now)
    arguments = (ledger.dealer.submit, message.sender, message.words)
    may_refuse = is_unpayable(ledger, message) or _may_be_replaced(world, ledger, message)
    options = {"may_refuse": may_refuse, "sender": message.seat}
    # The same terms have other words once they have been held, or a seat has changed hands.
    own = [each for each in ledger.journal if each.seat == message.seat]
    is_reworded = any(e.value == message.value for e in own if e.target or message.kind == "terms")
    if earlier or is_reworded or _may_be_dealt_with(world, ledger, message):
        outcome = world.insist("repeated", *arguments, **options)
    else:
        outcome = world.call(*arguments, **options)
    ledger.inbox.append(take(ledger, message, outcome.seq))


@operation(3)
def paste_again(world, rng):
    """The host pastes a message that is logged already, so nothing may change."""
    ledger = pick(rng, [world.season, *world.sealed])
    truth = ledger.truth
    message = pick(rng, [each for each in _exportable(world, ledger) if each in truth.events])
    if message.kind == "move":
        need(message.at > truth.opened[-1] and message.seat in truth.moves_in_round())
        is_pending = truth.moves_in_round()[message.seat] == message
        options = {"may_refuse": [] if is_pending else ["repeated"]}
    else:
        need(message.kind == "transfer" and world.now - message.at < timedelta(days=2))
        need(truth.removed.isdisjoint(message.value[:2]))
        at = None if message.true_time else rng.choice([None, message.at])
        options = {"may_refuse": True, "at": at}
    known = len(ledger.dealer.log())
    world.call(ledger.dealer.submit, message.sender, message.words, **options)
    if message.kind == "transfer":
        expect("messages: a paid transfer is taken again", len(ledger.dealer.log()), known)


# Exports of an inbox


def _exportable(world, ledger):
    """Return the known messages, but for those whose words or parties have since changed."""
    names = ledger.names
    gone = {name for name in world.seats_of if name not in names.values()}
    amended = {event.target for event in ledger.journal if event.kind == "amend"}
    standing = {event.id for event in ledger.truth.events}
    return [
        message
        for message in ledger.inbox
        if names[message.seat] == message.sender
        and message.seat not in ledger.truth.removed
        and gone.isdisjoint(message.words.split())
        and message.id not in amended
        and (message.id in standing or not message.true_time)
    ]


@operation(4)
def import_export(world, rng):
    """An export has a few new messages, and overlaps with what is logged already."""
    ledger = pick(rng, [world.season, *world.sealed * 3])
    need(not (ledger.is_season and world.has_reopened_match))
    known = _exportable(world, ledger)
    start = rng.randint(0, len(known))
    old = [each for number, each in enumerate(known) if number >= start or each.true_time]
    times = sorted(world.time_between(rng, world.previous, world.now) for _ in range(3))
    new = [new_message(world, rng, ledger, at) for at in times[: rng.randint(0, 3)]]
    new = [message for message in new if message.kind == "move" or is_affordable(ledger, message)]
    # In the season's inbox, terms for what a running match trades could be for either.
    traded = [name for match in world.running for name in match.truth.trades] * ledger.is_season
    new = [each for each in new if each.kind == "move" or each.value.account not in traded]
    need(old or new)
    need_no_doubt_about(ledger, new, old)
    file = write_export(world, old + new)
    imported, messages = world.call(ledger.dealer.import_files, [file])
    world.search_messages(messages)
    seqs = {row["at"]: row["seq"] for row in imported.as_json()}
    moves = {row["seq"] for row in ledger.dealer.log(kind="submitted")}
    for message in old:
        if message.true_time:
            message.at = message.true_time
            message.true_time = None
            if (seq := seqs.get(stamp(message.at))) in moves:
                ledger.seqs[message.id] = seq
    ledger.replay()
    held = [take_row(world, ledger, message, seqs[stamp(message.at)]) for message in new]
    if not any(held):
        ledger.exports.append((file, ledger.names))


def need_no_doubt_about(ledger, new, old=()):
    # The product would rightly ask whether such a row is the earlier one in another time zone.
    rows = [*new, *old]
    gaps = (_sent(each) - _sent(twin) for each in rows for twin in same_words(ledger, each))
    need(not any(gap and not gap % timedelta(minutes=15) for gap in gaps))
    # It would also ask whether a row is the message that the host had timed by hand.
    twins = [(each, twin) for each in new for twin in same_words(ledger, each)]
    need(not any(abs(_sent(each) - _sent(twin)) < ROUGH_TIME for each, twin in twins))


def _sent(message):
    return message.true_time or message.at


def is_affordable(ledger, terms):
    """Say whether it could be paid even after the export's other two messages."""
    return ledger.truth.can_pay(terms.value._replace(amount=9))


def take_row(world, ledger, message, seq):
    """Return whether the row is held.

    With no id, it can't replace a move of a seat with one. Nor can it pay what the host has paid.
    """
    if seq is None:
        raise Violation("messages: an imported row is dropped", message.words)
    truth = ledger.truth
    pending = message.kind == "move" and truth.moves_in_round().get(message.seat)
    is_held = seq in [held["seq"] for held in ledger.dealer.held()]
    if is_held and (
        _may_be_dealt_with(world, ledger, message) or _awaits_held_terms(ledger, message)
    ):
        return ledger.record(replace(message, kind="held"), seq)
    would_replace = pending and message.seat in truth.with_id and pending.at < message.at
    if would_replace and (is_held or pending.value != message.value):
        return ledger.record(replace(message, kind="held"), seq)
    ledger.inbox.append(take(ledger, message, seq))
    return False


def _awaits_held_terms(ledger, message):
    """Return whether terms answer an offer that its sender's held ones may have replaced."""
    if message.kind != "terms":
        return False
    other = message.value.other_than(message.seat)
    return ledger.truth.offers.get((other, message.seat)) == message.value and any(
        isinstance(held.value, Payment) and {*held.value[:2]} == {*message.value[:2]}
        for held in ledger.truth.unanswered("held")
        if held.seat == other
    )


def stamp(time):
    return f"{time:%Y-%m-%dT%H:%M:%SZ}"


def write_export(world, messages):
    rows = sorted((f"{_sent(each):%Y-%m-%d %H:%M}", each.sender, each.words) for each in messages)
    world.story += [f"The export has {', '.join(row)}" for row in rows]
    path = world.scratch("export.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Time", "Player", "Message"), *rows])
    return path


@operation(3)
def import_again(world, rng):
    """The same file, often in another zone, adds nothing and keeps the first times."""
    ledger = pick(rng, [ledger for ledger in world.in_play if ledger.exports])
    file, names = rng.choice(ledger.exports)
    need(names == ledger.names)
    zone = rng.choice([None, "Europe/Berlin", "Asia/Tokyo", "America/New_York"])
    # In New York's time, the latest rows may be in the future.
    may_refuse = zone == "America/New_York"
    known = {each: len(each.dealer.log()) for each in world.in_play}
    world.call(ledger.dealer.import_files, [file], timezone=zone, may_refuse=may_refuse)
    # In another zone a row may be a new message, and for another ledger, so the host is asked.
    for each, last in known.items() if zone else ():
        if asked := [held["seq"] for held in each.dealer.held() if held["seq"] > last]:
            world.call(each.dealer.dismiss, asked, at=world.now)


# Held messages


def _hold(world, ledger, message, words):
    """The held event's value is what its sender meant."""
    event = replace(message, kind="held", words=words)
    options = {"keep": True, "sender": message.seat, "may_refuse": True}
    outcome = world.log(ledger, event, ledger.dealer.submit, message.sender, words, **options)
    expect("messages: one that must be held is taken", (words, bool(outcome.held)), (words, True))


@operation(3)
def unclear_message(world, rng):
    ledger = pick(rng, [world.season, *world.sealed * 4])
    if ledger.is_season:
        message = new_terms(world, rng, ledger, world.now)
    else:
        message = new_move(world, rng, ledger, world.now)
    marker = world.markers.text("a held message", message.seat)
    doubt = rng.choice(["{} or maybe 4, {}", "maybe {} {}"][: 1 if ledger.is_season else 2])
    _hold(world, ledger, message, doubt.format(message.words, marker))


@operation(1.5)
def transfer_sent_to_match(world, rng):
    """No match trades garnets, so the match passes this on to its season."""
    match = pick(rng, world.sealed)
    season = world.season
    need(match.follows_season and not match.truth.removed and not season.truth.removed)
    message = new_terms(world, rng, match, world.now, new_payment(rng, match, ["garnets"]))
    arguments = (match.dealer.submit, message.sender, message.words)
    options = {"may_refuse": is_unpayable(season, message), "sender": message.seat}
    if not options["may_refuse"] and _may_be_dealt_with(world, season, message):
        options["may_refuse"] = ["repeated"]
    outcome = world.call(*arguments, at=message.at, **options)
    expect("messages: the ledger that takes a transfer", outcome.ledger, season.path)
    season.inbox.append(take(season, message, outcome.seq))


@operation(1)
def offer_too_much(world, rng):
    """Why it is held may speak of the sender's balance."""
    ledger = pick(rng, [ledger for ledger in world.in_play if ledger.truth.trades])
    payment = new_payment(rng, ledger, ["gold"])._replace(amount=999_999)
    message = new_terms(world, rng, ledger, world.now, payment)
    need(message.seat == payment.giver)
    _hold(world, ledger, message, message.words)


@operation(4, basic=True)
def review(world, rng):
    """Ask about a held message, dismiss it, or settle it."""
    ledger = pick(rng, [ledger for ledger in world.ledgers if ledger.truth.unanswered("held")])
    row = pick(rng, ledger.dealer.held())
    held = ledger.event_at(row["seq"])
    _check_what_is_shown_beside(world, held, row)
    action = rng.choice(["ask", "dismiss", "settle", "settle", "settle"])
    if action == "ask":
        world.log(ledger, world.event("ask"), ledger.dealer.ask, row["seq"], may_refuse=True)
    elif action == "dismiss" or (isinstance(held.value, Payment) and not ledger.is_season):
        event = world.event("dismiss", target=held.id)
        world.log(ledger, event, ledger.dealer.dismiss, [row["seq"]])
    elif ledger.is_season:
        _settle_terms(world, ledger, held, row)
    else:
        _settle_move(world, rng, ledger, held, row)


def _check_what_is_shown_beside(world, held, row):
    """The terms and moves that `review` shows beside a message are its own sender's."""
    own = [each for ledger in world.ledgers for each in ledger.journal if each.seat == held.seat]
    later = [each for each in own if isinstance(each.value, Payment) and each.at > held.at]
    if len(row["terms_since"]) > len(later):
        raise Violation("messages: terms that were never sent since", str(row["terms_since"]))
    amendments = (
        each for ledger in world.ledgers for each in ledger.journal if each.kind == "amend"
    )
    was_given_one = any(each.value.get("seat") == held.seat for each in amendments)
    has_moved = was_given_one or any(each.kind == "move" for each in own)
    if (row["last_round"] or row["pending"]) and not has_moved:
        raise Violation("messages: a move that was never made", str(row))


def _settle_terms(world, season, held, row):
    changes = [
        each
        for each in season.journal
        if each.kind in ("substitute", "eliminate", "eliminate_several", "remove")
    ]
    need(not any(event.at > held.at for event in changes))  # Would it have lapsed? Either is fair.
    terms = Event("terms", held.at, held.seat, held.value, target=held.id)
    meaning = held.words.partition(" or maybe")[0]
    outcome = world.call(season.dealer.settle, row["seq"], meaning, may_refuse=True)
    take(season, terms, outcome.seq)


def _settle_move(world, rng, match, held, row):
    truth = match.truth
    move = Event("move", held.at, held.seat, held.value, target=held.id)
    options = {"meaning": truth.words(held.value, match.names)}
    if row["suggestion"] and held.words.startswith("maybe"):
        options = {}
    is_open = not truth.over and held.at > truth.opened[-1] and held.seat in truth.living
    if is_open and rng.random() < 0.2:
        move.at = options["sent"] = time_in_round(world, rng, match)
    # If a correction has reopened an earlier phase, the words may be no move there.
    is_corrected = any(each.kind == "void" and each.at > held.at for each in match.journal)
    may_refuse = is_corrected or not is_open
    outcome = world.call(match.dealer.settle, row["seq"], may_refuse=may_refuse, **options)
    match.record(move, outcome.seq)
