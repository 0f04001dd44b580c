"""Messages that come through the bot's inbox, and those that it would send."""

from dealer.api.types import ChatMessage
from tests.season_simulation.operations.hosting import link_an_account
from tests.season_simulation.operations.inbox import new_move, take
from tests.season_simulation.operations.registry import operation
from tests.season_simulation.world import expect, need, pick


@operation(2)
def move_through_the_bot(world, rng):
    """It counts once, though the bot meets it again after a restart."""
    match = pick(rng, [each for each in world.running if not each.truth.unanswered("held")])
    message = new_move(world, rng, match, world.now)
    need(message.seat not in match.truth.with_id and not match.truth.moves_in_round())
    user = link_an_account(world, match, message.seat)
    chat = ChatMessage(int(user), message.words, message.at, f"discord:{user}")
    answers = [world.call(match.dealer.take_chat, [chat])[0] for _ in range(2)]
    expect("messages: the bot's answers", [each.fate for each in answers], ["logged", "known"])
    world.search("the bot's answer", answers[0].words, {message.seat})
    logged = (row for row in match.dealer.log(kind="submitted") if row["player"] == message.sender)
    match.inbox.append(take(match, message, max(row["seq"] for row in logged)))
    world.search_messages([relay.message for relay in match.dealer.to_relay()])
