"""Merging, recovering, publishing, rewording and simulating at the desk."""

import shutil
from pathlib import Path
from threading import Event, Thread

import pytest

from dealer import Dealer
from dealer.api.workshop import Workshop
from dealer.messages.document import paragraph
from dealer.web.pages import simulate
from tests.helpers import deal, only_in_ci, play


def copy_of(dealer, path="theirs.yaml"):
    return Dealer(Path(shutil.copy(dealer.path, path)))


def upload(dealer):
    return "theirs.yaml", dealer.path.read_bytes()


def link(page, part):
    return next(each for each in page.links if part in each)


def fines(dealer):
    return len(dealer.log(kind="adjusted"))


@pytest.fixture
def ours():
    return deal("human-auction", deadline_hours=None)


# Merging


def test_an_uploaded_copy_is_previewed_covered_and_then_merged(host, ours):
    theirs = copy_of(ours)
    play(theirs, "Ada: Boris 77m")
    host.visit(ours, "merge")
    preview = host.send("merge", upload=upload(theirs))
    assert "adds 1 entry" in preview.text and "77m" not in preview.html and len(ours.log()) == 1
    assert len(preview.form("merge")["has"]["kept"]) < 40  # The file itself is not in the page.
    assert "77m" in host.press("Show the details").text
    assert "Merged." in host.press().text and "Ada" not in ours.situation().waiting_for
    host.visit(ours, "merge")
    assert "adds nothing" in host.send("merge", upload=upload(theirs)).text


@pytest.mark.parametrize(("answer", "count"), [("same", 1), ("separate", 2)])
def test_entries_that_look_alike_are_asked_about(host, ours, answer, count):
    theirs = copy_of(ours)
    ours.adjust("Ada", "points +1", "Hush.")
    theirs.adjust("Ada", "points +1", "A prize.")
    host.visit(ours, "merge")
    assert "Hush" not in host.send("merge", upload=upload(theirs)).html
    asked = host.press("Show why")
    (field,) = (each["name"] for each in asked.controls if each["name"].startswith("answer-"))
    assert "Hush" in asked.text
    assert "Merged." in host.confirm("merge", **{field: answer}).text
    assert fines(ours) == count


def test_a_sync_tools_copy_is_a_link_away_and_is_merged_only_as_previewed(host, ours):
    theirs = copy_of(ours, f"ledgers/{ours.path.stem} (conflicted copy).yaml")
    play(theirs, "Ada: Boris 7m")
    host.open(link(host.visit(ours, "round"), "/merge?"))
    assert "adds 1 entry" in host.send("merge").text
    play(theirs, "Cleo: Boris 8m")
    assert "has changed since the preview" in host.press().text and len(ours.log()) == 1
    assert "adds 2 entries" in host.confirm("merge").text


def test_no_upload_or_typed_name_is_run(host, ours):
    code = b"from pathlib import Path\nPath('ran').touch()\n"
    Path("mine.py").write_bytes(code)
    renamed = ours.path.read_bytes().replace(b"human-auction", b"mine.py")
    for data in (code, renamed):
        host.visit(ours, "merge")
        assert host.send("merge", upload=("mine.py", data)).status == 422
    host.open("/simulate?game=numfield")
    for strategies in ("mine.py:Go, random", "fixed:mine.py, random"):
        assert "is a file" in host.send("simulate", strategies=strategies).text
    assert "There is no game" in host.open("/simulate?game=mine.py").text
    assert not Path("ran").exists()


# Recovering


def damage(dealer):
    play(dealer, "Ada: Boris 77m", "Cleo: Boris 1m")
    dealer.path.write_text(dealer.path.read_text().replace("77m", "[77m").replace(": 77", ": ["))
    return dealer.path.read_bytes()


def test_a_damaged_ledger_is_recovered_from_the_page_that_says_so(host, ours):
    before = damage(ours)
    host.open(link(host.visit(ours, "round"), "/recover"))
    page = host.send("recover")
    assert "is recovered" in page.text and "77m" not in page.html
    assert Dealer(f"{ours.path.stem}-recovered").verify() and ours.path.read_bytes() == before


def test_a_sound_ledger_is_not_recovered(host, ours):
    host.visit(ours, "recover", "show=1")
    assert "nothing to recover" in host.send("recover").text


