import gc
import io
import json
import os
import sys
from typing import NamedTuple

import pytest

from dealer.cli.console import Console
from dealer.cli.main import run
from dealer.parsing.encoding import take_encoding_warnings


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def pytest_configure(config):
    # Or each of the many processes that the tests start would compile every library again.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        cache = config.rootpath / ".pytest_cache" / "bytecode"
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(cache))


def pytest_collection_finish():
    # The collector would otherwise keep rescanning every test and module.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test has its own folder and configuration, and no clipboard. A bug is a traceback."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("DEALER_DEBUG", "1")
    monkeypatch.delenv("DEALER_GAMES", raising=False)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # No test pulls the plug.
    monkeypatch.setattr("dealer.cli.clipboard.copy", lambda text: False)
    take_encoding_warnings()  # Any that an earlier test left unread.


@pytest.fixture
def cli(capsys, monkeypatch):
    def call(*arguments, stdin="", status=0):
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
        )
        capsys.readouterr()
        ran = Ran(run(list(map(str, arguments)), Console()), *capsys.readouterr())
        assert status in (None, ran.status), ran
        return ran

    return call
