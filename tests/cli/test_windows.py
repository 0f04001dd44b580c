"""What Windows does differently. Most of it is mocked, so that it is tested everywhere."""

import asyncio
import errno
import io
import json
import mimetypes
import multiprocessing
import os
import shutil
import subprocess
import sys
from multiprocessing.connection import wait
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from unittest.mock import Mock

import pyperclip
import pytest

from dealer import Dealer, Refusal
from dealer.catalogue import game_folders
from dealer.checking.simulation import workers
from dealer.checking.simulation.tournament import Tournament
from dealer.cli import clipboard, streams
from dealer.cli.remedies import PLACEHOLDER, quoted
from dealer.ledger.file import version_after
from dealer.safe_files import check_portable_name, replace_whole
from tests.bot.fake_api import TOKEN
from tests.bot.fake_server import CHANNEL
from tests.bot.rig import linked, running, until
from tests.helpers import ROOT, SOON, append, deal, only_in_ci, play
from tests.web.host import Host

ON_WINDOWS = sys.platform == "win32"
DEALER = [sys.executable, "-m", "dealer"]
copy = clipboard.copy  # Taken before each test's own stand-in is put in its place.


@pytest.fixture
def windows(monkeypatch):
    """Take the paths meant for Windows. Returns the pauses, none of which is waited out."""
    for module in ("safe_files", "ledger.file", "cli.streams", "cli.clipboard"):
        monkeypatch.setattr(f"dealer.{module}._ON_WINDOWS", True)
    pauses = []
    monkeypatch.setattr("dealer.safe_files.sleep", pauses.append)
    return pauses


def files_on_disk():
    return sorted(str(file) for file in Path().rglob("*") if file.suffix != ".lock")


# Names

DEVICES = ["CON", "nul", "Com1", "LPT²", "aux.old", "prn ", "CONOUT$"]
UNFIT = [*DEVICES, "a:b", "cup:2", "what?", 'a"b', "a|b", "a\tb"]


@pytest.mark.parametrize("name", [*UNFIT, "dot./cup.yaml", "space /cup.yaml", "con/cup.yaml"])
@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_no_ledger_gets_a_name_that_windows_forbids(cli, name, flags):
    ran = cli("new", name, "--game", "numfield", "--players", "A,B", *flags, status=1)
    assert "on Windows" in ran.err
    assert files_on_disk() == []


@pytest.mark.parametrize("name", ["console", "com10", "my.con", "nul-1", "../up/cup", "Zoë's"])
def test_a_name_that_is_only_like_one_is_allowed(name):
    check_portable_name(Path(f"{name}.yaml"))


def test_a_drive_is_allowed_only_with_its_root():
    check_portable_name(PureWindowsPath("C:/games/cup.yaml"))
    with pytest.raises(Refusal, match="':'"):
        check_portable_name(PureWindowsPath("a:b"))


@pytest.mark.skipif(ON_WINDOWS, reason="needs a file name that Windows forbids")
@pytest.mark.parametrize("name", ["con", "a:b"])
def test_such_a_name_still_works_where_it_exists(cli, name):
    deal("numfield").path.rename(f"ledgers/{name}.yaml")
    cli("submit", name, "Ada", "5", "--at", SOON)
    cli("send", name, "--json")
    assert Path(f"ledgers/.{name}.yaml.listed").exists()
    cli("report", name, "--out", f"{name}.html")
    assert name in Host().open("/").text
    Path(name).mkdir()
    Dealer.new(Path(name, "cup.yaml"), "numfield", ["A", "B"])


@pytest.mark.parametrize("arguments", [["con"], ["aux.yaml"], ["nul", "--yaml"], ["prn/mine"]])
def test_no_scaffold_gets_such_a_name(cli, arguments):
    assert "on Windows" in cli("scaffold", *arguments, status=1).err
    assert files_on_disk() == []


@pytest.mark.parametrize("command", ["report", "messages"])
@pytest.mark.parametrize("out", ["NUL", "con.html", "cup:2.html", "page.", "page ", "aux/page"])
def test_no_output_goes_to_such_a_name_on_windows(cli, windows, command, out):
    dealer = deal("numfield")
    before = files_on_disk()
    assert "on Windows" in cli(command, dealer.path, "--out", out, status=1).err
    assert files_on_disk() == before


