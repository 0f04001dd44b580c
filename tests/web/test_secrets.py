"""Covered means covered, and each field is read by those it names."""

import re
from html import unescape

import pytest

from dealer import Dealer
from dealer.web import pages
from dealer.web.form_state import AUDIENCES
from tests.helpers import GAMES, a_share_of, deal, play

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
QUERIES = ["", "player=Ada", "do=state", "do=state&as=Ada", "do=explain", "format=bbcode"]
SECRETS = ["7351", "7,351", "6243", "6,243", "77m", "66m", "Hush"]


def found_in(page, secrets=SECRETS):
    source = unescape(re.sub(r"\b[0-9a-f]{6,}\b|(\b[0-9a-f]{4}-){3}[0-9a-f]{4}", "", page.html))
    return [secret for secret in secrets if secret in source]


def every_page(host, dealer, more=""):
    yield host.open("/")
    for page in pages.ALL:
        for query in QUERIES if "<name>" in page.rule else ():
            yield host.visit(dealer, page.name, f"{query}&{more}")
    for row in dealer.log():
        yield host.visit(dealer, "entry", f"seq={row['seq']}&{more}")


@pytest.fixture
def season():
    season = Dealer("spring")
    season.open_season(PLAYERS, {"bank": "7351m", "garnets": "6243"})
    season.contract(["Ada", "Boris"], "Hush.")
    return season


@pytest.fixture
def match(season):
    match = Dealer.new("heat", "human-auction", settings={"deadline_hours": None}, season=season)
    match.adjust("Ada", "cash =6243m", "Hush.")
    match.submit("Ada", "Boris 77m")
    match.submit("Cleo", "Boris 66m or so?", keep=True)
    match.note("Hush.", to="Ada")
    return match


def test_no_covered_page_holds_a_secret(host, season, match):
    uncovered = set()
    for dealer in (season, match):
        for page in every_page(host, dealer):
            assert found_in(page) == [], page.text[:80]
        uncovered |= {
            each for page in every_page(host, dealer, "show=1") for each in found_in(page)
        }
    assert uncovered >= {"6243", "7351", "77m", "66m", "Hush"}


def test_a_picked_players_hand_is_covered(host):
    dealer = deal("modern-art", 3)
    hand = [card["label"] for card in dealer.offers("Ada")[0]["asks"][0]["choices"]]
    assert found_in(host.visit(dealer, "live", "player=Ada&show=1"), hand) == hand
    for page in every_page(host, dealer):
        assert found_in(page, hand) == []


def test_the_post_of_a_round_that_is_open_again_is_covered(host):
    dealer = deal("numfield", 2, deadline_hours=None)
    play(dealer, "Ada: 1", "Boris: 2", "resolve")
    dealer.undo()
    assert "Round 1" not in host.visit(dealer, "entry", "seq=4").html
    assert "Round 1" in host.visit(dealer, "entry", "seq=4&show=1").html


@pytest.mark.parametrize(
    ("page", "do", "answers"),
    [
        ("round", "resolve", {}),
        ("manage", "adjust", {"player": "Ada", "change": "cash +0m", "reason": "x"}),
        ("manage", "substitute", {"player": "Ada", "newcomer": "Zed"}),
        ("entry", "void", {"reason": "x"}),
        ("entry", "amend", {"text": "Boris 1m", "reason": "x"}),
    ],
)
def test_a_preview_and_its_answer_are_covered(host, match, page, do, answers):
    match.dismiss([4])  # It would stop the round.
    host.visit(match, page, "seq=3")
    assert found_in(host.send(do, **answers)) == []
    assert found_in(host.press("Show the details"))
    assert found_in(host.press()) == []


def test_a_refusal_that_quotes_a_balance_is_covered_until_it_is_asked_for(host, season):
    host.visit(season, "deals")
    terms = {"giver": "Ada", "taker": "Boris", "amount": "9000", "holding": "garnets"}
    assert found_in(host.send("transfer", **terms)) == []
    assert found_in(host.press("Show why"))
    assert "Holdings are covered" in host.page.text and len(season.log()) == 2


@pytest.mark.parametrize("peek", [{}, {"peek": "reading"}])
def test_a_likely_meaning_that_tells_of_an_earlier_move_is_covered(host, match, peek):
    shown = host.visit(match, "round")
    typed = {"player": "Ada", "text": "also Cleo 3m", **peek}
    assert found_in(host.send("submit", **typed)) == []
    assert "77m" in found_in(host.send("submit", on=shown, reveal="yes", **typed))


