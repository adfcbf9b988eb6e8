"""The language server beside typos-lsp: delays and memory."""

import random
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice

from harness import SENTENCE, Bench, duration, print_table
from lsp_client import Json, Server, position

PEER = "typos-lsp"
SIZES = (10_000, 100_000)
KEYSTROKES = 200
REQUESTS = 100
EDITS = (1_000, 10_000, 20_000, 30_000)
LARGE_WORDS = 5_000_000
BATCHES = (10_000, 100_000)


def start(bench: Bench) -> dict[str, Server]:
    servers = {name: Server([bench.fuge, "lsp"], bench.scratch, engine) for name, engine in bench.engines.items()}
    return servers | {PEER: Server([bench.typos_lsp], bench.scratch)}


def markdown(bench: Bench, words: int, skip: int = 0) -> str:
    paragraphs = bench.paragraphs(words, skip)
    headed = (f"## Abschnitt {n // 10}\n\n{text}" if n % 10 == 0 else text for n, text in enumerate(paragraphs))
    return "\n\n".join([SENTENCE, *headed]) + "\n"


def middle(text: str) -> int:
    return text.index("\n\n", len(text) // 2)


def time_requests(server: Server, uri: str, words: list[str]) -> Iterator[tuple[str, float]]:
    """Each round types most of another long noun, so that nothing is answered from an earlier one."""
    at, answered = middle(server.texts[uri]), set()
    for word in words:
        typed = f" {word[:-3]}"
        diagnostics, _ = server.replace(uri, at, at, typed)
        text, document = server.texts[uri], {"textDocument": {"uri": uri}}
        requests: dict[str, Json] = {
            "completion": {"position": position(text, at + len(typed))},
            "hover": {"position": position(text, text.index(word) + 1)},
            "codeAction": {"range": diagnostics[0]["range"], "context": {"diagnostics": diagnostics[:1]}},
        }
        for method, params in requests.items():
            result, seconds = server.request(f"textDocument/{method}", document | params)
            if result and (method != "completion" or result["items"]):
                answered.add(method)
            yield method, seconds
        server.replace(uri, at, at + len(typed), "")
    if len(answered) < len(requests):
        raise SystemExit(f"only these requests ever had a result: {sorted(answered)}")


def delays(bench: Bench) -> None:
    servers = start(bench)
    typed = " " + " ".join(bench.paragraphs(KEYSTROKES, skip=max(SIZES)))
    times: dict[tuple[str, int], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for size in SIZES:
        text, uri = markdown(bench, size), (bench.scratch / f"{size}.md").as_uri()
        for server in servers.values():
            server.open(uri, text)
        for at, key in enumerate(typed[:KEYSTROKES], middle(text)):
            for name, server in servers.items():
                times["keystroke", size][name].append(server.replace(uri, at, at, key)[1])
        nouns = list(dict.fromkeys(re.findall(r"\b[A-ZÄÖÜ][a-zäöüß]{13,}\b", servers[PEER].texts[uri])))[-REQUESTS:]
        for name in bench.engines:
            for method, seconds in time_requests(servers[name], uri, nouns):
                times[method, size][name].append(seconds)
    for server in servers.values():
        server.close()

    def rows() -> Iterator[list[str]]:
        for (work, size), samples in sorted(times.items(), key=lambda item: item[0][0] != "keystroke"):
            peer_samples = times["keystroke", size if work == "keystroke" else SIZES[0]][PEER]
            for label, percentile in (("median", 50), ("95th percentile", 95)):
                peer = statistics.quantiles(peer_samples, n=100)[percentile - 1]
                ours = [statistics.quantiles(samples[name], n=100)[percentile - 1] for name in bench.engines]
                cells = [f"{duration(seconds)} ({peer / seconds:.1f}×)" for seconds in ours]
                yield [
                    f"{work.replace('Action', ' action').capitalize()}, {size:,} words, {label}",
                    duration(peer),
                    *cells,
                ]

    print_table(
        "Server delay (×: how many times as fast as typos-lsp's keystroke)", ["Work", PEER, *bench.engines], rows()
    )


def batches(bench: Bench) -> None:
    """Many edits in one `didChange`, in random order and all on one line."""
    name, engine = next(iter(bench.engines.items()))
    server, sentence, times = Server([bench.fuge, "lsp"], bench.scratch, engine), "Das Haus ist grün. ", []
    for count in BATCHES:
        uri = (bench.scratch / f"{count}.txt").as_uri()
        server.open(uri, sentence * count)
        spans = [(n * len(sentence) + 4, n * len(sentence) + 8) for n in random.Random(0).sample(range(count), count)]
        times.append(statistics.median(server.replace_all(uri, spans, word) for word in ("Boot", "Dach", "Zelt")))
    server.close()
    header = [*(f"{count:,} edits" for count in BATCHES), "Growth"]
    print_table(f"One `didChange` ({name})", header, [[*map(duration, times), f"{times[1] / times[0]:.1f}×"]])


def with_a_large_document(bench: Bench, server: Server) -> list[float]:
    """The resident megabytes while it is open, and afterwards."""
    uri = (bench.scratch / "large.md").as_uri()
    server.open(uri, markdown(bench, LARGE_WORDS))
    while_open = server.resident_megabytes()
    server.close_document(uri)
    time.sleep(2)
    return [while_open, server.resident_megabytes()]


def memory(bench: Bench) -> None:
    documents = {(bench.scratch / f"{n}.md").as_uri(): markdown(bench, 10_000, n * 10_000) for n in range(20)}
    typed = " " + " ".join(bench.paragraphs(2_000, skip=200_000))
    labels = ["20 documents of 10,000 words", *(f"After {edits:,} edits" for edits in EDITS)]
    labels += [f"With one more, of {LARGE_WORDS:,} words", "Two seconds after closing that"]
    columns = []
    servers = start(bench)
    for name, server in servers.items():
        for uri, text in documents.items():
            server.open(uri, text)
        column = [server.resident_megabytes()]
        # These edits would take the peer minutes.
        keys = islice(cycle(typed), 0 if name == PEER else EDITS[-1])
        for number, key in enumerate(keys):
            uri = list(documents)[number // 500 % len(documents)]
            at = middle(documents[uri]) + number % 500
            server.replace(uri, at, at, key)
            if number + 1 in EDITS:
                column.append(server.resident_megabytes())
        if name != PEER:
            column += with_a_large_document(bench, server)
        server.close()
        columns.append([f"{megabytes:.0f} MB" for megabytes in column] + [""] * (len(labels) - len(column)))
    print_table("Server memory (resident)", ["When", *servers], zip(labels, *columns, strict=True))
