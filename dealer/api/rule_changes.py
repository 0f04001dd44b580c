"""Change the rules of a running game: its settings, its game file, or its messages' wording."""

import re
from datetime import datetime
from pathlib import Path

from dealer import limits, remedies
from dealer.api.other_ledgers import linked_stores
from dealer.api.session import Location, Outcome, Session, When, tidy
from dealer.catalogue.game_settings import Setup, setting_value
from dealer.engine.replay import Replay
from dealer.engine.settings import Settings
from dealer.english import list_of
from dealer.errors import Refusal, excerpt
from dealer.ledger import entries
from dealer.ledger.fields import Json
from dealer.ledger.privacy import PRIVATE_SETTINGS
from dealer.messages.custom_wording import check_wording
from dealer.parsing.text import read_text
from dealer.parsing.yaml_text import Yaml
from dealer.remedies import Remark

# Players were promised codes, or none, when the game opened.
_ALWAYS_CHANGEABLE = [name for name in Settings.model_fields if name not in ("proofs", "wording")]


def change_settings(session: Session, at: datetime, assignments: str) -> Outcome:
    """Log new settings, from a text such as "rounds=12 format=bbcode". Use it in a transaction."""
    replay = session.store.history.replay
    listing = session.store.loaded.listing.as_played(replay.game)
    values = _values_in(
        assignments, [*_ALWAYS_CHANGEABLE, *replay.game.changeable_settings], replay
    )
    present = replay.settings.model_dump(mode="json")
    new = Setup(values=values, inherited=present).settings(listing, replay.opening.players)
    changed = {name: new[name] for name in values if new[name] != present[name]}
    if not changed:
        raise Refusal("The game has those settings already, so nothing is changed.")
    private = {name: changed.pop(name) for name in PRIVATE_SETTINGS if name in changed}
    entry = entries.Configured(at=at, settings=changed, private_settings=private or None)
    outcome = session.log(entry)
    if replay.game.has_rounds and not changed.keys().isdisjoint(["deadline_hours", "deadline_at"]):
        cause = "That holds from the next round or turn on. The present deadline stays."
        session.store.warnings.append(Remark(cause, remedies.EXTEND))
    inherited = [name for name in (*changed, *private) if name != "title"]
    linked = linked_stores(session.store) if replay.opening.is_season and inherited else []
    if running := [each.file.path.stem for each in linked if not each.history.replay.game.over]:
        session.store.warnings.append(
            f"A match that is running keeps its own settings. Set it in {list_of(running)} too."
        )
    return outcome


def typed_setup(preset: str | None, assignments: str) -> Setup:
    """Return a new game's settings, as typed by someone who may not read this computer's files."""
    pairs = _pairs_in(assignments, list(Settings.model_fields)) if assignments.strip() else {}
    values = {key: setting_value(key, text) for key, text in pairs.items()}
    return Setup(preset, values=values, reads_files=False)


def _pairs_in(assignments: str, known: list[str]) -> dict[str, str]:
    """Return the text of each KEY=VALUE, by its key."""
    pairs = {}
    # With no space before it, only a setting's name starts another: an address may hold ";u=".
    between = rf"[,;]*\s[\s,;]*(?=[\w-]+ ?=)|[,;]+(?=(?:{'|'.join(known)}) ?=)"
    for assignment in re.split(between, assignments.strip()):
        key, equals, text = (part.strip() for part in assignment.partition("="))
        key = key.lower().replace("-", "_")
        if not equals:
            raise Refusal(f'Write KEY=VALUE, such as rounds=12, and not "{excerpt(assignment)}".')
        if key in pairs:
            raise Refusal(f"{key} is given twice. Keep one.")
        pairs[key] = text
    return pairs


def _values_in(assignments: str, changeable: list[str], replay: Replay) -> Json:
    """Return the value of each KEY=VALUE in a text, or refuse a key that can't be changed."""
    values = {}
    for key, text in _pairs_in(assignments, changeable).items():
        if key == "wording":
            raise Refusal("The wording comes from a file.", remedies.REWORD)
        if key not in changeable:
            is_known = key in type(replay.settings).model_fields
            why = "can't change once a game has begun" if is_known else "is not a setting"
            raise Refusal(f'"{excerpt(key)}" {why}. These can change: {list_of(changeable)}.')
        values[key] = setting_value(key, text)
    return values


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