def test_a_season_finds_its_recovered_match(host):
    season = Dealer("spring")
    season.open_season(["Ada", "Boris", "Cleo", "Dmitri"], {"bank": "50m"})
    match = Dealer.new("heat", "human-auction", season=season)
    match.submit("Ada", "Boris 7m")
    match.submit("Cleo", "Boris 1m")
    match.path.write_text(match.path.read_text().replace("Boris 7m", "Boris 8m"))
    host.visit(match, "recover")
    host.send("recover")
    Dealer("heat-recovered").finish()
    host.visit(season, "season")
    assert "is settled" in host.confirm("settle").text


# Publishing


def test_the_players_copy_is_the_one_that_publish_writes(host, ours):
    play(ours, "Ada: Boris 7m", "force")
    early = host.visit(ours, "publish", "copy=usual")
    assert "once the game is over" in early.text and "secret:" not in early.html
    ours.finish()
    saved = host.request(link(host.visit(ours, "publish"), "copy=usual"))
    assert saved.data == ours.publish("public.yaml").read_bytes()
    assert "attachment" in saved.headers["Content-Disposition"]


def test_a_copy_that_cannot_replay_in_full_says_so_first(host, ours, monkeypatch):
    def with_a_warning(dealer, anyway):
        dealer.session.store.warnings.append("It can't replay them.")
        return b"balances" if anyway else b"no balances"

    ours.finish()
    monkeypatch.setattr(Dealer, "players_copy", with_a_warning)
    page = host.visit(ours, "publish", "copy=usual")
    assert "can't replay" in page.text
    assert host.request(link(page, "as-it-is")).data == b"no balances"
    assert host.request(link(page, "with-balances")).data == b"balances"


# Rewording


def test_a_message_is_reworded_with_a_preview_and_the_others_are_kept(host, ours):
    play(ours, "Ada: Boris 77m")
    first, second = list(ours.templates())[:2]
    for name in (first, second):
        host.visit(ours, "wording", f"message={name}")
        assert "has no field" in host.send("reword", text="{nonsense}").problems["text"]
        assert (
            "Ahoy" in host.request(**host.page.filled("reword", text="Ahoy", peek="example")).text
        )
        assert "is reworded" in host.send("reword", text="Ahoy").text
    host.send("usual-wording")
    assert [each.name for each in ours.templates().values() if each.text == "Ahoy"] == [first]


def test_an_example_from_play_is_covered(ours):
    play(ours, "Ada: Boris 77m", "force")
    for from_play in (True, False):
        examples = [
            ours.template_example(each.name, each.text, from_play=from_play)
            for each in ours.templates().values()
        ]
        assert ("77" in str(examples)) == from_play


def test_the_remedy_for_wording_is_a_link(host, ours):
    host.visit(ours, "manage")
    page = host.send("set", settings="wording=mine.yaml")
    assert "terminal" not in page.text and sum("/wording" in each for each in page.links) == 2


# Simulating


def test_a_simulation_stops_in_time_and_reports_what_it_played(host, monkeypatch):
    monkeypatch.setattr(simulate, "SECONDS", 0.05)
    host.open("/simulate?game=numfield")
    assert "1 to 10,000" in host.send("simulate", games="1m").problems["games"]
    page = host.send("simulate", games="10k", strategies="random, follower")
    assert "Time ran out after" in page.text and "95% interval" in page.text


@only_in_ci
def test_a_game_that_takes_too_long_is_stopped(host, monkeypatch):
    monkeypatch.setattr(simulate, "SECONDS", 0)
    monkeypatch.setattr("dealer.api.timed_simulation._GRACE_SECONDS", 0.01)
    host.open("/simulate?game=numfield")
    assert "takes too long" in host.send("simulate").text


def test_other_pages_do_not_wait_for_a_simulation(host, monkeypatch):
    started, released = Event(), Event()

    def slow(*args, **options):
        started.set()
        released.wait(20)
        return [paragraph("Done.")]

    monkeypatch.setattr(Workshop, "simulate_briefly", slow)
    page = host.open("/simulate?game=numfield")
    running = Thread(target=lambda: host.request(**page.filled("simulate")))
    running.start()
    started.wait(20)
    assert "Another simulation" in host.send("simulate", on=page).text
    assert host.open("/").status == 200 and running.is_alive()
    released.set()
    running.join()
