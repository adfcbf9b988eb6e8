"""Repeats Callow's experiment on the mined compounds, prints the tables and draws the pictures. It resumes."""

import argparse
import subprocess
from pathlib import Path

import torch
from experiment import baselines, pictures, report
from experiment.folds import BY_MODIFIER, FOLDS, RANDOM, Fold, read_folds
from experiment.networks import shipped_architecture, thesis_network, training_of
from experiment.results import Model, joined

THESIS_BEST = 0.89
IMAGES = Path(__file__).parent / "experiment" / "images"

BASELINES = [
    Model("no-link", "Always no link", lambda fold: joined(fold, baselines.no_link(fold)), "68%"),
    Model("bigrams", "Naive Bayes, bigrams", lambda fold: joined(fold, baselines.naive_bayes(fold, 2)), "80.8%"),
    Model("trigrams", "Naive Bayes, trigrams", lambda fold: joined(fold, baselines.naive_bayes(fold, 3)), "84.0%"),
]
FAMILY = Model("family", "Family, then endings", lambda fold: joined(fold, baselines.commonest_link(fold)))
ONE_WAY = Model("one-way", "One-way LSTM", lambda fold: thesis_network(fold, False, THESIS_BEST), "88.3%")
TWO_WAY = Model("bidirectional", "Bidirectional LSTM", lambda fold: thesis_network(fold, True, THESIS_BEST), "89.0%")
TRAINED_ON = Model("trained-on", "Bidirectional LSTM, trained on", lambda fold: thesis_network(fold, True, 1.0))
HEADLESS = Model("headless", "fuge without the head", lambda fold: shipped_architecture(fold, has_head=False))
FUGE = Model("fuge", "fuge", lambda fold: shipped_architecture(fold, has_head=True))

SLOW = [ONE_WAY, TWO_WAY, TRAINED_ON]
FAST = [*BASELINES, FAMILY, HEADLESS, FUGE]


def print_tables(random: list[Fold], by_modifier: list[Fold], slow_folds: list[Fold]) -> None:
    def link(answer: report.Answer) -> str:
        return f"`{answer.compound.link}`"

    def kind(answer: report.Answer) -> str:
        return answer.kind

    print(report.overview("Random folds", FAST, random))
    print(report.overview("Folds that share no modifier", FAST, by_modifier))
    print(report.breakdown("Right by link, random folds", [FAMILY, HEADLESS, FUGE], random, link, report.right))
    print(report.breakdown("Right by link, no shared modifier", [FAMILY, FUGE], by_modifier, link, report.right))
    print(report.breakdown("Errors by kind, random folds", [FAMILY, HEADLESS, FUGE], random, kind, report.errors))
    print(report.overview("The thesis's networks", [*SLOW, FUGE], slow_folds))
    print(report.breakdown("Right by link, on their folds", [*SLOW, FUGE], slow_folds, link, report.right))
    print(report.endings(SLOW, slow_folds))


def draw(fold: Fold, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures.draw_losses([ONE_WAY, TRAINED_ON, FUGE], fold, folder / "loss.png")
    examples = [next(compound for compound in fold.test if compound.link == link) for link in ["+s", "+en", "+"]]
    pictures.draw_attention(training_of(fold, bidirectional=True).best, examples, folder / "attention.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work-dir", type=Path, default=Path("target/data"), help="the builder's tables")
    parser.add_argument("--images", type=Path, default=IMAGES, help="the folder for the pictures")
    parser.add_argument(
        "--folds", type=int, choices=range(1, FOLDS + 1), default=2, help="how many folds the thesis's networks run"
    )
    arguments = parser.parse_args()

    folder = arguments.work_dir / "thesis"
    # The builder writes this file last.
    if not (folder / "compounds.tsv").exists():
        builder = ["cargo", "run", "--release", "-p", "fuge-build", "--"]
        subprocess.run([*builder, "--work-dir", arguments.work_dir, "thesis"], check=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random = read_folds(folder, RANDOM)
    print_tables(random, read_folds(folder, BY_MODIFIER), random[: arguments.folds])
    draw(random[0], arguments.images)


if __name__ == "__main__":
    main()
