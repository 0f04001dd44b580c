"""Actions at any time: offers, their order, who is told, and how the record treats them."""

import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import BID, dealt, page
from tests.helpers import SOON, deal, everything_seen_by, field, play, told
from tests.one_inbox import imported as import_into
from tests.one_inbox import match_of, spring, texts_of

COLUMNS = "{gems: {start: 2, seen: private}}"
WAIT = "- wait: Trade."
ACTIONS = """shared: {pile: {start: 1, seen: public}}
anytime:
  - action: grab
    seen: public
    require: {pile > 0: The pile is gone.}
    do: [{set: {pile: 0, actor.gems: gems + 1}}]
  - action: lend
    seen: private
    for: {friend: {player: others}, sum: {number: 1 to gems}}
    accepted by: friend
    do: [{set: {actor.gems: gems - sum, friend.gems: gems + sum}}]
"""


def at(minute):
    return f"2026-03-01T19:{minute:02}:00Z"


@pytest.fixture
def game():
    return dealt(WAIT, proofs=False, columns=COLUMNS, head=ACTIONS)


def test_an_offer_counts_only_once_it_is_accepted(game):
    assert "accept" in told(play(game, "Ada: lend Boris 2"), "Boris")
    assert field(game, "gems") == [2, 2, 2]
    with pytest.raises(Refusal, match="No such offer"):
        play(game, "Cleo: accept Ada")
    play(game, "Boris: accept")
    assert field(game, "gems") == [0, 4, 2]


@pytest.mark.parametrize("ending", ["Ada: decline Boris", "Boris: I refuse", "force"])
def test_an_offer_that_has_ended_can_not_be_accepted(game, ending):
    play(game, "Ada: lend Boris 2", ending)
    with pytest.raises(Refusal, match="No such offer"):
        play(game, "Boris: accept Ada")


def test_an_offer_that_its_sender_can_no_longer_meet_is_refused_without_the_reason(game):
    play(game, "Ada: lend Boris 2", "Ada: lend Cleo 1", "Cleo: accept")
    with pytest.raises(Refusal, match=r"^Ada's offer no longer stands\."):
        play(game, "Boris: accept")


def test_a_bystander_can_not_tell_that_a_private_action_was_taken():
    file = page(WAIT, columns=COLUMNS, head=ACTIONS)
    quiet, busy = (deal(file, 3, proofs=False) for _ in range(2))
    play(busy, "Ada: lend Boris 2", "Boris: accept")
    for each in (quiet, busy):
        play(each, "force")
    assert everything_seen_by(quiet, "Cleo") == everything_seen_by(busy, "Cleo")


@pytest.mark.parametrize(
    "step", ["post: Psst.", "tell: Psst.", "set: {gems: 0}", "out: actor", "end: TRUE"]
)
def test_a_private_action_with_a_step_that_others_notice_is_refused(step):
    head = f"anytime:\n  - action: peek\n    seen: private\n    do:\n      - {step}"
    with pytest.raises(Refusal, match=r"show others that someone has taken|leak"):
        dealt(WAIT, columns=COLUMNS, head=head)


def test_an_import_plays_actions_in_the_order_sent(game):
    rows = [("Boris", 5, "accept"), ("Cleo", 3, "grab"), ("Ada", 2, "grab")]
    imported(game, *rows, ("Ada", 4, "lend Boris 3"))
    assert field(game, "gems") == [0, 5, 2]


def test_a_late_action_is_taken_only_if_its_place_makes_no_difference(game):
    game.submit("Cleo", "lend Ada 1", at=at(5))
    game.submit("Boris", "lend Cleo 1", at=at(1))
    game.submit("Cleo", "grab", at=at(6))
    with pytest.raises(Refusal):
        game.submit("Ada", "grab", at=at(2))
    assert field(game, "gems") == [2, 2, 3]


def test_voiding_an_action_takes_it_back(game):
    grab = game.submit("Ada", "grab", at=at(1))
    game.submit("Boris", "lend Cleo 1", at=at(2))
    game.void(grab.seq, "It was meant as a joke.", at=at(3))
    game.submit("Cleo", "accept", at=at(4))
    assert field(Dealer(game.path), "gems") == [2, 1, 3]


