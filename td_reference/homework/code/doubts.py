"""When a failure may be the checker's own misunderstanding. It then gives no verdict."""

import re

from .driver import Run
from .guard import Guard, Halt
from .gym import Discrete, GymView
from .habits import epsilon_may_change
from .history import History
from .recorder import Misstep
from .shapes import Learner
from .tables import flat

SIZES = r"^(observation_space|action_space|n_?[sa]|(n|num)_?(states|actions)|(state|action)_size)$"
MISUNDERSTANDINGS = (LookupError, TypeError, ValueError, AttributeError, AssertionError, Misstep)


def about_any_failure(learner: Learner, guard: Guard, exact: bool) -> str:
    """`exact` says that a known mistake gives the code's very numbers."""
    if guard.missing and not exact:
        return f"it needs {', '.join(sorted(guard.missing))}, which is not installed here"
    for name in learner.parameters:
        if re.search(r"method|algo|^mode$|variant|kind|rule", name.lower()):
            return f"`{name}` may pick the method. Add a function that sets it, for each method"
    return ""


def about_error(run: Run, line: str) -> str:
    """`line` is the source of the line at which the run failed."""
    error, learner = run.error, run.learner
    if isinstance(error, OSError):
        return "it needs a file, and is run in an empty folder"
    if isinstance(error, NameError) and learner.program.binds(error.name or ""):
        return f"`{error.name}` comes from the part of the file that trains, which is not run"
    if learner.has_our_signature or (line.startswith("raise") and not learner.own_environments):
        return ""
    if not run.env.moves and "env" not in run.given and isinstance(error, Halt):
        return "it does not step through an environment that the checker can replace"
    passes_on = (learner.node.args.vararg or learner.node.args.kwarg) and "argument" in str(error)
    if passes_on or (
        re.search(r"'float' object is not callable|FixedPolicy|'(int|Inert)' object", str(error))
        and not run.env.moves[1:]
    ):
        return "it wants other arguments, or another kind of state, than the checker gave it"
    lacking = isinstance(getattr(error, "obj", None), (GymView, Discrete)) or "info[" in line
    tailored = bool(learner.own_environments) or not learner.mentions(SIZES)
    tailored |= learner.mentions("discreti[sz]|digitize|^bins$|^divmod$|unravel|^spaces$")
    if lacking or (tailored and isinstance(error, MISUNDERSTANDINGS)):
        return (
            "it seems to be written for one particular environment, and the checker brings its own"
        )
    return ""


def about_numbers(history: History) -> str:
    """For numbers that neither the reference nor any known mistake gives."""
    run, learner = history.run, history.run.learner
    values = history.whole[0].after.values()
    if history.changes and learner.mentions("^a?round$") and all(x == round(x, 3) for x in values):
        return "it rounds the values in its table. Round them only to print them"
    if learner.has_our_signature:
        return ""
    met = [*(move.S for move in history.moves), run.style.dialect and run.style.dialect.terminal]
    if history.changed_rows().keys() - {flat(S)[0] for S in met}:
        return (
            "it numbers its table's rows in its own way. Index it as Q[state][action], or V[state]"
        )
    if run.env.spare and not history.changes:
        return "it has learned nothing yet when the checker's episodes end. Give it an `episodes` parameter"
    if run.env.has_other_player:
        return "two functions step through the environment, and the checker follows only one"
    if learner.reassigns("r|rew|reward") or learner.mentions("shaped|shaping|bonus"):
        return "it changes the rewards that it is given"
    if learner.mentions("trace(?!back)|lambda|^lam$|planning|replay|buffer"):
        return "it seems to go beyond the plain method, with traces or replay"
    if learner.reassigns(r".*(alpha|lr|learning_rate|step_size).*") or learner.mentions(
        r"alphas|(alpha|lr)_?decay"
    ):
        return "α changes as it learns in a way that the checker cannot follow. Try a constant α"
    if learner.method == "expected_sarsa" and not history.episodes[0].settings("epsilon"):
        return "the checker cannot tell its policy. Give it an `epsilon` parameter"
    if learner.method == "expected_sarsa" and epsilon_may_change(history):
        return "ε changes as it learns in a way that the checker cannot follow. Try a constant ε"
    if not history.episodes[0].settings("gamma") and learner.mentions("config|cfg|params|opts"):
        return "the checker cannot tell its γ. Give it a `gamma` parameter"
    if learner.method == "n_step_td" and "n" not in run.given:
        return "the checker cannot tell its n. Give it an `n` parameter"
    if learner.own_environments and learner.mentions("goal|cliff|wind"):
        return "it may depend on its own environment, and the checker brings another"
    return ""
