"""The parts of the experiment whose faults would bend its figures unseen."""

import itertools

import pytest
import torch
from experiment import baselines, report
from experiment.folds import BY_MODIFIER, RANDOM, Compound, Fold, read_folds
from experiment.networks import without_head
from experiment.results import Model, joined
from experiment.writer import CompoundWriter, encode
from experiment.writer_training import Training
from table import Layout, Table


def compound(text):
    modifier, link, head = text.split("|")
    return Compound(modifier, head, modifier + link + head, f"+{link}")


def fold(folder, train, test):
    return Fold(RANDOM, 0, [*map(compound, train.split())], [*map(compound, test.split())], folder, folder)


def test_the_family_decides_and_then_the_longest_ending(tmp_path):
    train = "zeitung|s|leser heizung|s|rohr sprung||brett haus||tuer haus||dach ding||welt"
    assert baselines.commonest_link(fold(tmp_path, train, "sprung||turm leitung|s|netz auto||bahn")) == ["+", "+s", "+"]


def test_only_the_whole_word_counts(tmp_path):
    one = fold(tmp_path, "arbeit|s|zeit", "arbeit|s|amt arbeit||geber schule||fest")
    model = Model("fixed", "Fixed", lambda fold: joined(fold, ["+s", "+s", "-e"]))
    assert [(answer.is_right, answer.kind) for answer in report.answers(model, [one])] == [
        (True, "All of the family has the link"),
        (False, "None of the family has the link"),
        (False, "The modifier has no family"),
    ]


def test_folds_follow_their_column_and_another_draw_starts_afresh(tmp_path):
    header = "modifier\thead\tcompound\tlink\trandom\tby-modifier\n"
    (tmp_path / "compounds.tsv").write_text(header + "haus\ttuer\thaustuer\t+\t3\t7\n")
    folds = read_folds(tmp_path, BY_MODIFIER)
    assert [fold.number for fold in folds if fold.test] == [fold.number for fold in folds if not fold.train] == [7]
    (tmp_path / "compounds.tsv").write_text(header + "haus\tdach\thausdach\t+\t3\t7\n")
    assert read_folds(tmp_path, BY_MODIFIER)[0].results != folds[0].results


def test_the_ablation_hides_the_head_and_nothing_else():
    layout = Layout(
        encoding=1, letters=3, modifier_letters=2, features=4, link_features=1, head_features=2, links=["+"]
    )
    table = Table(layout, torch.ones(1, 3), torch.ones(1, 4), torch.zeros(1), [], [], [])
    hidden = without_head(table)
    assert (hidden.letters.tolist(), hidden.features.tolist()) == ([[1, 1, 0]], [[1, 1, 0, 0]])


@pytest.mark.parametrize("bidirectional", [False, True])
def test_the_writer_sees_neither_padding_nor_later_letters(bidirectional):
    writer = CompoundWriter(bidirectional)
    alone, _ = writer(encode(["haus tuer"]), encode(["haustuer"]))
    padded, _ = writer(encode(["haus tuer", "sicherheit abstand"]), encode(["hausxxxx", "sicherheitsabstand"]))
    torch.testing.assert_close(padded[0, :5], alone[0, :5])


def test_a_resumed_training_ends_like_an_unbroken_one(tmp_path, monkeypatch):
    words = [compound(f"{a}{b}|s|{c}") for a, b, c in itertools.product("abcdefg", repeat=3)]

    def train(name, epochs):
        monkeypatch.setattr("experiment.writer_training.MOST_EPOCHS", epochs)
        training = Training(words, True, tmp_path / name)
        training.run(goal=1.0)
        return training.epochs

    train("broken.pt", 1)
    resumed = train("broken.pt", 3)
    assert resumed == train("unbroken.pt", 3)
    assert resumed[-1].training_loss < resumed[0].training_loss
