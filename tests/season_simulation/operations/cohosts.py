"""A co-host writes in a copy of a ledger, and the host merges it."""

from dataclasses import replace
from datetime import timedelta

from tests.season_simulation.model import Event, replay
from tests.season_simulation.operations import hosting, inbox, matches
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import MINUTE, Ledger, Refused, Violation, expect, need, pick

_LOGGERS = {
    "transfer": hosting.log_transfer,
    "fine": hosting.log_fine,
    "contract": hosting.log_contract,
    "move": inbox.submit,
}
_NEVER_CONFLICT = {"move", "fine", "contract", "note", "alias"}


class Copy(Ledger):
    def __init__(self, world, ledger):
        folder = world.folder / "cohost"
        path = folder / f"{ledger.path.stem}-{len(list(folder.iterdir()))}.yaml"
        path.write_bytes(ledger.path.read_bytes())
        world.story.append(f"{ledger.path.stem} is copied to cohost/{path.name}")
        super().__init__(path, ledger.rules, list(ledger.journal))
        self.seqs = dict(ledger.seqs)
        self.parted = len(ledger.journal)
        self.twins = {}  # For each event that both hosts logged: its id here, and in the ledger.


@operation(5)
def cohost_writes(world, rng):
    ledger = pick(rng, [world.season, *world.sealed])
    if ledger.copy is None:
        ledger.copy = Copy(world, ledger)
    copy = ledger.copy
    action = rng.choice([_own_entry, _own_entry, _same_entry, _same_entry, _message, _message])
    loans = copy.truth.loans if ledger.is_season else {}
    finished = [match for match in world.matches if match.truth.over and match.key in loans]
    if finished and rng.random() < 0.6:
        matches.settle(world, copy, rng.choice(finished))
    else:
        action(world, rng, ledger, copy)


def _own_entry(world, rng, ledger, copy):
    """The co-host logs something of their own, and often the host logs its like."""
    makers = [hosting.new_fine, hosting.new_fine, hosting.new_contract]
    if copy.truth.trades:
        makers += [hosting.new_transfer] * 2
    event = rng.choice(makers)(world, rng, copy)
    # A transfer that meets a waiting offer is the one that the host may go on to pay.
    need(event.value not in copy.truth.offers.values())
    _LOGGERS[event.kind](world, copy, event)
    if event.kind == "contract":
        hosting.log_note(world, rng, copy)
    elif rng.random() < 0.5 and not ledger.truth.out:
        world.wait(rng.choice([7 * MINUTE, timedelta(days=5)]))
        like = world.event(event.kind, event.seat, event.value, words=event.words)
        _LOGGERS[like.kind](world, ledger, like)


def _same_entry(world, rng, ledger, copy):
    """Both hosts log one thing: a message at its own time, or a ruling a little apart."""
    need(ledger.names == copy.names and ledger.truth.out == copy.truth.out)
    makers = [hosting.new_fine, hosting.new_contract]
    if ledger.truth.trades:
        makers.append(hosting.new_transfer)
    if not ledger.is_season and ledger.truth.opened == copy.truth.opened:
        makers.append(lambda world, rng, match: inbox.new_move(world, rng, match, world.now))
    event = rng.choice(makers)(world, rng, ledger)
    need(event.kind != "transfer" or event.value not in copy.truth.offers.values())
    _LOGGERS[event.kind](world, ledger, event)
    if event.kind in ("fine", "transfer") and rng.random() < 0.5:
        world.wait(7 * MINUTE)
    twin = Event(event.kind, world.now, event.seat, event.value, event.sender, event.words)
    copy.twins[twin.id] = event.id
    _LOGGERS[event.kind](world, copy, twin)


def _message(world, rng, ledger, copy):
    """A player writes to the co-host alone: a move, or one side of a transfer."""
    message = inbox.new_message(world, rng, copy, world.now)
    if message.kind == "terms":
        if ledger.truth.offers and ledger.names == copy.names:
            (_, seat), payment = pick(rng, ledger.truth.offers.items())
            message = inbox.new_terms(world, rng, copy, world.now, payment)
            need(message.seat == seat)
        # If each host paid the same offer, only they could say whether it was one transfer.
        need(copy.truth.fate_of_terms(message) == "offer")
        if copy.truth.offers and rng.random() < 0.2:
            inbox.cancel(world, rng, copy)
            return
    inbox.submit(world, copy, message)


