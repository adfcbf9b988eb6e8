"""The experiment's tables, as Markdown."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from experiment.folds import RANDOM, Compound, Fold
from experiment.results import Model


@dataclass(frozen=True)
class Answer:
    compound: Compound
    # What the fold's training words say about this compound's link.
    kind: str
    is_right: bool


def answers(model: Model, folds: list[Fold]) -> Iterator[Answer]:
    for fold in folds:
        families = defaultdict(set)
        for compound in fold.train:
            families[compound.modifier].add(compound.link)
        for compound, written in zip(fold.test, model.result(fold).written, strict=True):
            yield Answer(compound, kind_of(compound.link, families[compound.modifier]), written == compound.word)


def kind_of(link: str, family: set[str]) -> str:
    if not family:
        return "The modifier has no family"
    if link not in family:
        return "None of the family has the link"
    return "All of the family has the link" if len(family) == 1 else "Part of the family has the link"


def markdown(title: str, header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] + ["--:"] * (len(header) - 1), *rows]
    return f"## {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def errors(given: list[Answer]) -> str:
    return f"{sum(not answer.is_right for answer in given):,}"


def right(given: list[Answer]) -> str:
    return f"{sum(answer.is_right for answer in given) / len(given):.1%}"


def overview(title: str, models: list[Model], folds: list[Fold]) -> str:
    rows = []
    for model in models:
        given = list(answers(model, folds))
        # The thesis had random folds only.
        reported = model.reported if folds[0].split == RANDOM else ""
        rows.append([model.title, reported, errors(given), right(given)])
    title += f": {len(folds)} folds, {sum(len(fold.test) for fold in folds):,} words"
    return markdown(title, ["Model", "The thesis, on TIGER", "Errors", "Right"], rows)


def breakdown(
    title: str,
    models: list[Model],
    folds: list[Fold],
    group_of: Callable[[Answer], str],
    figure: Callable[[list[Answer]], str],
) -> str:
    """A row for each group of test words, the largest first, and a column for each model."""
    groups: defaultdict[str, defaultdict[Model, list[Answer]]] = defaultdict(lambda: defaultdict(list))
    for model in models:
        for answer in answers(model, folds):
            groups[group_of(answer)][model].append(answer)
    sizes = {name: len(group[models[0]]) for name, group in groups.items()}
    rows = [
        [name, f"{sizes[name]:,}", *(figure(groups[name][model]) for model in models)]
        for name in sorted(sizes, key=sizes.__getitem__, reverse=True)
    ]
    return markdown(title, ["", "Words", *(model.title for model in models)], rows)


def endings(models: list[Model], folds: list[Fold]) -> str:
    rows = [[model.title, *(model.result(fold).ending for fold in folds)] for model in models]
    return markdown("How the training ended", ["Model", *(f"Fold {fold.number}" for fold in folds)], rows)
