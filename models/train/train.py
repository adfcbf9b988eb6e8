"""Trains the shipped network on the builder's training set, and exports it."""

import argparse
import json
from pathlib import Path

from export import export
from fit import fit, predict
from network import LinkNetwork
from table import Table
from torch.nn.functional import nll_loss

TEST_TABLES = ["new-compounds", "new-modifiers"]


def measure(network: LinkNetwork, table: Table) -> dict[str, float]:
    probabilities = predict(network, table)
    return {
        "loss": nll_loss(probabilities.clamp(min=1e-9).log(), table.links).item(),
        "right": (probabilities.argmax(1) == table.links).float().mean().item(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work-dir", type=Path, default=Path("target/data"), help="the builder's tables")
    parser.add_argument("--output", type=Path, default=Path("models/links.onnx"))
    parser.add_argument("--epochs", type=int, default=4, help="0 gives a model that answers from counts alone")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    table = Table.read(arguments.work_dir / "train")
    tests = {name: Table.read(arguments.work_dir / name) for name in TEST_TABLES}

    def report(network: LinkNetwork, loss: float | None) -> None:
        print(json.dumps({"loss": loss} | {name: measure(network, test) for name, test in tests.items()}), flush=True)

    report(LinkNetwork(table.layout).eval(), None)
    export(fit(table, arguments.epochs, arguments.seed, report), table, arguments.output)


if __name__ == "__main__":
    main()
