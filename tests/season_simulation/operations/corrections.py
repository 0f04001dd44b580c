"""Amend, insert, void and undo; and the twins that show whether an undone result leaks."""

from dealer import Dealer
from tests.season_simulation.operations.hosting import spread
from tests.season_simulation.operations.inbox import new_move, same_words
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import MINUTE, Violation, expect, need, pick


def _reason(world):
    return world.markers.text("a correction's reason")


def _correctable(world, ledger):
    """Return the standing events that the model knows the entry of, and can take back."""
    # A co-host may have logged the same, and a correction on one side leaves the truth open.
    shared = set(ledger.copy.twins.values()) if ledger.copy else set()
    return [
        event
        for event in ledger.truth.events
        if event.id in ledger.seqs
        and event.id not in shared
        and event.kind not in ("join", "deadline")
        and not ledger.is_automatic(event)
        # A move from that account would go on holding back any that shows none.
        and not (event.kind == "discord_id" and ledger.truth.of_kind("move"))
        and not (event.kind == "void" and (event.value == "undo" or event.seat))
        and not (event.kind == "substitute" and not _may_take_back(world, event))
    ]


def _may_take_back(world, substitution):
    """Nothing says what becomes of offers and ids when a substitution is taken back."""
    is_involved = any(
        substitution.seat in (event.value[:2] if event.kind == "offer" else [event.seat])
        for ledger in world.ledgers
        for event in ledger.truth.of_kind("offer", "discord_id")
    )
    return not is_involved and world.season.truth.of_kind("substitute")[-1:] == [substitution]


def _also_void(ledger, outcome):
    """Return the ids of the later events that the product says it had to void too."""
    events = [ledger.event_at(seq) for seq in outcome.changes["also_void"]]
    return tuple(event.id for event in events if event)


def _time_in_round(world, rng, match, number):
    truth = match.truth
    ends = [event.at for event in truth.of_kind("resolve", "finish")] + [world.now]
    return world.time_between(rng, truth.opened[number - 1], ends[number - 1])


@operation(2, basic=True)
def amend(world, rng):
    """Change a move's words, its time or its sender."""
    match = pick(rng, world.matches)
    truth = match.truth
    amended = {event.target for event in match.journal if event.kind == "amend"}
    moves = [each for each in _correctable(world, match) if each.kind == "move"]
    old = pick(rng, [move for move in moves if move.id not in amended])
    number = truth.round_at(old.at)
    what = rng.choice(["text", "text", "sent", "player"]) if truth.is_sealed else "text"
    if what == "text":
        move = truth.choose(rng, old.seat, number)
        text = truth.words(move, match.names)
        changes = {"value": move, "words": text}
        options = {}
    elif what == "sent":
        text = None
        changes = {"at": _time_in_round(world, rng, match, number), "ordered": None}
        options = {"sent": changes["at"]}
    else:
        need(old.words and "zq" not in old.words)  # Its marker would go to the new sender.
        # A move from a Discord account holds back the next one that shows no account.
        need(all(each.seat != old.seat for each in truth.of_kind("discord_id")))
        text = None
        changes = {"seat": pick(rng, [seat for seat in truth.living if seat != old.seat])}
        options = {"player": match.names[changes["seat"]]}
    seq = match.seqs[old.id]
    outcome = world.call(match.dealer.amend, seq, text, _reason(world), may_refuse=True, **options)
    # A merge may have brought the playing of an order that a later one had replaced. That goes.
    orders = {each.id for each in truth.last_orders().values()}
    outdated = {
        each.id for each in truth.of_kind("move") if each.ordered and each.target not in orders
    }
    strikes = tuple(outdated.intersection(_also_void(match, outcome)))
    event = world.event("amend", value=changes, target=old.id, strikes=strikes)
    _correct(world, match, event, outcome.seq)


@operation(2)
def insert(world, rng):
    match = pick(rng, [match for match in world.matches if match.truth.is_sealed])
    at = _time_in_round(world, rng, match, rng.randint(1, len(match.truth.opened)))
    move = new_move(world, rng, match, at)
    need(not any(event.true_time for event in same_words(match, move)))
    arguments = (move.sender, move.words, at, _reason(world))
    outcome = world.call(match.dealer.insert, *arguments, may_refuse=True)
    match.record(move, outcome.seq)


