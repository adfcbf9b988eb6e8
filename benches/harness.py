"""What all parts of the benchmark share: the input, running commands in turn, and printing tables."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

WRONG = "Arbeitzimmer"
SENTENCE = f"Das {WRONG} ist hell und ruhig."

# A result, and the seconds that it took.
Run = tuple[subprocess.CompletedProcess[bytes], float]


@dataclass
class Bench:
    fuge: str
    typos_lsp: str
    text: Path
    scratch: Path
    # The environment that selects each engine, by the engine's name.
    engines: dict[str, dict[str, str]]

    def paragraphs(self, words: int, skip: int = 0) -> list[str]:
        """Whole lines of the text that hold about so many words. A text that is too short starts again."""
        lines = [line for line in self.text.read_text(encoding="utf-8").splitlines() if line.strip()]
        taken, passed = [], 0
        for line in cycle(lines):
            if passed >= skip + words:
                break
            if passed >= skip:
                taken.append(line)
            passed += len(line.split())
        return taken

    def file(self, name: str, content: str | bytes) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


@dataclass
class Command:
    arguments: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=lambda: {**os.environ, "LC_ALL": "C.UTF-8"})
    stdin: Path = Path(os.devnull)
    # A spell checker that lacks its dictionary exits with 1.
    statuses: tuple[int, ...] = (0, 1)
    # Runs before each run, untimed.
    prepare: Callable[[], object] = lambda: None

    def run(self, wrapper: Sequence[str] = ()) -> Run:
        self.prepare()
        with self.stdin.open("rb") as stdin:
            started = time.perf_counter()
            done = subprocess.run([*wrapper, *self.arguments], env=self.environment, stdin=stdin, capture_output=True)
            seconds = time.perf_counter() - started
        if done.returncode not in self.statuses:
            raise SystemExit(f"{self.arguments} exited with {done.returncode}: {done.stderr.decode()[-500:]}")
        return done, seconds


def in_turn(commands: Sequence[Command], rounds: int, wrapper: Sequence[str] = ()) -> list[Run]:
    """Each command's first result and median time. A round runs them all, so that a busy moment hits all alike."""
    by_round = [[command.run(wrapper) for command in commands] for _ in range(rounds)]
    return [(runs[0][0], statistics.median(seconds for _, seconds in runs)) for runs in zip(*by_round, strict=True)]


def medians(commands: Mapping[str, Command], rounds: int) -> dict[str, float]:
    runs = in_turn(list(commands.values()), rounds)
    return {name: seconds for name, (_, seconds) in zip(commands, runs, strict=True)}


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 1 if seconds >= 0.001 else 2}f} ms"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()
