"""Commands for before a game."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from dealer.catalogue import config
from dealer.catalogue.finding import Catalogue, built_in, local_games
from dealer.catalogue.rulebook import rulebook
from dealer.catalogue.setup import Setup, read_assignments
from dealer.cli import options
from dealer.cli.advice import next_step
from dealer.cli.console import Console, quoted
from dealer.errors import Misuse, excerpt
from dealer.front.dealer import Dealer
from dealer.ledger.file import ledger_path
from dealer.messages.compose import Composer
from dealer.messages.document import Table, paragraph
from dealer.messages.formats import format_named
from dealer.messages.pastes import pastes
from dealer.schemas.entries import Resolved, Submitted
from dealer.simulation.match import example_players
from dealer.simulation.strategies import strategies_of


def demo(
    console: Console,
    game: Annotated[
        str | None, Argument(metavar="GAME", help="By default, the first in `dealer games`.")
    ] = None,
    ledger: Annotated[
        str | None, Option("--ledger", metavar="LEDGER", help="Where to keep the game.")
    ] = None,
    seed: Annotated[str, Option("--seed", help="Another seed plays another game.")] = "demo",
    preset: options.Preset = None,
    sets: options.Sets = None,
) -> None:
    """Play a whole game, showing what a dealer would type and paste.

    Example: dealer demo
    """
    from dealer.bookkeeping.tournaments import demo

    catalogue = Catalogue(console.games)
    book = demo(
        catalogue,
        game or next(iter(built_in())),
        Setup(preset, None, read_assignments(sets or ())),
        ledger,
        seed,
    )
    history, name = book.history, quoted(ledger or book.file.path.stem)
    composer = Composer(history.replay)
    for step in [] if console.json else history.announced:
        entry = step.entry
        if isinstance(entry, Submitted):
            typed = f'submit {name} {quoted(entry.player)} "{entry.text.replace("$", "")}"'
        elif entry is history.opening:
            typed = f'new {name} --game {history.opening.game} --players "{",".join(history.opening.players)}"'
        else:
            typed = (
                f"resolve {name}{' --force' * entry.force}"
                if isinstance(entry, Resolved)
                else f"finish {name}"
            )
        console.show(f"$ dealer {typed}\n")
        console.show_messages(composer.messages([step]))
    data = {
        "ledger": str(book.file.path),
        "entries": len(history.announced),
        "winners": history.replay.game.winners,
    }
    console.reply(
        data, last_word=f"That game is in {book.file.path}. Try `dealer explain {name} --round 2`."
    )


def games(
    console: Console,
    add: Annotated[
        Path | None,
        Option("--add", metavar="PATH", help="Remember a file or folder of your own games."),
    ] = None,
    remove: Annotated[Path | None, Option("--remove", metavar="PATH", help="Forget one.")] = None,
) -> None:
    """List the games.

    Example: dealer games
    """
    if add:
        local_games(add)
        config.remember(add)
    if remove:
        config.forget(remove)
    catalogue = Catalogue(console.games)
    listed: list[dict[str, Any]] = [
        {
            "name": listing.game.name,
            "title": listing.game.title,
            "summary": listing.summary,
            "credit": listing.game.credit,
            "players": [listing.game.players[0], listing.game.players[-1]],
            "presets": list(listing.presets()),
            "strategies": list(strategies_of(listing.game)),
        }
        for listing in catalogue.everything()
    ]
    pages = (
        paragraph(
            f"{game['name']}: {game['title']}, for {' to '.join(map(str, dict.fromkeys(game['players'])))} players",
            *(f"  {line}" for line in (game["summary"], game["credit"]) if line),
            *(
                f"  {key.title()}: {', '.join(game[key])}"
                for key in ("presets", "strategies")
                if game[key]
            ),
        )
        for game in listed
    )
    console.reply(
        {"games": listed, "problems": catalogue.problems},
        pages,
        last_word="\n".join(catalogue.problems),
    )


def rules(
    console: Console,
    game: Annotated[
        str, Argument(metavar="GAME|LEDGER", help="A game, or a ledger to use its settings.")
    ],
    preset: options.Preset = None,
    sets: options.Sets = None,
    format_name: options.Format = None,
    show_settings: Annotated[
        bool, Option("--show-settings", help="List the settings instead. Some are secret.")
    ] = False,
) -> None:
    """Print a rulebook, ready to post.

    Example: dealer rules mygame --format discord
    """
    if is_ledger(game):
        loaded = console.open(game).book.loaded
        listing, settings = loaded.listing, loaded.history.replay.settings
    else:
        listing = Catalogue(console.games).chosen(game)
        players = example_players(listing.usual_players)
        values = Setup(preset, None, read_assignments(sets or ())).settings(listing, players)
        settings = listing.rules.load_settings(values, players)
    if show_settings:
        values = settings.model_dump(mode="json")
        rows = tuple(
            (key, excerpt(json.dumps(value, ensure_ascii=False), 70))
            for key, value in values.items()
        )
        console.reply({"settings": values}, [Table(("Setting", "Value"), rows)])
        return
    parts = pastes(rulebook(listing, settings), format_named(format_name or settings.format))
    console.reply(
        {"game": listing.game.name, "messages": [{"to": None, "text": part} for part in parts]},
        "\n\n\n".join(parts),
    )


def is_ledger(game_or_ledger: str) -> bool:
    return not game_or_ledger.endswith(".py") and (
        ledger_path(game_or_ledger).is_file() or game_or_ledger.endswith((".yaml", ".yml"))
    )


def new(
    console: Console,
    ledger: options.Ledger,
    game: Annotated[
        str, Option("--game", help="A name from `dealer games`, or the path of your own.")
    ],
    players: Annotated[
        str, Option("--players", help="The names in seat order, with commas between.")
    ] = "",
    preset: options.Preset = None,
    settings_file: options.SettingsFile = None,
    sets: options.Sets = None,
    bots: Annotated[
        list[str] | None,
        Option("--bot", metavar="PLAYER=STRATEGY", help="Let a strategy play a seat."),
    ] = None,
    seed: Annotated[
        str | None, Option("--seed", help="Fix the secret. Only for rehearsals.")
    ] = None,
    at: options.At = None,
    dates: options.Dates = None,
) -> None:
    """Open a game, and print the opening post and PMs.

    Example: dealer new mygame --game GAME --players "Ada,Boris,Cleo,Dmitri" --set format=discord
    """
    if not all("=" in bot for bot in bots or ()):
        raise Misuse("--bot takes PLAYER=STRATEGY, such as Ada=random.")
    dealer = Dealer.new(
        ledger,
        game,
        [name for name in players.split(",") if name.strip()],
        settings=read_assignments(sets or ()),
        preset=preset,
        settings_file=settings_file,
        bots={bot.rpartition("=")[0]: bot.rpartition("=")[2] for bot in bots or ()},
        seed=seed,
        at=at,
        dates=dates,
        games=console.games,
    )
    book = console.keep(ledger, dealer).book
    if book.loaded.listing.local and not config.covers(book.loaded.listing.file):
        where = quoted(book.catalogue.paths[0])
        book.warnings.append(
            f"Later commands must be told where this game is. Run once: dealer games --add {where}"
        )
    advice = (
        f"Opened {dealer.path}. Keep that file secret. {next_step(book.history.replay, ledger)}"
    )
    console.deliver(dealer.unsent(), {"ledger": str(dealer.path), "seq": 1}, advice)
