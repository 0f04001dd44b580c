"""The checks that every game passes without a test of its own."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from random import Random
from typing import Any

from dealer import limits
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.listing import Listing
from dealer.catalogue.setup import Setup
from dealer.conformance import checks
from dealer.conformance.flows import Flow, Route, with_aggravations
from dealer.conformance.game_files import FILE_CHECKS, Rehearsal
from dealer.conformance.leaks import hunt
from dealer.conformance.offers import check_offers
from dealer.conformance.playthrough import Broken, Playthrough
from dealer.errors import DealerError, describe_bug
from dealer.intake.text import read_text
from dealer.messages.document import Block, Table, heading, paragraph
from dealer.output_files import replace_whole
from dealer.remedies import ACCEPT_REVEALS, Remedy
from dealer.schemas.settings import Settings
from dealer.simulation.match import example_players

CHECKS = (
    "every random game ends, with the game's own invariants holding",
    "every rule that is cited has a heading in the rulebook",
    "a refusal changes nothing",
    "every move reads back from its own text",
    "every move that is offered is accepted",
    "every notice renders in every format, within its limit",
    "a replay from the file equals the live game, in another process too",
    "a secret move reaches other players only as intended",
)
_CLOSE_LOOK_EVERY = 25
_VARIATIONS = 30
_REVEALS_HEADER = (
    "# What a secret move, or chance, is meant to change for the others. "
    "The check fails on anything else.\n"
)
# A list without this line was accepted before these were looked for, and is not held to them.
_COVERS_ALL = "# Covers: moves, chance, refusals, timing and whose holdings are shown."


@dataclass
class Verdict:
    listing: Listing
    checks: tuple[str, ...] = CHECKS
    declared: list[Block] = field(default_factory=list)  # What a game file says that it reveals.
    games: int = 0
    entries: int = 0
    failures: list[str] = field(default_factory=list)
    remedies: list[Remedy] = field(default_factory=list)
    flows: dict[Route, Flow] = field(default_factory=dict)
    unjudged: list[Route] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        flows = [
            {**route._asdict(), "rule": flow.rule, "example": flow.example}
            for route, flow in sorted(self.flows.items())
        ]
        return {
            "game": self.listing.game.name,
            "games": self.games,
            "entries": self.entries,
            "checks": self.checks,
            "reveals": flows,
            "unjudged": list(map(str, self.unjudged)),
        }

    def as_document(self) -> list[Block]:
        played = f"{self.listing.game.title}: {self.games} random games, {self.entries:,} entries."
        blocks: list[Block] = [paragraph(played)]
        if not self.failures:
            blocks.append(paragraph(*(f"ok  {check}" for check in self.checks)))
        blocks += self.declared
        if self.flows:
            flows = sorted(self.flows.items())
            rows = tuple((*route, flow.rule, flow.example) for route, flow in flows)
            blocks.append(heading("What a secret move, or chance, changes for the others"))
            blocks.append(Table(("What changes", "For", "Through the rule", "For example"), rows))
        if self.unjudged:
            warning = "The list of reveals is older than these. Accept it again if they are meant:"
            blocks.append(paragraph(warning, *map(str, self.unjudged)))
        return blocks


def _check_file(verdict: Verdict, games: int, seed: str) -> Verdict:
    from dealer.gamefiles.rehearsal import would_stop
    from dealer.gamefiles.rulebook import REVEALED

    rehearsal = Rehearsal(verdict.listing)
    if stop := rehearsal.first_stop(games, seed):
        verdict.failures.append(would_stop(stop))
    verdict.games = rehearsal.games
    verdict.entries = rehearsal.entries
    verdict.checks = FILE_CHECKS
    verdict.declared = [heading(REVEALED), *verdict.listing.own_sections(Settings())[REVEALED]]
    return verdict


def run_suite(
    catalogue: Catalogue, game: str, games: int, seed: str, *, accept: bool = False
) -> Verdict:
    listing = catalogue.chosen(game)
    verdict = Verdict(listing)
    if listing.text is not None:
        return _check_file(verdict, games, seed)
    rng = Random(seed)
    sizes = listing.game.players[:7]
    presets = [None, *listing.presets()]
    setups = {
        (size, preset): Setup(preset).settings(listing, example_players(size))
        for size in sizes
        for preset in presets
    }
    for number in range(games):
        size = rng.choice(sizes)
        settings = setups[size, presets[number % len(presets)]]
        table = (listing, example_players(size), settings, f"{seed}:{number}")
        closely = number % _CLOSE_LOOK_EVERY == 0
        try:
            history = Playthrough(*table, careful=closely).play()
            checks.check_citations(listing, history)
            if closely:
                checks.check_reading(history)
                checks.check_rendering(history)
                check_offers(Playthrough(*table))
                checks.check_file(catalogue, listing, history, elsewhere=number == 0)
                hunt(history, rng, _VARIATIONS, verdict.flows)
        except Exception as error:
            reason = error if isinstance(error, Broken | DealerError) else describe_bug(error)
            verdict.failures.append(f"In random game {number + 1}, with {size} players: {reason}")
            return verdict
        verdict.games += 1
        verdict.entries += len(history.entries)
    _judge_leaks(verdict, accept=accept)
    return verdict


def _judge_leaks(verdict: Verdict, *, accept: bool) -> None:
    """With no list of what is intended, only a flow that is suspect in itself fails."""
    verdict.flows = with_aggravations(verdict.flows)
    file = verdict.listing.companion("reveals.txt")
    has_list = file.is_file()
    text = read_text(file, limits.YAML_BYTES) if has_list else ""
    lines = [line.strip() for line in text.splitlines()]
    intended = [line for line in lines if line and not line.startswith("#")]
    new = {
        route: flow
        for route, flow in sorted(verdict.flows.items())
        if not any(fnmatchcase(str(route), line) for line in intended)
    }
    if accept:
        listed = "".join(f"{line}\n" for line in [_COVERS_ALL, *intended, *new])
        replace_whole(file, _REVEALS_HEADER + listed)
        return
    for route, flow in new.items():
        if has_list and _COVERS_ALL not in lines and not flow.is_basic:
            verdict.unjudged.append(route)
        elif has_list or flow.suspicion:
            worst = next((why for _, why, _ in flow.aggravations()), None)
            why = flow.suspicion or worst or f"depends on {flow.source}"
            leak = f'LEAK? {route}, through the rule "{flow.rule}", {why}. {flow.example}'
            verdict.failures.append(leak)
            verdict.remedies = [ACCEPT_REVEALS.about(file=file)]
