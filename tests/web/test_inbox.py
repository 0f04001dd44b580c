"""The Inbox page: a season's messages come in, and all that waits is dealt with, in one place."""

import html
import re
from pathlib import Path

from tests.one_inbox import (
    A_DAY,
    PACT,
    REPLY,
    RULING,
    check_the_day,
    export,
    imported,
    match_of,
    send_everything,
    spring,
    ten_players,
    texts_of,
    unsent_for,
)


def which(item):
    return f"{item['seq']}@{item['ledger']}".removesuffix("@spring")


def test_a_day_for_ten_takes_the_inbox_round_and_send_pages(host):
    season, match = ten_players()
    host.visit(season, "inbox", "show=1")
    host.send("import", files=("inbox.csv", Path(export(*A_DAY)).read_bytes()))
    (unclear, late), (ties, garnets), (contract,) = season.waiting()
    host.send("settle", which(unclear), meaning="Dmitri 3m")
    host.send("settle", which(late))
    host.send("reply", which(ties), reply=RULING, public="on")
    host.send("reply", which(garnets), reply=REPLY)
    host.send("confirm-contract", which(contract))
    host.visit(match, "round", "show=1")
    assert PACT in host.send("resolve").text
    host.press()
    check_the_day(season, match)
    assert RULING in unsent_for(match, None) and REPLY in unsent_for(match, "Hiro")
    assert "Go on to spring" not in host.page.text  # Its PMs are joined to the match's.
    host.visit(season, "send")
    for _ in season.unsent(joined=True, linked=True):
        host.send("sent")
    assert season.unsent() == []


def test_what_waits_is_covered_until_the_host_asks_to_see_it(host):
    season, _ = ten_players()
    imported(season, *A_DAY)
    secrets = ["3m or 4m", "see my garnets", PACT]
    covered = host.visit(season, "inbox")
    assert "Questions to answer" in covered.text and "Contracts to confirm" in covered.text
    assert [words for words in (*secrets, "Ada 7m") if words in covered.html] == []
    shown = host.visit(season, "inbox", "show=1").text
    assert [words for words in secrets if words not in shown] == []


def test_a_message_for_either_of_two_matches_is_placed_by_choosing_one(host):
    season = spring()
    north, south = (match_of(season, name, "numfield") for name in ("north", "south"))
    (row,) = imported(season, ("01 19:00", "Ada", "bet 7"))
    host.visit(season, "inbox", "show=1")
    host.send("settle-into", row["seq"], into="south")
    assert texts_of(south, "submitted") == []
    host.press()
    assert (texts_of(north, "submitted"), texts_of(south, "submitted")) == ([], ["bet 7"])
    assert season.waiting().items == []


def test_an_empty_answer_leaves_the_question_waiting(host):
    season = spring()
    (row,) = imported(season, ("01 19:00", "Ada", "When do we start?"))
    host.visit(season, "inbox", "show=1")
    assert "Write your answer" in host.send("reply", row["seq"]).problems["reply"]
    assert len(season.waiting().questions) == 1
    host.send("dismiss-question", row["seq"])
    assert season.waiting().questions == []


def test_one_button_keeps_the_order_that_came_with_a_late_move(host):
    season = spring()
    match = match_of(season)
    imported(season, ("03 18:03", "Ada", "Boris 8m. For round 2: Cleo 3m"))
    host.visit(season, "inbox", "show=1")
    host.send("keep-in-time", which(season.waiting().held[0]))
    status = match.status()
    assert ("Ada" in status["waiting_for"], len(status["orders_in_advance"])) == (True, 1)


def test_the_top_button_uncovers_an_imports_details_and_does_not_drop_them(host):
    season, _ = ten_players()
    host.visit(season, "inbox")
    sheet = b"Time,Player,Message\n2026-03-02 10:00,Yara,Can I be a reserve?\n"
    page = host.send("import", files=("inbox.csv", sheet))
    assert "Yara" not in page.text
    link = re.search(r'<a class="button" href="([^"]+)">Show secrets', page.html)[1]
    assert "Can I be a reserve?" in host.open(html.unescape(link)).text


def test_an_export_that_repeats_the_last_lists_only_what_is_new(host):
    season, _ = ten_players()
    imported(season, *A_DAY[:1])
    host.visit(season, "inbox", "show=1")
    again = export(A_DAY[0], A_DAY[3])
    page = host.send("import", files=("inbox.csv", Path(again).read_bytes())).text
    assert "1 already in the ledger" in page
    assert "Esme 4m" in page and "Boris 1m" not in page


def test_the_pointer_to_a_sent_pm_names_every_entry_that_it_joined(host):
    match = match_of(spring(), game="numfield")
    send_everything(match)
    first, second = (match.note(text, to="Ada").seq for text in ("One.", "Two."))
    host.visit(match, "send")
    host.send("sent")  # The season's own post comes first.
    assert f"open entries {first}, {second} and 1 (in spring)" in host.send("sent").text
