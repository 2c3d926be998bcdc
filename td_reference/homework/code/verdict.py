"""From what the code did to a verdict: right, right under a convention, or which mistake."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..mistakes import CATALOGUE, Mistake, behaviour
from ..mistakes.mistake import ONE_STEP
from ..solver import METHODS
from ..solver.problem import BATCH
from ..solver.writing import number
from .history import History, Stretch
from .replay import Account, schedule

SOLVER_METHODS = {
    "td_zero": "td0", "monte_carlo": "mc", "n_step_td": "n-step-td", "batch_td": "batch-td",
    "batch_monte_carlo": "batch-mc", "certainty_equivalence": "batch-td", "sarsa": "sarsa",
    "q_learning": "q-learning", "expected_sarsa": "expected-sarsa",
    "double_q_learning": "double-q-learning",
}  # fmt: skip
SYMBOLS = {"alpha": "α", "epsilon": "ε"}


class Judgement(NamedTuple):
    notes: Sequence[str] = ()
    failed: History | None = None  # the first run that went wrong
    mistakes: Sequence[Mistake] = ()  # all that fit equally well
    account: Account | None = None  # how the first of them gives the student's numbers


def methods_for(history: History) -> list[str]:
    """The methods that the function may fairly be. Monte Carlo comes in several kinds."""
    learner = history.run.learner
    method = SOLVER_METHODS[learner.method]
    if "monte_carlo" not in learner.method:
        return [method]
    kinds = [method, method.replace("mc", "first-visit-mc")]
    if "first_visit" in history.run.given:
        kinds = [kinds[history.case.first_visit]]
    elif said := re.search("every|first", learner.name.lower()):
        kinds = [kinds[said[0] == "first"]]
    averages = [] if learner.has_our_signature else [f"batch-{kind}" for kind in kinds]
    return kinds + averages if "alpha" in history.run.given else averages + kinds


def right_accounts(history: History) -> list[tuple[Account, str]]:
    """Each right way to do the function's method, with what to tell the student about it."""
    methods, found = methods_for(history), []
    for method in methods:
        found.append((Account(method), f"This is {METHODS[method]}." * (len(methods) > 1)))
    for method, convention in ((m, c) for m in methods for c in CATALOGUE.values()):
        if convention.convention and method in convention.methods and method not in BATCH:
            ways = convention.ways if convention.name != "ties-to-first" else ()
            found += [(Account(method, way), note_on(convention)) for way in ways]
    return found


def note_on(convention: Mistake) -> str:
    return (
        f"A convention, not a mistake: {convention.cause}; {convention.advice} ({convention.link})."
    )


def is_right(account: Account, history: History) -> bool:
    step_by_step = account.method in ONE_STEP and account.fits(history.steps)
    return step_by_step or account.explains(history)


def judge(histories: Sequence[History]) -> Judgement:
    """The settings given come first. Only then is α or ε allowed to follow a schedule."""
    notes = []
    for group in groups(histories):
        accounts = right_accounts(group[0])
        for account, note in accounts:
            if all(account.explains(h) or is_right(account, h) for h in group):
                notes.append(note)
                break
        else:
            judgement = diagnose(group, [account for account, _ in accounts])
            if judgement.failed:
                return judgement
            notes += judgement.notes
    return Judgement([note for note in dict.fromkeys(notes) if note])


def groups(histories: Sequence[History]) -> list[list[History]]:
    """The runs in which the function was asked to do the same method."""
    asked = [[h for h in histories if h.case.first_visit == first] for first in (False, True)]
    return [group for group in asked if group]


def diagnose(histories: list[History], accounts: list[Account]) -> Judgement:
    if not any(history.changes for history in histories):
        return Judgement((), histories[0], [behaviour.NO_UPDATES])
    rows = [*histories[-1].changed_rows().values()]
    if histories[0].run.learner.control and len(rows) > 4 and all(row == rows[0] for row in rows):
        return Judgement((), histories[0], [behaviour.SHARED_ROWS])
    failing = [h for h in histories if not any(is_right(a, h) for a in accounts)] or histories
    if named := name_mistake(histories, failing[0], ""):
        return named
    for account in accounts:
        if account.method not in BATCH and (note := excuse(account, histories)):
            return Judgement([note])
    inferring = [account._replace(infers="alpha") for account in accounts]
    unexplained = [h for h in failing if not any(a.explains(h) for a in inferring)]
    if not unexplained:  # only its step size is off, and every mistake would then seem to fit
        return Judgement((), failing[0])
    return name_mistake(histories, unexplained[0], "alpha") or Judgement((), unexplained[0])


def excuse(account: Account, histories: list[History]) -> str:
    """How the code is right after all, if it is: by a schedule, or by its dict's default."""
    cuts = [[h.episodes for h in histories], [h.steps for h in histories]]
    fields = ["alpha", "epsilon"] if account.method == "expected-sarsa" else ["alpha"]
    for runs in cuts[: 1 + (account.method in ONE_STEP)]:
        known = [kept for run in runs if (kept := [s for s in run if not s.rests_on_a_guess()])]
        enough = sum(len(stretch.moves) for run in known for stretch in run) >= 20
        if enough and all(account.fits(run) for run in known):
            return "Updates that read an entry not yet in your dict could not be checked."
        for field, chosen in product(fields, [runs, known] if enough and known != runs else [runs]):
            if note := schedule_note(account._replace(infers=field), chosen):
                return note
    return ""


def schedule_note(account: Account, runs: list[list[Stretch]]) -> str:
    """Nothing, if α or ε is merely not the value that was given, or is left out."""
    series = []
    for run in runs:
        if (values := schedule(account, run)) is None:
            return ""
        series += [values] if values else []
    symbol, stated = SYMBOLS[account.infers], runs[0] and runs[0][0].settings(account.infers)
    if any(max(values) - min(values) > 0.001 for values in series):
        return f"{symbol} changes as it learns; the updates are right for that."
    if series and not stated and 0.002 < series[0][0] < 0.999:
        return f"It has {symbol} = {number(round(series[0][0], 3))} built in."
    return ""


def name_mistake(histories: list[History], failed: History, infers: str) -> Judgement | None:
    """The mistakes that give the failed run exactly, and all of the others but at most one."""
    scores: dict[str, tuple[int, Mistake, Account]] = {}
    for mistake, account in suspects(failed, infers):
        if explains(account, failed):
            score = sum(h is failed or explains(account, h) for h in histories)
            if score > scores.get(mistake.name, (len(histories) - 2,))[0]:
                scores[mistake.name] = score, mistake, account
    if not scores:
        return None
    top = max(score for score, _, _ in scores.values())
    best = [(mistake, account) for score, mistake, account in scores.values() if score == top]
    best = [pair for pair in best if not pair[1].any_next_action] or best
    return Judgement((), failed, [mistake for mistake, _ in best], best[0][1])


def explains(account: Account, history: History) -> bool:
    if account.any_next_action:
        return account.fits(history.steps) and not account.infers
    return account.explains(history)


def suspects(history: History, infers: str) -> Iterator[tuple[Mistake, Account]]:
    for method in methods_for(history):
        for mistake in (*CATALOGUE.values(), *behaviour.MISTAKES):
            if method in mistake.methods and not mistake.convention:
                yield from ((mistake, Account(method, way, infers)) for way in mistake.ways)
        if method == "sarsa":
            stuck = all(len({move.A for move in e.moves}) == 1 for e in history.episodes)
            mistake = behaviour.ACTION_NEVER_ADVANCED if stuck else behaviour.FRESH_NEXT_ACTION
            yield mistake, Account(method, infers=infers, any_next_action=True)
