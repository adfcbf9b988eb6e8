"""The network for spaces: two LSTMs that read towards a space and a little past it."""

import torch
from spaces_set import Layout
from torch import Tensor, nn

TOKEN = 40
LSTM_UNITS = 48
HIDDEN = 96
# The tokens that each LSTM reads on the far side of the space, so that it has seen both words.
OVERLAP = 2


class SpaceNetwork(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.embedding = nn.Embedding(layout.symbols, TOKEN)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.facts = nn.Linear(layout.token_features, TOKEN)
        self.forwards = nn.LSTM(TOKEN, LSTM_UNITS)
        self.backwards = nn.LSTM(TOKEN, LSTM_UNITS)
        self.verdict = nn.Sequential(
            nn.Linear(2 * LSTM_UNITS + 2 * TOKEN + layout.pair_features, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, HIDDEN // 2),
            nn.ReLU(),
            nn.Linear(HIDDEN // 2, 1),
        )
        self.from_the_end = torch.arange(layout.tokens - 1, layout.before - OVERLAP - 1, -1)

    def forward(self, symbols: Tensor, features: Tensor, pair: Tensor) -> Tensor:
        """The log odds that each space is inside a compound. The tokens come step by step, each for all rows."""
        layout = self.layout
        words, endings, shapes = self.embedding(symbols).unbind()
        tokens = (words + endings + shapes + self.facts(features)).relu().view(layout.tokens, -1, TOKEN)
        left = self.forwards(tokens[: layout.before + OVERLAP])[1][0][0]
        right = self.backwards(tokens.index_select(0, self.from_the_end))[1][0][0]
        beside = [tokens[layout.before - 1], tokens[layout.before]]
        log_odds: Tensor = self.verdict(torch.cat([left, right, *beside, pair], 1))
        return log_odds
