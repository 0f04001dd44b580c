"""What the host confirms is what they were shown."""

import pytest

from dealer import Refusal
from dealer.cli.shell import as_command
from tests.helpers import deal, field, play

# The page, the form, what is previewed, and what is then changed.
FORMS = [
    ("manage", "adjust", {"player": "Ada", "change": "points +10", "reason": "x"}, change)
    for change in ({"change": "points +1"}, {"player": "Cleo"}, {"public": "yes"}, {"reason": "y"})
] + [
    ("manage", "substitute", {"player": "Ada", "newcomer": "Zed"}, {"newcomer": "Zoe"}),
    ("manage", "remove", {"player": "Ada", "reason": "x"}, {"player": "Cleo"}),
    ("manage", "finish", {"reason": "x"}, {"reason": ""}),
    ("entry", "amend", {"text": "Boris 2m", "reason": "x"}, {"text": "Boris 3m"}),
    ("entry", "void", {"reason": "x"}, {"reason": "y"}),
    (
        "log",
        "insert",
        {"player": "Cleo", "text": "Ada 1m", "at": "2026-03-01 18:30", "reason": "x"},
        {"at": "2026-03-01 18:40"},
    ),
]


@pytest.fixture
def game():
    return deal("human-auction", 5, deadline_hours=None)


@pytest.mark.parametrize(("page", "do", "answers", "change"), FORMS)
def test_a_form_that_has_changed_is_previewed_again(host, game, page, do, answers, change):
    play(game, "Ada: Boris 9m")
    before = game.page_token()
    host.visit(game, page, "seq=2")
    host.send(do, **answers)
    assert "this is a new one" in host.press(**change).text
    assert game.page_token() == before
    assert "That is entry 3" in host.press().text


def test_the_corrected_value_is_logged_and_only_once(host, game):
    host.visit(game, "manage")
    host.send("adjust", player="Ada", change="points +10", reason="A prize.")
    preview = host.press(change="points +1")
    for _ in range(2):
        host.press(on=preview)
    assert field(game, "points")[0] == 1


def test_a_confirmation_does_not_carry_over_to_a_later_state(host, game):
    host.visit(game, "manage")
    preview = host.send("adjust", player="Ada", change="points +1", reason="A prize.")
    play(game, "Ada: Boris 9m")
    assert "has changed" in host.press(on=preview).text
    assert "this is a new one" in host.press(on=preview, seen=game.page_token()).text
    assert len(game.log()) == 2


@pytest.mark.parametrize("label", ["It means", "Hold it"])
@pytest.mark.parametrize(
    ("page", "do", "answers", "change"),
    [
        ("round", "submit", {"player": "Ada", "text": "Cleo 5m?"}, {"player": "Boris"}),
        ("round", "submit", {"player": "Ada", "text": "Cleo 5m?"}, {"text": "Boris 1m"}),
        ("live", "line", {"line": "Ada Cleo 5m?"}, {"line": "Boris Ada 2m"}),
    ],
)
def test_a_leftover_button_logs_nothing(host, game, label, page, do, answers, change):
    host.visit(game, page)
    refused = host.send(do, **answers)
    assert "held before" in host.press(label, **change).text and not host.page.buttons
    assert len(game.log()) == 1
    assert "Ada's message is" in host.press(label, on=refused).text


def test_a_remedy_remembers_which_choice_was_pressed(host):
    game = deal("modern-art", 3, deadline_hours=1)
    host.visit(game, "live", "show=1")
    host.send("offer", choice="1")
    card = game.offers("Ada")[0]["asks"][0]["choices"][1]["value"]
    assert "Ada's message is logged" in host.press("Accept it").text
    assert game.log()[-1]["move"] == {"play": card}


# Whose move a line with no name is


def test_a_bare_bid_in_an_open_auction_is_not_the_sellers(host):
    game = deal("modern-art", 3, deadline_hours=None)
    play(game, "Ada: play a", "Boris: bid 5")  # That card is sold by open auction.
    assert "Waiting for Cleo" in host.visit(game, "live").text
    assert "Start with the player's name" in host.page.text
    assert "Whose move" in host.send("line", line="bid 12").problems["line"]
    with pytest.raises(Refusal, match="player's name"):
        as_command("bid 12", game)
    play(game, "Cleo: pass")
    assert "no name is Ada" in host.visit(game, "live").text
    assert as_command("close", game) == ["submit", "--", "Ada", "close"]


def test_a_bare_line_is_refused_while_another_player_is_picked(host):
    game = deal("numfield", 2, deadline_hours=None)
    play(game, "Ada: 1")
    host.visit(game, "live", "player=Ada")
    assert "Whose move" in host.send("line", line="7").problems["line"]
    assert "Ada's message is logged" in host.send("line", line="Ada:7").text
    host.visit(game, "live", "player=Boris")
    assert "Boris's message is logged" in host.send("line", line="7").text
