"""Writing a game file from start to finish, in a real browser."""

from pathlib import Path

import pytest

from tests.helpers import only_in_ci

expect = pytest.importorskip("playwright.sync_api").expect

FILE = Path("ledgers/games/mine.yaml")
PATIENCE = {"timeout": 15_000}


@only_in_ci
def test_a_host_writes_tries_and_opens_a_game(tab):
    tab.get_by_role("link", name="Game files").click()
    tab.get_by_label("Name", exact=True).fill("mine")
    tab.get_by_role("button", name="Start writing").click()
    editor = tab.get_by_label("The game file")
    sound = editor.input_value()
    tab.wait_for_load_state()

    # A mistake and a leak are marked on their lines, and each link leads to its words.
    editor.fill(sound.replace("coins - IF", "cions - IF").replace("- tell:", "- post:"))
    expect(tab.locator("#lines > :nth-child(28).mistake u")).to_have_text("cions", **PATIENCE)
    expect(tab.locator("#lines > :nth-child(34).leak u")).to_have_text("bid")
    assert editor.evaluate("box => box.scrollHeight <= box.clientHeight")
    tab.get_by_role("link", name="Mistake on line 28").click()
    tab.keyboard.type("coins")
    expect(tab.locator("#lines .mistake")).to_have_count(0, **PATIENCE)
    tab.keyboard.press("Tab")
    expect(editor).not_to_be_focused()
    editor.fill(sound.replace("start: 20", "start: 50"))
    expect(tab.get_by_text("No mistakes, and no leaks.")).to_be_visible(**PATIENCE)

    # A move is typed across a redrawing, and still counts in the next round.
    tab.get_by_label("Ada sends").press_sequentially("4")
    expect(tab.locator("#move-1-1-Ada-notes")).to_have_text("bid: 4", **PATIENCE)
    tab.keyboard.type("9")
    expect(tab.locator("#move-1-1-Ada-notes")).to_have_text("bid: 49", **PATIENCE)
    tab.get_by_role("button", name="Next round").click()
    before = tab.locator("#trial-round-before tbody tr").first.locator("td")
    expect(before).to_have_text(["Ada", "1", "1"], **PATIENCE)
    tab.get_by_role("link", name="Rulebook").click()
    expect(tab.get_by_text("It starts at 50.")).to_be_visible()
    tab.get_by_role("link", name="Full check").click()
    tab.get_by_role("button", name="Run the check").click()
    expect(tab.get_by_text("No formula failed")).to_be_visible(**PATIENCE)

    # Leaving is questioned until the edits are saved.
    tab.once("dialog", lambda dialog: dialog.dismiss())
    with tab.expect_event("dialog"):
        tab.get_by_role("link", name="Game files").click(no_wait_after=True)
    editor.press("Control+s")
    expect(tab.locator("#state")).to_have_text("Saved", **PATIENCE)
    assert "start: 50" in FILE.read_text()
    editor.fill(sound.replace("start: 20", "start: 60"))
    tab.get_by_role("button", name="Save", exact=True).dblclick()
    expect(tab.locator("#state")).to_have_text("Saved", **PATIENCE)
    assert "start: 60" in FILE.read_text()

    # Someone else's change is not overwritten, and neither is what was typed.
    FILE.write_text("title: Theirs")
    editor.press("Control+s")
    expect(tab.get_by_text("changed elsewhere")).to_be_visible(**PATIENCE)
    tab.get_by_role("button", name="Save the copy").click()
    expect(tab.get_by_text("Give the copy a name")).to_be_visible(**PATIENCE)
    tab.get_by_label("New name").fill("ours")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("ours.yaml is made.")).to_be_visible(**PATIENCE)
    assert FILE.read_text() == "title: Theirs"

    tab.get_by_role("button", name="Save and open a game").click()
    tab.wait_for_url("**/new?game=ours*")
    expect(tab.get_by_text("It starts at 60.")).to_be_visible()
