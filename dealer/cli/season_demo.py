"""Playing a whole season, and showing what its dealer would type."""

import json
from collections.abc import Sequence
from pathlib import Path

from dealer.cli.quoting import quoted
from dealer.cli.retyping import Retelling, as_typed
from dealer.front.dealer import Dealer
from dealer.front.rehearsing import Programme, Stage, demo_programme, free_ledgers, play_out
from dealer.front.types import Message
from dealer.front.workshop import Setup

_MOVES_SHOWN = 2


def demo_season(retelling: Retelling, ledger: str | None, seed: str) -> None:
    programme = demo_programme()
    path, *matches = free_ledgers(programme, ledger)
    host = _Host(retelling, path)
    host.open(programme)
    for stage, match in zip(programme.matches, matches, strict=True):
        host.prepare(stage)
        host.settle(stage, host.play(stage, match, f"{seed}:{stage.name}"))
    host.show(f"finish {host.name}", host.season.finish().messages, is_key=True)
    data = {
        "ledger": str(path),
        "matches": list(map(str, matches)),
        "winners": host.season.status()["winners"],
    }
    advice = f"That season is in {path}. Try `dealer season export {host.name} --out season.html`."
    retelling.console.reply(data, last_word=advice)


class _Host:
    def __init__(self, retelling: Retelling, path: Path) -> None:
        self.retelling = retelling
        self.season = Dealer(path)
        self.name = _name_of(path)

    def show(self, command: str, messages: Sequence[Message] = (), *, is_key: bool = False) -> None:
        """A short retelling has the messages of only the key moments."""
        self.retelling.show(command, messages if is_key or self.retelling.full else ())

    def open(self, programme: Programme) -> None:
        opened = self.season.open_season(
            programme.players, programme.accounts, public=programme.public
        )
        self.retelling.console.created(self.season.path)
        accounts = ",".join(f"{name}={start}" for name, start in programme.accounts.items())
        flags = [
            f"--players {quoted(','.join(programme.players))}",
            f"--accounts {quoted(accounts)}",
            f"--public {quoted(','.join(programme.public))}",
        ]
        self.show(f"season new {self.name} {' '.join(flags)}", opened.messages)

    def prepare(self, stage: Stage) -> None:
        for deal in stage.transfers:
            words = (deal.giver, deal.taker, deal.account, deal.amount)
            made = self.season.transfer(*words)
            self.show(f"season transfer {self.name} {' '.join(map(quoted, words))}", made.messages)
        for fine in stage.fines:
            change = f"{fine.account} {fine.change}"
            made = self.season.adjust(fine.player, change, fine.reason)
            typed = f"{quoted(fine.player)} {change} --reason {quoted(fine.reason)}"
            self.show(f"season adjust {self.name} {typed}", made.messages)

    def play(self, stage: Stage, path: Path, seed: str) -> Dealer:
        """The season is the story here, so only a match's first moves and its end are shown."""
        match = Dealer(path)
        name = _name_of(path)
        setup = Setup(values=stage.settings)
        opened = match.open_game(stage.game, (), setup, seed=seed, season=self.season)
        sets = "".join(f" --set {key}={json.dumps(each)}" for key, each in stage.settings.items())
        command = f"new {name} --game {quoted(stage.game)} --season {self.name}{sets}"
        self.show(command, _public(opened.messages))
        play_out(match, stage.strategy)
        _, *rows, last = match.log()
        for row in rows[:_MOVES_SHOWN]:
            self.show(as_typed(match, row, name))
        self.retelling.skip(len(rows[_MOVES_SHOWN:]), name)
        self.show(as_typed(match, last, name), _public(match.messages(entry=last["seq"])))
        return match

    def settle(self, stage: Stage, match: Dealer) -> None:
        settled = self.season.settle_match(match)
        messages = settled.outcome.messages if settled.outcome else []
        self.show(f"season settle {self.name} {_name_of(match.path)}", messages, is_key=True)
        beaten = [each for each in match.status()["players"] if each not in settled.winners]
        for player in settled.at_risk if stage.out == "at risk" else beaten:
            outcome = self.season.eliminate(player, stage.reason)
            typed = f"{quoted(player)} --reason {quoted(stage.reason)}"
            self.show(f"season eliminate {self.name} {typed}", outcome.messages)


def _name_of(path: Path) -> str:
    return quoted(path.stem if path == Path("ledgers", f"{path.stem}.yaml") else path)


def _public(messages: Sequence[Message]) -> list[Message]:
    return [message for message in messages if message.to is None]
