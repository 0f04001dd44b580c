"""List a running game's message templates, try one out, and reword one at a time."""

from typing import NamedTuple

from dealer.api.session import Outcome, Session, When
from dealer.engine.facts import renamed
from dealer.errors import Refusal, excerpt, suggest
from dealer.ledger import entries
from dealer.messages.custom_wording import check_wording
from dealer.messages.document import Block
from dealer.messages.templates import Wording


class Template(NamedTuple):
    """The words of one kind of message, and the fields that they may use."""

    name: str
    text: str
    usual: str
    fields: list[str]


def templates(session: Session) -> dict[str, Template]:
    """Return every template that the game uses, by name."""
    with session.store.reading() as loaded:
        own = loaded.history.replay.wording
        return {
            name: Template(name, own.get(name, kind.says), kind.says, kind.field_names())
            for name, kind in loaded.listing.fact_kinds().items()
        }


def template_example(session: Session, name: str, text: str, *, from_play: bool) -> list[Block]:
    """Return how a template would read, or refuse a faulty one.

    With `from_play`, it words the latest such message of the game, which may hold a secret.
    Otherwise, or if there has been none, each field shows its own name.
    """
    with session.store.reading() as loaded:
        fields = _checked(session, name, text).fields
        replay = loaded.history.replay
        wording = Wording(replay.clock.zone, {**replay.wording, name: text}, replay.units)
        for step in reversed(replay.steps) if from_play else ():
            for notice in step.notices:
                if type(notice.fact).__name__ == name:
                    return wording.blocks([renamed(notice.fact, replay.roster.holders)])
        return wording.fill(text, {field: f"[{field}]" for field in fields})


def reword_one(session: Session, name: str, text: str, *, at: When = None) -> Outcome:
    """Word one kind of message from this template, and keep the host's other templates."""
    with session.transaction() as history:
        template = _checked(session, name, text)
        if text.strip() == template.text.strip():
            raise Refusal("The message has those words already, so nothing is changed.")
        wording = {**history.replay.wording, name: text}
        if text.strip() == template.usual.strip():
            del wording[name]
        return session.log(entries.Reworded(at=session.time(at), wording=wording))


def _checked(session: Session, name: str, text: str) -> Template:
    """Return the template that is to be replaced, or refuse its name or its new text."""
    known = templates(session)
    if name not in known:
        raise Refusal(f'There is no message "{excerpt(name)}". {suggest(name, known)}')
    check_wording({name: text}, session.store.loaded.listing.fact_kinds())
    return known[name]
