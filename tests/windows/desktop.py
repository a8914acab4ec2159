"""The Windows that under_wine.sh sets up, as its user meets it: windows, keys and a terminal."""

import os
import pty
import re
import select
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

PATIENCE = 120
DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
Found = TypeVar("Found")


def eventually(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}, among {windows()}"
        time.sleep(0.2)
    return found


def run(*words: str | Path, given: bytes = b"", check: bool = True) -> bytes:
    return subprocess.run(
        words, input=given, stdout=subprocess.PIPE, timeout=PATIENCE, check=check
    ).stdout


def windows_name(path: Path) -> str:
    return "C:\\" + str(path.relative_to(DRIVE_C)).replace("/", "\\")


def start(*words: str | Path, **variables: str) -> None:
    """As Explorer does it: with no console and no standard streams."""
    nothing = subprocess.DEVNULL
    subprocess.run(
        ["wine", "start", *words], env=os.environ | variables, timeout=PATIENCE, check=True,
        stdin=nothing, stdout=nothing, stderr=nothing,
    )


def processes(program: str) -> list[int]:
    """Those of this Windows, and not of any other on the machine."""
    prefix = b"WINEPREFIX=" + os.environb[b"WINEPREFIX"] + b"\0"
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            first_word = (process / "cmdline").read_bytes().split(b"\0")[0]
            if program.encode() in first_word and prefix in (process / "environ").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found


def windows() -> dict[str, str]:
    """The title of each window that shows, by its id."""
    search = ["xdotool", "search", "--onlyvisible", "--name", "."]
    # A window that goes during the search ends it.
    while b"BadWindow" in (found := subprocess.run(search, capture_output=True)).stderr:
        time.sleep(0.2)
    ids = found.stdout.decode().split()
    return {id: run("xdotool", "getwindowname", id, check=False).decode().strip() for id in ids}


class Window:
    def __init__(self, title: str) -> None:
        def find() -> str | None:
            return next((id for id, name in windows().items() if re.match(title, name)), None)

        self.id = eventually(f"the window {title}", find)
        self.focus()

    def focus(self) -> None:
        run("xdotool", "windowfocus", "--sync", self.id)

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "50", *keys)

    def enter(self, text: str) -> None:
        run("xdotool", "type", "--delay", "50", text)
        self.press("Return")

    def copy_until(self, part: str) -> str:
        def copy() -> str | None:
            self.press("ctrl+c")
            xclip = ["xclip", "-out", "-selection", "clipboard"]
            text = subprocess.run(xclip, capture_output=True, timeout=PATIENCE).stdout.decode()
            return text if part in text else None

        return eventually(f"a copy of {part}", copy)

    def quit(self) -> None:
        self.focus()
        self.press("ctrl+q")
        eventually("its end", lambda: not windows() and not processes("madang.exe"))


class Terminal:
    """Wine makes a real console of a pseudo-terminal."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.shown = b""

    def expect(self, text: str) -> None:
        # The console draws with escape sequences, which may stand in for spaces.
        def has_shown() -> bool:
            while select.select([self.line], [], [], 0)[0]:
                self.shown += os.read(self.line, 4096)
            plain = re.sub(rb"\x1b\[[0-9;?]*[A-Za-z]|\s", b"", self.shown)
            return text.replace(" ", "").encode() in plain

        eventually(text, has_shown)

    def enter(self, text: str) -> None:
        os.write(self.line, text.encode() + b"\r")


@contextmanager
def in_terminal(*words: str | Path, status: int) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        ["setsid", "--ctty", "wine", *words], stdin=theirs, stdout=theirs, stderr=theirs
    ) as program:
        try:
            yield Terminal(ours)
            assert program.wait(PATIENCE) == status
        finally:
            program.kill()
    os.close(ours)
    os.close(theirs)
