"""Each of a host's jobs at the desk, and what happens when a form is sent twice or too late."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from dealer import Dealer
from dealer.api.workshop import Workshop
from tests.helpers import GAMES, a_share_of, deal, field, play

NAMES = "Ada\nBoris\nCleo\nDmitri"


def auction(*lines):
    dealer = deal("human-auction", deadline_hours=None)
    if lines:
        play(dealer, *lines)
    return dealer


def events(dealer):
    return [row["event"] for row in dealer.log()[1:]]


# Starting


def test_an_empty_folder_offers_a_practice_game(host):
    page = host.send("practise")
    assert "Waiting for Ada and Boris" in page.text
    host.open("/")
    host.send("practise")
    assert sorted(file.stem for file in Path("ledgers").glob("*.yaml")) == [
        "practice",
        "practice-2",
    ]


def test_the_list_says_what_each_game_waits_for_and_survives_a_broken_one(host):
    auction("Ada: Boris 5m")
    broken = auction("Ada: Boris 77m", "Cleo: Boris 1m")
    broken.path.write_text(broken.path.read_text().replace("77m", "78m"))
    Path("ledgers/settings.yaml").write_text("rounds: 3")
    page = host.open("/")
    assert "Waiting for Boris, Cleo and Dmitri" in page.text and "can't be opened" in page.text
    assert "78m" not in page.html and "settings" not in page.text
    assert "Recover it" in host.visit(broken, "round").text


@pytest.mark.parametrize("game", a_share_of((game["name"] for game in Workshop().games()), 9))
def test_any_game_opens_from_its_form_and_every_page_shows_it(host, game):
    usual = next(each for each in Workshop().games() if each["name"] == game)["players"][0]
    players = [f"Player {letter}" for letter in "ABCDEF"[:usual]]
    host.open(f"/new?game={game}")
    assert "opening messages" in host.send("open", name="cup", players="\n".join(players)).text
    dealer = Dealer("cup")
    assert dealer.handbook().settings() == Dealer.new("twin", game, players).handbook().settings()
    for page in ("round", "live", "log", "entry", "look", "manage", "rules", "reminders"):
        shown = host.visit(dealer, page, "show=1&seq=1")
        assert shown.status == 200 and "can't be shown" not in shown.text


def test_a_wrong_setting_is_refused_beside_its_field_and_nothing_typed_is_lost(host):
    host.open("/new?game=human-auction")
    page = host.send("open", name="cup", players=NAMES, **{"set-rounds": "many", "set-cash": "190"})
    assert list(page.problems) == ["set-rounds"] and page.form("open")["has"]["players"] == NAMES
    assert "4 to 30" in host.send("open", players="Ada", **{"set-rounds": "3"}).problems["players"]
    host.send("open", players=NAMES, **{"set-deadline_hours": "", "set-deadline_at": "8 pm"})
    settings = Dealer("cup").handbook().settings()
    wanted = {"rounds": 3, "cash": 190, "deadline_hours": None, "deadline_at": "20:00"}
    assert {name: settings[name] for name in wanted} == wanted
    host.open("/new?game=numfield")
    assert "already" in host.send("open", name="CUP", players=NAMES).problems["name"]


def test_a_preset_fills_the_form_and_the_rulebook_follows_it(host):
    page = host.open("/new?game=modern-art&preset=knizia")
    assert page.form("open")["has"]["set-lone_double"] == "true"
    assert "with 77 thousand" in host.send("open", peek="rulebook", **{"set-cash": "77"}).text


def test_the_rulebook_follows_the_form_without_loading_every_game(host, monkeypatch):
    host.open("/new?game=modern-art")
    monkeypatch.delattr("dealer.api.workshop.Workshop.games")
    assert "with 77 thousand" in host.send("open", peek="rulebook", **{"set-cash": "77"}).text


# A round


def test_moves_are_in_no_page_until_they_are_asked_for(host):
    dealer = auction("Ada: Boris 77m")
    dealer.submit("Cleo", "Boris 66m or so?", keep=True)
    for page in ("round", "live", "log", "manage", "look"):
        html = host.visit(dealer, page).html
        assert "77m" not in html and "66m" not in html
    for page in ("round", "log"):
        text = host.visit(dealer, page, "show=1").text
        assert "Boris 77m" in text and "66m" in text


def test_a_message_is_read_while_it_is_typed_and_nothing_is_logged(host):
    dealer = auction()
    page = host.visit(dealer, "round")
    read = host.send("submit", peek="reading", player="Ada", text="hi! 5 million on cleo")
    assert "Read as: Cleo 5m" in read.text
    read = host.send("submit", on=page, peek="reading", player="Ada", text="Cleo 5m?")
    assert "It may mean: Cleo 5m" in read.text
    assert events(dealer) == []


def test_a_refusal_keeps_the_text_and_its_remedies_are_buttons(host):
    dealer = deal("human-auction")  # Its deadline is long past.
    host.visit(dealer, "round")
    page = host.send("submit", player="Ada", text="Cleo 5m?", at="some day")
    assert list(page.problems) == ["at"] and page.form("submit")["has"]["text"] == "Cleo 5m?"
    assert "after the deadline" in host.send("submit", at="").problems["at"]
    assert "It means “Cleo 5m”" in host.press("Accept it").text
    assert "is logged" in host.press("It means").text
    assert dealer.log()[-1]["text"] == "Cleo 5m? (meaning: Cleo 5m)"


def test_an_export_is_imported_once(host):
    dealer = auction()
    sheet = "time,player,message\n2026-03-01 19:00,Ada,Boris 5m\n2026-03-01 19:01,Cleo,lol\n"
    for outcome in ("1 logged", "1 already in the ledger"):
        host.visit(dealer, "round")
        assert outcome in host.send("import", files=("in.csv", sheet.encode("utf-16"))).text
    assert events(dealer) == ["submitted", "held"]
    assert (
        "not a workbook"
        in host.send("import", files=("a.xlsx", b"PK\3\4\x14\0\6")).problems["files"]
    )


def test_held_messages_are_taken_asked_about_or_dismissed(host):
    dealer = auction()
    for player, text in (("Ada", "Cleo 6m?"), ("Boris", "Ada 1m or 2m"), ("Cleo", "lol")):
        dealer.submit(player, text, keep=True)
    host.visit(dealer, "round", "show=1")
    host.send("settle", 2)
    assert "Say what it means" in host.send("settle", 3).problems["meaning"]
    host.send("ask", 3)
    host.send("dismiss", 4)
    assert events(dealer)[3:] == ["submitted", "asked", "dismissed"]


def test_a_held_message_of_a_closed_round_shows_its_correction_first(host):
    dealer = auction()
    dealer.submit("Ada", "Cleo 6m?", keep=True, at="2026-03-01 18:30")
    dealer.resolve(force=True, anyway=True, at="2026-03-01 19:00")
    host.visit(dealer, "round", "show=1")
    assert "What changes" in host.send("settle-late", 2).text and len(events(dealer)) == 2
    host.press()
    assert events(dealer)[-1] == "inserted"


def test_a_round_is_previewed_and_then_resolved(host):
    dealer = auction("Ada: Boris 5m")
    host.visit(dealer, "round")
    preview = host.send("resolve").text
    assert "without a move from Boris, Cleo, Dmitri" in preview
    assert "Round 1 is over" in host.press("Show the details").text
    assert dealer.status()["round"] == 1
    assert "Copy the post" in host.press().text and dealer.status()["round"] == 2


def test_a_round_is_resolved_past_a_held_message_only_if_the_host_says_so(host):
    dealer = auction()
    dealer.submit("Ada", "Cleo 6m?", keep=True)
    host.visit(dealer, "round")
    assert "A message from Ada is held" in host.send("resolve").text
    assert "Nothing is logged yet" in host.press("Go ahead").text
    host.press()
    assert dealer.status()["round"] == 2
    assert any("was not counted" in each.text for each in dealer.unsent() if each.to == "Ada")


def test_an_ending_says_what_it_leaves_unplayed_and_can_name_the_winners(host):
    dealer = auction("Ada: Boris 5m")
    dealer.submit("Cleo", "Ada 6m?", keep=True)
    host.visit(dealer, "manage")
    preview = host.send("finish", winners="Boris").text
    assert "not played: those of Ada" in preview and "not counted: those of Cleo" in preview
    host.press()
    assert dealer.status()["winners"] == ["Boris"]


# Nothing twice


def test_a_form_that_is_sent_again_logs_nothing_again(host):
    dealer = auction()
    page = host.visit(dealer, "manage")
    with ThreadPoolExecutor(4) as clicks:
        answers = list(clicks.map(lambda _: host.send("note", on=page, text="Once."), range(4)))
    assert all("That is entry 2" in answer.text for answer in answers)
    assert events(dealer) == ["noted"]


def test_a_stale_tab_logs_nothing_and_keeps_what_was_typed(host):
    dealer = auction()
    stale = host.visit(dealer, "round")
    host.visit(dealer, "round")
    host.send("submit", player="Ada", text="Boris 5m")
    page = host.send("submit", on=stale, player="Ada", text="Boris 5m")
    assert "has changed" in page.problems[None] and page.form("submit")["has"]["text"] == "Boris 5m"
    assert events(dealer) == ["submitted"]


@pytest.mark.parametrize("meanwhile", ["Ada: 9", "resolve"])
def test_only_the_round_that_was_previewed_can_be_resolved(host, meanwhile):
    dealer = deal("numfield", 2)
    play(dealer, "Ada: 1", "Boris: 2")
    host.visit(dealer, "round")
    host.send("resolve")
    play(dealer, meanwhile)
    logged = events(dealer)
    assert "has changed" in host.press().text
    assert events(dealer) == logged


def test_a_message_sent_elsewhere_does_not_make_a_page_stale(host):
    dealer = auction()
    host.visit(dealer, "round")
    dealer.mark_sent(dealer.unsent())
    assert "is logged" in host.send("submit", player="Ada", text="Boris 5m").text


def test_what_was_typed_is_shown_though_its_form_has_gone(host):
    dealer = auction()
    host.visit(dealer, "round")
    dealer.finish()
    assert "You typed: Boris 5m" in host.send("submit", player="Ada", text="Boris 5m").text


# Sending


def test_each_card_is_the_message_and_sending_picks_up_where_it_stopped(host):
    dealer = auction()
    post, adas, *rest = dealer.using(format="bbcode").unsent()
    page = host.visit(dealer, "send", "format=bbcode&show=1")
    assert (
        "Private message Ada only" in page.text
        and "Human Auction: your opening position" in page.text
    )
    assert "[b]" in page.html and "[b]" not in page.text
    host.send("sent", post.id)
    assert "PM to Ada is marked" in host.send("sent", adas.id).text
    assert dealer.using(format="bbcode").unsent() == rest


# Live


def test_a_live_game_goes_by_lines_and_undo(host):
    dealer = deal("rat-king", 3, turn_order="listed")
    host.visit(dealer, "live")
    for line in ("next", "ada 5 2", "pass", "UNDO"):
        page = host.send("line", line=line)
        assert not page.problems
    assert dealer.status()["waiting_for"] == ["Boris"] and "Fingerprint" not in page.text
    host.send("line", line="Cleo 5")
    page = host.press("Show why")
    assert "Boris" in page.problems["line"] and page.form("line")["has"]["line"] == "Cleo 5"


def test_a_newcomer_joins_by_a_line(host):
    dealer = deal("modern-art", 0)
    host.visit(dealer, "live")
    host.send("line", line="Mr Fox join game as blue")
    assert list(dealer.status()["players"]) == ["Mr Fox"]


def answers_to(asks, rng, stem="ask"):
    for place, ask in enumerate(asks):
        name = f"{stem}-{place}"
        if ask["kind"] == "rows":
            yield from answers_to(ask["each"], rng, f"{name}-0")
        elif ask["kind"] == "choice":
            yield name, rng.randrange(len(ask["choices"]))
        elif ask["kind"] == "several":
            yield name, [len(ask["choices"]) - 1 - each for each in range(ask["least"])]
        else:
            yield f"{name}-0" if ask["kind"] == "amounts" else name, ask["least"]


@pytest.mark.parametrize("game", a_share_of([*GAMES, "number-auction", "contraband"], 2))
def test_a_game_can_be_played_by_its_buttons(host, game):
    dealer = deal(game, deadline_hours=None) if game in GAMES else Dealer.new("x", game, [*"ABCD"])
    rng = Random(1)
    for _ in range(12):
        player = next(iter(dealer.situation().to_move), None)
        if player is None:
            dealer.resolve()
            continue
        host.visit(dealer, "live", f"player={player}&show=1")
        answers = dict(answers_to(dealer.offers(player)[0]["asks"], rng))
        assert answers.keys() <= {*host.page.form("offer")["has"], "ask-0"}
        assert f"{player}'s message is logged" in host.send("offer", **answers).text


# Disputes


def test_the_log_is_searched_by_a_receipts_code_and_by_words(host):
    dealer = auction("Ada: Boris 5m")
    receipt = play(dealer, "Cleo: Dmitri 7m").messages[0].text
    host.visit(dealer, "log")
    for words in (receipt.splitlines()[-1], "dmitri 7M"):
        text = host.send("search", words=words).text
        assert "Entry 3" in text and "Entry 2" not in text
    assert "not in this ledger" in host.send("search", words="0" * 16).problems["words"]


def test_the_game_is_seen_at_an_entry_as_a_player_saw_it(host):
    dealer = auction("Ada: Boris 77m", "Cleo: Ada 66m", "force")
    host.visit(dealer, "look")
    text = host.send("state", entry=3, **{"as": "Ada"}).text
    assert "Boris 77m" in text and "66m" not in text
    assert "no entry 9" in host.send("state", entry=9).problems["entry"]
    assert "66m" in host.send("explain", **{"as": ""}).text
    assert "77m" not in host.send("explain", **{"as": "Dmitri"}).text


def test_a_correction_shows_its_effect_before_it_is_made(host):
    dealer = auction("Ada: Boris 9m", "Cleo: Boris 5m", "force")
    won = field(dealer, "certificates")
    host.visit(dealer, "entry", "seq=2")
    assert list(host.send("amend", text="Boris 2m").problems) == ["reason"]
    assert "What changes" in host.send("amend", reason="A slip.").text
    assert field(dealer, "certificates") == won
    host.press()
    assert field(dealer, "certificates") != won
    host.visit(dealer, "entry", "seq=5")
    host.confirm("void", reason="It was right.")
    assert field(dealer, "certificates") == won
    host.visit(dealer, "log")
    host.confirm("insert", player="Dmitri", text="Ada 1m", at="2026-03-01 18:30", reason="Missed.")
    host.confirm("undo")
    assert events(dealer)[3:] == ["amended", "voided", "inserted", "voided"]
    assert "is sound: 8 entries" in host.send("verify").text


def test_a_ledger_that_went_back_is_not_written_until_it_is_opened_afresh(host):
    dealer = auction()
    older = dealer.path.read_bytes()
    host.visit(dealer, "round")
    host.send("submit", player="Ada", text="Boris 5m")
    dealer.path.write_bytes(older)
    page = host.send("submit", player="Cleo", text="Boris 6m")
    assert "gone back" in page.text and "You typed: Boris 6m" in page.text
    host.open("/")
    assert "Waiting for Ada" in host.send("afresh").text


# The rest of the day


def test_the_rest_of_the_day(host):
    dealer = Dealer.new("cup", "human-auction", [*NAMES.split(), "Elif"])
    assert "Copy for Elif" in host.visit(dealer, "reminders").text
    host.visit(dealer, "manage")
    assert list(host.send("extend", until="soon").problems) == ["until"]
    host.send("extend", until="24h")
    host.send("pause")
    host.send("resume")
    host.confirm("substitute", player="Ada", newcomer="Zoë")
    host.send("alias", player="Zoë", alias="zo")
    assert list(host.send("adjust", player="Cleo", change="+1", reason="x").problems) == ["change"]
    host.confirm("adjust", change="points +1")
    host.send("note", text="Psst.", to="Cleo")
    host.confirm("remove", player="Boris", reason="Gone.")
    host.confirm("finish")
    assert " ".join(events(dealer)) == (
        "extended paused resumed substituted aliased adjusted noted removed finished"
    )
    assert [message.to for message in dealer.messages(entry=8)] == ["Cleo"]


def test_the_report_holds_secrets_only_when_they_are_asked_for(host):
    dealer = auction("Ada: Boris 77m", "force")
    assert "77m" not in host.visit(dealer, "report").html
    assert "77m" not in host.visit(dealer, "report", "reader=player:Cleo").html
    assert "77m" in host.visit(dealer, "report", "reader=everything&save=yes").html


# Files that change under the desk


def test_an_older_copy_is_noticed_though_the_file_was_gone_for_a_moment(host):
    dealer = auction()
    older = dealer.path.read_bytes()
    play(dealer, "Ada: Boris 5m")
    host.visit(dealer, "round")
    dealer.path.unlink()
    page = host.send("submit", player="Cleo", text="Boris 6m")
    assert "There is no ledger" in page.text and "You typed: Boris 6m" in page.text
    dealer.path.write_bytes(older)
    assert "gone back" in host.visit(dealer, "round").text


def test_a_torn_entry_is_warned_of_whichever_request_finds_it(host):
    dealer = auction()
    host.visit(dealer, "round")
    play(dealer, "Ada: Boris 5m", "Cleo: Boris 6m")
    dealer.path.write_bytes(dealer.path.read_bytes()[:-60])
    assert "cut short" in host.send("submit", player="Boris", text="Ada 1m").text
    assert "cut short" in host.visit(dealer, "log").text


def test_a_sealed_round_is_neither_resolved_nor_undone_without_a_preview(host):
    dealer = auction("force")
    host.visit(dealer, "live")
    for line in ("undo", "next"):
        assert "first" in host.send("line", line=line).problems["line"]
    assert events(dealer) == ["resolved"]


def test_the_reveal_is_offered_at_the_end_in_the_format_that_was_last_chosen(host):
    dealer = deal("numfield", 2)
    play(dealer, "Ada: 5", "force")
    assert "once the game is over" in host.visit(dealer, "reveal").text
    host.visit(dealer, "send", "format=markdown")
    dealer.finish()
    assert "| Ada | 5 |" in host.visit(dealer, "reveal").html


def test_a_cash_below_the_loan_is_refused_beside_its_field(host):
    host.open("/new?game=human-auction")
    page = host.send("open", name="cup", players="A, B, C, D", **{"set-cash": "50m"})
    assert "below the loan of 100m" in page.problems["set-cash"]
