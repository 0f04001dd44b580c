"""Opening a game, from a form made of its settings."""

from typing import Any

from flask import url_for

from dealer.errors import Refusal, excerpt
from dealer.front.dealer import Dealer
from dealer.front.types import Setting
from dealer.front.workshop import Setup, Workshop
from dealer.web.folder import Folder
from dealer.web.forms import Form
from dealer.web.outcomes import Done
from dealer.web.page import Shown, folder_page

page = folder_page("new", "/new")


class _Choice:
    """The game, preset and season in the page's address. None of them can be a path."""

    def __init__(self, folder: Folder, asked: Form) -> None:
        self.workshop: Workshop = folder.workshop()
        name = asked.text("game")
        games = {game["name"]: game for game in self.workshop.games()}
        if name not in games:
            raise Refusal(
                " ".join([f'There is no game "{excerpt(name)}".', *self.workshop.problems])
            )
        self.game = games[name]
        self.preset = asked.optional("preset")
        if self.preset not in (None, *self.game["presets"]):
            raise Refusal(f'{self.game["title"]} has no preset "{excerpt(asked.text("preset"))}".')
        self.season: Dealer | None = None
        if asked.text("season"):
            self.season = folder.ledger(asked.text("season")).dealer
        self.usual = self.workshop.handbook(name, self._setup({}))
        self.settings = self.usual.settings_form()

    def setup(self, form: Form) -> Setup:
        """Only what the host has changed, since the rest may depend on it."""
        values = {}
        for setting in self.settings:
            field = _field_of(setting)
            if files := form.files(field):
                values[setting.name] = setting.read_file(files[0])
            elif setting.kind != "file" and form.has(field) and form.text(field) != setting.usual:
                values[setting.name] = setting.read(form.text(field))
        return self._setup(values)

    def _setup(self, values: dict[str, Any]) -> Setup:
        inherited = self.season.inherited_settings() if self.season else {}
        return Setup(self.preset, None, values, inherited)


@page.shows
def show(folder: Folder, asked: Form) -> Shown:
    if not asked.text("game"):
        workshop = folder.workshop()
        return {"games": workshop.games(), "problems": workshop.problems, "game": None}
    choice = _Choice(folder, asked)
    sitters = choice.season.sitters() if choice.season else []
    return {
        "game": choice.game,
        "settings": choice.settings,
        "varying": choice.usual.settings_that_vary(),
        "rulebook": choice.usual.rules_page(),
        "players": "\n".join(sitter.name for sitter in sitters if sitter.state != "out"),
    }


@page.peeks
def rulebook(folder: Folder, form: Form) -> Shown:
    choice = _Choice(folder, form)
    handbook = choice.workshop.handbook(choice.game["name"], choice.setup(form))
    return {"rulebook": handbook.rules_page()}


@page.does("open")
def open_game(folder: Folder, form: Form) -> Done:
    choice = _Choice(folder, form)
    name = form.required("name", "Give the game a name, such as spring-cup.")
    dealer = folder.new_ledger(name)
    game = choice.game["name"]
    try:
        dealer.open_game(game, form.names("players"), choice.setup(form), season=choice.season)
    except Refusal as refusal:
        fields = {setting.name: _field_of(setting) for setting in choice.settings}
        raise refusal.concerning(fields.get(refusal.field or "", refusal.field)) from None
    says = f"{name} is open. These are its opening messages."
    return Done(says, go_to=url_for("send", name=name), warnings=dealer.warnings())


def _field_of(setting: Setting) -> str:
    return f"set-{setting.name}"
