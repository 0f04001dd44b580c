"""Read a game, its preset and its settings from a form, to open it or to simulate it.

The form is drawn by `templates/settings.html`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dealer.api.dealer import Dealer
from dealer.api.types import Setting
from dealer.api.workshop import Setup, Workshop
from dealer.errors import Refusal, excerpt
from dealer.web.folder import Folder
from dealer.web.forms import Form, FormError


class ChosenGame:
    """The game, preset and season in the page's address. None of them can be a path."""

    def __init__(self, folder: Folder, form: Form, *, as_last_listed: bool = False) -> None:
        self.workshop: Workshop = folder.workshop()
        name = form.text("game")
        # To load all the games is slow, and needless just after a page that has listed them.
        listed = folder.game_as_last_listed(name) if as_last_listed else None
        game = listed or folder.list_games(self.workshop).get(name)
        if game is None:
            raise FormError(
                " ".join([f'There is no game "{excerpt(name)}".', *self.workshop.problems])
            )
        self.game = game
        self.preset = form.optional("preset")
        if self.preset not in (None, *self.game["presets"]):
            raise FormError(f'{self.game["title"]} has no preset "{excerpt(form.text("preset"))}".')
        self.season: Dealer | None = None
        if form.text("season"):
            self.season = folder.ledger(form.text("season")).dealer
        self.usual = self.workshop.handbook(name, self._setup({}))
        self.settings = self.usual.settings_form()

    def setup(self, form: Form) -> Setup:
        """Return a setup with only what the host has changed, since the rest may depend on it."""
        values = {}
        for setting in self.settings:
            field = _field_of(setting)
            if files := form.files(field):
                values[setting.name] = setting.read_file(files[0])
            elif setting.kind != "file" and form.has(field) and form.text(field) != setting.usual:
                values[setting.name] = setting.read(form.text(field))
        return self._setup(values)

    @contextmanager
    def refusals_beside_settings(self) -> Iterator[None]:
        """Point any refusal of a setting at that setting's field."""
        try:
            yield
        except Refusal as refusal:
            for setting in self.settings:
                if setting.name == refusal.field:
                    refusal.reworded(refusal.beside_field or refusal.cause)
                    refusal.concerning(_field_of(setting))
            raise

    def _setup(self, values: dict[str, Any]) -> Setup:
        inherited = self.season.inherited_settings() if self.season else {}
        return Setup(self.preset, None, values, inherited)


def _field_of(setting: Setting) -> str:
    return f"set-{setting.name}"
