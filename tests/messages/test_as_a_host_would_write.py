"""What a message says is current, is said once, and explains itself."""

from dealer import Dealer
from tests.helpers import SOON, START, deal
from tests.one_inbox import imported
from tests.tables import send_all, waiting_for


def pm_to(dealer, name):
    return "\n".join(each.text for each in dealer.unsent(joined=True) if each.to == name)


def test_modern_art_shows_one_hand_at_a_time_and_the_cash_that_a_player_ends_with():
    game = Dealer.new("art", "modern-art", ["Ada", "Boris", "Cleo"], seed="x")
    while not (now := game.situation()).over:
        outcome = game.submit_for(now.to_move[0], "appraiser")
        assert all(each.text.count("Your hand has") < 2 for each in outcome.messages)
    players = game.status()["players"]
    for message in (each for each in outcome.messages if each.to):
        assert f"you finish with {players[message.to]['cash']} thousand" in message.text
    for name, own in players.items():
        assert game.view(name).status["players"][name]["cash"] == own["cash"]


def test_a_correction_of_the_last_round_gives_the_results_and_then_the_winner():
    game = deal("numfield", rounds=1)
    bet = game.submit("Ada", "4", at=SOON)
    game.submit("Boris", "5", at=SOON)
    game.resolve(force=True, at=SOON)
    send_all(game)
    game.amend(bet.seq, "9", "A typo.")
    post = waiting_for(game, None)
    assert "Everyone starts" not in post
    assert post.index("Round 1 results") < post.index("The game is over")


def test_a_substitute_is_not_told_that_the_leavers_move_was_late():
    game = deal("human-auction", 4)
    imported(game, ("04 19:00", "Ada", "Boris 3m"))
    game.resolve(anyway=True, at="2026-03-04 20:00")
    mail = pm_to(game, "Ada")
    assert mail.index("came after the deadline") < mail.index("Being inactive")
    game.substitute("Ada", "Zed", at="2026-03-04 21:00")
    assert "came after the deadline" not in pm_to(game, "Zed")


def test_an_order_that_has_been_played_is_not_also_promised():
    game = deal("numfield")
    game.submit("Ada", "bet 7", round=2, at=SOON)
    game.resolve(force=True, at=SOON)
    mail = pm_to(game, "Ada")
    assert "bet 7" in mail and "will play it" not in mail


def test_a_game_file_says_what_it_is_and_tells_a_player_who_goes_out():
    game = Dealer.new("rooms", "room-swap", ["Ada", "Boris", "Cleo", "Dmitri"], at=START)
    post = waiting_for(game, None)
    assert "Slip into a room" in post and "in private" in post and "(room)" not in post
    for _ in range(3):
        for name in ("Ada", "Boris", "Cleo"):
            game.submit(name, "Ballroom", at=SOON)
        outcome = game.resolve(force=True, at=SOON)
    assert [each.to for each in outcome.messages if "You are out" in each.text] == ["Dmitri"]
