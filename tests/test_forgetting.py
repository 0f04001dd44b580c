"""Old steps drop their notices and moves, and nobody can tell."""

from pathlib import Path
from shutil import copy

import pytest

from dealer import Dealer, Refusal
from dealer.engine.forgetting import _SecondReplay
from dealer.engine.replay import Replay
from dealer.messages.compose import is_receipt
from tests.helpers import GAMES, ROOT, SOON, deal, history_of, play, random_ledger

THRESHOLD = "dealer.store.loading.ENTRIES_KEPT_WHOLE"
KEPT_LEDGERS = sorted(
    ledger
    for folder in ("tests/frozen", "tests/endings", "ledgers/examples")
    for ledger in (ROOT / folder).rglob("*.yaml")
    if ledger.read_bytes().startswith(b"# A dealer ledger")
)
ROUND = ("Ada: Cleo 12m", "Boris: Cleo 900m, Boris 1m", "Ada: Dmitri 4m", "Cleo: Ada 1m", "force")

QUESTIONS = {
    "status": lambda dealer: dealer.status(),
    "unsent": lambda dealer: dealer.unsent(),
    "stale receipts": lambda dealer: dealer.unsent(stale_receipts=True),
    "messages": lambda dealer: dealer.messages(everything=True),
    "log": lambda dealer: dealer.log(),
    "explain": lambda dealer: dealer.explain(round=1),
    "report": lambda dealer: dealer.report(everything=True),
    "view": lambda dealer: dealer.view("Boris").summary(),
    "earlier": lambda dealer: dealer.status(entry=4, as_player="Boris"),
    "remind": lambda dealer: dealer.remind(at=SOON),
    "void": lambda dealer: dealer.void(2, "A slip.", void_later=True, at=SOON, dry_run=True),
    "undo": lambda dealer: dealer.undo(at=SOON, dry_run=True),
    "substitute": lambda dealer: dealer.substitute("Boris", "Yuki", at=SOON, dry_run=True),
    "withdraw": lambda dealer: dealer.withdraw("Ada", at=SOON, dry_run=True),
    "same again": lambda dealer: dealer.submit("Ada", "same again", at=SOON, dry_run=True),
}


def answers(path):
    """Each from a new opening, so that no question brings anything back for the next."""
    found = {}
    for name, ask in QUESTIONS.items():
        try:
            found[name] = ask(Dealer(path))
        except Refusal as refusal:
            found[name] = str(refusal)
    return found


def eventful():
    dealer = deal("human-auction", 5, inactivity_limit=9)
    play(dealer, *ROUND)
    dealer.mark_sent(dealer.unsent()[:2], at=SOON)
    dealer.substitute("Cleo", "Zed", at=SOON)
    play(dealer, "Ada: Boris 3m", "Dmitri: Ada 2m")
    dealer.withdraw("Dmitri", at=SOON)
    play(dealer, "force")
    dealer.amend(3, "Dmitri 7m", "Misread.")
    play(dealer, "Ada: Zed 1m", "force", "Ada: Boris 2m", "Boris: Ada 2m")
    return dealer


@pytest.mark.parametrize("kept", [0, 1, 6])
def test_an_eventful_game_gives_the_same_answers(monkeypatch, kept):
    path = eventful().path
    whole = answers(path)
    monkeypatch.setattr(THRESHOLD, kept)
    assert answers(path) == whole


@pytest.mark.parametrize("game", GAMES)
def test_random_play_gives_the_same_answers(monkeypatch, game):
    path = random_ledger(game, 3, 40).path
    whole = answers(path)
    monkeypatch.setattr(THRESHOLD, 3)
    assert answers(path) == whole


@pytest.mark.parametrize("ledger", KEPT_LEDGERS, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_forgotten_step_has_the_gist_of_its_notices_and_gets_them_back(monkeypatch, ledger):
    monkeypatch.setattr(THRESHOLD, 0)
    path = Path(copy(ledger, "game.yaml"))
    history = history_of(Dealer(path, games=[ROOT / "tests/frozen/hosts"]))
    whole = Replay(history.rules, history.opening)
    for step in history.replay.steps[1:]:
        whole.apply(step.entry)
    for step, kept in zip(history.replay.steps[1:], whole.steps[1:], strict=True):
        gist = step.gist()
        assert step == kept
        assert gist == kept.gist()
        assert list(gist.audiences) == list(step.by_audience())
        assert gist.is_only_receipt == (step.private and is_receipt(step.told(step.seat)))


def test_everyday_commands_bring_nothing_back(monkeypatch, cli):
    dealer = deal("human-auction", inactivity_limit=9)
    play(dealer, *ROUND)
    dealer.substitute("Dmitri", "Zed", at=SOON)
    play(dealer, "force", "force", "force")
    recalled = []
    honest = _SecondReplay.step
    monkeypatch.setattr(THRESHOLD, 2)
    monkeypatch.setattr(
        _SecondReplay, "step", lambda self, seq: recalled.append(seq) or honest(self, seq)
    )
    for command in (
        ["status"],
        ["status", "--json"],
        ["verify"],
        ["log"],
        ["explain"],
        ["submit", "Ada", "Cleo 1m", "--at", SOON],
        ["resolve", "--force", "--at", SOON],
    ):
        cli(command[0], dealer.path, *command[1:])
    assert recalled == []
    Dealer(dealer.path).view("Ada")
    assert recalled


def test_a_dealer_that_stays_open_forgets_nothing(monkeypatch):
    monkeypatch.setattr(THRESHOLD, 0)
    steps = history_of(Dealer(eventful().path).lasting()).replay.steps
    assert not any(step.recall for step in steps)
