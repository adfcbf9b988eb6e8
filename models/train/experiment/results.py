"""What a model answered on a fold's test words, kept on disk so that a run can resume."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from experiment.folds import Fold


@dataclass(frozen=True)
class Result:
    # One whole word for each test word.
    written: list[str]
    # A network's loss after each epoch, by the curve's name.
    losses: dict[str, list[float]] = field(default_factory=dict)
    # When and why the training ended.
    ending: str = ""


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    run: Callable[[Fold], Result]
    # The thesis's own figure on TIGER.
    reported: str = ""

    def result(self, fold: Fold) -> Result:
        """Runs the model, unless it has run on this fold before."""
        path = fold.results / f"{self.name}.json"
        if not path.exists():
            fold.results.mkdir(parents=True, exist_ok=True)
            new = path.with_suffix(".new")
            new.write_text(json.dumps(asdict(self.run(fold))), encoding="utf-8")
            new.replace(path)
        return Result(**json.loads(path.read_text(encoding="utf-8")))


def joined(fold: Fold, links: list[str]) -> Result:
    """Every drawn link only adds letters, so a link that does more keeps its signs here and matches no word."""
    pairs = zip(fold.test, links, strict=True)
    return Result([compound.modifier + link.removeprefix("+") + compound.head for compound, link in pairs])