def test_any_player_gets_a_message_file_of_their_own(cli, windows):
    dealer = deal("human-auction", ["CON", "nul.", "a?b", "a*b"])
    files = cli("messages", dealer.path, "--out", "pms", "--json").json["files"]
    assert len({file.lower() for file in files}) == len(list(Path("pms").iterdir())) == 5


@pytest.mark.parametrize(("address", "do"), [("/new?game=numfield", "open"), ("/files", "start")])
def test_the_desk_refuses_such_a_name_beside_its_field(address, do):
    host = Host()
    host.open(address)
    assert "COM1 is a device" in host.send(do, name="com1", players="A,B").problems["name"]
    assert files_on_disk() == []


# Files that another program holds

TORN = f'---\nseq: 2\nat: "{SOON}"\nlogged: "{SOON}"\nevent: "noted"\ntext: "cut'
TYPED = "\n---\nevent: noted\ntext: typed\n"
HOLDS = {
    "reading": (Path, "open", ""),
    "appending": (os, "open", ""),
    "truncating": (os, "truncate", TORN),
    "replacing": (Path, "replace", TORN + TYPED),
}


def hold(patch, owner, name, file, times):
    """The call fails this many times for that file, with a sharing violation."""
    real = getattr(owner, name)
    refusals = iter(range(times))

    def held(*arguments, **more):
        is_that_file = any(str(each).endswith(file.name) for each in arguments)
        if is_that_file and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(*arguments, **more)

    patch.setattr(owner, name, held)


@pytest.mark.parametrize("step", HOLDS)
def test_a_ledger_that_is_held_for_a_moment_is_waited_for(windows, monkeypatch, step):
    owner, name, ending = HOLDS[step]
    dealer = deal("numfield")
    append(dealer, ending)
    hold(monkeypatch, owner, name, dealer.path, times=3)
    dealer.note("Once.")
    assert len(windows) == 3
    assert [row["text"] for row in Dealer(dealer.path).log()].count("Once.") == 1


@pytest.mark.parametrize("step", HOLDS)
def test_a_ledger_that_stays_held_is_left_as_it_was(windows, monkeypatch, step):
    owner, name, ending = HOLDS[step]
    dealer = deal("numfield")
    append(dealer, ending)
    before = dealer.path.read_bytes()
    with monkeypatch.context() as patch:
        hold(patch, owner, name, dealer.path, times=99)
        with pytest.raises(Refusal, match="Close any program"):
            dealer.note("Never.")
    assert dealer.path.read_bytes() == before
    assert not list(dealer.path.parent.glob(".*.new"))
    dealer.note("Now.")
    assert "Never." not in [row["text"] for row in dealer.log()]


def test_a_write_is_never_denied_because_the_ledger_is_held_just_after_it(windows, monkeypatch):
    dealer = deal("numfield")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: hold(patch, Path, "open", dealer.path, times=99))
        assert play(dealer, "Ada: 5").seq == 2
    assert len(dealer.log()) == 2


def test_a_ledger_that_could_not_be_opened_is_never_deleted(monkeypatch):
    dealer = deal("numfield")
    monkeypatch.setattr("dealer.ledger.file.LedgerFile.check_new", lambda self: None)
    hold(monkeypatch, os, "open", dealer.path, times=99)
    with pytest.raises(Refusal):
        Dealer.new(dealer.path, "numfield", ["A", "B"])
    assert dealer.path.exists()


def test_an_output_that_is_held_is_waited_for_and_else_left_as_it_was(windows, monkeypatch):
    file = Path("page.html")
    hold(monkeypatch, Path, "replace", file, times=3)
    replace_whole(file, "first")
    hold(monkeypatch, Path, "replace", file, times=99)
    with pytest.raises(Refusal, match="another program"):
        replace_whole(file, "second")
    assert [each.read_text() for each in Path().iterdir()] == ["first"]


