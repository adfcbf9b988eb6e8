"""The drawn compounds and their folds."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

RANDOM = "random"
BY_MODIFIER = "by-modifier"
FOLDS = 10


@dataclass(frozen=True)
class Compound:
    """All three words are keys: a to z only."""

    modifier: str
    head: str
    word: str
    link: str

    @property
    def parts(self) -> str:
        """What the thesis's models read."""
        return f"{self.modifier} {self.head}"


@dataclass(frozen=True)
class Fold:
    split: str
    number: int
    train: list[Compound]
    test: list[Compound]
    # Holds the builder's `train` and `test` tables.
    tables: Path
    # Holds checkpoints and answers.
    results: Path


def read_folds(folder: Path, split: str) -> list[Fold]:
    drawn = (folder / "compounds.tsv").read_bytes()
    rows = [
        (Compound(row["modifier"], row["head"], row["compound"], row["link"]), int(row[split]))
        for row in csv.DictReader(drawn.decode().splitlines(), delimiter="\t")
    ]
    # Named after the draw, since a network that was trained on another one has seen this one's test words.
    results = folder / f"results-{zlib.crc32(drawn):08x}" / split

    def fold(number: int) -> Fold:
        train = [compound for compound, own in rows if own != number]
        test = [compound for compound, own in rows if own == number]
        return Fold(split, number, train, test, folder / split / str(number), results / str(number))

    return [fold(number) for number in range(FOLDS)]


def is_for_validation(word: str) -> bool:
    """Sets a twentieth of a fold's training words aside, the same in every run."""
    return zlib.crc32(word.encode()) % 20 == 0
