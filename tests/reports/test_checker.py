"""The checker in a real browser, against `verify` and against a dealer who cheats."""

import hmac
import json
import re
import shutil
import textwrap
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from dealer import Damaged, Dealer, Refusal
from dealer.engine.facts import Money
from dealer.messages.formats import FORMATS
from dealer.messages.html import page
from dealer.reports import checker
from dealer.safe_files import refuse_to_overwrite_ledger
from tests.helpers import (
    GAMES,
    ROOT,
    SOON,
    START,
    a_share_of,
    append,
    deal,
    history_of,
    how_many,
    only_in_ci,
    play,
    random_ledger,
    told,
)
from tests.project.test_frozen_ledgers import FROZEN, HOSTS, said_of
from tests.tables import a_season, send_all, waiting_for
from tests.web.conftest import launched_browser

MATCHES = [path for path in FROZEN if said_of(path)["status"]["game"] != "season"]
PUBLISHED = [path for path in FROZEN if "published" in path.stem]
ENDINGS = sorted(ROOT.glob("tests/endings/*.yaml"))
GAME_FILES = sorted(path.stem for path in ROOT.glob("games/matches/*.yaml"))
HEADER = "# A dealer ledger, as published. Its private parts are withheld, and still hashed.\n"
HOSTILE = '</script></pre><!--<img src=x onerror="document.title=1">&amp;'
# Playwright's own actions take tens of milliseconds each, which adds up over every code.
ASK = """texts => texts.map(text => {
    const box = document.querySelector("textarea");
    box.value = text;
    box.dispatchEvent(new Event("input"));
    const status = document.querySelector("[role=status]");
    return [status.innerText, [...status.children].map(answer => answer.classList[1])];
})"""
CHOOSE = """async text => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "record"));
    const input = document.querySelector("input");
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
    const verdict = document.getElementById("checker-verdict");
    while (verdict.ariaBusy === "true") await new Promise(done => setTimeout(done));
    return verdict.innerText;
}"""


class Tab:
    """A page at a file: URL, which notes every script error and every request but its own."""

    def __init__(self, browser, folder, **options):
        self.page = browser.new_page(**options)
        self.path = folder / "checker.html"
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._note)

    def _note(self, request):
        if request.url != self.path.as_uri():
            self.faults.append(request.url)

    def open(self, html, newline="\n"):
        self.path.write_text(html, encoding="utf-8", newline=newline)
        self.page.goto(self.path.as_uri())

    def verdict(self):
        return self.page.locator("#checker-verdict:not([aria-busy=true])").inner_text()

    def choose(self, record):
        return self.page.evaluate(CHOOSE, record if isinstance(record, str) else text_of(record))

    def ask(self, text):
        """The status, and the tone of each answer in it."""
        return self.page.evaluate(ASK, [text])[0]


@pytest.fixture(scope="module")
def tabs(tmp_path_factory):
    """One tab with the standalone page, and one for reports."""
    with launched_browser() as browser:
        both = [Tab(browser, tmp_path_factory.mktemp("tab")) for _ in range(2)]
        both[0].open(checker.page())
        yield both


@pytest.fixture
def tab(tabs):
    yield tabs[0]
    assert tabs[0].faults == []


@pytest.fixture
def report_tab(tabs):
    yield tabs[1]
    assert tabs[1].faults == []


def report_of(copy, readings=None):
    return page("A game", checker.section(copy, readings or {}), script=checker.script())


def published(match):
    return match.publish(f"{match.path.stem}-public").read_text(encoding="utf-8")


def entries_in(copy):
    documents = (document.strip("\n").split("\n") for document in copy.split("\n---\n")[1:])
    pairs = ([line.split(": ", 1) for line in lines] for lines in documents)
    return [{name: json.loads(value) for name, value in each} for each in pairs]


def text_of(entries):
    def line(name, value):
        return f"{name}: {json.dumps(value, ensure_ascii=False)}\n"

    return HEADER + "".join("---\n" + "".join(map(line, each, each.values())) for each in entries)


def rehashed(entries):
    """The record as a dealer, who knows the secret, can rebuild it."""
    key = bytes.fromhex(entries[0]["secret"])
    previous = ""
    for seq, entry in enumerate(entries, 1):
        entry["seq"] = seq
        if not entry.get("unproven"):
            entry.pop("hash", None)
            content = json.dumps(entry, sort_keys=True, ensure_ascii=False)
            entry["hash"] = hmac.new(key, f"{previous}\n{content}".encode(), "sha256").hexdigest()
        previous = entry["hash"]
    return entries


def code(entry):
    return "-".join(re.findall("....", entry["hash"][:16]))


def logged(event, **fields):
    return {"at": SOON, "event": event, "round": 2, **fields}


def bet(number, player="Ada"):
    return {"player": player, "seat": player, "move": {"bet": number}}


def exempted(entry, **changes):
    """The entry as `publish` writes one that can't be checked."""
    kept = {name: entry[name] for name in entry if name not in ("logged", "withheld", "hash")}
    return kept | {"unproven": True, **changes, "hash": entry["hash"]}


_HONEST = []


