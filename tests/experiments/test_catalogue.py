import json
from functools import cache

import pytest

from td_reference.experiments import FIGURES, catalogue, stored

smallest = cache(catalogue.smallest)
INSTANT = {"driving-home", "random-walk-values"}


def labels(result):
    return [
        (p.y_label, p.limits, [(c.name, c.label, c.style) for c in p.curves]) for p in result.panels
    ]


@pytest.mark.parametrize("name", sorted(FIGURES.keys() - INSTANT))
def test_the_stored_result_is_not_stale(name):
    path = catalogue.RESULTS / f"{name}.json"
    advice = f"make it again with: {stored(name).command} --json {path}"
    fingerprint = json.loads(path.read_text(encoding="utf-8"))["fingerprint"]
    assert catalogue.fingerprint(smallest(name)) == pytest.approx(fingerprint), advice
    assert labels(smallest(name)) == [
        (label, limits and tuple(limits), curves) for label, limits, curves in labels(stored(name))
    ], advice
    assert stored(name).command.startswith(
        f"td-reference figure {name} --runs {stored(name).runs} "
    )


def test_a_result_survives_being_stored(tmp_path, monkeypatch):
    result = FIGURES["cliff"](2)
    monkeypatch.setattr(catalogue, "RESULTS", tmp_path)
    catalogue.write_json("cliff", result, tmp_path / "cliff.json")
    assert str(stored("cliff")) == str(result)
    assert stored("cliff")["sarsa"].se == pytest.approx(result["sarsa"].se)


def test_a_figure_below_the_books_scale_says_so():
    assert "The book uses 50,000 runs and this uses 1" in str(smallest("cliff-interim"))
    assert "--episodes 100000" in str(smallest("cliff-asymptotic"))
    assert "The book uses" not in str(stored("cliff-asymptotic"))


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("runs", [0, 2.5])
def test_bad_runs_are_refused(name, runs):
    with pytest.raises(ValueError, match="run"):
        FIGURES[name](runs)
