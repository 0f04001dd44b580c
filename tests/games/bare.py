"""Playing straight against a game's class, with moves given as data and no ledger."""

import pytest
from ruamel.yaml import YAML

from dealer.checking.playthrough import snapshot
from dealer.engine.facts import EVERYONE
from dealer.kit import Chance, Refusal, Seat
from tests.helpers import ROOT

ADA, BORIS, CLEO, DMITRI = SEATS = [Seat(name) for name in ("Ada", "Boris", "Cleo", "Dmitri")]
HUGE = 10**5000  # Too long for Python to print.


def begin(game_class, settings_class, players, **changes):
    seats = SEATS[:players]
    file = ROOT / "games" / game_class.name / "settings.yaml"
    shipped = YAML(typ="safe").load(file) if file.exists() else {}
    settings = settings_class.model_validate(shipped | changes, context={"seats": seats})
    game = game_class(seats, settings, Chance("00" * 32), game_class.version)
    game.begin()
    return game


def make(game, *lines):
    """Each line is `Name: text`, `resolve`, `remove Name` or `withdraw Name`."""
    for line in lines:
        name, _, text = line.partition(": ")
        game.now = (0, game.now[1] + 1)
        if text:
            move = game.read(Seat(name), text)
            game.admit_move(Seat(name), move)
            game.play(Seat(name), move)
        elif line.startswith("remove "):
            game.on_removal(Seat(line.removeprefix("remove ")))
        elif line.startswith("withdraw "):
            seat = Seat(line.removeprefix("withdraw "))
            assert game.pending_move(seat) is not None and game.may_withdraw(seat)
            game.on_withdrawal(seat)
        else:
            game.resolve()
    return game


def news(game, *lines, to=EVERYONE):
    """The names of the facts that these lines tell to exactly this audience."""
    game.notices.clear()
    make(game, *lines)
    return [type(fact).__name__ for audience, fact, _ in game.notices if audience == to]


def who_can_tell_apart(one, other):
    """The seats that have been told, or are offered, something different in two games."""

    def known(game, seat):
        return [notice for notice in game.notices if notice.reaches(seat)], game.offers_to(seat)

    return [seat for seat in one.seats if known(one, seat) != known(other, seat)]


def refusal(game, seat, move):
    """Why the move is not admitted. Asking must change nothing and tell nothing."""
    before = snapshot(game), list(game.notices)
    with pytest.raises(Refusal) as refused:
        game.admit_move(seat, move)
    assert (snapshot(game), game.notices) == before
    return str(refused.value)


def offered(game, seat):
    """Each offer's words, with the bounds of any number that it asks for."""
    return [
        " ".join([offer.words, *(f"{a.least}-{a.most}" for a in offer.asks if a.kind == "number")])
        for offer in game.offers_to(seat)
    ]
