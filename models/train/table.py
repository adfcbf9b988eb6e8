"""The tables that the builder writes: encoded joints and their links."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor


@dataclass(frozen=True)
class Layout:
    """The input encoding's sizes, and the links' names in the order of the network's output."""

    encoding: int
    letters: int
    modifier_letters: int
    features: int
    link_features: int
    head_features: int
    links: list[str]


@dataclass(frozen=True)
class Table:
    """One row a joint. Words are keys: lower case, with ae for ä and ss for ß."""

    layout: Layout
    letters: Tensor
    features: Tensor
    links: Tensor
    modifiers: list[str]
    heads: list[str]
    compounds: list[str]

    @staticmethod
    def read(folder: Path) -> "Table":
        layout = Layout(**json.loads((folder / "layout.json").read_text(encoding="utf-8")))
        rows = [line.split("\t") for line in (folder / "words.tsv").read_text(encoding="utf-8").splitlines()]
        modifiers, heads, compounds, links = map(list, zip(*rows, strict=True))
        letters = np.fromfile(folder / "letters.i32", dtype="<i4").reshape(len(rows), layout.letters)
        features = np.fromfile(folder / "features.f32", dtype="<f4").reshape(len(rows), layout.features)
        numbers = torch.tensor([int(link) for link in links])
        return Table(
            layout, torch.from_numpy(letters), torch.from_numpy(features), numbers, modifiers, heads, compounds
        )

    def __len__(self) -> int:
        return len(self.links)
