"""Training the thesis's network, with a checkpoint after each epoch."""

import copy
import sys
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from experiment.folds import Compound, is_for_validation
from experiment.writer import ALPHABET, PADDING, CompoundWriter, encode

BATCH = 256
RATE = 0.001
# Batches of one length each would pull the network to and fro.
LENGTH_SPREAD = 8
MOST_EPOCHS = 100
# Training has stopped improving after this many epochs without a new best on the validation words.
PATIENCE = 20
# Faster where the processor has it, and far slower where not.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Epoch(NamedTuple):
    training_loss: float
    validation_loss: float
    # The share of the validation words that the network writes without a fault.
    right: float


def batches(compounds: list[Compound]) -> list[list[Compound]]:
    """Words of like length go together, so that little time goes into padding."""
    lengths = torch.tensor([len(compound.parts) for compound in compounds])
    order = (lengths + LENGTH_SPREAD * torch.rand(len(compounds))).argsort()
    return [[compounds[index] for index in batch.tolist()] for batch in order.split(BATCH)]


def loss_of(writer: CompoundWriter, batch: list[Compound]) -> Tensor:
    words = encode([compound.word for compound in batch])
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        logits, _ = writer(encode([compound.parts for compound in batch]), words)
    return cross_entropy(logits.float().flatten(0, 1), words.flatten(), ignore_index=ALPHABET.index(PADDING))


def write_all(writer: CompoundWriter, compounds: list[Compound]) -> list[str]:
    written: dict[Compound, str] = {}
    for batch in batches(compounds):
        written.update(zip(batch, writer.write(encode([compound.parts for compound in batch])), strict=True))
    return [written[compound] for compound in compounds]


class Training:
    """One network on one fold's training words. It goes on from the checkpoint, if there is one."""

    def __init__(self, compounds: list[Compound], bidirectional: bool, checkpoint: Path) -> None:
        self.words = [compound for compound in compounds if not is_for_validation(compound.word)]
        self.validation = [compound for compound in compounds if is_for_validation(compound.word)]
        self.checkpoint = checkpoint
        torch.manual_seed(0)
        self.writer = CompoundWriter(bidirectional)
        self.best = copy.deepcopy(self.writer)
        self.optimizer = torch.optim.Adam(self.writer.parameters(), RATE, fused=True)
        self.epochs: list[Epoch] = []
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.writer.load_state_dict(saved["writer"])
            self.best.load_state_dict(saved["best"])
            self.optimizer.load_state_dict(saved["optimizer"])
            self.epochs = [Epoch(*epoch) for epoch in saved["epochs"]]

    @property
    def best_right(self) -> float:
        return max((epoch.right for epoch in self.epochs), default=0.0)

    def has_stopped_improving(self) -> bool:
        earlier = [epoch.right for epoch in self.epochs[:-PATIENCE]]
        # While it writes no word right, it has not started.
        return self.best_right > 0 and self.best_right in earlier

    def run(self, goal: float) -> None:
        """Trains until that share of the validation words is right, or training brings no more."""
        while len(self.epochs) < MOST_EPOCHS and self.best_right < goal and not self.has_stopped_improving():
            epoch = self.validate(self.train_epoch())
            if epoch.right > self.best_right:
                self.best.load_state_dict(self.writer.state_dict())
            self.epochs.append(epoch)
            self.save()
            print(f"{self.checkpoint}: epoch {len(self.epochs)}, {epoch.right:.1%} right", file=sys.stderr)

    def train_epoch(self) -> float:
        torch.manual_seed(len(self.epochs))
        total = 0.0
        by_length = batches(self.words)
        for batch in (by_length[index] for index in torch.randperm(len(by_length)).tolist()):
            loss = loss_of(self.writer, batch)
            self.optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(self.writer.parameters(), 1.0)
            self.optimizer.step()
            total += loss.item() * len(batch)
        return total / len(self.words)

    @torch.no_grad()
    def validate(self, training_loss: float) -> Epoch:
        total = sum(loss_of(self.writer, batch).item() * len(batch) for batch in batches(self.validation))
        written = write_all(self.writer, self.validation)
        right = sum(word == compound.word for word, compound in zip(written, self.validation, strict=True))
        return Epoch(training_loss, total / len(self.validation), right / len(self.validation))

    def save(self) -> None:
        state = {
            "writer": self.writer.state_dict(),
            "best": self.best.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "epochs": [tuple(epoch) for epoch in self.epochs],
        }
        new = self.checkpoint.with_suffix(".new")
        torch.save(state, new)
        new.replace(self.checkpoint)
