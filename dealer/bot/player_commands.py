"""A player's slash commands and buttons. Whatever may be a move joins the bot's one inbox."""

from typing import Annotated, Any

from dealer.api.live_input import ends_play
from dealer.bot import controls
from dealer.bot.call import Action, Call
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.incoming import Incoming
from dealer.bot.player_conversation import HELP, STALE, STRANGER, TO_A_HOST
from dealer.bot.slash_commands import Option, SlashCommand, slash
from dealer.english import list_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []

OwnGame = Annotated[HostedGame | None, Option("Which game, if you are in several.")]


@slash("move", COMMANDS)
async def move(
    call: Call,
    text: Annotated[str, Option("In your own words. Only the dealer sees it.")],
    game: OwnGame = None,
) -> None:
    """Send a move, a transfer or a contract."""
    await _send(call, text, game)


@slash("status", COMMANDS)
async def status(call: Call, game: OwnGame = None) -> None:
    """See what you hold, and how the game stands."""
    await _send(call, "status", game)


@slash("rules", COMMANDS)
async def rules(call: Call, game: OwnGame = None) -> None:
    """Read the rules."""
    await _send(call, "rules", game)


@slash("explain", COMMANDS)
async def explain(
    call: Call,
    round: Annotated[int | None, Option("By default, the last.")] = None,
    game: OwnGame = None,
) -> None:
    """See how a round was worked out, as far as you may know."""
    if round is not None and not 0 < round < 10**6:
        raise Refusal(f"There is no round {round}.")
    await _send(call, f"explain {round or ''}", game)


@slash("ask", COMMANDS)
async def ask(
    call: Call, text: Annotated[str, Option("Only the hosts see it.")], game: OwnGame = None
) -> None:
    """Write to the host."""
    games = call.services.games
    running = [each for each in _games_meant(call, game) if not each.now.over]
    if len(set(map(games.season_of, running))) > 1:  # A ruling is posted in the question's game.
        raise Refusal(f'Give "game" as {list_of((each.name for each in running), "or")}.')
    await _send(call, f"dealer: {text}", game)


@slash("help", COMMANDS)
async def help_(call: Call) -> None:
    """See how to play here."""
    await call.reply(f"{HELP}\n{TO_A_HOST}" if call.is_from_a_host else HELP)


def _games_meant(call: Call, named: HostedGame | None) -> list[HostedGame]:
    """Return the game that is named, or the user's games here if one is running, or all theirs."""
    games = call.services.games
    own = games.of_user(call.user)
    heads = {games.season_of(game) for game in own if call.is_in_a_channel_of(game)}
    here = [game for game in own if games.season_of(game) in heads]
    return [named] if named else here if any(not game.now.over for game in here) else own


async def _send(
    call: Call,
    text: str,
    game: HostedGame | None,
    move: dict[str, Any] | None = None,
    occasion: str | None = None,
) -> None:
    games = _games_meant(call, game)
    if not games:
        raise Refusal(STRANGER)
    if not (text.strip() or move):
        raise Refusal("That is empty, so it did nothing.")
    incoming = Incoming.of_interaction(call.interaction, text, games, call.reply)
    incoming.move = move
    incoming.occasion = occasion
    await call.services.inbox.take_now(incoming)


# The controls of a turn


async def _offers(call: Call) -> list[controls.Offer]:
    """Return what the user may do now. Refuse a control from an earlier turn, or with no move."""
    game = call.game
    name = _seat_of(call)
    if call.control.about != game.seating.occasion:
        raise Refusal(STALE)
    offers: list[controls.Offer] = list(await in_thread(game.dealer.offers, name))
    if call.control.detail:
        offers = [each for each in offers if controls.tag_of(each) == call.control.detail]
    if not offers:
        raise Refusal(STALE if call.control.detail else "You have no move just now.")
    return offers


def _seat_of(call: Call) -> str:
    if name := call.game.seating.player(call.user):
        return name
    raise Refusal("You have no seat in that game, so that did nothing.")


async def _make_the_move(call: Call) -> None:
    made = controls.move_from((await _offers(call))[0], call.picked)
    if made is None:
        raise Refusal(STALE)
    await _send(call, "", call.game, made, call.control.about)


async def _open_the_form(call: Call) -> None:
    offers = [each for each in await _offers(call) if call.control.detail or not ends_play(each)]
    await call.open_form(controls.move_form(offers, call.control))


async def _take_the_words(call: Call) -> None:
    _seat_of(call)
    words = call.typed if call.control.action == "typed" else "pass"
    await _send(call, words, call.game, occasion=call.control.about)


async def _show_options(call: Call) -> None:
    await call.reply("You can:", controls.for_offers(await _offers(call), call.game))


async def _ask_if_sure(call: Call) -> None:
    offer = (await _offers(call))[0]
    words = offer["words"]
    view = controls.buttons({f"Yes, {words}": call.control._replace(action="sure")})
    await call.reply(f"**{escaped(words)}** can't be taken back. Are you sure?", view)


# A message of theirs that is held


async def _answer_a_question(call: Call) -> None:
    """Act on Yes, No or the name of a game, under a question about a held message."""
    await call.services.inbox.take_all()
    words = await in_thread(_settle, call, call.services.games)
    for game in call.services.games.of_user(call.user):
        game.changed.set()
    await call.reply(words)


def _settle(call: Call, games: HostedGames) -> str:
    source = call.control.detail
    holder = next((game for game in games.family_of(call.game) if game.dealer.holds(source)), None)
    if holder is None:
        raise Refusal("That question is closed, so the button did nothing.")
    if call.control.action == "no":
        holder.dealer.dismiss_own(call.user, source)
        return "It does not count. If you meant a move, send it again."
    into = call.game.name if call.control.action == "game" else None
    others = [game.dealer for game in games.unrelated_to(holder) if game.seating.player(call.user)]
    outcome = holder.dealer.settle_own(call.user, source, into, others)
    return f"Logged: **{escaped(outcome.reading)}**" if outcome.reading else "That is logged."


ACTIONS: dict[str, Action] = {
    **dict.fromkeys(("move", "sure"), _make_the_move),
    **dict.fromkeys(("typed", "pass"), _take_the_words),
    **dict.fromkeys(("yes", "no", "game"), _answer_a_question),
    "form": _open_the_form,
    "mine": _show_options,
    "leave": _ask_if_sure,
}
