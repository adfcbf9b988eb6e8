"""Every format and command at a usual size and at ten times that."""

import json
import os
import random
import re
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice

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
        return project(f"folder-{factor}", {}, paragraphs(5_000 * factor))

    def one_line(sentences: str) -> Callable[[int], Command]:
        def check(factor: int) -> Command:
            file = bench.file(f"line-{factor}.txt", sentences * 20_000 * factor)
            return Command([bench.fuge, "check", file], engine)

        return check

    def made_up(count: int) -> list[str]:
        return [noun + other.lower() for noun, other in (chance.sample(nouns, 2) for _ in range(count))]

    def project(name: str, settings: dict[str, list[str]], files: list[str], *flags: str) -> Command:
        """The files come in the order given, the last with an error."""
        bench.file(f"{name}/fuge.toml", "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))
        for n, content in enumerate([*files, SENTENCE]):
            bench.file(f"{name}/{n // 100}/{n}.md", content)
        return Command([bench.fuge, "check", *flags, bench.scratch / name], engine)

    def paragraphs(count: int) -> list[str]:
        return list(islice(cycle(text.splitlines()), count))

    def prefer(factor: int) -> Command:
        return project(f"prefer-{factor}", {"prefer": made_up(1_000 * factor)}, paragraphs(500 * factor))

    def across_files(factor: int) -> Command:
        return project(f"across-{factor}", {}, paragraphs(1_000 * factor), "--across-files")

    def patterns(factor: int) -> Command:
        accept = [pattern for word in made_up(1_000 * factor) for pattern in (f"{word}*", f"*{word}", f"{word} *")]
        return project(f"patterns-{factor}", {"accept": accept}, [f"{SENTENCE}\n" * 5_000 * factor])

    def excluded_keys(factor: int) -> Command:
        strings = {f"page{n}.part{n}.title": SENTENCE for n in range(10_000 * factor)}
        bench.file(f"keys-{factor}/de.json", json.dumps(strings))
        return project(f"keys-{factor}", {"exclude-keys": [f"*.part{n}.*" for n in range(1_000 * factor)]}, [])

    def baseline(factor: int) -> Command:
        files = [f"{paragraph} {SENTENCE}\n\n" * 10 for paragraph in paragraphs(1_000 * factor)]
        file = str(bench.scratch / f"baseline-{factor}.txt")
        project(f"baseline-{factor}", {}, files, "--write-baseline", file).run()
        return Command([bench.fuge, "check", "--baseline", file, bench.scratch / f"baseline-{factor}"], engine)

    def settings_files(factor: int) -> Command:
        home = bench.file(f"home-{factor}/fuge/fuge.toml", f"accept = {json.dumps(made_up(10_000 * factor))}").parents[
            1
        ]
        for n in range(100 * factor):
            project(f"settings-{factor}/{n}", {"prefer": ["Schadensersatz"]}, [])
        environment = {**engine, "XDG_CONFIG_HOME": str(home)}
        return Command([bench.fuge, "check", bench.scratch / f"settings-{factor}"], environment)

    def fluent_call(factor: int) -> Command:
        arguments = ", ".join(f"a{n}: 1" for n in range(20_000 * factor))
        return Command(
            [bench.fuge, "check", bench.file(f"{factor}/de.ftl", f"a = {SENTENCE} {{ F({arguments}) }}")], engine
        )

    def interactive(factor: int) -> Command:
        """`script` gives it a terminal, and the first question is answered with `q`."""
        files = [f"{paragraph} {SENTENCE}" for paragraph in paragraphs(1_000 * factor)]
        line = shlex.join(map(str, project(f"interactive-{factor}", {}, files, "--interactive").arguments))
        return Command(["script", "--quiet", "--command", line, os.devnull], engine, bench.file("keys", "q"))

    def annotate(factor: int) -> Command:
        content = TEMPLATES["DOCX"].fill([f"{plain(it)} {SENTENCE}" for it in paragraphs(1_000 * factor)])
        files = bench.file(f"{factor}.docx", content), bench.scratch / f"{factor}.out.docx"
        return Command([bench.fuge, "annotate", *files], engine)

    work: dict[str, tuple[Callable[[int], Command], str]] = {
        "`join`, 2,000 pairs of random nouns": (lambda factor: lines_to("join", 2, 2_000 * factor), "Arbeitszimmer"),
        "`split`, 10,000 nouns": (lambda factor: lines_to("split", 1, 10_000 * factor), "Arbeit +s Zimmer"),
        f"`check --fix`, {WORDS:,} words, an error in each paragraph": (fix, " fixed"),
        "`check`, a folder of 5,000 small files": (folder, WRONG),
        "`check`, one line with 20,000 findings": (one_line(f"{SENTENCE} So soll es sein. "), WRONG),
        "The same, written apart": (one_line(f"Öffnen Sie dort die {APART} noch mal. "), APART),
        "`prefer` with 1,000 words, 500 files": (prefer, WRONG),
        "`--across-files`, 1,000 files": (across_files, WRONG),
        "`accept` with 3,000 patterns, 5,000 findings": (patterns, WRONG),
        "`exclude-keys` with 1,000 patterns, 10,000 keys": (excluded_keys, WRONG),
        "`--baseline` with 10,000 findings in 1,000 files": (baseline, " in the baseline"),
        "10,000 words of your own, 100 `fuge.toml`": (settings_files, WRONG),
        "A Fluent call with 20,000 arguments": (fluent_call, WRONG),
        "`--interactive` to its first question, 1,000 files": (interactive, "Word 1 of"),
        "`annotate`, 1,000 paragraphs with a finding": (annotate, "tracked changes"),
    }
    rows = (
        [label, *cells(*costs([make(factor) for factor in FACTORS], must_print))]
        for label, (make, must_print) in work.items()
    )
    print_table(f"Commands ({name})", ["Work at 1×", *HEADER], rows)
