"""The rest of a dealer's day."""

from collections import Counter
from dataclasses import replace

from dealer.api import own_files
from dealer.api.player_lists import single_name
from dealer.api.types import Sitter
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import Shown, game_page
from dealer.web.pages.files import file_called

page = game_page("manage")


@page.shows
def show(ledger: OpenLedger, asked: Form) -> Shown:
    dealer = ledger.dealer
    now = dealer.situation()
    sitters = dealer.sitters()
    names = [sitter.name for sitter in sitters]
    readers = [("everyone", "Everyone"), *((f"player:{name}", f"{name} only") for name in names)]
    game = dealer.game_file()
    files = ledger.folder.game_files() if game else {}
    return {
        "game_file": game,
        "game_files": list(files),
        "own_file": next(
            (name for name, file in files.items() if own_files.name_of(file) == game), ""
        ),
        "now": now,
        "deadline": now.deadline and dealer.show_time(now.deadline),
        "names": names,
        "readers": readers,
        "holdings": _common_holdings(sitters),
    }


def _common_holdings(sitters: list[Sitter]) -> list[str]:
    """Leave out any that only some players have, since its name may be their secret."""
    named = Counter(name for sitter in sitters for name in sitter.holdings)
    return [name for name, count in named.items() if count == len(sitters)]


@page.does("extend", field="until", plain=True)
def extend(ledger: OpenLedger, form: Form) -> Done:
    until = form.required("until", "Say how much longer, like 24h, or until when.")
    outcome = ledger.dealer.extend(until, form.text("reason"))
    return logged(ledger.dealer, outcome, "The deadline has moved.")


@page.does("pause", plain=True)
def pause(ledger: OpenLedger, form: Form) -> Done:
    return logged(ledger.dealer, ledger.dealer.pause(form.text("reason")), "The clock is stopped.")


@page.does("resume", plain=True)
def resume(ledger: OpenLedger, form: Form) -> Done:
    return logged(ledger.dealer, ledger.dealer.resume(), "The clock is running again.")


@page.does(
    "substitute", field="newcomer", preview=("If the seat changes hands", "Substitute"), plain=True
)
def substitute(ledger: OpenLedger, form: Form) -> Done:
    player = _player(form)
    newcomer = single_name(form.required("newcomer", "Name whoever takes the seat."))
    outcome = ledger.dealer.substitute(player, newcomer, dry_run=form.dry_run)
    done = logged(ledger.dealer, outcome, f"{newcomer} has {player}'s seat.")
    return replace(done, has_harmless_posts=True)


@page.does("remove", field="player", preview=("If they are removed", "Remove them"))
def remove(ledger: OpenLedger, form: Form) -> Done:
    player = _player(form)
    outcome = ledger.dealer.remove(player, form.text("reason"), dry_run=form.dry_run)
    done = logged(ledger.dealer, outcome, f"{player} is removed.")
    return replace(done, summary=f"{player} leaves the game.")


@page.does("alias", field="alias", plain=True)
def alias(ledger: OpenLedger, form: Form) -> Done:
    player = _player(form)
    outcome = ledger.dealer.alias(player, form.required("alias"))
    return logged(ledger.dealer, outcome, f"{player} has another name.")


@page.does("adjust", field="change", preview=("If it is adjusted", "Adjust"))
def adjust(ledger: OpenLedger, form: Form) -> Done:
    player = _player(form)
    outcome = ledger.dealer.adjust(
        player,
        form.required("change", "Say what changes, and by how much."),
        form.text("reason"),
        public=form.flag("public"),
        stands=form.number("stands"),
        dry_run=form.dry_run,
    )
    done = logged(ledger.dealer, outcome, f"{player}'s holdings are adjusted.")
    return replace(done, summary=f"For {player}: {form.text('change')}")


@page.does("revise", field="file", preview=("If the rules change", "Bring it in"))
def revise(ledger: OpenLedger, form: Form) -> Done:
    from dealer.api.drafts import obstacle_in

    form.required("file", "Choose a game file.")
    file = file_called(ledger.folder, form.typed("file"))
    saved = own_files.read(file)
    form.depends_on("game file", saved.version)
    if cause := obstacle_in(saved.text):
        raise FormError(cause)
    reason = form.text("reason")
    outcome = ledger.dealer.revise_to(saved.text, file.name, reason, dry_run=form.dry_run)
    done = logged(ledger.dealer, outcome, f"The game is now played by {file.name}.")
    return replace(done, has_harmless_posts=True)


@page.does("note", field="text", plain=True)
def note(ledger: OpenLedger, form: Form) -> Done:
    is_public = form.text("reader") == "everyone"
    outcome = ledger.dealer.note(form.text("text"), public=is_public, to=form.player("reader"))
    return logged(ledger.dealer, outcome, "The note is logged.")


@page.does("finish", preview=("If the game ends now", "End the game"))
def finish(ledger: OpenLedger, form: Form) -> Done:
    winners = form.every("winners")
    outcome = ledger.dealer.finish(form.text("reason"), winners=winners, dry_run=form.dry_run)
    return logged(ledger.dealer, outcome, "It is over. The last messages are on the Send page.")


def _player(form: Form) -> str:
    return form.required("player", "Choose a player.")
