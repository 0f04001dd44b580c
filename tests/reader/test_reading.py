"""The three outcomes of a message: read, suggested or held."""

from contextlib import suppress
from cProfile import Profile

import pytest

from benchmarks.reading import score
from dealer import Refusal
from dealer.errors import Chat
from dealer.games.modern_art.reader import SenderView, read_move
from dealer.kit import Names, Seat, Unsure, gist, read_amount, read_bids, read_list, read_name
from dealer.reader.common_requests import is_withdrawal
from tests.helpers import ROOT, SOON, a_share_of, deal, history_of, play
from tests.reader.test_readers import READERS

PLAYERS = ["Ada", "Tom", "Priya", "Ten", "Will", "Max", "Pass"]


def listed(text, players=PLAYERS):
    pairs = read_list(text, Names(map(Seat, players)))
    return [(name, amount and amount.value.value) for name, amount in pairs]


def refusal_of(dealer, name, text):
    with pytest.raises(Refusal) as refusal:
        dealer.submit(name, text, at=SOON)
    return refusal.value


def suggested(dealer, name, text):
    suggestion = refusal_of(dealer, name, text).suggestion
    return suggestion and suggestion["text"]


@pytest.mark.parametrize(
    "file", a_share_of(sorted(ROOT.glob("tests/messages/*.jsonl")), 4), ids=lambda path: path.stem
)
def test_no_labelled_message_is_misread(file):
    scored = score(file)
    assert list(map(str, scored.wrongly("read"))) == []
    clear = scored.labelled("clear")
    assert sum(result.outcome == "read" for result in clear) > 0.8 * len(clear)


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "Tom ten million": [("Tom", 10**7)],
        "Ten ten million": [("Ten", 10**7)],
        "I will bid 5 on Will": [("Will", 5)],
        "Max 5, Pass 3": [("Max", 5), ("Pass", 3)],
        "Ten, Will": [("Ten", None), ("Will", None)],
        "Ada x1, Tom x2": [("Ada", 1), ("Tom", 2)],
        "3x Ada and 2× Tom": [("Ada", 3), ("Tom", 2)],
        "1 gold on Tom": [("Tom", 1)],
        "Ada, Ada, Tom": [("Ada", None), ("Ada", None), ("Tom", None)],
        "1. Priya\n2. Tom": [("Priya", None), ("Tom", None)],
        "Priya > Tom": [("Priya", None), ("Tom", None)],
        "first Priya, then Tom": [("Priya", None), ("Tom", None)],
    }.items(),
)
def test_lists(text, meant):
    assert listed(text) == meant


@pytest.mark.parametrize("text", ["Tom ten", "Tom Ten", "Tom 5m max", "Tom, max 5m each", "will"])
def test_a_name_that_is_a_word_is_not_guessed_at(text):
    with pytest.raises(Refusal):
        listed(text)


def test_exact_spellings_tell_names_apart():
    names = ["Oʼbrien", "O'brien", "Obrien"]
    for name in names:
        assert listed(f"{name} 5", names) == [(name, 5)]
        assert listed(f"{name.lower()} 5", names) == [(name, 5)]
        assert Names(names).find(name.upper()) == name
    assert listed("Oʼbrien 5", ["O'Brien", "Tom"]) == [("O'Brien", 5)]
    assert listed("O'Brien 5", ["Oʼbrien", "Tom"]) == [("Oʼbrien", 5)]


@pytest.mark.parametrize(
    ("reader", "text", "plain"),
    [
        (read_amount, "maybe 5", "5"),
        (lambda text: read_name(text, Names(PLAYERS), ignore={"tip"}), "tip Pryia", "tip Priya"),
        (lambda text: read_bids(text, Names(PLAYERS)), "Tom 5, no wait, 6", "Tom 6"),
        (lambda text: gist(text, {"raise"}), "raise 5 I guess", "raise 5"),
    ],
)
def test_the_kit_suggests_words_that_it_is_sure_of(reader, text, plain):
    with pytest.raises(Unsure) as unsure:
        reader(text)
    assert unsure.value.plain == plain
    reader(plain)


@pytest.mark.parametrize(
    ("text", "is_chat"),
    {
        "thanks for hosting!": True,
        "when is the deadline?": True,
        "the usual for me please": False,
        "all in": False,
        "I will bet whatever Tom does": False,
    }.items(),
)
def test_only_a_message_with_no_trace_of_a_move_is_chat(text, is_chat):
    with pytest.raises(Refusal) as refusal:
        read_amount(text)
    assert isinstance(refusal.value, Chat) == is_chat


@pytest.mark.parametrize(
    ("text", "withdraws"),
    {
        "cancel my bid": True,
        "pls ignore my last bet, thanks": True,
        "Hi! I'd like to withdraw my list for this round. Sorry for the trouble": True,
        "can you cancel my bid?": True,
        "I take that back": True,
        "cancel my bid. When is the deadline?": True,
        "please cancel my bid, I was too greedy": True,
        "cancel my bid, 7 instead": False,
        "cancel my bid and pass": False,
        "ignore my last vote. yes": False,
        "cancel my bid on Tom": False,
        "don't cancel my bid": False,
        "cancel my bid if Tom bids": False,
        "cancel my bid?": False,
        "how do I cancel my bid": False,
        "cancel my bid next round": False,
        "> cancel my bid\nok": False,
        "I withdraw": False,
    }.items(),
)
def test_withdrawals(text, withdraws):
    assert is_withdrawal(text) == withdraws


