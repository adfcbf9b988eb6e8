"""`fuge serve`: the time to an answer, from an empty request to a book."""

import statistics
import subprocess
import time
from collections.abc import Mapping
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from harness import SENTENCE, WRONG, Bench, duration, print_table

PARAGRAPHS = 500
PARAGRAPH_WORDS = 60
LONG_WORDS = (10_000, 100_000)
LONG_ROUNDS = 5


def time_check(address: str, text: str) -> float:
    """On a new connection, as LibreOffice and language_tool_python ask."""
    body = urlencode({"language": "de-DE", "text": text}).encode()
    connection = HTTPConnection(urlsplit(address).netloc)
    started = time.perf_counter()
    connection.request("POST", "/v2/check", body, {"Content-Type": "application/x-www-form-urlencoded"})
    response = connection.getresponse()
    answer = response.read().decode()
    seconds = time.perf_counter() - started
    connection.close()
    if response.status != 200 or (WRONG in text) != (WRONG in answer):
        raise SystemExit(f"a wrong answer: {answer[:500]}")
    return seconds


def medians(bench: Bench, engine: Mapping[str, str]) -> list[float]:
    """Of empty requests and paragraphs in turn, and of the long texts. No text is sent twice."""
    words = iter(" ".join(bench.paragraphs(PARAGRAPHS * PARAGRAPH_WORDS + sum(LONG_WORDS) * LONG_ROUNDS)).split())

    def text(length: int) -> str:
        return " ".join([SENTENCE, *(next(words) for _ in range(length))]) if length else ""

    with subprocess.Popen([bench.fuge, "serve", "--port", "0"], env=engine, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().decode().split()[-1]
            short = [[time_check(address, text(length)) for length in (0, PARAGRAPH_WORDS)] for _ in range(PARAGRAPHS)]
            long = [[time_check(address, text(length)) for length in LONG_WORDS] for _ in range(LONG_ROUNDS)]
        finally:
            server.terminate()
    return [statistics.median(times) for rounds in (short, long) for times in zip(*rounds, strict=True)]


def requests(bench: Bench) -> None:
    columns = [medians(bench, engine) for engine in bench.engines.values()]
    cells = [[f"{duration(seconds)} ({seconds / column[0]:.1f})" for seconds in column] for column in columns]
    labels = ["Empty", *(f"{length:,} words" for length in (PARAGRAPH_WORDS, *LONG_WORDS))]
    title = "`fuge serve` (in brackets: an empty request = 1)"
    print_table(title, ["Text", *bench.engines], zip(labels, *cells, strict=True))
