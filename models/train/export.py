"""Writing a network as the ONNX file that fuge loads."""

import io
import warnings
from pathlib import Path

import onnx
import torch
from network import LinkNetwork
from table import Table


def export(network: LinkNetwork, table: Table, path: Path) -> None:
    names = ["letters", "features", "probabilities"]
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            (table.letters[:1], table.features[:1]),
            traced,  # type: ignore[arg-type]
            input_names=names[:2],
            output_names=names[2:],
            dynamic_axes={name: {0: "rows"} for name in names},
            opset_version=17,
            dynamo=False,  # The newer exporter unrolls the LSTM.
        )
    model = onnx.load_from_string(traced.getvalue())
    onnx.helper.set_model_props(model, {"fuge-encoding": str(table.layout.encoding), "license": "CC-BY-SA-4.0"})
    # By renaming, since a running fuge may have the old file mapped.
    new = path.with_suffix(".new")
    new.write_bytes(model.SerializeToString())
    new.replace(path)
