"""A tiny network for spaces learns from a made-up set, and its export gives the same answers."""

import onnxruntime
import torch
from export import write_onnx
from spaces import AXES, BATCH_ROWS, fit
from spaces_set import Layout, SpaceSet

LAYOUT = Layout(stamp=1, before=3, tokens=6, symbols=8, token_symbols=3, token_features=8, pair_features=6)


def made_up_set():
    """A space is inside a compound where the word after it is of the first kind."""
    torch.manual_seed(0)
    windows = torch.randint(LAYOUT.symbols, (BATCH_ROWS, LAYOUT.tokens))
    is_inside = windows[:, LAYOUT.before] < LAYOUT.symbols // 2
    return SpaceSet(
        LAYOUT,
        symbols=torch.arange(LAYOUT.symbols).repeat(LAYOUT.token_symbols, 1).T.int(),
        features=torch.zeros(LAYOUT.symbols, LAYOUT.token_features, dtype=torch.uint8),
        windows=windows,
        pairs=torch.zeros(BATCH_ROWS, LAYOUT.pair_features, dtype=torch.uint8),
        answers=torch.stack([is_inside, torch.zeros_like(is_inside)], 1).to(torch.uint8),
    )


def inputs_of(batch):
    return {"symbols": batch.symbols, "features": batch.features, "pair": batch.pair}


def test_the_network_learns_and_its_export_takes_any_number_of_rows(tmp_path):
    spaces = made_up_set()
    network = fit(spaces, rows=100 * BATCH_ROWS, seed=1)
    batch = spaces.batch(torch.arange(50))
    with torch.no_grad():
        expected = network(**inputs_of(batch))
    assert torch.equal(expected[:, 0] > 0, batch.is_inside)

    path = tmp_path / "spaces.onnx"
    write_onnx(network, inputs_of(spaces.batch(torch.arange(2))), "log_odds", LAYOUT.stamp, path, AXES)
    feed = {name: values.numpy() for name, values in inputs_of(batch).items()}
    [actual] = onnxruntime.InferenceSession(path).run(None, feed)
    assert torch.allclose(torch.from_numpy(actual), expected, atol=1e-3)
