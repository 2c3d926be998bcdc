"""Every figure by name, and the stored results of those that take too long to run each time."""

import json
from collections.abc import Callable
from dataclasses import asdict
from inspect import signature
from math import fsum
from pathlib import Path

from .batches import batch
from .bias import bandit_bias, maximization_bias
from .bonus import cliff_bonus
from .cliffs import cliff, cliff_asymptotic, cliff_interim
from .commute import driving_home
from .games import afterstates
from .result import Curve, Panel, Result, RouteMap
from .targets import target_spread
from .walks import casino, n_step, random_walk_rms, random_walk_values, step_size
from .wind import windy

IN_CHAPTER_ORDER: list[Callable[..., Result]] = [
    driving_home, random_walk_values, random_walk_rms, casino, step_size, batch, n_step, windy,
    cliff, cliff_interim, cliff_asymptotic, cliff_bonus, target_spread, maximization_bias,
    bandit_bias, afterstates,
]  # fmt: skip
FIGURES = {figure.__name__.replace("_", "-"): figure for figure in IN_CHAPTER_ORDER}
RESULTS = Path(__file__).with_name("results")


def figure_named(name: str) -> Callable[..., Result]:
    if name not in FIGURES:
        raise ValueError(f"no figure is called {name!r}. The figures are {', '.join(FIGURES)}")
    return FIGURES[name]


def takes_episodes(name: str) -> bool:
    return "episodes" in signature(FIGURES[name]).parameters


def stored(name: str) -> Result:
    """A figure's result without the wait: read from the package, or computed if that is instant."""
    figure, path = figure_named(name), RESULTS / f"{name}.json"
    if not path.exists():
        return figure()
    fields = json.loads(path.read_text(encoding="utf-8"))["result"]
    fields["panels"] = [
        Panel(**panel | {"curves": [Curve(**curve) for curve in panel["curves"]]})
        for panel in fields["panels"]
    ]
    fields["routes"] = fields["routes"] and RouteMap(**fields["routes"])
    return Result(**fields)


def write_json(name: str, result: Result, path: Path) -> None:
    """Write a result in the form that `stored` reads, with seven digits and null for NaN."""
    text = json.dumps({"fingerprint": fingerprint(smallest(name)), "result": asdict(result)})
    fields = json.loads(
        text,
        parse_float=lambda digits: float(f"{float(digits):.7g}"),
        parse_constant=lambda _: None,
    )
    path.write_text(json.dumps(fields, ensure_ascii=False) + "\n", encoding="utf-8")


def smallest(name: str) -> Result:
    """One short run of a figure."""
    return FIGURES[name](1, episodes=100) if takes_episodes(name) else FIGURES[name](1)


def fingerprint(result: Result) -> dict[str, float]:
    """Numbers that change when the code behind a figure does, and so show that it is stale."""
    return {name: fsum(curve.mean) for name, curve in result.curves.items()}
