"""Temporal-difference learning (Sutton and Barto, chapter 6), written to be read."""

from .algorithms.afterstates import afterstate_td, move_values
from .algorithms.batch import batch_monte_carlo, batch_td, certainty_equivalence
from .algorithms.control import expected_sarsa, q_learning, sarsa
from .algorithms.double import double_expected_sarsa, double_q_learning
from .algorithms.episodes import generate_episode, returns, td_errors
from .algorithms.notation import TERMINAL
from .algorithms.planning import (
    action_values,
    dijkstra,
    exact_policy_evaluation,
    expectimax,
    policy_evaluation,
    value_iteration,
)
from .algorithms.policies import EpsilonGreedy, greedy_actions
from .algorithms.prediction import monte_carlo, n_step_td, off_policy_td_zero, td_zero
from .tasks.chains import DrivingHome, RandomWalk, you_are_the_predictor
from .tasks.display import format_policy, format_values
from .tasks.gridworlds import CliffWalking, Gridworld, WindyGridworld
from .tasks.gymnasium_adapter import from_gymnasium
from .tasks.maximization_bias import Bandit, MaximizationBias
from .tasks.replay import Replay
from .tasks.stand_wave_clap import StandWaveClap
from .tasks.task import Task, no_action
from .tasks.tic_tac_toe import TicTacToe

__all__ = [
    "TERMINAL",
    "Bandit",
    "CliffWalking",
    "DrivingHome",
    "EpsilonGreedy",
    "Gridworld",
    "MaximizationBias",
    "RandomWalk",
    "Replay",
    "StandWaveClap",
    "Task",
    "TicTacToe",
    "WindyGridworld",
    "action_values",
    "afterstate_td",
    "batch_monte_carlo",
    "batch_td",
    "certainty_equivalence",
    "dijkstra",
    "double_expected_sarsa",
    "double_q_learning",
    "exact_policy_evaluation",
    "expected_sarsa",
    "expectimax",
    "format_policy",
    "format_values",
    "from_gymnasium",
    "generate_episode",
    "greedy_actions",
    "monte_carlo",
    "move_values",
    "n_step_td",
    "no_action",
    "off_policy_td_zero",
    "policy_evaluation",
    "q_learning",
    "returns",
    "sarsa",
    "td_errors",
    "td_zero",
    "value_iteration",
    "you_are_the_predictor",
]
