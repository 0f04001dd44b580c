"""The reveal: one table a round, for every kind of game, with nothing private in it."""

import re
import shutil

import pytest

from dealer import Dealer, Refusal
from dealer.messages.document import Table
from dealer.messages.formats import FORMATS
from tests.games.test_rat_king import after, lot
from tests.helpers import ROOT, SOON, a_share_of, deal, play
from tests.one_inbox import match_of, spring

ENDINGS = sorted(ROOT.glob("tests/endings/*.yaml"))
LISTS = ("Ada: Boris 5m, Cleo 1m", "Boris: Cleo 2m", "Cleo: Boris 7m")


def tables(dealer, **options):
    blocks = (block for post in dealer.reveal(**options) for block in post.blocks)
    return [[block.head, *block.rows] for block in blocks if isinstance(block, Table)]


@pytest.fixture
def auction():
    dealer = deal("human-auction", rounds=2)
    play(dealer, "Cleo: Ada 99m", *LISTS, "force", "Ada: Dmitri 3m", "force", "force")
    return dealer


def test_human_auction_shows_bidder_target_bid_paid_and_points(auction):
    first, second = tables(auction)
    assert first == [
        ("Bidder", "Target", "Bid", "Paid", "Points", "Total"),
        ("Cleo", "Boris", "7m", "5m", "2", "2"),
        ("Ada", "Boris", "5m", "", "0", "0"),
        ("Boris", "Cleo", "2m", "2m", "1", "1"),
        ("Dmitri", "(no list)", "", "", "-1", "-1"),
    ]
    assert tables(auction, round=2) == [second]


def test_it_follows_a_correction_and_the_report_opens_with_it(auction):
    auction.amend(3, "Boris 8m", "SECRET slip.")
    assert tables(auction)[0][1] == ("Ada", "Boris", "8m", "7m", "2", "2")
    page = auction.report()
    assert "<th>Bidder</th>" in re.search("<table.*?</table>", page)[0] and "SECRET" not in page


def test_it_says_why_a_name_changes_between_rounds():
    dealer = deal("human-auction", rounds=2)
    play(dealer, *LISTS, "force")
    dealer.substitute("Ada", "Zed")
    play(dealer, "force", "force")
    (post,) = dealer.reveal()
    said = "In round 2, Zed took over from Ada."
    assert post.text.index("Round 1") < post.text.index(said) < post.text.index("Round 2")
    assert said not in dealer.reveal(round=1)[0].text


def test_it_is_refused_until_the_end_and_for_a_season(cli, auction):
    assert "not over" in cli("reveal", deal("numfield").path, status=1).err
    with pytest.raises(Refusal, match="private accounts"):
        spring().reveal()
    with pytest.raises(Refusal, match="no round 3"):
        auction.reveal(round=3)
    (post,) = cli("reveal", auction.path, "--format", "markdown", "--json").json["messages"]
    assert post["to"] is None and "| Cleo | Boris | 7m | 5m | 2 | 2 |" in post["text"]


def test_a_game_file_shows_its_fields_and_columns_but_no_private_account():
    season = spring(garnets=7317)
    final = match_of(season, "final", str(ROOT / "games/season/final.yaml"), rounds=2)
    play(final, "Ada: 8", "Boris: 3", "force", "Boris: 4", "force")
    first, second = tables(final)
    assert first[:3] == [("Player", "Bid", "Crowns"), ("Ada", "8", "1"), ("Boris", "3", "0")]
    assert second[1:3] == [("Ada", "0", "1"), ("Boris", "4", "1")]
    assert tables(Dealer(final.publish("copy"))) == [first, second]


def test_a_hosts_own_game_gets_its_moves_and_holdings():
    dealer = deal(str(ROOT / "games/scaffold/game.py"), 3)
    example = dealer.session.store.history.replay.match.example
    play(dealer, f"Ada: {example}", "force", f"Boris: {example}")
    dealer.finish(at=SOON)
    ((head, ada, boris, _),) = tables(dealer)  # Boris's last move was never played.
    assert head == ("Player", "Move", "Points", "Coins")
    assert ada[1] and ada[1] in example and boris[1] == "(nothing sent)"


def test_free_text_that_was_replaced_is_left_out():
    dealer = deal("manual", 2)
    play(dealer, "Ada: SECRET first thought", "Ada: the red door", "force")
    dealer.finish()
    assert tables(dealer) == [[("Player", "Move"), ("Ada", "the red door")]]


@pytest.mark.parametrize("ledger", a_share_of(ENDINGS, 4), ids=lambda path: path.stem)
def test_every_ending_fits_every_format_with_no_heading_cut_from_its_table(ledger):
    dealer = Dealer(shutil.copy(ledger, "./copy.yaml"))
    for name, writer in FORMATS.items():
        for post in dealer.using(format=name).reveal():
            assert len(post.text) <= (writer.limit or len(post.text))
            assert getattr(post.blocks[-1], "kind", "") != "heading"


