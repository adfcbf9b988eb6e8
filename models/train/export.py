"""Writing a network as the ONNX file that fuge loads."""

import io
import warnings
import zlib
from pathlib import Path

import onnx
import torch
from network import LinkNetwork
from table import Table


def export(network: LinkNetwork, table: Table, path: Path) -> None:
    inputs = {"letters": table.letters[:1], "features": table.features[:1]}
    write_onnx(network, inputs, "probabilities", table.layout.encoding, path)


def write_onnx(
    network: torch.nn.Module,
    inputs: dict[str, torch.Tensor],
    output: str,
    encoding: int,
    path: Path,
    axes: dict[str, dict[int, str]] | None = None,
) -> None:
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=[output],
            dynamic_axes={name: (axes or {}).get(name, {0: "rows"}) for name in [*inputs, output]},
            opset_version=17,
            dynamo=False,  # The newer exporter unrolls the LSTM.
        )
    model = onnx.load_from_string(traced.getvalue())
    onnx.helper.set_model_props(model, {"license": "CC-BY-SA-4.0"})
    # By renaming, since a running fuge may have the old file mapped.
    new = path.with_suffix(".new")
    new.write_bytes(sealed(model.SerializeToString(), encoding))
    new.replace(path)


def sealed(content: bytes, encoding: int) -> bytes:
    """With a last entry of metadata: the encoding's version and a checksum. Protobuf merges what is appended."""
    seal = onnx.StringStringEntryProto(key="fuge-seal", value=f"{encoding:04x}{0:08x}")
    checked: bytes = content + onnx.ModelProto(metadata_props=[seal]).SerializeToString()[:-8]
    return checked + b"%08x" % zlib.crc32(checked)
