"""The Game files page: the host's own files, and the forms that start or upload one."""

from pathlib import Path
from typing import NamedTuple

from flask import url_for

from dealer.api import own_game_files
from dealer.errors import Refusal, concerning, excerpt
from dealer.web.folder import Folder
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done
from dealer.web.page import TemplateValues, folder_page

page = folder_page("files", "/files")


class _Tile(NamedTuple):
    """One of the host's game files in the list. `trouble` says why it can't be read, if so."""

    name: str
    title: str = ""
    trouble: str = ""


@page.shows
def show(folder: Folder, form: Form) -> TemplateValues:
    """Return the host's files, and the ready-made matches that a new one can start from."""
    return {
        "files": [_tile(name, file) for name, file in folder.game_files().items()],
        "matches": list(own_game_files.ready_matches().items()),
    }


def _tile(name: str, file: Path) -> _Tile:
    try:
        return _Tile(name, own_game_files.title_in(own_game_files.read(file).text))
    except Refusal as refusal:
        return _Tile(name, trouble=refusal.cause)


@page.does("start", field="match")
def start(folder: Folder, form: Form) -> Done:
    """Create a game file from the usual starting text, or from a ready-made match."""
    name = form.required("name", "Give it a name, such as night-market.")
    file = free_file(folder, name)
    own_game_files.create(file, own_game_files.starting_text(name, form.optional("match")))
    return created(file)


@page.does("upload", field="upload")
def upload(folder: Folder, form: Form) -> Done:
    """Create a game file from an uploaded one."""
    if not form.files("upload"):
        raise FormError("Choose a file.")
    given = form.files("upload")[0]
    text = own_game_files.uploaded(given)
    file = free_file(folder, form.text("name") or given.name.rpartition(".")[0])
    own_game_files.create(file, text)
    return created(file)


def free_file(folder: Folder, name: str) -> Path:
    """Return the path for a new game file. Refuse a name that is unfit or taken."""
    with concerning("name"):
        file = folder.new_game_file(name)
        own_game_files.check_name(file, folder.game_files().values())
    return file


def file_called(folder: Folder, name: str) -> Path:
    """Return the path of the host's game file of this name, or refuse."""
    files = folder.game_files()
    if name not in files:
        raise FormError(f'There is no game file "{excerpt(name)}" in this folder.')
    return files[name]


def created(file: Path) -> Done:
    """Return the result that announces a new file and leads to the editor."""
    return Done(f"{file.name} is made.", go_to=url_for("editor", file=file.stem))