def test_a_substitute_takes_over_an_offer(game):
    game.submit("Ada", "lend Boris 1", at=at(1))
    game.substitute("Boris", "Zed", at=at(2))
    game.submit("Zed", "accept Ada", at=at(3))
    assert field(game, "gems") == [1, 3, 2]


def test_a_co_hosts_actions_are_merged_once(game):
    game.submit("Ada", "lend Boris 1", at=at(1))
    Path("cohost").mkdir()
    copy = Dealer(shutil.copy(game.path, "cohost/copy.yaml"))
    for each in (game, copy):
        each.submit("Boris", "accept", at=at(2))
    copy.submit("Cleo", "grab", at=at(3))
    game.merge(copy.path, at=at(9))
    assert field(game, "gems") == [1, 3, 3]


def test_two_hosts_who_each_gave_the_pile_away_conflict(game):
    Path("cohost").mkdir()
    copy = Dealer(shutil.copy(game.path, "cohost/copy.yaml"))
    game.submit("Ada", "grab", at=at(2))
    copy.submit("Cleo", "grab", at=at(1))
    with pytest.raises(Refusal):
        game.merge(copy.path, at=at(9))
    assert field(game, "gems") == [3, 2, 2]


def test_recover_keeps_the_actions_round_a_damaged_entry(game):
    play(game, "Ada: lend Boris 1", "Cleo: grab", "Boris: accept")
    text = game.path.read_text(encoding="utf-8")
    game.path.write_text(text.replace('player: "Cleo"', 'player: "Cleo'), encoding="utf-8")
    game = Dealer(game.path)
    game.recover("mended")
    assert field(Dealer("mended"), "gems")[:2] == [1, 3]


def test_the_players_copy_replays_the_actions_and_the_reveal_tells_them():
    game = deal("one-two-three", 3)
    play(game, "Ada: challenge Boris with 3", "Boris: accept 2", "Cleo: duel Ada 1", "force")
    Path("copy.yaml").write_bytes(game.players_copy())
    assert field(Dealer("copy.yaml"), "hand") == field(game, "hand")
    assert "Boris, 3" in "".join(each.text for each in game.reveal())


def imported(game, *rows):
    lines = [f"{name},{at(minute)},{text}" for name, minute, text in rows]
    Path("inbox.csv").write_text("\n".join(["player,time,text", *lines]), encoding="utf-8")
    game.import_files(["inbox.csv"], at=at(59))


SWAP = """anytime:
  - action: swap
    seen: private
    for: {friend: {player: others}}
    accepted by: friend
    do:
      - private: {got: "IFS(me = actor, friend.card, me = friend, actor.card)"}
      - set: {actor.card: got, friend.card: got}
"""


@pytest.fixture
def swapped():
    """Ada and Boris have swapped cards, at half past."""
    game = dealt(WAIT, 4, proofs=False, columns="{card: {start: seat, seen: private}}", head=SWAP)
    imported(game, ("Ada", 30, "swap Boris"), ("Boris", 31, "accept Ada"))
    return game


def test_an_overlooked_deal_between_others_needs_no_review(swapped):
    imported(swapped, ("Cleo", 10, "swap Dmitri"), ("Dmitri", 11, "accept Cleo"))
    assert field(swapped, "card") == [2, 1, 4, 3]


def test_an_overlooked_offer_and_its_acceptance_are_played_where_they_belong(swapped):
    imported(swapped, ("Cleo", 10, "swap Ada"), ("Ada", 11, "accept Cleo"))
    assert field(swapped, "card") == [2, 1, 3, 4]
    (held,) = swapped.held()
    outcome = swapped.settle(held["seq"])
    assert field(Dealer(swapped.path), "card") == [2, 3, 1, 4]
    assert not told(outcome) and not told(outcome, "Dmitri")
    assert swapped.verify()["entries"]


