"""The result of a form, as the page tells it: what was done, or in a preview what would be."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dealer.api.dealer import Dealer
from dealer.api.text import Block
from dealer.api.types import Message, Outcome
from dealer.english import count_of
from dealer.web.covered_secrets import is_harmless_warning


@dataclass
class Done:
    """The result of a form's action.

    Its `page`, `messages` and `covered_warnings` are in no page while secrets are covered.
    """

    says: str  # The sentence that heads the answer.
    page: Sequence[Block] = ()  # For the dealer alone.
    messages: Sequence[Message] = ()  # Shown only in a preview. Afterwards they wait to be sent.
    go_to: str | None = None  # By default, the same page.
    about_page: str = "Details"  # In words that give no secret away.
    summary: str = ""  # Heads a preview even while secrets are covered.
    has_harmless_posts: bool = False  # They tell nothing that is secret until they are posted.
    report: Sequence[Block] = ()  # It has no secret. The form stays filled in beside it.
    warnings: list[str] = field(default_factory=list)
    covered_warnings: list[str] = field(default_factory=list)

    def warn(self, warnings: list[str]) -> None:
        """Add warnings, each as one that may be shown or one that has to be covered."""
        for warning in warnings:
            is_harmless = is_harmless_warning(warning)
            (self.warnings if is_harmless else self.covered_warnings).append(warning)


def logged(dealer: Dealer, outcome: Outcome, says: str, go_to: str | None = None) -> Done:
    """Describe a logged entry, with what it corrected and any briefing. `says` comes first."""
    page = dealer.changes_page(outcome) if outcome.changes else []
    page += outcome.briefing_page()
    done = Done(f"{says} That is {outcome.entry_in_words}.", page, outcome.messages, go_to)
    if changes := outcome.changes:
        values = count_of(len(changes["balances"]), "value") if changes["balances"] else "no values"
        messages = (
            count_of(len(changes["messages"]), "message") if changes["messages"] else "no messages"
        )
        done.about_page = f"What changes, from entry {changes['entry']} on: {values} and {messages}"
    return done


def opened(dealer: Dealer, outcome: Outcome, players: list[str], says: str, go_to: str) -> Done:
    """Describe the opening of a game or a season."""
    return Done(
        says,
        messages=outcome.messages,
        go_to=go_to,
        summary=f"{count_of(len(players), 'player')}: {', '.join(players)}." if players else "",
        has_harmless_posts=True,
        warnings=dealer.warnings(),
    )
