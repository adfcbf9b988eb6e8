"""The shipped architecture: a character BiLSTM with attention that corrects what counts alone predict."""

import torch
from table import Layout
from torch import Tensor, nn

# Padding, and an alphabet each for the modifier's last part, what comes before that, and the head.
SYMBOLS = 1 + 3 * 26
EMBEDDING = 24
LSTM_UNITS = 40
FACTS = 96
HIDDEN = 128
# No prior of a possible link is below e to this power; impossible links have a far lower one.
LOWEST_PRIOR = -14.0


class LinkNetwork(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.links = len(layout.links)
        self.embedding = nn.Embedding(SYMBOLS, EMBEDDING)
        self.lstm = nn.LSTM(EMBEDDING, LSTM_UNITS, batch_first=True, bidirectional=True)
        self.facts = nn.Sequential(nn.Linear(layout.features, FACTS), nn.ReLU())
        self.query = nn.Linear(FACTS, 2 * LSTM_UNITS)
        self.joint = layout.modifier_letters - 1
        self.hidden = nn.Sequential(nn.Linear(4 * LSTM_UNITS + FACTS, HIDDEN), nn.ReLU(), nn.Dropout(0.15))
        self.correction = nn.Linear(HIDDEN, self.links)
        # Untrained, the network gives exactly the prior.
        nn.init.zeros_(self.correction.weight)
        nn.init.zeros_(self.correction.bias)

    def attend(self, letters: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """The links' logits, and the attention on each letter. Grammar and counts decide where it looks."""
        states, _ = self.lstm(self.embedding(letters))
        facts = self.facts(features.clamp(min=LOWEST_PRIOR) / 3)
        attention = torch.softmax((states * self.query(facts).unsqueeze(1)).sum(2), dim=1)
        context = (states * attention.unsqueeze(2)).sum(1)
        hidden = self.hidden(torch.cat([context, states[:, self.joint], facts], dim=1))
        return features[:, : self.links] + self.correction(hidden), attention

    def forward(self, letters: Tensor, features: Tensor) -> Tensor:
        return torch.softmax(self.attend(letters, features)[0], dim=1)
