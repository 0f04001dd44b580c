"""The state of a form for its template: what was typed, what was wrong, and who will read it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dealer import remedies
from dealer.errors import DealerError
from dealer.remedies import in_sentences
from dealer.web.covered_secrets import is_as_typed
from dealer.web.forms import Form
from dealer.web.remedies import BUTTONS, Link, links_for, words_for

_FIELD_OF = {remedies.GIVE_REASON.name: "reason", remedies.GIVE_TIME.name: "at"}
_COVERED = "That was refused. The reason is covered, since it may give away a secret."
AUDIENCES = {
    "host": "Only you see this.",
    "everyone": "Posted for everyone.",
    "player": "Told to this player, and to everyone if you post it.",
    "parties": "Only you and these two players see this.",
    "signers": "Only you and the signers see this.",
    "chosen": "Only you see this, unless you choose a reader below.",
    "message": "Only you and the sender see the words. Others may see the move, as it is read.",
    "move": "The sender is told. Everyone may see it when the rules say, or once the game is over.",
    "time": "Players may see when a move was sent.",
    "payment": "These two players are told. Others may see it in a public holding or a report.",
    "change": "This player is told. Others may see it in a public holding or a report.",
    "stands": "Everyone is told that its round's result stands.",
    "game-name": "Players may see it as the name of a file, but in no post.",
    "roster": "Names are posted. A balance goes only to its owner, unless its account is public.",
    "players": "Players see it.",
    "setting": "Players may read this in the rulebook, or in their copy of the ledger.",
    "file-name": "Players may see this name.",
    "game-file": "Players get its rulebook, and the whole file in their copy of the ledger.",
    "choice": "Players may learn this choice.",
    "sender": "Players may learn who sent it.",
    "copy": "Only you see the file. Players are told of its entries as of any others.",
    "wording": "Read by whoever gets this message. Everyone may see it once the game is over.",
    "nobody": "Only you see this, and it is not logged.",
}
# What is typed for these readers is no secret, so it needs no covering when it is put back.
HARMLESS_AUDIENCES = (
    "everyone",
    "game-name",
    "players",
    "setting",
    "file-name",
    "game-file",
    "wording",
)


class Button(NamedTuple):
    """A button that sends a refused form again, with a remedy applied."""

    label: str
    adds: dict[str, object]  # To the form's own fields.


@dataclass
class Problem:
    """A refusal as a form shows it: its words, the field that it is beside, and its buttons."""

    field: str | None
    words: str
    buttons: list[Button]
    links: Sequence[Link] = ()
    entries: Sequence[int] = ()  # Those that the host has to decide about.
    is_covered: bool = False  # Something has been left out of it.
    is_shown: bool = False

    @classmethod
    def of(cls, error: DealerError, usual_field: str | None = None) -> "Problem":
        """Word an error for the desk. It goes beside `usual_field` unless it points to another."""
        buttons = []
        sentences = []
        field = usual_field
        for remedy in error.remedies:
            field = _FIELD_OF.get(remedy.name, field)
            if remedy.name in BUTTONS:
                label, adds = BUTTONS[remedy.name]
                added = {adds: remedy.details.get(adds, "yes")}
                buttons.append(Button(label.format_map(remedy.details), added))
            else:
                sentences.append(words_for(remedy))
        words = in_sentences(error.cause, sentences)
        return cls(error.field or field, words, buttons, links_for(error.remedies), error.entries)

    def cover_cause(self, error: DealerError) -> None:
        """Replace the error's cause with a note that it is covered. The remedies stay."""
        self.words = self.words.replace(error.cause, _COVERED, 1)
        self.is_covered = True

    def cover_suggestion(self, error: DealerError, form: Form) -> None:
        """Drop the button for a likely meaning, if that says more than was typed."""
        if error.suggestion and not is_as_typed(error.suggestion["move"], form):
            self.buttons = [button for button in self.buttons if "meaning" not in button.adds]
            self.is_covered = True


class Fields:
    """One form on a page. `do` names its action, and `which` tells it from others like it."""

    def __init__(self, do: str, which: object, sent: Form, problem: Problem | None) -> None:
        self.do = do
        self.which = str(which)
        self.was_sent = sent.text("do") == do and sent.text("which") == self.which.strip()
        self.audience_id = ""  # The id of one sentence that names the readers of all its fields.
        self._sent = sent
        self._problem = problem if self.was_sent else None
        # `which` may be a player's name, which is no fit for an id.
        tag = hashlib.sha256(ascii(self.which).encode()).hexdigest()[:6]
        self.name = f"{do}-{tag}" if self.which else do

    def id(self, field: str) -> str:
        """Return the HTML id of one of this form's controls."""
        return f"{self.name}-{field}"

    def value(self, field: str, usual: object = "") -> str:
        """Return what was typed in a field if this form was sent, or else its usual value."""
        if self.was_sent and self._sent.has(field):
            return self._sent.typed(field)
        return "" if usual is None else str(usual)

    def is_ticked(self, field: str, value: object = "yes", usual: bool = False) -> bool:
        """Return whether a box was ticked if this form was sent, or else `usual`."""
        return str(value) in self._sent.every(field) if self.was_sent else usual

    def kept_file(self, field: str) -> tuple[str, str] | None:
        """Return the file that was sent in this field, unless it was at fault."""
        is_at_fault = self._problem is not None and self._problem.field == field
        return self._sent.kept_file(field) if self.was_sent and not is_at_fault else None

    def problem_at(self, field: str | None = None) -> str:
        """Return the problem's words if they belong to this field, and mark them as shown.

        With no field, return them if no field has shown them.
        """
        problem = self._problem
        if problem is None or problem.is_shown or field not in (None, problem.field):
            return ""
        problem.is_shown = True
        return problem.words

    def share_audience(self, sentence_id: str) -> str:
        """Have the fields point to one sentence about their readers, and not repeat it."""
        self.audience_id = sentence_id
        return ""

    @property
    def links(self) -> Sequence[Link]:
        """The links to other pages that this form's problem offers."""
        return self._problem.links if self._problem else ()

    @property
    def buttons(self) -> list[Button]:
        """The buttons that this form's problem offers."""
        return self._problem.buttons if self._problem else []
