"""Training the shipped architecture."""

from collections.abc import Callable

import torch
from network import LinkNetwork
from table import Table
from torch import Tensor
from torch.nn.functional import cross_entropy

BATCH = 256
PEAK_RATE = 4e-3
WEIGHT_DECAY = 0.05


def fit(
    table: Table, epochs: int, seed: int, after_epoch: Callable[[LinkNetwork, float], None], family_share: float = 1.0
) -> LinkNetwork:
    """Gives the same weights for the same seed. `after_epoch` gets the network and the epoch's mean loss.

    An epoch has every row whose modifier has no family, and a fresh `family_share` of the others.
    """
    torch.manual_seed(seed)
    # Sums depend on the number of threads, and a network this small gains little from a second one.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = LinkNetwork(table.layout)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    has_family = table.features[:, network.links : 2 * network.links].sum(1) > 0
    with_family, without = has_family.nonzero()[:, 0], (~has_family).nonzero()[:, 0]
    drawn = round(family_share * len(with_family))
    steps = max(epochs, 1) * -(-(drawn + len(without)) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, PEAK_RATE, total_steps=steps, pct_start=0.1)
    for _ in range(epochs):
        network.train()
        total = 0.0
        epoch = torch.cat([without, with_family[torch.randperm(len(with_family))[:drawn]]])
        for rows in epoch[torch.randperm(len(epoch))].split(BATCH):
            loss = cross_entropy(network.attend(table.letters[rows], table.features[rows])[0], table.links[rows])
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()
            total += loss.item() * len(rows)
        after_epoch(network.eval(), total / len(epoch))
    return network.eval()


def predict(network: LinkNetwork, table: Table) -> Tensor:
    """A row of probabilities for each row of the table."""
    with torch.no_grad():
        batches = zip(table.letters.split(4096), table.features.split(4096), strict=True)
        return torch.cat([network(letters, features) for letters, features in batches])
