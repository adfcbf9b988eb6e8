"""Trains the network for spaces on what `fuge-build spaces CORPUS prepare` wrote, and exports it."""

import argparse
import time
from pathlib import Path

import torch
from export import write_onnx
from spaces_network import SpaceNetwork
from spaces_set import Batch, SpaceSet
from torch import Tensor
from torch.nn.functional import logsigmoid

BATCH_ROWS = 512
RATE = 0.006
# The axis of each input that grows with the batch.
AXES = {"symbols": {1: "tokens"}, "features": {0: "tokens"}}
# How often a compound stands apart in the text itself, and so has the wrong answer: elsewhere, and in text on software.
NOISE = torch.tensor([0.003, 0.03])


def loss_of(log_odds: Tensor, batch: Batch) -> Tensor:
    """A space that is surely inside a compound costs little where the text had it, since texts have errors."""
    inside, outside = logsigmoid(log_odds), logsigmoid(-log_odds)
    left_open = torch.logaddexp(outside, inside + NOISE[batch.is_software].log())
    return -torch.where(batch.is_inside, inside, left_open).mean()


def fit(spaces: SpaceSet, rows: int, seed: int) -> SpaceNetwork:
    """Trains on so many rows in all, in as many epochs as that takes."""
    torch.manual_seed(seed)
    network = SpaceNetwork(spaces.layout)
    steps = rows // BATCH_ROWS
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.06, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, total_steps=steps, pct_start=0.05)
    order = torch.cat([torch.randperm(len(spaces)) for _ in range(1 + rows // len(spaces))])
    losses, started = [], time.process_time()
    for step, chosen in enumerate(order[: steps * BATCH_ROWS].split(BATCH_ROWS), 1):
        batch = spaces.batch(chosen)
        batch.hide_some_facts(spaces.layout)
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            log_odds = network(batch.symbols, batch.features, batch.pair)
        loss = loss_of(log_odds[:, 0].float(), batch)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            seconds = time.process_time() - started
            print(f"step {step} of {steps}: loss {sum(losses[-500:]) / 500:.4f}, {seconds:.0f} s", flush=True)
    return network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work-dir", type=Path, default=Path("target/data"), help="the builder's tables")
    parser.add_argument("--output", type=Path, default=Path("models/spaces.onnx"))
    parser.add_argument("--rows", type=int, default=8_000_000, help="how many rows to train on, over all epochs")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    spaces = SpaceSet.read(arguments.work_dir / "spaces")
    network = fit(spaces, arguments.rows, arguments.seed)
    row = spaces.batch(torch.arange(2))
    inputs = {"symbols": row.symbols, "features": row.features, "pair": row.pair}
    write_onnx(network, inputs, "log_odds", spaces.layout.stamp, arguments.output, AXES)


if __name__ == "__main__":
    main()
