import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from jinja2 import FileSystemBytecodeCache

from dealer.web.server import Server
from tests.web.host import Host

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(autouse=True)
def compile_templates_once(monkeypatch, tmp_path_factory):
    cache = FileSystemBytecodeCache(tmp_path_factory.getbasetemp())
    monkeypatch.setattr("flask.Flask.jinja_options", {"bytecode_cache": cache})


@pytest.fixture
def host():
    return Host()


@pytest.fixture(scope="package")
def browser():
    with launched_browser() as chromium:
        yield chromium


@contextmanager
def launched_browser():
    names = [os.environ.get("DEALER_TEST_BROWSER", ""), *_NAMES]
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip("No browser to test in. Install Chromium, or set DEALER_TEST_BROWSER.")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def tab(browser):
    """A browser's tab at the desk. Any script error or blocked resource fails the test."""
    server = Server(Path("ledgers").absolute(), port=0)
    serving = Thread(target=server.run, daemon=True)
    serving.start()
    context = browser.new_context(
        base_url=server.home, permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(15_000)
    errors = []
    context.on("weberror", lambda failure: errors.append(str(failure.error)))
    context.on("console", lambda said: "Policy" in said.text and errors.append(said.text))
    page = context.new_page()
    page.goto(server.address)
    yield page
    context.close()
    server.stop()
    serving.join(10)
    assert errors == []
