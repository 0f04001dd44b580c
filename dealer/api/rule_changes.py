"""Change the rules of a running game: an edited game file, or the wording of its messages."""

from pathlib import Path

from dealer import limits
from dealer.api.session import Location, Outcome, Session, When, tidy
from dealer.ledger import entries
from dealer.messages.custom_wording import check_wording
from dealer.parsing.text import read_text
from dealer.parsing.yaml_text import Yaml


def revise(session: Session, file: Location, reason: str = "", *, at: When = None) -> Outcome:
    """Play by an edited game file from now on, and announce what has changed."""
    text = read_text(Path(file), limits.YAML_BYTES)
    return revise_to(session, text, str(file), reason, at=at)


def revise_to(
    session: Session, text: str, file: str, reason: str = "", *, at: When = None
) -> Outcome:
    """Like `revise`, for a file that has been read already. Refusals call it `file`."""
    from dealer.catalogue.game_files import normalized_text
    from dealer.gamefiles.limits import LANGUAGE

    text = normalized_text(text)
    with session.transaction() as history:
        if not history.replay.game.over:
            history.replay.game.admit_revision(text, file, LANGUAGE)
        entry = entries.Revised(at=session.time(at), file=text, reason=tidy(reason), rules=LANGUAGE)
        outcome = session.log(entry)
        session.store.loaded.listing.check_playable(history.replay.game)
        return outcome


def game_file(session: Session) -> str | None:
    """Return the name of the game if it is played from a game file, or else None."""
    with session.store.reading() as loaded:
        opening = loaded.history.opening
        return None if opening.file is None else opening.game


def reword(session: Session, file: Location, *, at: When = None) -> Outcome:
    """Word the ledger's messages from a host's own templates from now on."""
    source = Yaml.load(Path(file))
    with session.transaction():
        kinds = session.store.loaded.listing.fact_kinds()
        wording = check_wording(source.written or {}, kinds, source)
        return session.log(entries.Reworded(at=session.time(at), wording=wording))
