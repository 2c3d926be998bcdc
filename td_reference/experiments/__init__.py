"""The chapter's figures. Each is a function that runs the reference algorithms many times."""

from .averaging import Options, average
from .batches import batch
from .bias import bandit_bias, maximization_bias
from .bonus import cliff_bonus
from .catalogue import FIGURES, stored
from .cliffs import cliff, cliff_asymptotic, cliff_interim
from .commute import driving_home
from .games import afterstates
from .recording import Recorder, greedy_route
from .result import Curve, Result
from .targets import target_spread
from .walks import casino, n_step, random_walk_rms, random_walk_values, step_size
from .wind import windy

__all__ = [
    "FIGURES", "Curve", "Options", "Recorder", "Result", "afterstates", "average", "bandit_bias",
    "batch", "casino", "cliff", "cliff_asymptotic", "cliff_bonus", "cliff_interim", "driving_home",
    "greedy_route", "maximization_bias", "n_step", "random_walk_rms", "random_walk_values",
    "step_size", "stored", "target_spread", "windy",
]  # fmt: skip