@operation(2.5, basic=True)
def merge(world, rng):
    hand_over(world, rng, pick(rng, [ledger for ledger in world.ledgers if ledger.copy]))


def hand_over(world, rng, ledger):
    """Merge the co-host's copy of a ledger, and sometimes merge it again or back."""
    copy = ledger.copy
    ledger.copy = None
    try:
        _take_in(world, rng, ledger, copy)
    finally:  # The co-host puts it away, or their season could not tell it from the next copy.
        copy.path.rename(copy.path.with_suffix(".old"))


def _take_in(world, rng, ledger, copy):
    world.story.append(f"The co-host hands over cohost/{copy.path.name}")
    ours = ledger.journal[copy.parted :]
    theirs = [event for event in copy.journal[copy.parted :] if event.id not in copy.twins]
    kinds = {event.kind for event in ours}
    if any(event.kind == "offer" for event in theirs):
        need(kinds.isdisjoint({"substitute", "eliminate", "eliminate_several", "remove"}))
    is_plain = kinds | {event.kind for event in theirs} <= _NEVER_CONFLICT
    is_plain = is_plain and not _has_debts(replay(ledger.rules, ledger.journal + theirs))
    merged = _merge(world, ledger, copy, may_refuse=not is_plain)
    rows = {row["seq"]: row for row in merged.entries}
    for event in theirs:
        _add(ledger, ours, event, rows.get(copy.seqs[event.id], {}))
    ledger.play_orders()
    if rng.random() < 0.3:
        again = world.call(ledger.dealer.merge, copy.path, at=world.now)
        expect("messages: what a second merge adds", again.added, 0)
    elif rng.random() < 0.5:
        _merge_back(world, ledger, copy)


def _merge_back(world, ledger, copy):
    """The co-host catches up by merging the host's ledger, and must then have the same."""
    world.call(copy.dealer.merge, ledger.path, at=world.now, may_refuse=True)
    found, true = (each.dealer.status() for each in (copy, ledger))
    expect("money: a copy that has merged the ledger back", found["players"], true["players"])
    expect("messages: who such a copy awaits", found["waiting_for"], true["waiting_for"])


def _has_debts(books):
    return any(amount < 0 for own in books.holdings.values() for amount in own.values())


def _merge(world, ledger, copy, *, may_refuse):
    """Merge, and answer truly whenever the product asks whether like entries are the same."""
    answers = {}
    while True:
        try:
            allowed = may_refuse or ["alike"]
            return world.call(
                ledger.dealer.merge, copy.path, at=world.now, may_refuse=allowed, **answers
            )
        except Refused as refused:
            if refused.refusal.kind != "alike":
                raise
            for seq in refused.refusal.entries:
                if any(seq in given for given in answers.values()):
                    raise Violation("refusal: merge asks twice", refused.refusal.cause) from None
                is_same = copy.event_at(seq).id in copy.twins
                answers.setdefault("same" if is_same else "separate", []).append(seq)


def _add(ledger, ours, event, row):
    """Tell the model of an event that only the co-host had."""
    if event.kind == "settle":
        rivals = [each for each in ours if each.kind == "settle" and each in ledger.truth.events]
        gains = [each.value for each in rivals if each.value[0] == event.value[0]]
        if gains and event.value not in gains:
            raise Violation("money: two different settlements are merged", str(event.value))
        if gains or row.get("fate") == "same":
            return
    if event.ordered:
        if row.get("fate") == "same":
            return
        event = replace(event, at=ledger.as_played(event).at)
    if event.kind == "move" and row.get("fate") == "not played":
        played = replay(ledger.rules, [*ledger.journal, event])
        expect("messages: a move that matters is left out", ledger.truth.holdings, played.holdings)
        ledger.left_out[row["here"]] = event
        return
    if event.kind == "offer" and row.get("fate") == "same":
        # Like offers may be taken for one where that changes nothing, so neither can be voided.
        ledger.seqs = {id_: seq for id_, seq in ledger.seqs.items() if seq != row["here"]}
        row = {}
    inbox.take(ledger, event, row.get("here"))
