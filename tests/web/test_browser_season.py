"""A season from its opening to its export, in a browser as narrow as a phone."""

from pathlib import Path

from dealer import Dealer
from tests.helpers import only_in_ci

ROSTER = b"Player,Garnets,Bank\nAda,3,7351m\nBoris,1,120\nCleo,2,80\nDmitri,2,0\nElif,1,50\n"


def press(tab, label, role="button"):
    with tab.expect_navigation():
        tab.get_by_role(role, name=label, exact=True).click()
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390


@only_in_ci
def test_a_host_runs_a_season(tab):
    tab.set_viewport_size({"width": 390, "height": 800})
    press(tab, "Open a season", "link")
    tab.get_by_label("Name of this season").fill("spring")
    sheet = {"name": "spring.csv", "mimeType": "text/csv", "buffer": ROSTER}
    tab.get_by_label("Or a spreadsheet").set_input_files(sheet)
    account = tab.get_by_role("group", name="Account 1")
    account.get_by_role("textbox", name="Account 1").fill("garnets")
    account.get_by_label("Public").check()
    press(tab, "Open the season")
    press(tab, "Open it with these players")
    assert "7351" not in tab.inner_text("#accounts")

    press(tab, "Deals", "link")
    tab.get_by_label("Who pays").select_option("Ada")
    tab.get_by_label("Who is paid").select_option("Boris")
    tab.get_by_label("Amount", exact=True).fill("2")
    tab.get_by_label("Paid in").select_option("garnets")
    press(tab, "Preview the transfer")
    press(tab, "Make the transfer")

    press(tab, "Season", "link")
    press(tab, "Open a match", "link")
    press(tab, "Human Auction", "link")
    tab.get_by_label("Name of this game").fill("heat")
    tab.get_by_label("Rounds", exact=True).fill("1")
    press(tab, "Open the game")
    press(tab, "spring", "link")

    # The match is played elsewhere, and the season's page keeps up.
    match = Dealer("heat")
    for player, bid in (("Ada", "Boris 12m"), ("Boris", "Cleo 5m"), ("Cleo", "Dmitri 9m")):
        match.submit(player, bid)
    match.resolve(force=True)
    match.finish()
    press(tab, "Preview settling heat")
    press(tab, "Settle it")
    press(tab, "Eliminate them all")

    tab.get_by_label("Kind of file").select_option("csv")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download").click()
    rows = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert rows[1] == '"Boris","no",3,0'
    assert rows[-1] == '"Elif","yes",1,0'
