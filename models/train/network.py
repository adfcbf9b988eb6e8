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
LINK_UNITS = 16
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
        # The same weights read every link's numbers, so that a rare link profits from what the common ones teach.
        self.link_features = layout.link_features
        self.by_link = nn.Linear(2 * layout.link_features, LINK_UNITS)
        self.link_bias = nn.Parameter(torch.zeros(self.links, LINK_UNITS))
        self.link_correction = nn.Linear(LINK_UNITS, 1)
        # Untrained, the network gives exactly the prior.
        for weights in [*self.correction.parameters(), *self.link_correction.parameters()]:
            nn.init.zeros_(weights)

    def weigh_links(self, features: Tensor) -> Tensor:
        """A correction for each link, from its own numbers and the highest that any link has."""
        own = features[:, : self.link_features * self.links].reshape(-1, self.link_features, self.links).transpose(1, 2)
        own = own.clamp(min=LOWEST_PRIOR)
        units = torch.relu(self.by_link(torch.cat([own, own - own.amax(1, keepdim=True)], dim=2)) + self.link_bias)
        corrections: Tensor = self.link_correction(units)
        return corrections.squeeze(2)

    def attend(self, letters: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """The links' logits, and the attention on each letter. Grammar and counts decide where it looks."""
        states, _ = self.lstm(self.embedding(letters))
        facts = self.facts(features.clamp(min=LOWEST_PRIOR) / 3)
        attention = torch.softmax((states * self.query(facts).unsqueeze(1)).sum(2), dim=1)
        context = (states * attention.unsqueeze(2)).sum(1)
        hidden = self.hidden(torch.cat([context, states[:, self.joint], facts], dim=1))
        return features[:, : self.links] + self.weigh_links(features) + self.correction(hidden), attention

    def forward(self, letters: Tensor, features: Tensor) -> Tensor:
        return torch.softmax(self.attend(letters, features)[0], dim=1)
