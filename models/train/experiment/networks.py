"""Running the thesis's network and the shipped architecture on a fold."""

from dataclasses import replace

from fit import fit, predict
from network import LinkNetwork
from table import Table

from experiment.folds import Fold
from experiment.results import Result, joined
from experiment.writer_training import Training, write_all

# No other schedule did better on a validation split of the training words.
EPOCHS = 4
SEED = 1


def training_of(fold: Fold, bidirectional: bool) -> Training:
    return Training(fold.train, bidirectional, fold.results / ("bidirectional.pt" if bidirectional else "one-way.pt"))


def thesis_network(fold: Fold, bidirectional: bool, goal: float) -> Result:
    """A higher goal goes on from where a lower one stopped, so the lower one has to run first."""
    training = training_of(fold, bidirectional)
    training.run(goal)
    losses = {
        "training": [epoch.training_loss for epoch in training.epochs],
        "validation": [epoch.validation_loss for epoch in training.epochs],
    }
    if training.best_right >= goal:
        reason = f"reached {goal:.0%}"
    else:
        reason = "stopped improving" if training.has_stopped_improving() else "was cut off"
    return Result(write_all(training.best, fold.test), losses, f"{reason} after {len(training.epochs)} epochs")


def without_head(table: Table) -> Table:
    letters, features = table.letters.clone(), table.features.clone()
    letters[:, table.layout.modifier_letters :] = 0
    features[:, -table.layout.head_features :] = 0
    return replace(table, letters=letters, features=features)


def shipped_architecture(fold: Fold, has_head: bool) -> Result:
    train, test = Table.read(fold.tables / "train"), Table.read(fold.tables / "test")
    if not has_head:
        train, test = without_head(train), without_head(test)
    losses: list[float] = []

    def record(_: LinkNetwork, loss: float) -> None:
        losses.append(loss)

    numbers = predict(fit(train, EPOCHS, SEED, record), test).argmax(1).tolist()
    links = {word: test.layout.links[number] for word, number in zip(test.compounds, numbers, strict=True)}
    return replace(joined(fold, [links[compound.word] for compound in fold.test]), losses={"training": losses})
