"""The thesis's network: it reads the parts and writes the compound, letter by letter."""

import string

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot
from torch.nn.utils.rnn import pad_sequence

PADDING, EDGE = "_", "."
ALPHABET = PADDING + EDGE + " " + string.ascii_lowercase
UNITS = 128
# The longest link adds three letters to the parts, and the space between them goes.
MOST_ADDED_LETTERS = 2

State = tuple[Tensor, Tensor]


def encode(texts: list[str]) -> Tensor:
    """One padded row a text. `EDGE` ends each."""
    rows = [torch.tensor([ALPHABET.index(letter) for letter in text + EDGE]) for text in texts]
    return pad_sequence(rows, batch_first=True)


class CompoundWriter(nn.Module):
    def __init__(self, bidirectional: bool) -> None:
        super().__init__()
        width = UNITS * (1 + bidirectional)
        self.forwards = nn.LSTM(len(ALPHABET), UNITS, batch_first=True)
        # A layer of its own, since a bidirectional one would start in the padding, and packed rows are slow.
        self.backwards = nn.LSTM(len(ALPHABET), UNITS, batch_first=True) if bidirectional else None
        self.first_state = nn.Linear(width, 2 * UNITS)
        self.decoder = nn.LSTM(len(ALPHABET), UNITS, batch_first=True)
        self.query = nn.Linear(UNITS, width, bias=False)
        self.output = nn.Sequential(nn.Linear(width + UNITS, UNITS), nn.Tanh(), nn.Linear(UNITS, len(ALPHABET)))

    def read(self, parts: Tensor) -> tuple[Tensor, State]:
        """The encoder's state at each letter, and the decoder's first state."""
        letters = one_hot(parts, len(ALPHABET)).float()
        rows = torch.arange(len(parts))
        ends = (parts != ALPHABET.index(PADDING)).sum(1) - 1
        memory = self.forwards(letters)[0]
        summary = memory[rows, ends]
        if self.backwards is not None:
            mirrored = rows.unsqueeze(1), (ends.unsqueeze(1) - torch.arange(parts.shape[1])) % parts.shape[1]
            states = self.backwards(letters[mirrored])[0][mirrored]
            memory, summary = torch.cat([memory, states], dim=2), torch.cat([summary, states[:, 0]], dim=1)
        hidden, cell = self.first_state(summary).tanh().unsqueeze(0).chunk(2, dim=2)
        return memory, (hidden.contiguous(), cell.contiguous())

    def step(self, parts: Tensor, memory: Tensor, written: Tensor, state: State) -> tuple[Tensor, Tensor, State]:
        """After each of the written letters: the next one's logits, and the attention on the parts."""
        outputs, state = self.decoder(one_hot(written, len(ALPHABET)).float(), state)
        scores = self.query(outputs) @ memory.mT
        attention = scores.masked_fill((parts == ALPHABET.index(PADDING)).unsqueeze(1), -torch.inf).softmax(2)
        return self.output(torch.cat([attention @ memory, outputs], dim=2)), attention, state

    def forward(self, parts: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and the attention for each letter of the words, given the right letters before it."""
        memory, state = self.read(parts)
        before = nn.functional.pad(words[:, :-1], (1, 0), value=ALPHABET.index(EDGE))
        return self.step(parts, memory, before, state)[:2]

    @torch.no_grad()
    def write(self, parts: Tensor) -> list[str]:
        """Each letter follows from the network's own earlier ones."""
        memory, state = self.read(parts)
        letters = [torch.full((len(parts), 1), ALPHABET.index(EDGE))]
        for _ in range(parts.shape[1] + MOST_ADDED_LETTERS):
            logits, _, state = self.step(parts, memory, letters[-1], state)
            letters.append(logits.argmax(2))
        rows = torch.cat(letters[1:], dim=1).tolist()
        return ["".join(ALPHABET[letter] for letter in row).partition(EDGE)[0] for row in rows]