def test_last_rounds_move_is_suggested_to_its_maker_alone():
    dealer = deal("numfield", PLAYERS[:3])
    assert suggested(dealer, "Ada", "same as last round") is None
    play(dealer, "Ada: 5", "Ada: 7", "Priya: 99", "force")
    for text in ("same as last round", "Same again please!\n-Ada", "repeat my last bet"):
        assert suggested(dealer, "Ada", text) == "bet 7"
    for text in ("not the same as last round", "same as Tom", "same as last round plus 5"):
        assert suggested(dealer, "Ada", text) is None
    assert suggested(dealer, "Tom", "same as last round") is None
    dealer.adjust("Priya", "points =50", reason="a fine", at=SOON)
    assert suggested(dealer, "Priya", "same as last round") is None


def test_a_change_to_a_list_is_suggested_with_the_rest_of_it():
    dealer = deal("human-auction", PLAYERS)
    assert suggested(dealer, "Ada", "also Tom 3m") == "Tom 3m"
    play(dealer, "Ada: Priya 5m, Will 2m")
    for text in ("also Tom 3m", "add Tom 3m", "Tom 3m too", "and Tom 3m"):
        assert suggested(dealer, "Ada", text) == "Priya 5m, Will 2m, Tom 3m"
    for text in ("*Priya 8m", "change Priya to 8m"):
        assert suggested(dealer, "Ada", text) == "Priya 8m, Will 2m"
    assert suggested(dealer, "Max", "also Tom 3m") == "Tom 3m"


@pytest.mark.parametrize("text", ["for next round: 5", "Round 2: 5", "r2 maybe 5"])
def test_a_message_for_another_round_is_held(text):
    refusal = refusal_of(deal("numfield"), "Ada", text)
    assert "round" in refusal.cause
    assert refusal.suggestion is None


@pytest.mark.parametrize(
    ("text", "cash", "meant"),
    [("bid 1004", 1100, 1004), ("bid 1000", 1100, 1000), ("bid 12000", 100, 12)],
)
def test_a_large_bid_is_itself_from_a_player_who_has_it(text, cash, meant):
    assert read_move(text, SenderView(["Flurf"], {}, cash)).bid == meant


@pytest.mark.parametrize(
    "piece", a_share_of(["not ", "Boris 5m, ", "5: ", "zzq 5 ", "[s]", "\n", "no 5 "], 4)
)
def test_a_message_twice_as_long_takes_under_four_times_the_work(piece):
    def calls(reader, length):
        with Profile() as profile, suppress(Refusal):
            reader(("5. " + piece * length)[:length])
        return sum(entry.callcount for entry in profile.getstats())

    for reader in READERS.values():
        assert calls(reader, 1200) < 4 * calls(reader, 600)


@pytest.mark.parametrize(
    "last",
    ["Priya 9m*", "Priya 9m *", "Priya* 9m", "*Priya 9m", "Priya 9m instead", "Priya 9m (edit)"],
)
@pytest.mark.parametrize("above", ["Priya 4m\nTom 4m\n", "**Priya 4m**, Tom 4m, "])
def test_a_marked_repeat_of_a_name_is_suggested_as_a_correction(above, last):
    dealer = deal("human-auction", ["Ada", "Priya", "Tom", "Akira"])
    assert suggested(dealer, "Ada", above + last) == "Priya 9m, Tom 4m"


def test_bullets_mark_no_correction():
    dealer = deal("human-auction", ["Ada", "Priya", "Tom", "Akira"])
    bids = dealer.submit("Ada", "* Priya 4m\n* Tom 4m", at=SOON).move["bids"]
    assert [bid["target"] for bid in bids] == ["Priya", "Tom"]


def test_a_refusal_shows_only_present_names():
    dealer = deal("human-auction", ["Ada", "Boris", "Cleo", "Dmitri"])
    dealer.alias("Boris", "nightowl", at=SOON)
    dealer.alias("Boris", "123456789012345678", at=SOON)
    dealer.substitute("Dmitri", "Elena", at=SOON)
    assert refusal_of(dealer, "Ada", "make that 18").cause.endswith(
        "Choose from: Ada, Boris, Cleo, Elena."
    )
    for text in ("nightowk 5m", "nightowk", "Dmitry 5m"):
        assert "Did you mean" not in refusal_of(dealer, "Ada", text).cause
    for text, meant in [("Borsi 5m", "Boris"), ("Elana 5m", "Elena")]:
        cause = refusal_of(dealer, "Ada", text).cause
        assert f"Did you mean {meant}?" in cause
    names = history_of(dealer).replay.roster.mentions
    assert names.suggest("123456789012345679").startswith("Choose from")


def test_names_show_each_thing_once_and_a_seat_by_its_own_name():
    seat = Seat("Boris")
    assert Names({"nightowl": seat, "bo": seat}).suggest("") == "Choose from: Boris."
    assert (
        Names({"north": "N", "up": "N", "south": "S"}).suggest("") == "Choose from: north, south."
    )
