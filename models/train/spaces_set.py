"""The training set for spaces, as the builder writes it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor

# As in src/model/spaces/input.rs.
SCALE = 128
# Of a token's features, the length comes first; these last ones are counted in the corpus.
CORPUS_FEATURES = 6
# The pair's features: counted in the corpus, then of the closed form.
PAIR_GROUPS = [(slice(0, 2), 0.35), (slice(2, 5), 0.25)]


@dataclass(frozen=True)
class Layout:
    stamp: int
    before: int
    tokens: int
    symbols: int
    token_symbols: int
    token_features: int
    pair_features: int


@dataclass(frozen=True)
class Batch:
    symbols: Tensor
    features: Tensor
    pair: Tensor
    is_inside: Tensor
    is_software: Tensor

    def hide_some_facts(self, layout: Layout) -> None:
        """Users' text has many words that the corpus lacks, so the network must not lean on knowing them."""
        rows = len(self.pair)
        chance = torch.rand(layout.tokens, rows)
        # Articles and marks are never new, and they stand farther from the space.
        is_near = ((torch.arange(layout.tokens) - layout.before + 0.5).abs() < 1).unsqueeze(1)
        self.symbols[0] *= (chance > torch.where(is_near, 0.35, 0.05)).flatten()
        self.features[:, -CORPUS_FEATURES:] *= (chance > torch.where(is_near, 0.1, 0.0)).view(-1, 1)
        for columns, share in PAIR_GROUPS:
            self.pair[:, columns] *= torch.rand(rows, 1) > share


@dataclass(frozen=True)
class SpaceSet:
    layout: Layout
    # Of each distinct token.
    symbols: Tensor
    features: Tensor
    # Of each row.
    windows: Tensor
    pairs: Tensor
    answers: Tensor

    @classmethod
    def read(cls, folder: Path) -> Self:
        layout = Layout(**json.loads((folder / "layout.json").read_text()))

        def table(name: str, kind: str, columns: int) -> Tensor:
            return torch.from_numpy(np.fromfile(folder / name, kind).reshape(-1, columns))

        return cls(
            layout,
            table("symbols.i16", "<i2", layout.token_symbols).int(),
            table("features.u8", "u1", layout.token_features),
            table("windows.i32", "<i4", layout.tokens),
            table("pairs.u8", "u1", layout.pair_features),
            table("answers.u8", "u1", 2),
        )

    def __len__(self) -> int:
        return len(self.windows)

    def batch(self, rows: Tensor) -> Batch:
        tokens = self.windows[rows].T.flatten()
        symbols, features = self.symbols.index_select(0, tokens).T.contiguous(), self.features.index_select(0, tokens)
        is_inside, is_software = self.answers[rows].T
        return Batch(symbols, features / SCALE, self.pairs[rows] / SCALE, is_inside.bool(), is_software.long())
