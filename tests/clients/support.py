"""What the tests with real clients share."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
FUGE = Path(os.environ.get("FUGE_BINARY") or ROOT / "target/release/fuge").resolve()
PATIENCE_SECONDS = 60


def environment(home: Path) -> dict[str, str]:
    """A new user's, with fuge on the PATH and no proxy."""
    return {"HOME": str(home), "PATH": f"{FUGE.parent}{os.pathsep}{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}


def lines_in_docs(page: str, language: str) -> str:
    """The page's one code block in this language."""
    [block] = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)
    return str(block)


def wait_for(read: Callable[[], str], wanted: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while wanted not in (last := read()):
        assert time.monotonic() < deadline, f"{wanted!r} never came, but:\n{last}"
        time.sleep(0.1)


@contextmanager
def serving(home: Path) -> Iterator[str]:
    """The address of a `fuge serve` of the test's own."""
    with subprocess.Popen([FUGE, "serve", "--port", "0"], env=environment(home), stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().decode().split()[-1]
            assert address.startswith("http://127.0.0.1:"), address
            yield address
        finally:
            server.terminate()
