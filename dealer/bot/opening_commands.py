"""The slash commands that open a season or a match."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from dealer.api import ledger_folder, own_game_files
from dealer.api.dealer import Dealer
from dealer.api.rule_changes import typed_setup
from dealer.api.seasons import starting_balances
from dealer.api.text import listed
from dealer.api.types import Outcome, Setup, Upload
from dealer.api.workshop import Workshop
from dealer.bot import sign_ups
from dealer.bot.call import Call
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.previews import ask_to_confirm, messages_in
from dealer.bot.services import Services
from dealer.bot.slash_commands import Option, SlashCommand, slash
from dealer.english import list_of
from dealer.errors import Refusal, excerpt

COMMANDS: list[SlashCommand] = []

Name = Annotated[str, Option("A name for its ledger, such as spring.")]
Settings = Annotated[str, Option("Such as: rounds=5 deadline_hours=24.")]


@slash("season new", COMMANDS)
async def new_season(
    call: Call,
    name: Name,
    accounts: Annotated[str, Option("Each with its start, such as: garnets=1, bank=0.")],
    players: Annotated[
        str, Option("With commas between. By default, all who signed up here.")
    ] = "",
    public: Annotated[str, Option("The accounts that everyone may see.")] = "",
    debt: Annotated[str, Option("The accounts that may be overdrawn.")] = "",
    settings: Settings = "",
) -> None:
    """Open a season, with this channel as its public one."""
    users = sign_ups.accounts_of(call, listed(players))
    setup = _in_this_channel(call, typed_setup(None, settings))

    def write(dealer: Dealer) -> Outcome:
        starts = starting_balances(accounts)
        return dealer.open_season(
            list(users), starts, public=listed(public), debt=listed(debt), setup=setup
        )

    await _open(call, name, write, users)


async def _game_names(services: Services, _: list[HostedGame]) -> list[str]:
    return await in_thread(_names_of_games, *map(Path, services.games.ledgers.games))


@cache
def _names_of_games(*own: Path) -> list[str]:
    return [game["name"] for game in Workshop(own).games()]


@slash("host new", COMMANDS)
async def new_match(
    call: Call,
    name: Name,
    game: Annotated[str | None, Option("Which game to play.", _game_names)] = None,
    file: Annotated[Upload | None, Option("Or a game file of your own.")] = None,
    season: Annotated[
        HostedGame | None, Option("Its season. By default, the one in this channel.")
    ] = None,
    players: Annotated[str, Option("By default, the season's, or all who signed up here.")] = "",
    preset: Annotated[str | None, Option("One of the game's presets.")] = None,
    settings: Settings = "",
) -> None:
    """Open a game, alone or as a match of a season."""
    if (game is None) == (file is None):
        raise Refusal('Give either "game" or "file".')
    known = await _game_names(call.services, []) if game else []
    chosen = "-".join((game or "").lower().split())
    if game and chosen not in known:  # Anything else might be taken for a path.
        raise Refusal(f'There is no game "{excerpt(game)}". There are: {list_of(known)}.')
    season = season or _sole_season(call)
    users = {} if season else sign_ups.accounts_of(call, listed(players))
    setup = typed_setup(preset, settings)
    setup = setup if season and season.channel else _in_this_channel(call, setup)

    def write(dealer: Dealer) -> Outcome:
        with _saved(file) as path:
            lender = season.dealer if season else None
            names = list(users) or listed(players)
            return dealer.open_game(
                str(path or chosen), names, setup, season=lender, at=call.services.inbox.now()
            )

    await _open(call, name, write, users, season)


def _sole_season(call: Call) -> HostedGame | None:
    """Return the season that is running in this channel, if there is just one."""
    running = [game for game in call.services.games if game.now.is_season and not game.now.over]
    here = [game for game in running if call.interaction.channel_id == game.channel]
    meant = here if call.interaction.guild_id else running
    return meant[0] if len(meant) == 1 else None


def _in_this_channel(call: Call, setup: Setup) -> Setup:
    """Return settings whose public channel is the one that the command was given in."""
    if call.interaction.guild_id is None and "discord_channel" not in setup.values:
        raise Refusal("Give that command in the channel where the game's posts should go.")
    own = {"format": "discord", "discord_channel": str(call.interaction.channel_id)}
    return replace(setup, values={**own, **setup.values})


@contextmanager
def _saved(file: Upload | None) -> Iterator[Path | None]:
    """Yield the path of an attached game file. The ledger keeps its text, so it is then deleted."""
    if file is None:
        yield None
        return
    with TemporaryDirectory() as folder:
        stem = re.sub(r"\W+", "-", Path(file.name).stem).strip("-")[:60] or "match"
        path = ledger_folder.new_file(Path(folder), stem)
        own_game_files.create(path, own_game_files.uploaded(file))
        try:
            yield path
        except Refusal as refusal:
            raise refusal.reworded(refusal.cause.replace(str(path), file.name)) from None


async def _open(
    call: Call,
    name: str,
    write: Callable[[Dealer], Outcome],
    users: dict[str, int | None],
    season: HostedGame | None = None,
) -> None:
    """Preview a new ledger. Once that is confirmed, write it, link its players and deal it."""
    games = call.services.games
    folder = season.dealer.path.parent if season else games.folder

    def create(*, dry_run: bool) -> tuple[Dealer, list[str]]:
        dealer = Dealer(ledger_folder.new_ledger(folder, name), games=games.ledgers.games)
        outcome = write(dealer.using(format="discord", dry_run=dry_run))
        for player, user in users.items():
            if user and not dry_run:
                dealer.alias(player, str(user))
        return dealer, [*messages_in(outcome), *map(escaped, dealer.warnings())]

    async def go_ahead(press: Call) -> None:
        dealer, _ = await in_thread(create, dry_run=False)
        await games.add(dealer.path)
        if users:
            sign_ups.close(call)
        unseen = "" if games.watches(folder) else " Name it too, when you next start me."
        await press.reply(escaped(f"{name} is open.{unseen}"))

    _, pages = await in_thread(create, dry_run=True)
    linked = [f"{escaped(player)}: <@{user}>" for player, user in users.items() if user]
    pages += ["\n".join(linked[at : at + 20]) for at in range(0, len(linked), 20)]
    within = f", as a match of {season.name}" if season else ""
    await ask_to_confirm(call, pages, f"Open {name}{within}? Any shuffle is made afresh.", go_ahead)
