"""Trains the shipped network on the builder's training set, and exports it."""

import argparse
import json
from collections import Counter
from pathlib import Path

import torch
from export import export
from fit import fit, predict
from network import LinkNetwork
from table import Table
from torch.nn.functional import nll_loss

TEST_TABLES = ["new-compounds", "new-modifiers"]
# Counts answer nearly all joints that have a family, so an epoch takes only some of them.
FAMILY_SHARE = 0.6


def measure(network: LinkNetwork, table: Table) -> dict[str, float]:
    probabilities = predict(network, table)
    is_right = (probabilities.argmax(1) == table.links).float()
    sizes = Counter(table.modifiers)
    votes = torch.tensor([1 / sizes[modifier] for modifier in table.modifiers])
    return {
        "loss": nll_loss(probabilities.clamp(min=1e-9).log(), table.links).item(),
        "right": is_right.mean().item(),
        "right_by_modifier": (is_right @ votes).item() / len(sizes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work-dir", type=Path, default=Path("target/data"), help="the builder's tables")
    parser.add_argument("--output", type=Path, default=Path("models/links.onnx"))
    parser.add_argument("--epochs", type=int, default=3, help="0 gives a model that answers from counts alone")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    table = Table.read(arguments.work_dir / "train")
    tests = {name: Table.read(arguments.work_dir / name) for name in TEST_TABLES}

    def report(network: LinkNetwork, loss: float | None) -> None:
        print(json.dumps({"loss": loss} | {name: measure(network, test) for name, test in tests.items()}), flush=True)

    report(LinkNetwork(table.layout).eval(), None)
    export(fit(table, arguments.epochs, arguments.seed, report, FAMILY_SHARE), table, arguments.output)


if __name__ == "__main__":
    main()
