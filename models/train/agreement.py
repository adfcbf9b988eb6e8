"""Trains a tiny model, and checks that PyTorch and both of fuge's engines give the same answers on its export."""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from export import export
from fit import fit, predict
from table import Table

TRAINING_ROWS = 20_000
# More than one of the engines' batches, and a part of another.
TEST_ROWS = 200
TOLERANCE = 1e-4


def some_rows(table: Table, rows: slice) -> Table:
    return replace(table, letters=table.letters[rows], features=table.features[rows], links=table.links[rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work-dir", type=Path, default=Path("target/data"), help="the builder's tables")
    parser.add_argument("--onnxruntime", type=Path, required=True, help="the library")
    arguments = parser.parse_args()

    train = Table.read(arguments.work_dir / "train")
    test_folder = arguments.work_dir / "new-modifiers"
    test = some_rows(Table.read(test_folder), slice(TEST_ROWS))
    sample = some_rows(train, slice(None, None, len(train) // TRAINING_ROWS))
    network = fit(sample, epochs=2, seed=1, after_epoch=lambda _, loss: print(f"loss {loss:.3f}"))
    expected = predict(network, test).numpy()
    # An untrained network hands its prior on, and on that the engines would agree whatever their LSTMs did.
    if abs(predict(network, replace(test, letters=test.letters.flip(1))).numpy() - expected).max() < 100 * TOLERANCE:
        sys.exit("the trained network pays no heed to the letters")

    with tempfile.TemporaryDirectory() as folder:
        export(network, train, Path(folder) / "links.onnx")
        example = ["cargo", "run", "--quiet", "--features", "builder", "--example", "predict", "--"]
        command = [*example, folder, str(test_folder), str(TEST_ROWS)]
        for wanted, library in [("built-in", []), ("onnxruntime", [str(arguments.onnxruntime.resolve())])]:
            engine, *rows = subprocess.check_output(command + library, text=True).splitlines()
            if not engine.startswith(wanted):
                sys.exit(f"asked for {wanted}, but the engine is {engine}")
            answers = np.loadtxt(rows)
            np.testing.assert_allclose(answers, expected, rtol=0, atol=TOLERANCE, err_msg=engine)
            print(f"{engine}: {len(rows)} rows, at most {abs(answers - expected).max():.1e} from PyTorch")


if __name__ == "__main__":
    main()
