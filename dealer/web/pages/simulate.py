"""The Simulate page: have programs play a game many times, to try its settings and seats."""

from threading import Lock

from dealer.web.folder import Folder
from dealer.web.forms import Form, FormError
from dealer.web.game_choice import ChosenGame
from dealer.web.outcomes import Done
from dealer.web.page import TemplateValues, folder_page

page = folder_page("simulate", "/simulate", is_slow=True)

SECONDS = 10
_MOST_GAMES = 10_000
_MOST_ROUNDS = 200
_MOST_SEATS = 30
_running = Lock()


@page.shows
def show(folder: Folder, form: Form) -> TemplateValues:
    """Return the chosen game, with the settings that bear on play."""
    choice = ChosenGame(folder, form, as_last_listed=True)
    return {
        "game": choice.game,
        "settings": [each for each in choice.settings if not each.is_common],
        "varying": choice.usual.settings_that_vary(),
        "seconds": SECONDS,
    }


@page.does("simulate", field="strategies")
def simulate(folder: Folder, form: Form) -> Done:
    """Play the games, and return their report."""
    choice = ChosenGame(folder, form)
    games = form.required_number("games")
    if not 1 <= games <= _MOST_GAMES:
        raise FormError(f"Give a number from 1 to {_MOST_GAMES:,}.").concerning("games")
    strategies = form.names("strategies")
    if len(strategies) > _MOST_SEATS:
        raise FormError(f"The desk simulates up to {_MOST_SEATS} seats.")
    if not _running.acquire(blocking=False):
        raise FormError("Another simulation is running. Try again in a few seconds.")
    try:
        with choice.refusals_beside_settings():
            report = choice.workshop.simulate_briefly(
                choice.game["name"],
                strategies,
                choice.setup(form),
                games=games,
                seed=form.text("seed") or "0",
                most_rounds=_MOST_ROUNDS,
                seconds=SECONDS,
            )
    finally:
        _running.release()
    return Done("The games have been played. Nothing is logged.", report=report)