def test_an_acceptance_waits_for_a_held_message_that_may_take_the_offer_back(game):
    rows = [("Ada", 1, "lend Boris 2"), ("Ada", 2, "actually cancel that"), ("Boris", 3, "accept")]
    imported(game, *rows)
    assert field(game, "gems") == [2, 2, 2]


def test_a_wait_ends_when_an_action_meets_its_until():
    steps = "- wait: Be quick.\n  until: pile = 0\n- set: {pile: 1}"
    game = dealt(steps, columns=COLUMNS, head=ACTIONS)
    play(game, "Ada: lend Boris 1", "Cleo: grab", "Ada: grab")
    assert (game.status()["round"], field(game, "gems")) == (3, [3, 2, 3])


VOTES = """shared: {votes: {start: 0, seen: public}}
anytime:
  - {action: vote, seen: public, do: [{set: {votes: votes + 1}}]}
  - {action: unvote, seen: public, do: [{set: {votes: votes - 1}}]}
"""
A_DAY = "- wait: Vote.\n  until: votes = 2\n- set: {votes: 0}"


def test_an_action_may_have_the_name_of_a_withdrawal():
    game = dealt(A_DAY, head=VOTES)
    play(game, "Ada: vote", "Ada: unvote", "Boris: vote")
    assert game.status()["round"] == 1


def test_an_action_does_not_end_the_wait_past_a_held_message():
    game = dealt(A_DAY, head=VOTES)
    imported(game, ("Ada", 1, "vote"), ("Ada", 2, "unvote maybe"), ("Boris", 3, "vote"))
    assert (game.status()["round"], len(game.held())) == (1, 2)


def test_a_private_action_does_not_set_off_the_post_of_an_earlier_transfer():
    columns = "{gems: {start: 2, seen: private}, stars: {start: 3, seen: public}}"
    game = dealt(WAIT, columns=columns, head=f"trades: [stars]\n{ACTIONS}")
    game.transfer("Ada", "Boris", "stars", 1, at=at(0))
    assert not told(play(game, "Cleo: lend Ada 1")) + told(play(game, "Ada: accept"))


def test_who_may_take_a_public_action_can_be_private():
    head = "anytime: [{action: boast, seen: public, who: gems > 1, do: [{post: Rich.}]}]"
    assert "Rich." in told(play(dealt(WAIT, columns=COLUMNS, head=head), "Ada: boast"))


def test_actions_in_a_season_reach_their_match():
    season = spring()
    match = match_of(season, "duels", "one-two-three")
    rows = [("Ada", "challenge Boris with 3"), ("Boris", "accept Ada, 1")]
    rows += [("Cleo", "hand over 2 to Ada"), ("Ada", "accept Cleo")]
    rows += [("Ada", "give Cleo 2 garnets"), ("Cleo", "accept 2 garnets from Ada")]
    import_into(season, *((f"01 19:0{n}", *row) for n, row in enumerate(rows)))
    assert field(Dealer(match.path), "points") == [1, 0, 0, 0]
    assert list(map(len, field(Dealer(match.path), "hand"))) == [9, 8, 8, 9]
    assert field(season, "garnets") == [3, 5, 7, 5]


def test_pasted_actions_are_put_in_order_when_their_times_come():
    swap = SWAP.replace("friend: {player: others}", "friend: {player: others}, n: {number: 1 to 3}")
    head = swap.replace("actor.card: got, friend.card: got", "actor.card: n")
    game = dealt(WAIT, columns="{card: {start: 0, seen: private}}", head=head)
    for name, text in [("Ada", "swap Boris 1"), ("Ada", "swap Boris 3"), ("Boris", "accept")]:
        game.submit(name, text)
    imported(game, ("Ada", 1, "swap Boris 1"), ("Boris", 2, "accept"))
    assert field(Dealer(game.path), "card") == [1, 0, 0]


@pytest.mark.parametrize("words", ["I take it back", "never mind", "scratch that", "wait, no"])
def test_words_that_may_take_an_offer_back_hold_its_acceptance(game, words):
    imported(game, ("Ada", 1, "lend Boris 2"), ("Ada", 2, words), ("Boris", 3, "accept"))
    assert field(game, "gems") == [2, 2, 2]


