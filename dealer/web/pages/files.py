"""The host's own game files, and starting a new one."""

from pathlib import Path
from typing import NamedTuple

from flask import url_for

from dealer.api import own_files
from dealer.errors import Refusal, concerning, excerpt
from dealer.web.folder import Folder, Surroundings
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done
from dealer.web.page import Shown, folder_page

page = folder_page("files", "/files")


class _Tile(NamedTuple):
    name: str
    title: str = ""
    trouble: str = ""


@page.shows
def show(folder: Folder, asked: Form) -> Shown:
    return {
        "files": [_tile(name, file) for name, file in folder.game_files().items()],
        "matches": list(own_files.ready_matches().items()),
    }


def _tile(name: str, file: Path) -> _Tile:
    try:
        return _Tile(name, own_files.title_in(own_files.read(file).text))
    except Refusal as refusal:
        return _Tile(name, trouble=refusal.cause)


@page.does("start", field="match")
def start(folder: Folder, form: Form) -> Done:
    name = form.required("name", "Give it a name, such as night-market.")
    file = free_file(folder, name)
    own_files.create(file, own_files.starting_text(name, form.optional("match")))
    return created(file)


@page.does("upload", field="upload")
def upload(folder: Folder, form: Form) -> Done:
    if not form.files("upload"):
        raise FormError("Choose a file.")
    given = form.files("upload")[0]
    text = own_files.uploaded(given)
    file = free_file(folder, form.text("name") or given.name.rpartition(".")[0])
    own_files.create(file, text)
    return created(file)


def free_file(folder: Folder, name: str) -> Path:
    with concerning("name"):
        file = folder.new_game_file(name)
        own_files.check_name(file, folder.game_files().values())
    return file


def file_called(folder: Surroundings, name: str) -> Path:
    files = folder.game_files()
    if name not in files:
        raise FormError(f'There is no game file "{excerpt(name)}" in this folder.')
    return files[name]


def created(file: Path) -> Done:
    return Done(f"{file.name} is made.", go_to=url_for("editor", file=file.stem))
