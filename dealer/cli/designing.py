"""Commands for trying out settings and making games."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dealer.catalogue.finding import Catalogue
from dealer.catalogue.setup import Setup, read_assignments
from dealer.cli import options
from dealer.cli.console import Console, quoted
from dealer.errors import Refusal
from dealer.ledger.file import ledger_path
from dealer.messages.charts import check_picture_name


def simulate(
    console: Console,
    game: options.GameName,
    strategies: Annotated[
        str,
        Option(
            "--strategies", help="One for each seat: a name or FILE.py:NAME, with commas between."
        ),
    ] = "",
    games: Annotated[
        int, Option("--games", min=1, max=10**9, metavar="N", help="How many games.")
    ] = 200,
    seed: Annotated[str, Option("--seed", help="The same seed gives the same results.")] = "0",
    preset: options.Preset = None,
    settings_file: options.SettingsFile = None,
    sets: options.Sets = None,
    rounds: Annotated[
        int, Option("--max-rounds", min=1, help="Where to finish a game that has no last round.")
    ] = 200,
    workers: Annotated[
        int | None, Option("--workers", min=1, max=60, help="By default, one for each core.")
    ] = None,
    timeout: Annotated[
        float, Option("--timeout", min=0.1, help="Seconds that a strategy may take over a move.")
    ] = 5,
    ledger: Annotated[
        str | None, Option("--ledger", metavar="FILE", help="Write the first game as a ledger.")
    ] = None,
    plot: Annotated[
        Path | None,
        Option("--plot", metavar="FILE", help="Draw the scores over time: .png or .svg."),
    ] = None,
    as_csv: Annotated[bool, Option("--csv", help="Print the results as CSV.")] = False,
) -> None:
    """Have strategies play each other, and rank them.

    A strategy file is ordinary code, and runs with your rights.

    Example: dealer simulate GAME --strategies random,random,random,mine.py:Careful --games 1000
    """
    from dealer.bookkeeping.scripts import write_first_game
    from dealer.bookkeeping.tournaments import arrange
    from dealer.simulation.results import run

    if plot:
        check_picture_name(plot)
    if ledger and ledger_path(ledger).exists():
        raise Refusal(
            f"{ledger_path(ledger)} already exists, and is never overwritten. Pick another name."
        )
    setup, listed = (
        Setup(preset, settings_file, read_assignments(sets or ())),
        [s for s in strategies.split(",") if s.strip()],
    )
    tournament = arrange(
        Catalogue(console.games),
        game,
        listed,
        setup,
        games=games,
        seed=seed,
        most_rounds=rounds,
        timeline=bool(plot),
    )

    def progress(done: int) -> None:
        if sys.stderr.isatty():
            print(
                f"\r{done:,} of {games:,} games\r" if done < games else f"\r{' ' * 40}\r",
                end="",
                file=sys.stderr,
                flush=True,
            )

    results = run(tournament, workers, timeout, progress)
    if ledger:
        write_first_game(results, ledger_path(ledger))
    if plot:
        plot.parent.mkdir(parents=True, exist_ok=True)
        results.as_chart().drawing().save(plot)
    console.reply(results.as_json(), results.as_csv() if as_csv else results.as_document())


def scaffold(
    console: Console,
    name: Annotated[
        str, Argument(metavar="NAME", help="The new game's name, and the folder to make for it.")
    ],
) -> None:
    """Write a small working game, with its rulebook, for you to edit.

    Example: dealer scaffold lowball
    """
    from dealer.catalogue.scaffold import write_scaffold

    files = write_scaffold(Path(name))
    folder = quoted(files[0].parent)
    advice = f"Try `dealer demo {folder}` and `dealer check {folder}`. To deal it, run `dealer games --add {folder}` once."
    console.reply(
        {"files": list(map(str, files))},
        "\n".join(f"Wrote {file}" for file in files),
        last_word=advice,
    )


def check(
    console: Console,
    game: options.GameName,
    games: Annotated[
        int, Option("--games", min=1, metavar="N", help="How many random games to play.")
    ] = 200,
    seed: Annotated[str, Option("--seed", help="Another seed plays other games.")] = "0",
    accept: Annotated[
        bool, Option("--accept", help="Record what secret moves reveal as intended.")
    ] = False,
) -> None:
    """Run the conformance suite on a game, and hunt for leaks.

    Example: dealer check lowball
    """
    from dealer.conformance.suite import run_suite

    verdict = run_suite(Catalogue(console.games), game, games, seed, accept=accept)
    if not console.json:
        console.show(verdict.as_document())
    if verdict.failures:
        raise Refusal("\n".join(["The game fails its check:", *verdict.failures]))
    console.reply(verdict.as_json())
