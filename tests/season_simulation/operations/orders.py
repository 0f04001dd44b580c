"""Orders in advance, which are all for round 2, and messages that are logged in several parts."""

from dataclasses import replace
from datetime import timedelta

from tests.season_simulation.games import Numfield, TollRoad
from tests.season_simulation.operations import cohosts, inbox, matches
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import MINUTE, expect, need, pick


def _match(world, rng, rounds_opened=(1,)):
    found = (each for each in world.sealed if each.rules in (TollRoad, Numfield))
    return pick(
        rng, [m for m in found if len(m.truth.opened) in rounds_opened and m.truth.rounds > 1]
    )


def _new_order(world, rng, match, at):
    return replace(
        inbox.new_move(world, rng, match, at, pick(rng, match.truth.living)), kind="order"
    )


def _send_order(world, rng, match):
    """An order, or the taking back of one."""
    waiting = [each for each in match.truth.last_orders().values() if each.value]
    waiting = [each for each in waiting if each.seat in match.truth.living]
    waiting = [each for each in waiting if each.sender == match.names[each.seat]]
    if waiting and rng.random() < 0.3:
        order = rng.choice(waiting)
        event = world.event("order", order.seat, sender=order.sender)
        world.log(match, event, match.dealer.withdraw, order.sender, round=2)
    else:
        order = _new_order(world, rng, match, world.now)
        world.log(match, order, match.dealer.submit, order.sender, order.words, round=2)


@operation(6)
def order_in_advance(world, rng):
    _send_order(world, rng, _match(world, rng))


@operation(4)
def overlooked_order(world, rng):
    """It was sent in round 1, and counts from then, whichever round is open when it is logged."""
    match = _match(world, rng, (1, 2, 3))
    opened = match.truth.opened
    order = _new_order(
        world, rng, match, world.time_between(rng, opened[0], [*opened, world.now][1])
    )
    words = f"For round 2: {order.words}"
    changes = [each for each in world.season.journal if each.kind in ("substitute", "void")]
    may_refuse = len(opened) > 2 or any(each.at > order.at for each in changes)
    arguments = (order.sender, words, order.at, "Overlooked.")
    outcome = world.call(match.dealer.insert, *arguments, may_refuse=may_refuse)
    match.record(
        order if len(opened) < 3 else replace(match.as_played(order), target=None), outcome.seq
    )


@operation(4)
def order_to_the_cohost(world, rng):
    match = _match(world, rng)
    match.copy = match.copy or cohosts.Copy(world, match)
    need(len(match.copy.truth.opened) == 1 and not match.copy.truth.over)
    _send_order(world, rng, match.copy)


@operation(4)
def both_hosts_resolve(world, rng):
    """Each closes round 1 at their own time, and plays the orders that they know of."""
    match = _match(world, rng)
    copy = match.copy = match.copy or cohosts.Copy(world, match)
    added = [*match.journal[copy.parted :], *copy.journal[copy.parted :]]
    need(all(event.kind == "order" for event in added))
    for each in rng.sample([match, copy], 2):
        matches.close_round(world, each)
        world.wait(7 * MINUTE)
    ours, theirs = (each.truth.of_kind("resolve")[-1] for each in (match, copy))
    copy.twins[theirs.id] = ours.id
    cohosts.hand_over(world, rng, match)


@operation(4)
def message_in_parts(world, rng):
    """One held message turns out to be a move, an order for round 2 and terms for the season."""
    match = _match(world, rng)
    season = world.season
    need(match.follows_season and not match.truth.removed and not season.truth.removed)
    terms = inbox.new_terms(
        world, rng, match, world.now, inbox.new_payment(rng, match, ["garnets"])
    )
    need(inbox.is_affordable(season, terms) and not world.has_reopened_match)
    move = inbox.new_move(world, rng, match, world.now, terms.seat)
    order = replace(inbox.new_move(world, rng, match, world.now, terms.seat), kind="order")
    held = world.event("held", move.seat, move.value, sender=move.sender)
    held.words = f"{move.words} or maybe 4, {world.markers.text('a held message', move.seat)}"
    world.log(match, held, match.dealer.submit, held.sender, held.words, keep=True)
    plain = (match.truth.words(each.value, match.names) for each in (move, order))
    meaning = "{} // For round 2: {} // ".format(*plain) + terms.words
    known = len(season.dealer.log())
    outcome = world.call(match.dealer.settle, match.seqs[held.id], meaning)
    match.record(replace(order, whole=held.id), outcome.seq - 1)
    match.record(replace(move, words="", whole=held.id, target=held.id), outcome.seq)
    inbox.take(season, replace(terms, whole=held.id), known + 1)


@operation(2)
def late_move_with_an_order(world, rng):
    """A message misses the deadline, and the host keeps only the order that came with its move."""
    match = _match(world, rng)
    need(not match.copy)
    extend = match.dealer.extend
    for span in (timedelta(days=900), 2 * MINUTE):
        world.log(match, world.event("deadline"), extend, world.now + span)
    world.wait(5 * MINUTE)
    order = _new_order(world, rng, match, world.now)
    move = inbox.new_move(world, rng, match, world.now, order.seat)
    now, later = (match.truth.words(each.value, match.names) for each in (move, order))
    held = world.event("held", move.seat, move.value, sender=move.sender)
    held.words = f"{now}. For round 2: {later}"
    world.log(match, held, match.dealer.submit, held.sender, held.words, keep=True)
    seq = match.seqs[held.id]
    in_time = next(each["in_time"] for each in match.dealer.held() if each["seq"] == seq)
    expect("messages: the order in a late message is offered", bool(in_time), True)
    outcome = world.call(match.dealer.settle, seq, in_time)
    match.record(replace(order, words=held.words, target=held.id), outcome.seq)
    world.log(match, world.event("deadline"), extend, world.now + timedelta(days=800))