SPEND = "anytime: [{action: spend, seen: private, who: gems > 0, do: [{set: {actor.gems: 0}}]}]"


def test_a_late_action_can_not_spend_what_had_been_given_away():
    game = dealt(WAIT, columns=COLUMNS, head=f"trades: [gems]\n{SPEND}")
    game.transfer("Ada", "Boris", "gems", 2, at=at(1))
    game.transfer("Boris", "Ada", "gems", 2, at=at(5))
    imported(game, ("Ada", 3, "spend"), ("Cleo", 3, "spend, spend"))
    assert field(game, "gems") == [2, 2, 2]


def test_an_action_that_is_put_back_after_damage_lets_its_acceptance_count(game):
    rows = [("Ada", 1, "lend Boris 2"), ("Boris", 2, "accept")]
    imported(game, *rows)
    entries = game.path.read_text(encoding="utf-8").split("\n---\n")
    kept = (each for each in entries if not each.startswith("seq: 2\n"))
    game.path.write_text("\n---\n".join(kept), encoding="utf-8")
    Dealer(game.path).recover("mended")
    imported(Dealer("mended"), *rows)
    assert field(Dealer("mended"), "gems") == [0, 4, 2]


def test_a_late_private_action_is_corrected_without_a_word_in_public():
    game = deal("zombie-game", 5)
    imported(game, ("Ada", 1, "touch Boris"), ("Boris", 2, "accept"))
    imported(game, ("Ada", 4, "touch Cleo"), ("Cleo", 5, "accept"))
    game.mark_sent(game.unsent())
    imported(game, ("Ada", 3, "antidote"))
    game.settle(game.held()[0]["seq"])
    assert field(game, "points")[0] == 1
    assert [each for each in game.unsent() if each.to is None] == []


@pytest.mark.parametrize(
    "texts",
    [
        ["challenge Cleo 1", "give Boris 2 garnets", "cancel my offer"],
        ["gift Boris 2 garnets", "cancel my offer"],
    ],
)
def test_a_seasons_terms_are_never_taken_for_an_action(texts):
    season = spring()
    match = match_of(season, "duels", "one-two-three")
    rows = [*(("Ada", text) for text in texts), ("Boris", "accept 2 garnets from Ada")]
    import_into(season, *((f"01 19:0{n}", *row) for n, row in enumerate(rows)))
    assert field(season, "garnets") == [5, 5, 5, 5]
    assert texts_of(Dealer(match.path), "submitted") == [t for t in texts if "challenge" in t]


def bids_and_loans(season=None):
    file = page(
        BID,
        columns="{gems: {start: 2, seen: private}, cash: {start: 9, seen: private}}",
        head=ACTIONS,
    )
    return match_of(season or spring(), "market", file)


def outcomes(dealer, *texts):
    rows = ((f"01 19:0{n}", *each.split(": ", 1)) for n, each in enumerate(texts))
    return [row["outcome"] == "logged" for row in import_into(dealer, *rows)]


def test_cancel_my_move_takes_back_the_move_and_leaves_an_offer():
    match = bids_and_loans()
    assert all(
        outcomes(match, "Ada: lend Boris 2", "Ada: bid 7", "Ada: cancel my move", "Boris: accept")
    )
    assert "Ada" in match.status()["waiting_for"]
    assert field(match, "gems")[:2] == [0, 4]


@pytest.mark.parametrize(
    "before",
    [
        ["Ada: lend Boris 2", "Ada: bid 7"],
        ["Ada: bid 7", "Ada: grab"],
        ["Ada: bid 7", "Ada: Contract with Boris: No bids."],
    ],
)
def test_cancel_that_is_held_if_it_may_mean_something_else(before):
    season = spring()
    bids_and_loans(season)
    assert outcomes(season, *before, "Ada: cancel that") == [True, True, False]


def test_cancel_that_straight_after_an_offer_declines_it():
    season = spring()
    match = bids_and_loans(season)
    assert all(outcomes(season, "Ada: bid 7", "Ada: lend Boris 2", "Ada: cancel that"))
    assert "Ada" not in match.status()["waiting_for"]
    with pytest.raises(Refusal):
        match.submit("Boris", "accept Ada", at=at(30))


