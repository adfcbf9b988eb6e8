#!/usr/bin/env python3
"""Runs fuge and its peers in turn, and prints the results as Markdown tables. docs/performance.md has the method."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import scaling
import serve
import server
from harness import SENTENCE, Bench, Command, duration, medians, print_table

ASPELL = ["aspell", "--lang=de_DE", "--encoding=utf-8", "list"]
HUNSPELL = ["hunspell", "-i", "utf-8", "-d", "de_DE_frami", "-l"]


def checks(bench: Bench, file: Path) -> dict[str, Command]:
    return {name: Command([bench.fuge, "check", file], engine) for name, engine in bench.engines.items()}


def peer(arguments: list[str], file: Path) -> Command:
    return Command(arguments, stdin=file, statuses=(0,))


def speedup(ratio: float) -> str:
    return f"{ratio:.{1 if ratio >= 1 else 2}f}×"


def print_speedups(bench: Bench, title: str, times: dict[str, float]) -> None:
    rows = [["Time of fuge", "", *(duration(times[engine]) for engine in bench.engines)]]
    for other in (name for name in times if name not in bench.engines):
        rows.append([other, duration(times[other]), *(speedup(times[other] / times[name]) for name in bench.engines)])
    print_table(f"{title} (×: how many times as fast fuge is)", ["Peer", "Its time", *bench.engines], rows)


def prose(bench: Bench) -> None:
    file = bench.file("prose.txt", bench.text.read_bytes())
    peers = {"`aspell list`": peer(ASPELL, file), "`wc -w`": peer(["wc", "-w"], file)}
    times = medians(checks(bench, file) | peers, rounds=7)
    times |= medians({"`hunspell -l` (one run)": peer(HUNSPELL, file)}, rounds=1)
    print_speedups(bench, f"{len(file.read_bytes().split()):,} words of prose", times)


def cold(bench: Bench) -> None:
    # No word list has the second sentence's compound, so the network is loaded for it.
    for title, sentence in (
        ("One sentence with an error", SENTENCE),
        ("One sentence with an error in a coined word", "Die Kalorimetrieadsorptionkammer ist leer."),
    ):
        file = bench.file("sentence.txt", sentence + "\n")
        peers = {"`hunspell -l`": peer(HUNSPELL, file), "`aspell list`": peer(ASPELL, file)}
        print_speedups(bench, f"{title}, cold start", medians(checks(bench, file) | peers, rounds=15))


PARTS: dict[str, Callable[[Bench], None]] = {
    "prose": prose,
    "cold": cold,
    "server": server.delays,
    "memory": server.memory,
    "batches": server.batches,
    "serve": serve.requests,
    "formats": scaling.formats,
    "commands": scaling.commands,
}


def installed_onnxruntime() -> Path | None:
    """The library of this Python's onnxruntime package, found without importing it."""
    spec = importlib.util.find_spec("onnxruntime")
    return next(Path(spec.origin).parent.glob("capi/libonnxruntime.*"), None) if spec and spec.origin else None


def engines(fuge: str, library: Path, home: Path) -> dict[str, dict[str, str]]:
    """By the name that `fuge info` gives, which also shows that each is really in use."""
    found = {}
    for path in ("", str(library.resolve())):
        environment = {**os.environ, "ORT_DYLIB_PATH": path, "XDG_CONFIG_HOME": str(home)}
        info = subprocess.check_output([fuge, "info"], env=environment, text=True)
        found[info.partition("engine: ")[2].splitlines()[0]] = environment
    if len(found) < 2:
        raise SystemExit(f"fuge does not load {library}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="German prose in UTF-8, a paragraph a line, about a million words")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run (default: all)")
    parser.add_argument("--fuge", default=str(Path(__file__).parents[1] / "target/release/fuge"))
    parser.add_argument("--typos-lsp", default="typos-lsp")
    parser.add_argument("--onnxruntime", type=Path, default=installed_onnxruntime(), metavar="LIBRARY")
    arguments = parser.parse_args()

    if not arguments.onnxruntime:
        parser.error("run `pip install onnxruntime`, or pass its library with --onnxruntime")
    peers = {"prose": ["aspell", "hunspell"], "server": [arguments.typos_lsp], "formats": ["time"]}
    peers |= {"cold": peers["prose"], "memory": peers["server"], "commands": peers["formats"]}
    needed = {arguments.fuge, *(name for part in arguments.only for name in peers.get(part, []))}
    if missing := sorted(program for program in needed if not shutil.which(program)):
        parser.error(f"not found: {', '.join(missing)}; docs/performance.md says how to install them")

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        by_name = engines(arguments.fuge, arguments.onnxruntime, scratch)
        for part in arguments.only:
            PARTS[part](Bench(arguments.fuge, arguments.typos_lsp, arguments.text, scratch, by_name))


if __name__ == "__main__":
    main()
