"""`Handbook`, which has a game's rulebook, settings and message templates."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dealer.catalogue.listing import Listing
from dealer.catalogue.rulebook import TableSizes, rulebook
from dealer.engine.settings import Settings
from dealer.ledger.entries import SEASON
from dealer.messages.custom_wording import wording_file
from dealer.messages.document import Block, heading
from dealer.messages.formats import format_named
from dealer.messages.pastes import pastes
from dealer.messages.templates import hosts_paragraphs

if TYPE_CHECKING:
    from dealer.catalogue.game_settings import Setting


class Handbook:
    """The papers of a game in a ledger, or of one that has not begun.

    `by_size` has the settings for each number of players that the game has, or may yet have.
    """

    def __init__(
        self,
        listing: Listing,
        settings: Settings,
        wording: Mapping[str, str],
        by_size: Mapping[int, Settings] | None = None,
        rulings: Sequence[str] = (),
    ) -> None:
        self.game = listing.game.name
        self.title = listing.game.title
        self.format = settings.format
        self._listing = listing
        self._settings = settings
        self._wording = wording
        self._rulings = rulings
        self._sizes = TableSizes(by_size) if by_size else None

    def rules(self, format_name: str | None = None) -> list[str]:
        """Return the rulebook, cut into pastes."""
        writer = format_named(format_name or self._settings.format)
        return pastes(self.rules_page(), writer)

    def rules_page(self) -> list[Block]:
        """Return the rulebook as a document, which ends with the dealer's rulings."""
        rulings = [block for each in self._rulings for block in hosts_paragraphs(each)]
        under_a_heading = [heading("Rulings"), *rulings] if rulings else []
        return [*rulebook(self._listing, self._settings, self._sizes), *under_a_heading]

    def settings_form(self) -> "list[Setting]":
        """Return the settings, described so that a form can ask for them."""
        from dealer.catalogue.game_settings import describe_settings

        varying = self.settings_that_vary()
        usual = {name: value for name, value in self.settings().items() if name not in varying}
        return list(describe_settings(self._listing, usual))

    def settings(self) -> dict[str, Any]:
        """Return the settings' values, some of which are secret.

        Until the players are known, these are for the usual number of them.
        """
        return self._settings.model_dump(mode="json")

    def settings_without_balances(self) -> dict[str, Any]:
        """Like `settings`, with players' opening balances withheld."""
        game = self._listing.game
        is_season = game.name == SEASON
        private = ("balances",) if is_season else game.borrows
        settings = self.settings().items()
        return {
            name: "(private)" if value and name in private else value for name, value in settings
        }

    def settings_that_vary(self) -> dict[str, str]:
        """Return in words each setting that depends on a number of players not yet known."""
        sizes = self._sizes
        if sizes is None:
            return {}
        return {name: sizes.shown(name) for name in self.settings() if sizes.varies(name)}

    def templates(self) -> dict[str, str]:
        """Return the template of every message, by its name."""
        kinds = self._listing.fact_kinds()
        return {name: self._wording.get(name, kind.says) for name, kind in kinds.items()}

    def templates_as_yaml(self) -> str:
        """Return the templates as a wording file that a host can edit."""
        return wording_file(self._listing.fact_kinds(), self._wording)