@pytest.mark.parametrize(("number", "words"), [(1, "cancel that"), (2, "cancel my round 2 order")])
def test_a_game_with_offers_does_not_claim_what_may_be_for_another_match(number, words):
    season = spring()
    bids_and_loans(season).submit("Ada", "bid 3", at=at(0), round=number)
    match_of(season).submit("Ada", "Boris 3m", at=at(0), round=number)
    assert outcomes(season, "Boris: hello", f"Ada: {words}")[1] is False


@pytest.mark.parametrize("words", ["cancel my offer", "cancel my offer to Boris"])
def test_nothing_is_paid_past_a_cancellation_of_terms_or_an_offer(words):
    season = spring()
    match = bids_and_loans(season)
    offers = "Ada: give Cleo 1 garnet", "Ada: lend Boris 2"
    outcomes(season, *offers, f"Ada: {words}", "Boris: accept", "Cleo: accept 1 garnet from Ada")
    assert field(match, "gems")[:2] == [2, 2]
    assert field(season, "garnets") == [5, 5, 5, 5]


@pytest.mark.parametrize(("action", "gems"), [("double", [4, 2, 2]), ("wave", [1, 3, 2])])
def test_an_overlooked_transfer_is_held_if_it_would_have_changed_an_action(action, gems):
    actions = """trades: [gems]
anytime:
  - {action: double, seen: private, do: [{set: {actor.gems: gems * 2}}]}
  - {action: wave, seen: public, do: [{post: Hello.}]}
"""
    game = dealt(WAIT, columns=COLUMNS, head=actions)
    imported(game, ("Ada", 3, action))
    imported(game, ("Ada", 1, "give Boris 1 gem"), ("Boris", 2, "accept 1 gem from Ada"))
    assert field(game, "gems") == gems


MARKET = """rounds: 1
carry: [cash]
anytime:
  - action: shop
    seen: private
    for: {sum: {number: 1 to 5}}
    do: [{set: {actor.cash: cash - sum}}]
"""


def test_an_overlooked_action_does_not_quietly_undo_a_bid_of_everything():
    game = dealt(BID, head=MARKET)
    imported(game, ("Ada", 5, "bid max"))
    imported(game, ("Ada", 1, "shop 3"))
    assert [each["text"] for each in game.held()] == ["shop 3"]
    game.void(game.log(kind="submitted")[0]["seq"], "It came after a purchase.")
    game.settle(game.held()[0]["seq"])
    assert game.submit("Ada", "bid max", at=at(5)).move == {"bid": 7}


def test_a_merge_does_not_drop_an_action_that_only_changes_a_seasons_private_balance():
    match = match_of(spring(cash=10), "market", page(BID, head=MARKET))
    Path("co").mkdir()
    theirs = Dealer(shutil.copy(match.path, "co/market.yaml"))
    theirs.submit("Boris", "shop 3", at=at(1))
    match.resolve(force=True, at=at(5))
    with pytest.raises(Refusal, match="resolved without it"):
        match.merge(theirs.path)


def test_an_edit_can_not_change_what_a_waiting_offer_pays(game):
    play(game, "Ada: lend Boris 1")
    dearer = page(WAIT, columns=COLUMNS, head=ACTIONS.replace("gems - sum", "gems - 2 * sum"))
    with pytest.raises(Refusal, match="An offer to lend is waiting"):
        game.revise(dearer)
    play(game, "Boris: accept")
    game.revise(dearer)
    assert field(game, "gems") == [1, 3, 2]


def test_an_action_that_is_exported_again_an_hour_out_is_held():
    file = page(WAIT, columns=COLUMNS, head=ACTIONS.replace("pile: 0, ", ""))
    season = spring()
    game = match_of(season, game=file)
    import_into(season, ("01 19:00", "Ada", "grab"))
    import_into(season, ("01 20:00", "Ada", "grab"))
    assert field(game, "gems")[0] == 3
    assert "another time zone" in game.held()[0]["why"]


