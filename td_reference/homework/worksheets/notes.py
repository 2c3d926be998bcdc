"""The settings and conventions that a solution states."""

from ...algorithms.notation import TERMINAL
from ..solver import METHODS, Problem, Solution
from ..solver.problem import BATCH, CONTROL, MONTE_CARLO
from ..solver.writing import exact_fraction, number
from .posing import settings_used
from .sheet import Sheet
from .words import listed

RETURN = "G = R₁ + γ R₂ + γ² R₃ + … adds up the rewards from the visit to the end of the episode."
NOTES = {
    "mc": "Every visit is an update, in the order of time.",
    "first-visit-mc": "Only a state's first visit in each episode is an update.",
    "n-step-td": "Near the end of an episode, a target has only the rewards that are left.",
    "batch-td": "The values are the exact limit of the sweeps: each equals its own average target.",
    "batch-mc": "Every visit counts.",
    "batch-first-visit-mc": "Only a state's first visit in each episode counts.",
    "double-q-learning": "The coin's table picks the next action, and the other gives its value. "
    "The greedy action is that of Q1 + Q2.",
}


def settings(problem: Problem) -> str:
    used = settings_used(problem.method)
    if problem.method == "expected-sarsa" and not problem.target:
        used.append("epsilon")
    symbols = {"alpha": "α", "gamma": "γ", "epsilon": "ε", "n": "n"}
    return ", ".join(
        f"{s} = {number(getattr(problem, k))}" for k, s in symbols.items() if k in used
    )


def conventions(sheet: Sheet, solution: Solution) -> list[str]:
    problem = solution.problem
    notes = [
        f"Entries not given start at {number(problem.default)}; the terminal state is worth 0."
    ]
    if problem.method in MONTE_CARLO:
        notes.append(RETURN)
    elif problem.method not in BATCH:
        notes.append("Each update uses the table as the update before left it.")
    if problem.method in NOTES:
        notes.append(NOTES[problem.method])
    if problem.method == "expected-sarsa":
        notes.append(
            "π is the target policy given."
            if problem.target
            else "π is ε-greedy, and exploring can pick the greedy action too."
        )
    if problem.actions and problem.method in CONTROL:
        ties = f"Ties prefer {', then '.join(problem.ties)}" if problem.ties else "Ties stay open"
        notes.append(f"* marks an update that changes the greedy action. {ties}.")
    if any(exact_fraction(update.new) is None for update in solution.updates):
        notes.append("Long numbers are shown rounded, but all the working is exact.")
    return notes + cautions(sheet, solution)


def cautions(sheet: Sheet, solution: Solution) -> list[str]:
    """What may not be read as its writer meant."""
    problem, notes = solution.problem, []
    stops = [one.steps[-1][3] for one in sheet.recorded if one.line.key == "episode"]
    if fragments := dict.fromkeys(S for S in stops if S != TERMINAL):
        notes.append(
            f"An episode that stops in {listed(fragments)} is a fragment, and bootstraps from there."
        )
    used = {*problem.tables, "Q" if problem.method in CONTROL else "V"}
    used |= {"pi"} if problem.method == "expected-sarsa" else set()
    if unused := sorted({entry.table for entry in sheet.values} - used):
        notes.append(f"The lines for {listed(unused)} play no part in {METHODS[problem.method]}.")
    return notes
