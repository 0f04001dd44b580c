"""Kept typing and live play, in a real browser."""

from pathlib import Path

import pytest

from tests.helpers import deal, only_in_ci, play
from tests.web.test_browser import FAULTS, clipboard, expect, follow, press, says

pytestmark = only_in_ci

PHONE = {"width": 390, "height": 844}


def test_no_change_of_page_loses_what_was_typed_or_leaves_it_readable(tab):
    dealer = deal("human-auction", deadline_hours=None)
    tab.goto(f"games/{dealer.path.stem}/round")
    text = tab.get_by_label("What they sent")
    tab.get_by_label("From").select_option("Ada")
    text.fill("Boris 77m")
    follow(tab, "Show secrets")
    expect(text).to_have_value("Boris 77m")
    follow(tab, "Cover secrets")
    says(tab, "What you typed here is covered")
    expect(text).to_have_value("")
    assert "77m" not in tab.content() + tab.evaluate(
        "JSON.stringify([sessionStorage, localStorage])"
    )
    follow(tab, "Rules")
    tab.go_back()
    press(tab, "Put it back")

    export = tab.evaluate_handle("""() => {
        const dropped = new DataTransfer();
        dropped.items.add(new File(["Boris: Ada 3m"], "pms.txt"));
        return dropped;
    }""")
    tab.dispatch_event("main", "drop", {"dataTransfer": export})
    says(tab, "1 logged")
    expect(text).to_have_value("Boris 77m")
    press(tab, "Log it")
    says(tab, "Ada's message is logged")
    follow(tab, "Show secrets")
    tab.wait_for_timeout(300)
    expect(text).to_have_value("")


def test_cancel_keeps_the_form_and_discard_empties_it(tab):
    dealer = deal("human-auction")
    tab.goto(f"games/{dealer.path.stem}/manage")
    tab.locator("#adjust-player").select_option("Ada")
    tab.get_by_label("Why it is adjusted").fill("A prize.")
    tab.get_by_label("Change").fill("points +10")
    tab.keyboard.press("Enter")
    says(tab, "Nothing is logged yet")
    follow(tab, "Cancel")
    expect(tab.get_by_label("Change")).to_have_value("points +10")
    press(tab, "Discard it")
    tab.reload()
    tab.wait_for_timeout(300)
    expect(tab.get_by_label("Change")).to_have_value("")
    expect(tab.locator(".kept")).to_have_count(0)


def test_an_edit_that_is_put_back_never_overwrites_a_newer_file(tab):
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto("files")
    tab.get_by_label("Name", exact=True).fill("mine")
    press(tab, "Start writing")
    says(tab, "mine.yaml is made")
    text = tab.get_by_label("The game file")
    text.fill("title: Half done")
    follow(tab, "Game files")
    file = Path("ledgers/games/mine.yaml")
    file.write_text("title: Newer")
    follow(tab, "mine")
    expect(text).to_have_value("title: Half done")
    press(tab, "Save")
    says(tab, "Not saved")
    assert file.read_text() == "title: Newer"


def test_a_peeks_answer_is_one_key_away(tab):
    dealer = deal("rat-king", 3)
    tab.goto(f"games/{dealer.path.stem}/live")
    expect(tab.get_by_label("Type a move")).to_be_focused()
    tab.keyboard.type("Cleo peek round 3 item 2\n")
    says(tab, "Cleo's message is logged")
    answer = dealer.awaited(1).pms[0]
    tab.keyboard.press("Enter")
    says(tab, "Copied")
    assert clipboard(tab) == answer.text
    tab.keyboard.press("Enter")
    says(tab, "The PM to Cleo is marked as sent")
    assert clipboard(tab) == "" and answer not in dealer.unsent()
    expect(tab.get_by_label("Type a move")).to_be_focused()


def tap(tab, control):
    """Press a control that, like the post to read aloud, must be on screen without scrolling."""
    tab.wait_for_load_state()
    for each in (control, tab.locator("#aloud")):
        box = each.bounding_box()
        assert tab.evaluate("scrollY") == 0 and box["y"] + box["height"] <= PHONE["height"], box
    with tab.expect_navigation():
        control.click()


def button(tab, name):
    return tab.get_by_role("button", name=name, exact=True).first


@pytest.mark.parametrize("players", [4, 9])
def test_a_lot_of_rat_king_fits_a_phone(tab, players):
    dealer = deal("rat-king", players)
    tab.set_viewport_size(PHONE)
    tab.goto(f"games/{dealer.path.stem}/live?show=1")
    tap(tab, button(tab, "Next"))
    for _ in range(players - 1):
        tab.get_by_label("1", exact=True).last.check()
        tap(tab, button(tab, "Bid"))
    tap(tab, button(tab, "Pass"))
    assert "lot 2" in dealer.situation().headline
    tap(tab, button(tab, "Pass"))


def test_a_lot_of_modern_art_fits_a_phone(tab):
    dealer = deal("modern-art", 4)
    tab.set_viewport_size(PHONE)
    tab.goto(f"games/{dealer.path.stem}/live?show=1")
    tap(tab, tab.get_by_role("button", name="/O)").last)
    expect(button(tab, "Resign…")).to_be_hidden()
    tab.get_by_label("Bid", exact=True).fill("12")
    tap(tab, button(tab, "Bid"))
    tap(tab, button(tab, "Pass"))
    tap(tab, button(tab, "Pass"))
    if dealer.situation().waiting_for == ["Ada"]:
        tap(tab, button(tab, "Close"))
    assert dealer.situation().waiting_for == ["Boris"]


def test_the_practice_game_fills_in_its_example(tab):
    press(tab, "Try a practice game")
    press(tab, "Fill it in for me")
    says(tab, "Read as: Cleo 20m")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_the_occasional_pages_fit_a_phone_and_a_wide_table_says_so(tab, scheme):
    dealer = deal("human-auction")
    play(dealer, "Ada: Boris 5m")
    tab.set_viewport_size(PHONE)
    tab.emulate_media(color_scheme=scheme)
    reworded = f"wording?message={next(iter(dealer.templates()))}"
    pages = ("merge", "recover", "publish", "wording", reworded, "log")
    for page in ["simulate?game=rat-king", *(f"games/{dealer.path.stem}/{each}" for each in pages)]:
        tab.goto(page)
        assert tab.evaluate(FAULTS) == [], page
    expect(tab.locator(".wide[data-scrolls]")).to_have_count(1)
