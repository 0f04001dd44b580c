"""The Manage page: the simple commands, an edited game file, and the report."""

from dataclasses import replace

from dealer.api import own_game_files
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page
from dealer.web.pages.game_files import file_called
from dealer.web.simple_commands import add_commands, panels_for

page = game_page("manage")
add_commands(page, for_seasons=False)


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return the commands that can be used now, the game files and the report's readers."""
    dealer = ledger.dealer
    now = dealer.situation()
    game = dealer.game_file()
    files = ledger.folder.game_files() if game else {}
    return {
        "game_file": game,
        "game_files": list(files),
        "own_file": next(
            (name for name, file in files.items() if own_game_files.name_of(file) == game), ""
        ),
        "now": now,
        "deadline": now.deadline and dealer.show_time(now.deadline),
        "readers": [(f"player:{name}", f"{name} only") for name in dealer.players()],
        "panels": panels_for(dealer, for_seasons=False),
    }


@page.does("revise", field="file", preview=("If the rules change", "Bring it in"))
def revise(ledger: OpenLedger, form: Form) -> Done:
    """Have the game played by an edited game file from now on."""
    from dealer.api.game_file_drafts import obstacle_in

    form.required("file", "Choose a game file.")
    file = file_called(ledger.folder, form.typed("file"))
    saved = own_game_files.read(file)
    form.depends_on("game file", saved.version)
    if cause := obstacle_in(saved.text):
        raise FormError(cause)
    reason = form.text("reason")
    outcome = ledger.dealer.revise_to(saved.text, file.name, reason)
    done = logged(ledger.dealer, outcome, f"The game is now played by {file.name}.")
    return replace(done, has_harmless_posts=True)
