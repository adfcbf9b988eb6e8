"""The loss curves and the attention picture."""

from pathlib import Path

import torch
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from experiment.folds import Compound, Fold
from experiment.results import Model
from experiment.writer import EDGE, CompoundWriter, encode

DOTS_PER_INCH = 80


def draw_losses(models: list[Model], fold: Fold, path: Path) -> None:
    figure = Figure(figsize=(3.6 * len(models), 3.2), layout="constrained")
    for axes, model in zip(figure.subplots(1, len(models)), models, strict=True):
        for name, losses in model.result(fold).losses.items():
            axes.plot(range(1, len(losses) + 1), losses, label=name)
        axes.set(title=model.title, xlabel="epoch", ylabel="cross-entropy", yscale="log")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.legend()
    figure.savefig(path, dpi=DOTS_PER_INCH)


@torch.no_grad()
def draw_attention(writer: CompoundWriter, compounds: list[Compound], path: Path) -> None:
    """Where the network looks in the parts, for each letter that it writes."""
    figure = Figure(figsize=(3.6 * len(compounds), 3.8), layout="constrained")
    for axes, compound in zip(figure.subplots(1, len(compounds)), compounds, strict=True):
        parts = encode([compound.parts])
        [written] = writer.write(parts)
        axes.imshow(writer(parts, encode([written]))[1][0], cmap="Blues", vmin=0, vmax=1)
        axes.set_xticks(range(parts.shape[1]), compound.parts + EDGE)
        axes.set_yticks(range(len(written) + 1), written + EDGE)
        axes.set(title=written, xlabel="read", ylabel="written")
    figure.savefig(path, dpi=DOTS_PER_INCH)
