"""Every format and command at a usual size and at ten times that."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from harness import SENTENCE, WRONG, Bench, Command, duration, in_turn, print_table
from samples import TEMPLATES, plain

FACTORS = (1, 10)
ROUNDS = 5
WORDS = 100_000
APART = "Benutzer Einstellungen"
HEADER = ["Time, 1×", "Time, 10×", "Growth", "Memory, 1×", "Memory, 10×"]


@dataclass
class Cost:
    seconds: float
    megabytes: float


def costs(commands: list[Command], must_print: str) -> list[Cost]:
    """GNU time gives the peak memory: a child of this process would be charged with its parent's."""
    found = []
    for command, (done, seconds) in zip(commands, in_turn(commands, ROUNDS, ["time", "--format=%M"]), strict=True):
        if must_print not in (done.stdout + done.stderr).decode():
            raise SystemExit(f"{command.arguments} did not print {must_print}: {done.stderr.decode()}")
        found.append(Cost(seconds, int(done.stderr.split()[-1]) / 1024))
    return found


def cells(small: Cost, large: Cost) -> list[str]:
    times = [duration(small.seconds), duration(large.seconds), f"{large.seconds / small.seconds:.1f}×"]
    return [*times, f"{small.megabytes:.0f} MB", f"{large.megabytes:.0f} MB"]


def formats(bench: Bench) -> None:
    name, engine = next(iter(bench.engines.items()))
    # The error at the end shows that the whole file was read.
    texts = [[*map(plain, bench.paragraphs(WORDS * factor)), SENTENCE] for factor in FACTORS]

    files = [
        bench.file(f"{number}-{size}/{template.file}", template.fill(paragraphs))
        for number, template in enumerate(TEMPLATES.values())
        for size, paragraphs in enumerate(texts)
    ]
    found = costs([Command([bench.fuge, "check", file], engine) for file in files], WRONG)

    def rows() -> Iterator[list[str]]:
        per_byte: list[float] = []
        for (format_name, template), small, large in zip(TEMPLATES.items(), found[::2], found[1::2], strict=True):
            per_byte.append(large.seconds / len(template.text(texts[-1])))
            yield [format_name, *cells(small, large), f"{per_byte[-1] / per_byte[0]:.1f}"]

    title = f"Formats ({WORDS:,} words and ten times that; {name})"
    print_table(title, ["Format", *HEADER, "Time per byte, plain text = 1"], rows())


def commands(bench: Bench) -> None:
    name, engine = next(iter(bench.engines.items()))
    text = "\n".join(bench.paragraphs(WORDS * max(FACTORS)))
    capitalized = set(re.findall(r"\b(?:der|die|das) ([A-ZÄÖÜ][a-zäöüß]{3,})\b", text))
    # `join` refuses the small words of a sentence, such as the `Weil` of a title.
    nouns = sorted(capitalized - {word.capitalize() for word in re.findall(r"\b[a-zäöüß]+\b", text)})
    chance = random.Random(0)

    def lines_to(command: str, parts: int, lines: int) -> Command:
        words = "".join(" ".join(chance.sample(nouns, parts)) + "\n" for _ in range(lines))
        stdin = bench.file(f"{lines}-lines.txt", ("Arbeit Zimmer\n" if parts > 1 else "Arbeitszimmer\n") + words)
        return Command([bench.fuge, command], engine, stdin)

    def fix(factor: int) -> Command:
        content = "".join(f"{paragraph} {SENTENCE}\n\n" for paragraph in bench.paragraphs(WORDS * factor))
        arguments = [bench.fuge, "check", "--fix", str(bench.scratch / "fix.txt")]
        return Command(arguments, engine, prepare=lambda: bench.file("fix.txt", content))

    def folder(factor: int) -> Command:
        paragraphs = text.splitlines()
        for n in range(5_000 * factor):
            bench.file(f"folder-{factor}/{n // 100}/{n}.md", paragraphs[n % len(paragraphs)] if n else SENTENCE)
        return Command([bench.fuge, "check", bench.scratch / f"folder-{factor}"], engine)

    def one_line(sentences: str) -> Callable[[int], Command]:
        def check(factor: int) -> Command:
            file = bench.file(f"line-{factor}.txt", sentences * 20_000 * factor)
            return Command([bench.fuge, "check", file], engine)

        return check

    work: dict[str, tuple[Callable[[int], Command], str]] = {
        "`join`, 2,000 pairs of random nouns": (lambda factor: lines_to("join", 2, 2_000 * factor), "Arbeitszimmer"),
        "`split`, 10,000 nouns": (lambda factor: lines_to("split", 1, 10_000 * factor), "Arbeit +s Zimmer"),
        f"`check --fix`, {WORDS:,} words, an error in each paragraph": (fix, " fixed"),
        "`check`, a folder of 5,000 small files": (folder, WRONG),
        "`check`, one line with 20,000 findings": (one_line(f"{SENTENCE} So soll es sein. "), WRONG),
        "The same, written apart": (one_line(f"Öffnen Sie dort die {APART} noch mal. "), APART),
    }
    rows = (
        [label, *cells(*costs([make(factor) for factor in FACTORS], must_print))]
        for label, (make, must_print) in work.items()
    )
    print_table(f"Commands ({name})", ["Work at 1×", *HEADER], rows)
