"""The New game page: the list of games, and a form made of the chosen game's settings."""

from flask import url_for

from dealer.api import own_game_files
from dealer.api.player_lists import read_players
from dealer.web.folder import Folder
from dealer.web.forms import Form, FormError
from dealer.web.game_choice import ChosenGame
from dealer.web.outcomes import Done, opened
from dealer.web.page import TemplateValues, folder_page

page = folder_page("new", "/new")

_ONLY_NAMES = "A game takes only the names from a sheet. To keep balances, open a season with it."


@page.shows
def show(folder: Folder, form: Form) -> TemplateValues:
    """Return the games to choose from or, once one is chosen, its settings and its rulebook."""
    files = {own_game_files.name_of(file): file.name for file in folder.game_files().values()}
    if not form.text("game"):
        workshop = folder.workshop()
        games = workshop.games()
        return {"games": games, "problems": workshop.problems, "game": None, "files": files}
    choice = ChosenGame(folder, form)
    seat_statuses = choice.season.seat_statuses() if choice.season else []
    return {
        "game": choice.game,
        "files": files,
        "settings": choice.settings,
        "varying": choice.usual.settings_that_vary(),
        "rulebook": choice.usual.rules_page(),
        "players": "\n".join(seat.name for seat in seat_statuses if seat.state != "out"),
    }


@page.peeks
def rulebook(folder: Folder, form: Form) -> TemplateValues:
    """Return the rulebook for the settings as they are typed."""
    choice = ChosenGame(folder, form, as_last_listed=True)
    handbook = choice.workshop.handbook(choice.game["name"], choice.setup(form))
    return {"rulebook": handbook.rules_page()}


@page.does(
    "open",
    preview=("If the game is opened", "Open it with these players"),
    preview_if=lambda form: read_players(form.text("players")).is_doubtful,
)
def open_game(folder: Folder, form: Form) -> Done:
    """Open the game in a new ledger."""
    choice = ChosenGame(folder, form)
    name = form.required("name", "Give the game a name, such as spring-cup.")
    dealer = folder.new_ledger(name)
    game = choice.game["name"]
    _check_playable(folder, game, form)
    if choice.season:
        form.depends_on("season", choice.season.page_token())
    listed = read_players(form.text("players"))
    players = listed.everyone()
    with choice.refusals_beside_settings():
        outcome = dealer.using(dry_run=form.dry_run).open_game(
            game, players, choice.setup(form), season=choice.season, refuse_slips=True
        )
    says = f"{name} is open. These are its opening messages."
    done = opened(dealer, outcome, players, says, url_for("send", name=name))
    if listed.sheet:
        done.warnings.append(_ONLY_NAMES)
    return done


def _check_playable(folder: Folder, game: str, form: Form) -> None:
    """Refuse a host's own file that the editor would mark."""
    from dealer.api.game_file_drafts import obstacle_in

    files = folder.game_files().values()
    for file in files:
        if own_game_files.name_of(file) == game and not own_game_files.is_shadowed(file, files):
            saved = own_game_files.read(file)
            form.depends_on("game file", saved.version)
            if cause := obstacle_in(saved.text):
                raise FormError(f"No game can be opened from {file.name} yet. {cause}")
