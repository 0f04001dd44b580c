"""Whatever is acknowledged survives a power cut: the ledger's bytes, and its name in the folder."""

import errno
import os
import stat
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import append

LEDGER = Path("ledgers/club.yaml")
TORN_FILE = Path("ledgers/club.yaml.torn")
TORN = '---\nseq: 2\nat: "2026-03-01T19:00:00Z"\nlogged: "2026-03-01T19:00:00Z"\nevent: "subm'
TYPED = "\n---\nevent: noted\ntext: Typed after the crash.\n"
NEW = ["new", "club", "--game", "numfield", "--players", "Ada,Boris"]

syncs_folders = pytest.mark.skipif(os.name == "nt", reason="Windows can't open a folder.")


class Disk:
    """Stands in for `os.fsync`, and keeps only what has been synced, by inode."""

    def __init__(self):
        self.contents = {}
        self.names = {}
        self.before_sync = lambda: None

    def sync(self, descriptor):
        self.before_sync()
        status = os.fstat(descriptor)
        path = next(each for each in [Path(), *Path().rglob("*")] if inode(each) == status.st_ino)
        if stat.S_ISDIR(status.st_mode):
            self.names[path] = {each.name: inode(each) for each in path.iterdir()}
        else:
            self.contents[status.st_ino] = path.read_bytes()

    def has_bytes(self, path):
        return self.contents.get(inode(path)) == path.read_bytes()

    def has_name(self, path):
        return self.names.get(path.parent, {}).get(path.name) == inode(path)


def inode(path):
    return path.stat().st_ino


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(os, "fsync", disk.sync)
    return disk


def new_game():
    return Dealer.new("club", "numfield", ["Ada", "Boris"])


def test_a_new_ledger_is_synced_before_it_is_returned(disk):
    new_game()
    assert disk.has_bytes(LEDGER)


@syncs_folders
def test_a_new_ledgers_name_is_synced_and_so_is_each_folder_made_for_it(disk):
    path = Path("spring/heats/club.yaml")
    Dealer.new(path, "numfield", ["Ada", "Boris"])
    assert disk.has_name(path)
    assert disk.has_name(Path("spring/heats"))
    assert disk.has_name(Path("spring"))


def test_an_entry_is_synced_before_it_is_returned(disk):
    new_game().submit("Ada", "bet 5")
    assert b"bet 5" in LEDGER.read_bytes()
    assert disk.has_bytes(LEDGER)


@pytest.mark.parametrize("flags", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize(
    "command",
    [NEW, ["submit", "club", "Ada", "bet 5"], ["resolve", "club", "--force"]],
    ids=lambda command: command[0],
)
def test_nothing_is_printed_before_the_sync(command, flags, disk, cli, capsys):
    if command != NEW:
        cli(*NEW)
    printed = []
    disk.before_sync = lambda: printed.append("".join(capsys.readouterr()))
    assert cli(*command, *flags).out
    assert set(printed) == {""}
    assert disk.has_bytes(LEDGER)


@pytest.mark.parametrize("typed", ["", TYPED], ids=["at the end", "before a typed entry"])
def test_torn_bytes_are_synced_in_the_side_file_before_they_leave_the_ledger(typed, disk):
    dealer = new_game()
    append(dealer, TORN + typed)
    is_safe = []

    def check():
        if TORN not in LEDGER.read_text(encoding="utf-8"):
            has_name = os.name == "nt" or disk.has_name(TORN_FILE)
            is_safe.append(has_name and disk.has_bytes(TORN_FILE))

    disk.before_sync = check
    dealer.submit("Ada", "bet 5")
    assert set(is_safe) == {True}
    assert TORN in TORN_FILE.read_text(encoding="utf-8")
    assert disk.has_bytes(LEDGER)


@syncs_folders
def test_a_ledger_rewritten_without_its_torn_bytes_is_synced_before_it_takes_the_name(disk):
    dealer = new_game()
    append(dealer, TORN + TYPED)
    old = inode(LEDGER)
    disk.contents.clear()
    is_safe = []
    disk.before_sync = lambda: is_safe.append(inode(LEDGER) in {old, *disk.contents})
    dealer.submit("Ada", "bet 5")
    assert all(is_safe)
    assert inode(LEDGER) != old
    assert disk.has_name(LEDGER)


def fail():
    raise OSError(errno.EIO, "Input/output error")


def test_an_entry_that_cannot_be_synced_is_refused_and_taken_out(disk):
    dealer = new_game()
    before = LEDGER.read_bytes()
    disk.before_sync = fail
    with pytest.raises(Refusal, match="Nothing was logged"):
        dealer.submit("Ada", "bet 5")
    assert LEDGER.read_bytes() == before


def test_a_new_ledger_that_cannot_be_synced_is_refused_and_removed(disk):
    disk.before_sync = fail
    with pytest.raises(Refusal, match="Nothing was logged"):
        new_game()
    assert not LEDGER.exists()