def test_it_lists_adjustments_but_not_their_reasons_or_those_of_a_private_account():
    dealer = deal("human-auction", rounds=1, bank={"Ada": 300})
    play(dealer, *LISTS, "force")
    dealer.adjust("Ada", "points +3", "SECRET favour.", at=SOON)
    dealer.adjust("Ada", "bank +17", "SECRET gift.", at=SOON)
    play(dealer, "force")
    assert tables(dealer)[-1] == [("Round", "Player", "Change"), ("1", "Ada", "points up by 3")]
    assert "SECRET" not in "".join(post.text for post in dealer.reveal())


@pytest.mark.parametrize("ends_by", ["resolve", "finish"])
def test_the_last_round_is_told_though_only_a_private_bank_would_let_someone_buy(ends_by):
    dealer = deal("human-auction", rounds=2, bank={"Ada": 317})
    play(dealer, *LISTS, "force", "Ada: Dmitri 90m", "force")
    play(dealer, "force") if ends_by == "resolve" else dealer.finish(at=SOON)
    _, last = tables(dealer)
    assert last[1][:4] == ("Ada", "Dmitri", "90m", "90m")
    assert not re.search(r"private accounts|\b(317|300)m", dealer.report())


def test_an_order_that_was_cut_down_and_then_replaced_shows_no_balance():
    banks = ({"Ada": own, "Boris": 100} for own in (900, 17))
    rich, poor = (deal("human-auction", rounds=1, bank=bank) for bank in banks)
    for dealer in (rich, poor):
        play(dealer, *LISTS, "force", "Ada: buy 400m", "Ada: pass", "Boris: buy 100m", "force")
    assert tables(rich) == tables(poor) and tables(poor)[-1][1][:2] == ("Boris", "100m")
    assert "167m" not in poor.report() and "Buying points" in poor.report()


def test_human_auction_says_which_choices_failed_and_why():
    dealer = deal("human-auction", 5, rounds=2)
    play(dealer, *LISTS, "force", "Boris: Boris 9m, Cleo 4m, Ada 1m, Esme 2m")
    play(dealer, "Cleo: Boris 2m", "force", "force")
    rows = {row[0]: (row[1], row[-1]) for row in tables(dealer)[1]}
    assert rows["Boris"] == ("Ada", "Boris 9m (own name), Cleo 4m (last Target)")
    assert rows["Cleo"] == ("(all failed)", "Boris 2m (last Target)")
    assert rows["Ada"] == ("(no list)", "")


def test_human_auction_shows_a_choice_in_the_same_pool_by_its_name_at_the_time():
    dealer = deal("human-auction", 5, rounds=2)
    play(dealer, "Ada: Boris 1m", "force")
    dealer.substitute("Ada", "Zed", at=SOON)
    play(dealer, "Boris: Zed 3m, Esme 2m", "force", "force")
    assert tables(dealer)[1][1] == ("Boris", "Esme", "2m", "2m", "1", "0", "Zed 3m (same Pool)")


def test_rat_king_shows_whom_an_item_was_used_on_and_what_it_added_to_a_bid():
    dealer, _ = after("Grudge Book", "Ada: choose Cleo", lot("2", "pass", "2"))
    dealer.finish()
    head, _, *rows = tables(dealer)[0]
    assert head == ("Item", "Player", "Bid", "Counted as", "Outcome", "Used on")
    assert rows == [
        ("Grudge Book", "Ada", "", "", "used", "Cleo"),
        ("Cup", "Cleo", "$2", "$3 (Grudge Book +1)", "won", ""),
        ("Cup", "Ada", "$2", "", "Pop", ""),
    ]
    assert "Ada's Grudge Book changes Cleo's bid by +1." in "".join(dealer.explain(round=1))


@pytest.mark.parametrize(
    ("item", "use", "shown", "explained"),
    [
        ("Opera Glasses", "", "everyone else", "Boris and Cleo"),
        ("Sticky Fingers", " on Tin Crown", "Boris's Tin Crown", "Boris's Tin Crown"),
    ],
)
def test_rat_king_names_a_target_that_the_move_did_not(item, use, shown, explained):
    dealer, _ = after(f"{item}, Tin Crown", lot("pass", "1", "pass"), f"Ada: use {item}{use}")
    assert f"Ada's {item} is used on {explained}." in "".join(dealer.explain(round=1))
    assert f"{item} is used on" not in "".join(dealer.explain(round=1, as_player="Cleo"))
    dealer.finish()
    assert tables(dealer)[0][-1] == (item, "Ada", "", "used", shown)