@pytest.mark.skipif(not ON_WINDOWS, reason="only Windows refuses to replace an open file")
def test_an_output_that_is_really_open_is_replaced_once_it_is_closed(monkeypatch):
    file = Path("page.html")
    file.write_text("first")
    with file.open() as editor:
        monkeypatch.setattr("dealer.safe_files.sleep", lambda pause: editor.close())
        replace_whole(file, "second")
        assert editor.closed
    assert file.read_text() == "second"


def test_a_read_only_output_leaves_no_copy_behind(windows):
    file = Path("page.html")
    file.write_text("first")
    file.chmod(0o400)
    try:
        replace_whole(file, "second")
    except Refusal:
        assert file.read_text() == "first"
    assert files_on_disk() == [file.name]


# Noticing a change


def test_a_ledger_swapped_for_one_of_the_same_size_time_and_id_is_noticed(windows):
    dealer = deal("numfield")
    other = Dealer(shutil.copy(dealer.path, "other.yaml"))
    play(dealer, "Ada: 5")
    play(other, "Ada: 6")
    before = dealer.path.stat()
    dealer.path.write_bytes(other.path.read_bytes())
    os.utime(dealer.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert dealer.path.stat().st_size == before.st_size
    with pytest.raises(Refusal, match="been swapped"):
        play(dealer, "Boris: 4")


def test_our_own_write_needs_no_replay_though_its_time_is_set_on_closing(windows, monkeypatch):
    def close(descriptor):
        os.close(descriptor)
        os.utime(dealer.path, (10**9, 10**9))

    dealer = deal("numfield")
    monkeypatch.setattr("dealer.ledger.file.os", SimpleNamespace(**{**vars(os), "close": close}))
    loaded = dealer.session.store.loaded
    play(dealer, "Ada: 5", "Boris: 4")
    assert dealer.session.store.loaded is loaded


def test_an_entry_typed_just_after_our_write_is_not_taken_for_ours(windows, monkeypatch):
    def after_an_editor(*arguments):
        append(dealer, TYPED)
        return version_after(*arguments)

    dealer = deal("numfield")
    monkeypatch.setattr("dealer.ledger.file.version_after", after_an_editor)
    play(dealer, "Ada: 5")
    assert dealer.log()[-1]["text"] == "typed"


# Line ends and encodings


def as_notepad_saves(file):
    text = file.read_text(encoding="utf-8")
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")


@pytest.mark.parametrize("flags", [[], ["--yaml"]])
def test_a_game_and_its_ledger_saved_by_notepad_play_on(cli, flags):
    cli("scaffold", "mine", *flags)
    game = Path("mine.yaml" if flags else "mine/game.py")
    cli("new", "cup", "--game", game, "--players", "Ada,Zoë,Cleo")
    game.write_text(game.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
    as_notepad_saves(Path("ledgers/cup.yaml"))
    assert "Warning" not in cli("note", "cup", "Going on.", "--game-path", game).err
    as_notepad_saves(game)
    assert cli("verify", "cup", "--game-path", game, "--json").json["entries"] == 2


def test_an_output_never_gets_a_doubled_line_end(monkeypatch):
    monkeypatch.setattr(os, "linesep", "\r\n")
    replace_whole(Path("out.txt"), "a\r\nb\n")
    assert Path("out.txt").read_bytes() == b"a\r\nb\r\n"


class Screen(io.BytesIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("page", ["cp1252", "cp437"])
def test_a_code_page_spoils_no_file_and_stops_no_console(monkeypatch, page):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), page))
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(Screen(), page))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\ufeffÍ明".encode()), page))
    streams.prepare_streams()
    streams.write_out("Zoë 明", end_line=False)
    streams.write_error("Zoë 明", end_line=False)
    assert sys.stdout.buffer.getvalue() == "Zoë 明".encode()
    assert sys.stderr.buffer.getvalue().startswith("Zoë ?".encode(page))
    assert sys.stdin.read() == "Í明"


def test_nul_is_no_terminal(windows):
    class Nul(io.FileIO):
        def isatty(self):
            return True

    with io.TextIOWrapper(io.BufferedReader(Nul(os.devnull))) as nul:
        assert not streams.is_terminal(nul)
    assert streams.is_terminal(io.TextIOWrapper(Screen()))