@pytest.mark.parametrize("text", ["nice grab!", "gg, good lend Boris 1"])
def test_a_compliment_is_no_action(text):
    game = dealt(WAIT, columns=COLUMNS, head=ACTIONS)
    assert game.submit("Ada", text, keep=True).held


ELECTION = """anytime:
  - action: give
    seen: public
    for: {voter: {player: others}, sum: {number: 1 to chips}}
    do: [{set: {actor.chips: chips - sum, voter.chips: chips + sum}}]
  - {action: withdraw, seen: public, do: [{set: {actor.garnets: 0}}]}
"""


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("give Boris 3 garnets", False),
        ("give Boris 3 chips", True),
        ("Boris, withdraw!", False),
        ("Boris, I withdraw", True),
        ("I withdraw that", False),
        ("I withdraw", True),
    ],
)
def test_words_that_may_mean_something_else_are_no_action(text, is_read):
    columns = "{chips: {start: 9, seen: public}, garnets: {start: 5, seen: public}}"
    game = dealt(WAIT, columns=columns, head=ELECTION)
    assert (game.submit("Ada", text, keep=True, at=SOON).held is None) == is_read


def test_an_action_may_be_for_those_who_are_out():
    head = """anytime:
  - action: leave
    seen: public
    who: out
    for: {heir: {player: others}}
    accepted by: heir
    do: [{set: {actor.gems: gems - 1, heir.gems: gems + 1}}, {tell: Gone., to: actor}]
  - {action: beg, seen: public, do: [{set: {actor.gems: 9}}]}
"""
    game = dealt(f"{WAIT}\n- out: seat = 1", columns=COLUMNS, head=head)
    play(game, "force")
    for line in ("Ada: beg", "Ada: done", "Boris: leave Cleo"):
        with pytest.raises(Refusal):
            play(game, line)
    assert "Gone." in told(play(game, "Ada: leave Boris", "Boris: accept"), "Ada")
    assert field(game, "gems") == [1, 3, 2]
    game.remove("Ada", "She quit.", at=SOON)
    with pytest.raises(Refusal):
        play(game, "Ada: leave Cleo")


def test_an_action_does_not_wipe_the_vote_of_a_juror_who_is_out():
    jury = "- out: seat = 1\n- ask: Vote.\n  who: out\n  for: {vote: {player: TRUE}}"
    game = dealt(jury, columns=COLUMNS, head=ACTIONS)
    play(game, "Ada: Boris", "Cleo: grab")
    assert game.status()["waiting_for"] == []


HANDS = "{hand: {start: 'LIST(seat * 10, seat * 10 + 1)', seen: private}}"
PILES = "shared: {pile: {start: [], seen: secret}, deck: {start: [7], seen: secret}}\n"


def test_a_card_is_drawn_from_the_hand_that_is_named():
    steal = """anytime:
  - action: steal
    seen: public
    for: {victim: {player: others}}
    do: [{draw: 1, from: victim.hand, to: pile}, {draw: 1, from: pile, to: actor.hand}]"""
    game = dealt(WAIT, columns=HANDS, head=PILES + steal)
    play(game, "Ada: steal Cleo")
    assert list(map(list, field(game, "hand"))) == [[10, 11, 30], [20, 21], [31]]


def test_a_player_who_is_out_draws_the_card_of_their_own_action():
    draw = "{draw: 1, from: deck, to: actor.hand}"
    haunt = f"anytime: [{{action: haunt, seen: public, who: out, do: [{draw}]}}]"
    game = dealt(f"- out: seat = 1\n{WAIT}", columns=HANDS, head=PILES + haunt)
    play(game, "Ada: haunt")
    assert list(field(game, "hand")[0]) == [10, 11, 7]


def test_an_action_does_not_replace_an_answer_in_words():
    game = dealt("- ask: Where?\n  for: {answer: {text: true}}", columns=COLUMNS, head=ACTIONS)
    assert play(game, "Ada: Grab Street, Paris").move == {"answer": "Grab Street, Paris"}
    play(game, "Ada: grab")
    assert (field(game, "gems")[0], "Ada" in game.status()["waiting_for"]) == (3, False)
