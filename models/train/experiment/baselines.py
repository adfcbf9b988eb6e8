"""Models that count. Each gives a link for every test word of a fold."""

from collections import Counter, defaultdict

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from experiment.folds import Fold

NO_LINK = "+"


def no_link(fold: Fold) -> list[str]:
    return [NO_LINK] * len(fold.test)


def naive_bayes(fold: Fold, letters: int) -> list[str]:
    """Over the parts' runs of so many letters. The space between the parts counts as a letter."""
    model = make_pipeline(CountVectorizer(analyzer="char", ngram_range=(letters, letters)), MultinomialNB())
    model.fit([compound.parts for compound in fold.train], [compound.link for compound in fold.train])
    return [str(link) for link in model.predict([compound.parts for compound in fold.test])]


def endings(modifier: str) -> list[str]:
    """From the whole word down to no letter at all."""
    marked = f" {modifier}"
    return [marked[start:] for start in range(len(marked) + 1)]


def commonest_link(fold: Fold) -> list[str]:
    """That of the modifier's family, or else of the modifiers that share its longest known ending."""
    links: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for compound in fold.train:
        for ending in endings(compound.modifier):
            links[ending][compound.link] += 1

    def guess(modifier: str) -> str:
        return next(links[ending] for ending in endings(modifier) if ending in links).most_common(1)[0][0]

    return [guess(compound.modifier) for compound in fold.test]
