"""The fitting methods recover numbers that were planted, and the held-out rivals stay out."""

import json
from itertools import islice

import numpy as np
import pytest

from benchmarks.refit.regression import regression
from benchmarks.refit.styles import mixture
from benchmarks.refit.training import tables
from benchmarks.refit.turns import turn_weights
from cluesolver.play.rivals import Erratic, Inquirer
from cluesolver.strategy.fitted import DATA_FILE
from cluesolver.strategy.hunch.motives import Motive
from cluesolver.strategy.race import RIVALS


@pytest.mark.parametrize("worlds", [1, 4])
def test_regression_finds_the_weights_without_knowing_the_true_world(worlds):
    rng = np.random.default_rng(0)
    signal = rng.normal(size=(8000, 1)) + rng.normal(size=(8000, worlds))
    won = rng.random(8000) < 1 / (1 + np.exp(2 - 1.5 * signal[:, 0]))
    found = regression(["base", "signal"], np.stack([np.ones_like(signal), signal], -1), won)
    assert found == pytest.approx({"base": -2, "signal": 1.5}, abs=0.2)


def test_two_planted_styles_are_told_apart():
    rng, tells = np.random.default_rng(0), np.eye(len(Motive))
    testers = [tells[rng.choice([Motive.TEST, Motive.WHIM], 12, p=[0.8, 0.2])] for _ in range(600)]
    bluffers = [tells[rng.choice([Motive.TEST, Motive.BLUFF], 12)] for _ in range(200)]
    styles, _ = mixture(testers + bluffers, 2, rng)
    assert styles.prior == pytest.approx([0.75, 0.25], abs=0.03)
    assert styles.motives[:, Motive.TEST] == pytest.approx([0.8, 0.5], abs=0.06)
    assert styles.motives[:, Motive.BLUFF] == pytest.approx([0, 0.5], abs=0.06)


def test_half_a_bit_a_turn_is_two_turns_a_bit():
    games = [[{"bits": left / 2} for left in range(turns, 0, -1)] for turns in (3, 5, 8)]
    assert turn_weights(games) == {"bits": 2}


@pytest.mark.parametrize("rivals", RIVALS)
def test_the_held_out_rivals_are_not_trained_on(rivals):
    met = {kind for table in islice(tables(rivals, 0), 2000) for kind in table.rivals}
    assert not any(issubclass(kind, Erratic | Inquirer) for kind in met)


def test_the_data_file_fits_the_code():
    data = json.loads(DATA_FILE.read_text(encoding="utf-8"))
    assert set(data["threat"]) == set(data["waiting"]) == set(RIVALS)
    assert len(data["overlooks"]) == len(data["card_styles"]["prior"])
    for styles in (data["card_styles"], data["room_styles"]):
        assert np.shape(styles["motives"]) == (len(styles["prior"]), len(Motive))
        assert np.min(styles["motives"]) > 0