def test_what_an_import_found_is_a_link_away(host, match):
    host.visit(match, "round")
    page = host.send("import", pasted="Boris: Ada 66m")
    assert found_in(page) == []
    assert "66m" in found_in(host.open(next(link for link in page.links if "done=" in link)))


def test_a_ledger_that_cannot_be_played_gives_nothing_away(host, match):
    with match.path.open("a", encoding="utf-8") as file:
        file.write("---\nevent: submitted\nplayer: Ada\ntext: [Boris 77m\nat: Hush\n...\n")
    for page in ("round", "log", "send"):
        assert found_in(host.visit(match, page)) == []


# Who reads each field


TIMES = {"at", "until", "copied", "set-deadline_at"}


@pytest.mark.parametrize("game", a_share_of(GAMES, 4))
def test_every_field_names_its_readers_and_every_time_its_zone(host, season, match, game):
    match.submit("Dmitri", "How many points do I have?", keep=True)
    other = deal(game, timezone="Asia/Tokyo", deadline_hours=24)
    host.open("/files")
    shown = [host.send("start", name="mine")]
    for dealer in (season, match, other):
        own = [each.name for each in pages.ALL if "<name>" in each.rule]
        query = f"show=1&seq=3&message={next(iter(dealer.templates()))}"
        shown += [host.visit(dealer, name, query) for name in own]
    shown += [host.open(f"{each.rule}?game={game}") for each in pages.ALL if "<" not in each.rule]
    controls = [(page, control) for page in shown for control in page.controls]
    for page, control in controls:
        notes = page.description_of(control)
        assert AUDIENCES[control["data-audience"]] in notes, control
        is_time = control["name"] in TIMES or "2026-" in control.get("placeholder", "")
        assert ("Read in " in notes) == is_time, control
    assert {control["name"] for _, control in controls} >= TIMES
    assert "Read in Asia/Tokyo." in host.visit(other, "log").text


TRANSFER = {"giver": "Ada", "taker": "Boris", "amount": "1", "holding": "garnets"}
SIGNED = {"signer-1": "Ada", "signer-2": "Boris", "one-text": "yes"}
READERS = {
    "host": set(),
    "everyone": {None},
    "player": {"Ada"},
    "parties": {"Ada", "Boris"},
    "signers": {"Ada", "Boris"},
}


@pytest.mark.parametrize(
    ("ledger", "page", "do", "name", "answers"),
    [
        ("timed", "manage", "pause", "reason", {}),
        ("timed", "manage", "extend", "reason", {"until": "24h"}),
        ("heat", "manage", "adjust", "reason", {"player": "Ada", "change": "points +1"}),
        ("heat", "manage", "substitute", "newcomer", {"player": "Elif"}),
        ("heat", "manage", "remove", "reason", {"player": "Elif"}),
        ("heat", "manage", "alias", "alias", {"player": "Ada"}),
        ("timed", "manage", "finish", "reason", {}),
        ("heat", "entry", "amend", "reason", {"text": "Boris 1m"}),
        ("heat", "entry", "void", "reason", {}),
        ("spring", "deals", "transfer", "reason", TRANSFER),
        ("spring", "deals", "contract", "text-1", SIGNED),
        ("spring", "deals", "end-contract", "how", {}),
        ("spring", "season", "join", "player", {}),
        ("spring", "season", "eliminate", "reason", {"player": "Elif"}),
    ],
)
def test_a_field_is_read_by_those_it_names(host, match, ledger, page, do, name, answers):
    dealer = Dealer.new(ledger, "human-auction", PLAYERS) if ledger == "timed" else Dealer(ledger)
    shown = host.visit(dealer, page, "seq=3")
    readers = READERS[shown.audiences[shown.form(do)["id"], name]]
    if "Nothing is logged yet" in host.send(do, **answers, **{name: "Marker"}).text:
        host.press()
    assert "That is entry" in host.page.text
    told = {each.to for each in dealer.messages(everything=True) if "Marker" in each.text}
    assert None in told if None in readers else told == readers
    if None not in readers:
        assert "Marker" not in dealer.report(public=True) + dealer.report(as_player="Cleo")


def test_a_ledgers_name_is_not_called_private_and_is_in_no_post(host, season):
    assert (
        "as the name of a file, but in no post"
        in host.open("/new?game=numfield&season=spring").text
    )
    host.send("open", name="Marker")
    Dealer("Marker").finish()
    season.settle_match(Dealer("Marker"))
    assert "Marker" not in host.visit(season, "export").html