def test_a_reader_that_left_is_no_failure(cli, windows, monkeypatch):
    monkeypatch.setattr("typer.secho", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    monkeypatch.setattr(streams, "_silence", lambda stream: None)
    cli("status", deal("numfield").path)


# Suggested commands

SAYABLE = [
    *("Ada", "Zoë", "明", "Mr Fox", "it's", "‘Al’", "Tom & Jerry", "a | b", "x > y", "2 ^ 3"),
    *("a;b", "a,b", "a=b", "(a)", "{a}", "[a]", "@a", "#a", "~", "*", "007", "1kb", "-5", "-a.b"),
    *("--", "–a", "ledgers\\cup.yaml", "C:\\My games\\cup.yaml", "games\\", " a "),
]
UNSAYABLE = [
    *("Ke$ha", "$(x)", "`x`", "%PATH%", "5%", "!PATH!", 'a"b', "“a”", "„a", "my games\\"),
    *("a&b", "a|b", "a^b", "a>b", "a\nb", "a\rb", "a\tb", "a\x1ab", "a b\\\u202a", ""),
]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"


def test_what_no_quotes_hold_in_both_shells_gets_a_placeholder():
    assert {quoted(text, windows=True) for text in UNSAYABLE} == {PLACEHOLDER}
    for text in SAYABLE:
        assert quoted(text, windows=True) in (text, f'"{text}"')


def pasted_arguments():
    Path("echo.py").write_text(ECHO)
    return " ".join(["echo.py", *(quoted(text, windows=True) for text in SAYABLE)])


@pytest.mark.skipif(not ON_WINDOWS, reason="needs cmd")
@pytest.mark.parametrize("delayed_expansion", ["on", "off"])
def test_cmd_passes_on_what_is_quoted(delayed_expansion):
    line = f'cmd /v:{delayed_expansion} /s /c ""{sys.executable}" {pasted_arguments()}"'
    assert json.loads(subprocess.check_output(line)) == SAYABLE


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
@pytest.mark.parametrize("passing", ["Legacy", "Standard"])
def test_powershell_passes_on_what_is_quoted(passing, monkeypatch):
    monkeypatch.setenv("POWERSHELL_TELEMETRY_OPTOUT", "1")
    monkeypatch.setenv("POWERSHELL_UPDATECHECK", "Off")
    lines = f"$PSNativeCommandArgumentPassing = '{passing}'\n& '{sys.executable}' "
    Path("paste.ps1").write_text(lines + pasted_arguments(), encoding="utf-8-sig")
    echoed = subprocess.check_output(["pwsh", "-NoProfile", "-File", "paste.ps1"])
    assert json.loads(echoed) == SAYABLE


# The clipboard


@pytest.mark.parametrize("failing", ["copy", "paste"])
def test_any_clipboard_failure_falls_back_to_printing(cli, monkeypatch, failing):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", copy)
    monkeypatch.setattr(pyperclip, "copy", held.append)
    monkeypatch.setattr(pyperclip, failing, Mock(side_effect=Exception("Error pasting")))
    dealer = deal("human-auction")
    ran = cli("send", dealer.path, stdin="\n")
    assert ran.out.count("NOT on the clipboard") == 2
    assert held[-1] == ""


def test_a_clipboard_that_cannot_be_read_is_a_refusal(cli, monkeypatch):
    monkeypatch.setattr(pyperclip, "paste", Mock(side_effect=Exception("Error pasting")))
    ran = cli("submit", deal("numfield").path, "Ada", "--paste", status=1)
    assert "another way" in ran.err


def test_copying_leaves_the_consoles_handles_alone(windows, monkeypatch):
    monkeypatch.setattr(pyperclip, "copy", Mock())
    monkeypatch.setattr(pyperclip, "paste", lambda: "a\r\nb")
    monkeypatch.setattr(clipboard, "os", None)
    assert copy("a\nb")


def test_ctrl_c_while_sending_clears_the_clipboard(cli, monkeypatch):
    held = []
    monkeypatch.setattr(clipboard, "copy", lambda text: held.append(text) or True)
    monkeypatch.setattr("dealer.cli.send._ask", Mock(side_effect=KeyboardInterrupt))
    cli("send", deal("human-auction").path, status=130)
    assert held[0] and held[-1] == ""


# The configuration


def test_the_configuration_is_under_appdata_and_may_be_saved_by_notepad(monkeypatch, tmp_path):
    monkeypatch.delenv("XDG_CONFIG_HOME")
    monkeypatch.setenv("APPDATA", str(tmp_path / "Zoë"))
    game_folders.remember(Path("明"))
    as_notepad_saves(tmp_path / "Zoë/dealer/games.txt")
    assert game_folders.configured_paths() == [Path("明").resolve()]
    game_folders.forget(Path("明"))
    assert game_folders.configured_paths() == []


# Workers

FOULS = """
import os, time

def endless(view, rng):
    print("thinking", flush=True)
    while True:
        time.sleep(0.01)

def fatal(view, rng):
    os._exit(1)
"""
ONE_GAME = Tournament("numfield", (), {}, ("random",) * 3, games=1, seed="a", most_rounds=5)


@only_in_ci
def test_spawned_workers_give_the_same_results_and_catch_the_same_fouls(cli, monkeypatch):
    Path("mine.py").write_text(FOULS)
    strategies = "random,follower,mine.py:endless,mine.py:fatal"
    flags = ["--games", 2, "--max-rounds", 5, "--workers", 1, "--timeout", 1, "--json"]
    usual = cli("simulate", "numfield", "--strategies", strategies, *flags).json["results"]
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    spawned = cli("simulate", "numfield", "--strategies", strategies, *flags).json["results"]
    assert spawned == usual
    assert sum(bool(row["disqualified"]) for row in spawned) == 2


def test_a_broken_pipe_means_that_the_worker_died():
    worker = workers._Worker(ONE_GAME, 0, 1)
    worker.process.join()
    worker.pipe = Mock(**{f"{call}.side_effect": BrokenPipeError for call in ("poll", "recv")})
    with pytest.raises(Refusal, match="died"):
        worker.outcome(timeout=1)


def test_workers_that_are_not_awaited_are_still_heard(monkeypatch):
    def within_the_limit(pipes, timeout):
        assert len(pipes) == 1
        return wait(pipes, timeout)

    monkeypatch.setattr(workers, "_MOST_AWAITED", 1)
    monkeypatch.setattr(workers, "wait", within_the_limit)
    assert isinstance(workers.play_all(ONE_GAME, 2, 60, lambda done: None), workers.PlayedGames)


def test_workers_end_when_their_command_is_killed():
    Path("mine.py").write_text(FOULS)
    flags = ["--strategies", "random,mine.py:endless", "--workers", "2", "--timeout", "600"]
    with subprocess.Popen([*DEALER, "simulate", "numfield", *flags], stderr=subprocess.PIPE) as ran:
        assert b"thinking" in ran.stderr.readline()
        ran.kill()
        ran.communicate(timeout=60)  # The pipe stays open as long as any worker lives.


# The desk and the bot


def test_the_desk_gives_its_files_their_types_whatever_the_registry_says(monkeypatch):
    kinds = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    mimetypes.init()
    for suffix in kinds:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("desk.js")[0] == "text/plain"
    host = Host()
    for file in (ROOT / "dealer/web/static").iterdir():
        with host.request(f"/static/{file.name}") as response:
            assert response.mimetype == kinds[file.suffix]


def test_the_bots_command_starts_and_posts(monkeypatch):
    async def deal_on_a_fake_discord():
        async with running(started=False) as rig:
            with subprocess.Popen([*DEALER, "discord", dealer.path]) as bot:
                try:
                    await until(lambda: rig.texts(CHANNEL))
                finally:
                    bot.kill()

    dealer = linked("numfield")
    monkeypatch.setenv("DEALER_DISCORD_TOKEN", TOKEN)
    asyncio.run(deal_on_a_fake_discord())
