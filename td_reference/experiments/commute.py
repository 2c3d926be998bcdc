"""Example 6.1: driving home."""

from itertools import accumulate
from operator import add
from typing import Unpack

from ..algorithms.notation import Values
from ..algorithms.prediction import monte_carlo, td_zero
from ..tasks.chains import DrivingHome
from ..tasks.task import no_action
from .averaging import Options
from .result import Curve, Panel, Result, Style, exactly, table_at


def driving_home(runs: int = 1, **options: Unpack[Options]) -> Result:
    """Figure 6.1: Monte Carlo moves each prediction to the outcome, TD(0) to the next prediction."""
    if runs != 1:
        raise ValueError(f"nothing in driving-home is random, so it has 1 run, not {runs}")
    drive = DrivingHome()
    elapsed = list(accumulate(drive.MINUTES.values(), initial=0))

    def totals(name: str, label: str, V: Values, style: Style) -> Curve:
        to_go = [*(V[S] for S in drive.states), 0]
        return Curve(name, label, *exactly(map(add, elapsed, to_go)), style)

    V_mc = monte_carlo(drive, no_action, alpha=1, gamma=1, episodes=1, initial=drive.PREDICTIONS)
    V_td = td_zero(drive, no_action, alpha=1, gamma=1, episodes=1, initial=drive.PREDICTIONS)
    before = totals("predicted", "prediction", drive.PREDICTIONS, "exact")
    mc = totals("monte_carlo", "Monte Carlo", V_mc, "arrows")
    td = totals("td", "TD(0)", V_td, "arrows")
    x = [*drive.states, "home"]
    return Result(
        "Driving home: the predicted total time in minutes, and what each method changes it to",
        runs, "state", "Situation", x,
        [Panel("Total time (minutes)", [before, after], (28, 45)) for after in (mc, td)],
        table_at(x, "Situation", x, [before, mc, td], 0), ["α = 1 and γ = 1."],
    )  # fmt: skip