@pytest.fixture
def record():
    """The opening, Ada's bet of 5, Boris's of 7, the round's close, and the end of the game."""
    if not _HONEST:
        match = deal("numfield")
        play(match, "Ada: 5", "Boris: 7", "force")
        match.finish()
        _HONEST.append(published(match))
    return entries_in(_HONEST[0])


# Agreement with `verify`


@pytest.mark.parametrize(
    "ledger", a_share_of(MATCHES + ENDINGS, 24), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_it_agrees_with_verify_on_a_frozen_ledger(tab, ledger):
    match = Dealer(shutil.copy(ledger, "frozen.yaml"), games=[HOSTS])
    if not match.status()["over"] and not match.verify()["played_until"]:
        match.finish()
    text = published(match)
    copy = Dealer(Path("ledgers/frozen-public.yaml"), games=[HOSTS])
    entries = entries_in(text)
    unproven = len(copy.verify()["unproven"])
    verdict = tab.choose(text)
    assert "broken" not in verdict and entries[0]["hash"] in verdict
    assert f"It has {len(entries)} entries" in verdict
    assert (f"which {unproven} can't" if unproven else "all of them could") in verdict

    own = [entry["hash"] for entry in entries]
    old = [
        each for entry in entries for name in ("formerly", "same") for each in entry.get(name, [])
    ]
    codes = [each[:16] for each in [*some_of(own), *some_of(old)]]
    for digits, (answer, tones) in zip(codes, tab.page.evaluate(ASK, codes), strict=True):
        found = copy.verify(digits)
        identity = re.search(r"^Entry (\d+)(, [\w ]+)?: (.*)", answer, re.MULTILINE)
        assert int(identity[1]) == found["seq"]
        assert (found["player"] or "") in identity[3]
        proved = re.search(r"It proves that entr(?:y|ies) (\d+)", answer)
        assert (proved and int(proved[1])) == found["proves_from"]
        assert ("only the dealer's word" in answer) == found["recovered"]
        assert tones == ["caution"] or (tones == ["good"] and found["proves_from"] == 1)


def some_of(hashes):
    """A spread of them from the last back, since `verify` replays the whole game for each."""
    return hashes[:: -(len(hashes) // how_many(2, 20) + 1)]


@pytest.mark.parametrize(
    "copy", a_share_of(PUBLISHED, 5), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_it_reads_a_copy_as_an_earlier_release_published_it(tab, copy):
    verdict = tab.choose(copy.read_text(encoding="utf-8"))
    assert "broken" not in verdict and f"It has {said_of(copy)['entries']} entries" in verdict
    assert "Entry " in tab.ask(said_of(copy)["code"])[0]


def test_it_hashes_awkward_values_as_python_does(tab, record):
    numbers = [2**53 + 1, -(10**30), 1.0, -0.0, 0.1, 1e-7, 1e16, 1.5e300]
    keys = ["\U0001f600", "\uff21", "10", "9", "", "a", "ab", "__proto__", "toString"]
    text = 'n1 "q" \\ \b\f\n\r\t\x00\x1f\x7f\x85\u2028 \U0001f600 Zo\u00eb'
    record[1]["move"] = {"numbers": numbers, "keys": dict.fromkeys(keys, True), "text": text}
    copy = text_of(rehashed(record))
    assert "holds together" in tab.choose(copy)
    assert "9007199254740993" in tab.ask(code(record[1]))[0]
    assert "holds together" in tab.choose(unicodedata.normalize("NFD", copy))
    assert "Entry 2 has been changed" in tab.choose(copy.replace("740993", "740992"))


# Honest answers


def test_a_receipt_shows_whose_move_it_was_and_how_it_was_read(tab, record):
    tab.choose(record)
    answer, tones = tab.ask(code(record[1]))
    assert tones == ["good"] and "Recorded as: bet 5" in answer and "Boris" not in answer
    assert "Entry 2, round 1: a move by Ada, 1 Mar 2026, 19:00 UTC." in answer


def test_a_fingerprint_lists_the_moves_of_its_round(tab, record):
    tab.choose(record)
    answer, tones = tab.ask(code(record[3]))
    assert tones == ["good"] and re.search(r"Ada.*bet 5.*\n.*Boris.*bet 7", answer)
    assert "bet 5" in tab.ask(f"Fingerprint: {code(record[2])}")[0]


def test_a_move_that_replaced_another_is_good_and_the_replaced_one_says_why_not(tab):
    match = deal("human-auction", rounds=1)
    play(match, "Ada: Boris 1m", "Ada: Boris 2m", "force", "Ada: buy 100m", "force")
    entries = entries_in(copy := published(match))
    tab.choose(copy)
    answer, tones = tab.ask(code(entries[1]))
    assert tones == ["caution"] and "in Ada's name may have replaced it.\n" in answer
    assert [tab.ask(code(each))[1] for each in entries[2:]] == [["good"]] * 4


@pytest.mark.parametrize("game", ["rat-king", "modern-art"])
def test_every_code_of_an_honest_game_of_turns_is_good(tab, game):
    match = deal(game)
    strategy = next(iter(history_of(match).replay.game.strategies))
    for _ in range(25):
        if to_move := match.situation().to_move:
            match.submit_for(to_move[0], strategy)
        else:
            match.resolve()
    match.finish()
    tab.choose(copy := published(match))
    answers = tab.page.evaluate(ASK, list(map(code, entries_in(copy))))
    assert [answer for answer, tones in answers if tones != ["good"]] == []


def test_entries_that_were_typed_in_an_editor_are_unproven_but_no_break(tab):
    match = deal("numfield")
    append(match, '---\nevent: submitted\nplayer: Ada\ntext: "5"\n')
    play(match, "Boris: 7")
    append(match, "---\nevent: finished\n")
    copy = Dealer(match.publish("copy"))
    assert copy.verify()["unproven"] == [2, 4]
    assert "No break was found" in tab.choose(copy.path.read_text(encoding="utf-8"))
    assert Dealer(copy.publish("again")).verify()["unproven"] == [2, 4]


def test_a_withheld_entry_is_there_and_private(tab, record):
    for event in ("held", "proposed", "contracted"):
        record[2] = logged(event, round=1, withheld="0" * 64)
        tab.choose(rehashed(record))
        assert "It is there, but it is private" in tab.ask(code(record[2]))[0]


def test_codes_are_found_in_whatever_is_pasted(tab, record):
    tab.choose(record)
    own = code(record[1])
    for pasted in [
        f"[quote=Dealer][b]Receipt code[/b]{own.upper()}[/quote]",
        f"[b]{own[:6]}[/b]{own[6:]}",
        f"> **Code:** ||`{own}`|| <@987654321098765432> https://forum.test/0123456789abcdef",
        "_{}_".format(own.replace("-", "\\-")),
        "\u200b".join(own),
        own.replace("-", "\u2011\n"),
        f"In 2026 {own.replace('-', ' ')}, for 1000 2000 3000 4000",
        f"{own} and again {own.replace('-', '')}",
    ]:
        answer, tones = tab.ask(pasted)
        assert tones == ["good"] and answer.startswith(own), pasted
    answer, tones = tab.ask(f"{own} {record[0]['hash']} {record[0]['secret']} 0123-4567-89ab-cdef")
    assert tones == ["bad", "good", "good", "note"]
    assert "The commitment" in answer and "is the secret" in answer
    assert tab.ask(record[0]["hash"][:16] + "0" * 48)[1] == ["bad"]
    assert "not a whole code" in tab.ask(f"{own}, 9f2c-11ab-77de-oc41")[0]
    assert "no code here" in tab.ask("Hello")[0] and tab.ask(" ") == ["", []]


# A dealer who cheats


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ([0, 1, 3, 4], "Entry 3 is missing."),
        ([1, 2, 3, 4], "Entry 1 is missing."),
        ([0, 2, 1, 3, 4], "Entry 2 is out of order."),
        ([0, 1, 2, 2, 3, 4], "There is more than one entry 3, so one has been inserted."),
    ],
)
def test_a_break_is_named_in_the_verdict_and_starts_every_answer(tab, record, order, fault):
    opening = f"This record is broken. {fault}"
    assert tab.choose([record[index] for index in order]).startswith(opening)
    for pasted in (code(record[4]), record[0]["hash"], "0" * 16, "Hello"):
        answer, tones = tab.ask(pasted)
        assert answer.startswith(opening) and "good" not in tones


def test_an_edit_is_named_by_its_entry(tab, record):
    copy = text_of(record)
    for old, new, fault in [
        ('{"bet": 5}', '{"bet": 6}', "Entry 2 has been changed"),
        ('{"bet": 5}', '{"bet": 5.0}', "Entry 2 has been changed"),
        ('{"bet": 5}', '{"bet": 6}\nmove: {"bet": 5}', "Entry 2 has been changed"),
        ("seq: 3", "event: submitted\n---\nseq: 3", "inserted after entry 2"),
        (record[0]["secret"], "0" * 64, "Entry 1 has been changed"),
        (record[4]["hash"], "", "Entry 5 has been changed or cut short"),
    ]:
        assert fault in tab.choose(copy.replace(old, new))


def test_a_rebuilt_or_shortened_record_lacks_the_code(tab, record):
    receipt, closing = map(code, (record[1], record[4]))
    tab.choose(record[:4])
    assert "or show that none was cut off" in tab.ask(receipt)[0]
    tab.choose(record[:2])
    assert "is not in the record" in tab.ask(closing)[0]
    answer, tones = tab.ask(receipt)
    assert tones == ["caution"] and "cut off" in answer
    record[1] |= bet(6)
    assert "holds together" in tab.choose(rehashed(record))
    assert tab.ask(receipt)[1] == ["bad"]


@pytest.mark.parametrize("bank", [{}, {"Ada": 300}])
@pytest.mark.parametrize(
    "forge",
    [
        lambda entry: {"unproven": True, **entry},
        lambda entry: {"unproven": True, "lacks": "salt", **entry},
        exempted,
    ],
)
def test_an_entry_that_is_marked_unproven_without_cause_is_a_break(tab, bank, forge):
    match = deal("human-auction", rounds=1, bank=bank)
    play(match, "Ada: Boris 1m", "force", "Ada: buy max", "force")
    entries = entries_in(published(match))
    entries[1] = forge(entries[1] | {"move": {"bids": [{"amount": 1, "target": "Cleo"}]}})
    broken = "is broken. Entry 2 is marked as one that can't be checked, with no cause"
    assert broken in tab.choose(entries)
    assert tab.ask(code(entries[1]))[1] == ["bad", "bad"]
    Path("forged.yaml").write_text(text_of(entries), encoding="utf-8")
    for given in (None, code(entries[1])):
        with pytest.raises(Damaged, match=broken):
            Dealer("./forged.yaml").verify(given)


@pytest.mark.parametrize(("place", "changes"), [(1, {"lacks": "pin"}), (3, {"pin": None})])
def test_no_pin_is_left_out_of_a_game_with_nothing_private(tab, record, place, changes):
    record[place] = exempted(record[place], **changes)
    assert f"is broken. Entry {place + 1} is marked" in tab.choose(record)
    Path("forged.yaml").write_text(text_of(record), encoding="utf-8")
    with pytest.raises(Damaged, match=f"Entry {place + 1} is marked"):
        Dealer("./forged.yaml").verify()


def test_an_unproven_entry_proves_nothing_and_hides_all_before_it(tab, record):
    fingerprint = code(record[3])
    record[1] |= bet(6)
    record[2] = exempted(record[2], lacks="salt", **bet(8, "Boris"))
    assert "of which 1 can't be checked" in tab.choose(rehashed(record))
    answer, tones = tab.ask(code(record[2]))
    assert tones == ["caution"] and "proves nothing here" in answer and "typed it by hand" in answer
    answer, tones = tab.ask(fingerprint)
    assert tones == ["caution"] and answer.count("It proves nothing earlier") == 1


@pytest.mark.parametrize("field", ["formerly", "same", "origins"])
def test_an_old_hash_is_only_the_dealers_word(tab, record, field):
    old = record[1]["hash"]
    record[1] |= bet(6)
    if field == "same":
        record.append(logged("merged", same={old: 2}))
    else:
        record[1][field] = [old]
    tab.choose(rehashed(record))
    answer, tones = tab.ask(old[:16])
    if field == "origins":
        assert tones == ["bad"]
    else:
        assert tones == ["caution"] and "only the dealer's word" in answer and "bet 6" in answer


@pytest.mark.parametrize(
    ("later", "said"),
    [
        ([logged("amended", entry=2, **bet(6))], "changes it to bet 6"),
        ([logged("amended", entry=2, **bet(5, "Cleo"))], "gives it to Cleo"),
        ([logged("amended", entry=3, **bet(6))], "a corrected move for Ada"),
        ([logged("voided", entry=2)], "it does not count"),
        ([logged("voided")], "does not say of what"),
        ([logged("accepted", also_void=[2])], "it does not count"),
        ([logged("dated", entry=2, sent="2026-03-09T10:00:00Z", counts=True)], "9 Mar 2026, 10:00"),
        ([logged("voided", entry=2), logged("voided", entry=6)], "itself struck out by entry 7"),
        ([logged("voided", entry=seq) for seq in (2, 6, 7)], "it does not count"),
        ([logged("inserted", entry=4, sent=SOON, **bet(6))], "a move added afterwards for Ada"),
        ([logged("submitted", in_place_of=3, **bet(6))], "bet 6. Logged after this code"),
    ],
)
def test_a_later_correction_is_told_to_the_receipt_and_the_fingerprint(tab, record, later, said):
    tab.choose(rehashed(record + [dict(entry) for entry in later]))
    answer, tones = tab.ask(code(record[1]))
    assert tones == ["caution"] and said in answer
    assert tab.ask(code(record[3]))[1] == ["caution"]


@pytest.mark.parametrize(
    "forged",
    [
        logged("submitted", round=1, **bet(6)),
        logged("submitted", round=9, **bet(6)),
        logged("submitted", round=1, **bet(6) | {"player": "Zed"}),
        logged("submitted", round=1),
        logged("submitted", round=1, pin="made-up", **bet(6)),
        logged("withdrawn", round=1, player="Ada"),
    ],
)
def test_another_move_in_the_players_name_is_shown(tab, record, forged):
    tab.choose(rehashed([*record[:3], dict(forged), *record[3:]]))
    answer, tones = tab.ask(code(record[1]))
    assert tones == ["caution"] and "more in the name of Ada" in answer and "Entry 4, " in answer


# A receipt against the record


def receipt(words, entry):
    return f"Received, and read as: {words}\nSent 1 Mar, 19:00.\n\nReceipt code: {code(entry)}\n\n"


def finished(match):
    if not match.status()["over"]:
        match.finish()
    return entries_in(published(match))


@pytest.mark.parametrize("game", [*GAMES, *a_share_of(GAME_FILES, 4)])
def test_every_game_is_worded_as_its_receipts_are(tab, game):
    match = random_ledger(game, 1, how_many(40, 200))
    tab.choose(finished(match))
    history = history_of(match)
    moves = [step for step in history.replay.steps if step.move]
    own = [receipt(step.move, {"hash": step.entry.hash}) for step in moves]
    answers = [answer for answer, _ in tab.page.evaluate(ASK, own)]
    shown = [answer for answer in answers if "move itself is not shown" not in answer]
    assert shown and [each for each in shown if "the move on your receipt" not in each] == []
    others = [
        receipt(other.move, {"hash": step.entry.hash})
        for step, other, answer in zip(moves, moves[1:], answers, strict=False)
        if answer in shown and sorted(str(step.move)) != sorted(str(other.move))
    ]
    assert others and all(tones == ["bad"] for _, tones in tab.page.evaluate(ASK, others))


@pytest.mark.parametrize("site", FORMATS)
def test_a_receipt_is_read_in_each_sites_markup(tab, site):
    auction = deal("human-auction", ["Ada", "Mr Fox", "xX_Juno_Xx", "Sent"], format=site)
    manual = deal("manual", format=site)
    for match, text, old in [
        (auction, "xX_Juno_Xx 12m, Sent 3m, Mr Fox 1m", "Fox"),
        (manual, "I sent 2*3 to [b]Cleo[/b] \\o/\nSent by owl, www.example.org > Fox", "Fox"),
    ]:
        pm = told(match.submit("Ada", text, at=SOON), "Ada")
        match.resolve(force=True, at=SOON)
        tab.choose(finished(match))
        answer, tones = tab.ask(pm)
        assert tones == ["good"] and "That is the move on your receipt." in answer
        assert tab.ask(pm.replace(old, "Cat"))[1] == ["bad"]


@pytest.mark.parametrize("site", FORMATS)
def test_a_move_may_end_with_a_name_in_angle_brackets(tab, site):
    match = deal("points-auction", ["Ada", "<Neo>", "Cleo", "Dan", "Esme", "Fay"], format=site)
    pm = told(match.submit("Ada", "5 on <Neo>", at=SOON), "Ada")
    match.resolve(force=True, at=SOON)
    tab.choose(finished(match))
    for pasted in (pm, "> " + pm.replace("\n", "\n> ")):
        assert "bad" not in tab.ask(pasted)[1]


@pytest.mark.parametrize("site", FORMATS)
def test_a_tag_in_a_name_is_part_of_it(tab, site):
    match = deal("human-auction", ["Ada", "Jo", "Jo [GM]", "<TSM> Bob"], format=site)
    tagged = told(match.submit("Ada", "Jo [GM] 4m, <TSM> Bob 1m", at=SOON), "Ada")
    bare = told(match.submit("<TSM> Bob", "Jo 4m", at=SOON), "<TSM> Bob")
    match.resolve(force=True, at=SOON)
    tab.choose(finished(match))
    assert tab.ask(tagged)[1] == tab.ask(bare)[1] == ["good"]
    assert tab.ask(bare.replace("Jo 4m", "Jo [GM] 4m"))[1] == ["bad"]


@pytest.mark.parametrize(
    "words",
    [
        "Dmitri 12m, Cleo 3m",
        "Cleo 12m, Boris 3m",
        "Cleo 3m, Boris 12m",
        "Boris 12m",
        "Boris 12m, Cleo 3m, Dmitri 0m",
        "**Boris 120m, Cleo 3m**",
    ],
)
def test_a_receipt_that_differs_is_caught_whatever_the_dealer_adds(report_tab, words):
    match = deal("human-auction")
    play(match, "Ada: Boris 12m, Cleo 3m", "force")
    entries = finished(match)
    entries.append(logged("substituted", player="Boris", seat="Boris", by="Dmitri"))
    report_tab.open(report_of(text_of(rehashed(entries)), {entries[1]["hash"]: words}))
    report_tab.verdict()
    honest = receipt("Boris 12m, Cleo 3m", entries[1])
    assert report_tab.ask(honest)[1] == ["good"]
    for pasted in (receipt(words, entries[1]), honest + receipt(words, entries[1])):
        answer, tones = report_tab.ask(pasted)
        assert tones == ["bad"] and f"Your receipt says: {words.strip('*')}\n" in answer
        assert "Recorded as: Boris 12m, Cleo 3m\n" in answer


def test_a_receipt_whose_code_is_for_no_move_is_caught(tab, record):
    tab.choose(record)
    assert tab.ask(receipt("bet 5", record[3]))[1] == ["bad"]


@pytest.mark.parametrize(
    ("words", "tone"),
    [
        ("take: b, a; bid: 2.5 on Rug, 1,000 on Boris", "good"),
        ("take: b, a; bid: 2.5m on Rug, 1,000 on Boris", "bad"),
        ("take: a, b; bid: 2.5 on Rug, 1,000 on Boris", "bad"),
        ("take: b, a; bid: 1,000 on Rug, 2.5 on Boris", "bad"),
        ("take: b, a; bid: 2.5 on Rug", "bad"),
    ],
)
def test_a_game_files_picks_keep_their_order_and_amounts_their_rows(tab, record, words, tone):
    record[0]["file"] = "name: mine"
    record[1]["move"] = {"bid": {"Boris": 1000, "Rug": 2.5}, "take": ["b", "a"]}
    tab.choose(rehashed(record))
    assert tab.ask(receipt(words, record[1]))[1] == [tone]


@pytest.mark.parametrize("number", [10**6, 1_250_000, 1_250_001, 10**8, -10_500_000, 2 * 10**9])
def test_a_game_files_large_numbers_are_worded_as_python_does(tab, record, number):
    record[0]["file"] = "name: mine"
    record[1]["move"] = {"bid": number}
    tab.choose(rehashed(record))
    assert tab.ask(receipt(f"bid: {Money(number)}", record[1]))[1] == ["good"]


def test_a_hosts_own_game_is_never_passed_on_the_dealers_word(report_tab, record):
    record[0]["game"] = "mine"
    report_tab.open(report_of(text_of(rehashed(record)), {record[1]["hash"]: "stake 5 on Cleo"}))
    report_tab.verdict()
    answer, tones = report_tab.ask(receipt("stake 5 on Cleo", record[1]))
    assert tones == ["caution"] and "compare the move yourself" in answer
    assert report_tab.ask(receipt("stake 5 on Boris", record[1]))[1] == ["bad"]


def test_a_substitutes_name_stands_for_the_seat(tab):
    match = deal("human-auction")
    early = told(play(match, "Ada: Boris 12m"), "Ada")
    match.substitute("Boris", "Zed", at=SOON)
    late = told(play(match, "Cleo: Zed 3m"), "Cleo")
    waited = waiting_for(match, "Ada")
    play(match, "force")
    tab.choose(finished(match))
    assert "Zed 12m" in waited
    for pm in (early, waited, late):
        assert "That is the move on your receipt." in tab.ask(pm)[0]
    assert "Recorded as: Zed (in the seat of Boris) 3m" in tab.ask(late)[0]
    assert tab.ask(late.replace("Zed", "Dmitri"))[1] == ["bad"]


def test_no_pm_of_a_corrected_game_is_called_false(tab):
    match = deal("human-auction")
    play(match, "Ada: Boris 12m", "Boris: Cleo 3m", "Cleo: Ada 1m", "force")
    send_all(match)
    match.amend(2, "Dmitri 21m", reason="A slip.")
    match.void(3, reason="A slip.")
    play(match, "Boris: Ada 2m", "Cleo: Boris 1m")
    match.withdraw("Cleo", at=SOON)
    pms = [each.text for each in [*match.unsent(joined=True), *match.messages(everything=True)]]
    assert any("Dmitri 21m" in pm and "Receipt code" in pm for pm in pms)
    tab.choose(finished(match))
    assert [answer for answer, tones in tab.page.evaluate(ASK, pms) if "bad" in tones] == []


# A match in a season


@pytest.fixture
def heat():
    """A one-round Human Auction, in which Ada orders more than her bank can pay for."""
    season = a_season(["Ada", "Boris", "Cleo", "Dmitri"], bank="137m", garnets=3)
    match = Dealer.new("heat", "human-auction", season=season, settings={"rounds": 1}, at=START)
    opening = next(each.text for each in season.unsent() if each.to is None)
    send_all(season)
    send_all(match)
    play(match, "Ada: Boris 12m, Cleo 3m", "Boris: Ada 2m")
    season.transfer("Ada", "Boris", "garnets", 1, at=SOON)
    pm = next(each.text for each in match.unsent(joined=True, linked=True) if each.to == "Ada")
    bidding = told(play(match, "force"))
    closing = told(play(match, "Ada: buy max", "Boris: buy 100m", "Cleo: pass", "force"))
    entries = finished(match)
    return SimpleNamespace(
        opening=opening, pm=pm, bidding=bidding, closing=closing, entries=entries
    )


def test_a_seasons_opening_post_is_only_noted(tab, heat):
    tab.choose(heat.entries)
    assert tab.ask(heat.opening)[1] == ["note", "note"]
    assert tab.ask(heat.opening.replace("Season Fingerprint", "Fingerprint"))[1] == ["bad", "bad"]


def test_a_missing_move_is_not_excused_as_the_seasons(tab, heat):
    tab.choose(heat.entries)
    code = "0123-4567-89ab-cdef"
    assert "may be a code for the season" in tab.ask(code)[0]
    answer, tones = tab.ask(f"Received, and read as: Boris 12m\nReceipt code: {code}")
    assert tones == ["bad"] and "for the season" not in answer


def test_a_message_has_one_answer_at_any_width(tab, heat):
    tab.choose(heat.entries)
    replacing = heat.pm.replace(
        "Receipt code:", "This replaces what you sent before. Receipt code:"
    )
    for text in [replacing, heat.closing]:
        tones = tab.ask(text)[1]
        assert "bad" not in tones
        for width in range(24, 80):
            assert tab.ask(textwrap.fill(text, width))[1] == tones, width
    for width in range(24, 80):
        assert "bad" in tab.ask(textwrap.fill(replacing.replace("12m", "13m"), width))[1], width


def test_a_seasons_code_is_a_note_after_the_move(tab, heat):
    tab.choose(heat.entries)
    heading = heat.pm.index("The Season")
    matchs, seasons = heat.pm[:heading], heat.pm[heading:]
    assert "Receipt code for the season: " in seasons
    for pm in [
        heat.pm,
        f"{seasons}\n\n{matchs}",
        heat.pm.replace("The Season", "Spring"),
        f"{matchs}For round 1, I should have said:\nReceived, and read as: Ada 1m\n{seasons}",
        heat.pm.replace(" for the season", ""),
    ]:
        answer, tones = tab.ask(pm)
        assert tones == ["good", "note"] and "Recorded as: Boris 12m, Cleo 3m" in answer


def test_a_move_can_not_pass_as_the_seasons(tab, heat, record):
    tab.choose(heat.entries)
    move = "Received, and read as: Boris 12m\nSent 1 Mar, 19:00.\n"
    heading = "The Season: for Ada only\n"
    label = "Receipt code for the season: 0123-4567-89ab-cdef"
    for pm in [
        move + label,
        heading + move + label,
        f"{move}{heading}This transfer is done.\n{label}",
        f"Heat, round 1: for Ada only\nGot it: Boris 12m\n{label}",
        f"{heading}{label}\nHeat: for Ada only\nReceipt code: 0123-4567-89ab-cdef",
    ]:
        assert tab.ask(pm)[1] == ["bad"], pm
    tab.choose(record)
    assert tab.ask(heading + label)[1] == ["bad"]


def test_the_closing_post_proves_the_moves_without_a_balance(tab, heat):
    assert "No break was found" in tab.choose(heat.entries) and heat.entries[-1]["unproven"]
    answer, tones = tab.ask(heat.closing)
    assert tones == ["good", "note"] and answer.count("private balance") == 1
    assert f"entries 1 to {len(heat.entries) - 1} are unchanged" in answer
    assert re.findall(r"UTC: (.*)\.", answer) == ["buy max", "buy 100m", "pass"]

    answer, tones = tab.ask(code(heat.entries[-1]))
    assert tones == ["caution"] and answer.count("does not prove") == 1
    assert "proves nothing" not in answer


def test_the_closing_post_catches_a_changed_or_added_move(tab, heat):
    def rebuilt(entries):
        unhashed = {name: entries[0].pop(name) for name in ("stand_in", "played_until")}
        rehashed(entries)[0] |= unhashed
        return entries

    *before, closing = heat.entries
    added = logged("submitted", round=1, player="Cleo", seat="Cleo", move={"buy": 100})
    tab.choose(rebuilt([*before, added, closing]))
    answer, tones = tab.ask(heat.closing)
    assert tones == ["caution", "note"] and "it does not cover every move" in answer
    before[-1]["move"] = {"buy": 100}
    tab.choose(rebuilt([*before, closing]))
    assert tab.ask(heat.closing)[1][0] == "bad"


def test_buying_orders_are_no_part_of_the_last_round(tab, heat):
    tab.choose(heat.entries)
    answer, tones = tab.ask(heat.bidding)
    assert tones == ["good"] and "Later moves" not in answer and "buy" not in answer
    assert "the buying period: a move by Cleo" in tab.ask(code(heat.entries[-2]))[0]


# Files and pages


def pm_to(outcome, name):
    return next(each.text for each in outcome.messages if each.to == name)


@pytest.mark.parametrize(
    ("cheat", "tone"),
    [
        (lambda match: None, "good"),
        (lambda match: match.submit("Ada", "bet 1", round=2, at=SOON), "caution"),
        (lambda match: match.withdraw("Ada", round=2, at=SOON), "caution"),
    ],
)
def test_an_orders_receipt_is_compared_with_the_move_that_played_it(tab, cheat, tone):
    match = deal("numfield", rounds=2)
    pm = pm_to(match.submit("Ada", "bet 40", round=2, at="2026-03-01T18:30:00Z"), "Ada")
    cheat(match)
    play(match, "force", "force")
    tab.choose(published(match))
    answer, tones = tab.ask(pm)
    assert tones == [tone] and ("as your receipt has it" in answer) == (tone == "good")
    assert tone != "good" or tab.ask(pm.replace("bet 40", "bet 41"))[1] == ["bad"]


@pytest.mark.parametrize("zone", ["UTC", "America/New_York", "Asia/Kolkata", "Asia/Kathmandu"])
def test_a_receipts_reader_time_and_round_are_checked(tab, zone):
    match = deal("human-auction", ["Ada", "O'Neil", "x_kira_x", "Zoë"], rounds=1, timezone=zone)
    pm = pm_to(match.submit("Ada", "O'Neil 3m, x_kira_x 2m, Zoë 1m", at=SOON), "Ada")
    tab.choose(finished(match))
    wrapped = "\n".join(f"> {line}" for each in pm.split("\n") for line in textwrap.wrap(each, 40))
    for honest in (pm, pm.replace("'", "’"), wrapped, " ".join(pm.split())):
        assert tab.ask(honest)[1] == ["good"]
    assert tab.ask(pm.replace("for Ada only", "for Zoë only"))[1] == ["bad"]
    assert tab.ask(re.sub(r"(Sent .*:)\d\d", r"\g<1>07", pm))[1] == ["bad"]
    assert tab.ask(pm.replace("round 1", "round 2"))[1] == ["caution"]


def test_the_closing_post_tells_of_a_correction_after_the_end(tab):
    match = deal("numfield", rounds=2)
    closing = told(play(match, "Ada: 5", "force", "force"))
    match.amend(2, "6", "A slip.")
    tab.choose(copy := published(match))
    answer, tones = tab.ask(closing)
    assert "caution" in tones and "corrected the game afterwards" in answer
    assert "may have replaced it" not in tab.ask(code(entries_in(copy)[-1]))[0]


def test_a_seasons_post_is_not_called_false(tab):
    season = a_season()
    match = Dealer.new("heat", "numfield", season=season, at=START)
    tab.choose(finished(match))
    send_all(season)
    season.settle_match(match)
    assert tab.ask(waiting_for(season, None))[1] == ["note"]


def test_a_report_replaces_an_earlier_one_but_never_a_ledger(cli):
    match = deal("numfield")
    match.finish()
    for _ in range(2):
        assert "Wrote out.html" in cli("report", match.path, "--out", "out.html").out
    for ledger in (match.path, match.publish("copy")):
        shutil.copy(ledger, "out.html")
        with pytest.raises(Refusal, match="looks like a ledger"):
            refuse_to_overwrite_ledger(Path("out.html"))


def test_it_takes_a_copy_or_a_report_and_refuses_the_rest(tab, record):
    copy = text_of(record)
    Path("copy.yaml").write_text(copy, encoding="utf-8-sig", newline="\r\n")
    tab.page.locator("input").set_input_files("copy.yaml")
    assert "holds together" in tab.verdict()

    intruder = '<script>parent.document.title = 1</script><img src="missing.png">'
    report = report_of(copy, {record[1]["hash"]: "A false reading"}) + intruder
    assert "holds together" in tab.choose(report) and tab.page.title() == "Check a game's record"
    answer, tones = tab.ask(code(record[1]))
    assert tones == ["good"] and "false reading" not in answer

    for text, refusal in [
        (deal("numfield").path.read_text(encoding="utf-8"), "the dealer's own ledger"),
        ((ROOT / "tests/frozen/format-1/duel-finished.yaml").read_text("utf-8"), "dealer's own"),
        (copy.replace("format: 3", "format: 4"), "newer than this page"),
        (checker.page(), "holds no game record"),
        ("name: Ada\n", "not a game's record"),
        ("", "not a game's record"),
    ]:
        assert refusal in tab.choose(text) and refusal in tab.ask(code(record[1]))[0]


def test_a_report_checks_itself_and_keeps_hostile_text_as_text(report_tab, record):
    record[1] |= {"player": HOSTILE + "\u202e", "move": {"text": HOSTILE}}
    record[2] = exempted(record[2], lacks="salt")
    copy = text_of(rehashed(record))
    readings = {record[1]["hash"]: HOSTILE, record[2]["hash"]: "An unproven reading"}
    html = report_of(copy.replace("\n", "\r\n"), readings)
    assert '\nmove: {"bet": 7}\n' in html
    report_tab.open(html, newline="\r\n")
    assert "No break was found" in report_tab.verdict()

    shown = report_tab.page
    shown.get_by_label("Code").fill(code(record[1]))
    answer = shown.get_by_role("status").inner_text()
    assert f"by {HOSTILE}\ufffd" in answer and f"which no code covers: {HOSTILE}\n" in answer
    assert "unproven reading" not in report_tab.ask(code(record[2]))[0]
    assert shown.locator("img").count() == 0 and shown.title() == "A game"
    report_tab.ask("")
    shown.get_by_role("button", name="Check").press("Enter")
    assert "no code here" in shown.get_by_role("status").inner_text()


def test_only_the_pages_own_script_runs_and_it_says_what_to_do_if_that_cannot(report_tab, record):
    section = checker.section(text_of(record), {})
    report_tab.open(page("A game", f"{section}<script>document.title = 1</script>", script="0"))
    assert "needs JavaScript" in report_tab.verdict() and report_tab.page.title() == "A game"
    script = f"delete Crypto.prototype.subtle;{checker.script()}"
    report_tab.open(page("A game", section, script=script))
    assert "open the saved file" in report_tab.verdict()
    assert "open the saved file" in report_tab.ask(code(record[1]))[0]


def test_the_script_can_be_inlined_and_never_writes_html():
    assert not re.search(r"</script|<!--|innerHTML|\beval\b|\bfetch\b", checker.script())
    assert "script" not in page("A game", "")


@only_in_ci
def test_it_fits_a_phone(report_tab, record):
    report_tab.page.set_viewport_size({"width": 390, "height": 800})
    record[1] |= bet(10**80, "A" * 80)
    report_tab.open(report_of(text_of(rehashed(record))))
    report_tab.verdict()
    report_tab.ask(code(record[3]))
    assert report_tab.page.evaluate("document.documentElement.scrollWidth") == 390