@operation(3)
def void(world, rng):
    ledger = pick(rng, world.ledgers)
    target = pick(rng, _correctable(world, ledger))
    # In a season, or after a substitution, that could void entries which other ledgers rely on.
    void_later = not ledger.is_season and not ledger.truth.of_kind("substitute")
    options = {"void_later": void_later, "at": world.now, "may_refuse": True}
    outcome = world.call(ledger.dealer.void, ledger.seqs[target.id], _reason(world), **options)
    _strike(world, ledger, target, outcome, "void")


@operation(3)
def undo(world, rng):
    ledger = pick(rng, [world.season, *world.matches * 2])
    standing = {event.id for event in ledger.truth.events if event.value != "undo"}
    for row in reversed(ledger.dealer.log()):
        target = ledger.event_at(row["seq"])
        if target and ledger.is_automatic(target):
            continue
        if row["event"] != "sent" and (target is None or target.id in standing):
            break
    need(target and target.id in [event.id for event in _correctable(world, ledger)])
    outcome = world.call(ledger.dealer.undo, _reason(world), at=world.now, may_refuse=True)
    expect("messages: the entry that is undone", outcome.changes["entry"], row["seq"])
    _strike(world, ledger, target, outcome, "undo")
    for other in world.ledgers if target.whole else ():
        if parts := [each.id for each in other.truth.events if each.whole == target.whole]:
            seq = other.dealer.log(kind="voided")[-1]["seq"]
            other.record(world.event("void", value="undo", strikes=tuple(parts)), seq)


def _strike(world, ledger, target, outcome, how):
    seat = target.seat if target.kind == "substitute" else None
    event = world.event("void", seat, how, strikes=(target.id, *_also_void(ledger, outcome)))
    _correct(world, ledger, event, outcome.seq)


def _correct(world, ledger, event, seq):
    """Record a correction, and what follows in the other ledgers."""
    was_over = ledger.truth.over
    ledger.record(event, seq)
    if was_over and not ledger.truth.over:
        _follow_missed_substitutions(world, ledger, seq)
    if event.seat:
        spread(world, event, event.seat, ledger)
    if ledger.key in world.season.truth.posted and not ledger.truth.over:
        _take_back_settlements(world, ledger)


def _follow_missed_substitutions(world, match, reopened_by):
    """A reopened match hands over the seats that changed hands while it was over."""
    later = match.dealer.log()[reopened_by:]
    newcomers = {row["player"] for row in later if row["event"] == "substituted"}
    for seat, name in match.names.items():
        if name in newcomers:
            match.record(world.event("substitute", seat, name))


def _take_back_settlements(world, match):
    """The product voids them if nobody was sent them, and nothing since has spent the gains."""
    season = world.season
    last = season.dealer.log()[-1]
    is_a_settlement = last["event"] == "voided" and "The seat has gone back" not in last["text"]
    if is_a_settlement and last["seq"] not in season.seqs.values():
        own = [each.id for each in season.truth.of_kind("settle") if each.value[0] == match.key]
        season.record(world.event("void", value="void", strikes=tuple(own)), last["seq"])


@operation(3)
def undo_in_twins(world, rng):
    """Whoever was not sent an undone result gets the same bytes, whatever that result was."""
    match = pick(rng, [match for match in world.sealed if not match.has_proofs])
    seat = pick(rng, match.truth.living)
    one, other = (new_move(world, rng, match, world.now - MINUTE, seat) for _ in range(2))
    need(one.value != other.value)
    plan = {"tell_mover": rng.random() < 0.5, "undos": rng.choice([1, 1, 2])}
    readers = [None, *(name for name in match.names.values() if name != one.sender)]
    first, second = (_undo_in_copy(world, match, move, readers, **plan) for move in (one, other))
    for reader in readers:
        if first[reader] != second[reader]:
            detail = f"{reader or 'The public'} gets {first[reader]} or {second[reader]}"
            world.findings.append(Violation("secrecy: an undone result shows", detail))


def _undo_in_copy(world, match, move, readers, *, tell_mover, undos):
    """Return what each reader gets, once a move has been resolved and that has been undone."""
    path = world.scratch("twin.yaml")
    path.write_bytes(match.path.read_bytes())
    twin = Dealer(path)
    world.call(twin.submit, move.sender, move.words, at=move.at, may_refuse=True)
    world.insist("held", twin.resolve, force=True, at=world.now)
    if tell_mover:
        twin.mark_sent([each for each in twin.unsent() if each.to == move.sender])
    for _ in range(undos):
        undone = world.call(twin.undo, at=world.now, may_refuse=True)
    messages = [*twin.unsent(), *undone.messages]
    return {reader: [each.text for each in messages if each.to == reader] for reader in readers}
