"""The first wrong update, with the right sum and the student's written out."""

from collections.abc import Iterator
from itertools import zip_longest

from ...algorithms.notation import TERMINAL
from ..mistakes.mistake import ONE_STEP
from ..solver import Problem, Solution, Update, work
from ..solver.problem import BATCH
from ..solver.writing import number
from .history import History, Stretch
from .replay import Account, close
from .verdict import Judgement, methods_for


def first_wrong_update(judgement: Judgement) -> list[str]:
    history, account = judgement.failed, judgement.account
    assert history
    right = Account(account.method if account else methods_for(history)[0])
    if not history.episodes[0].settings("alpha"):
        right = right._replace(infers="alpha")
    for stretch in stretches_for(history, right, account):
        if right.match(stretch):
            continue
        theirs = account.match(stretch) if account else None
        problem = next(right.problems(stretch))
        if theirs and account and not account.any_next_action:
            problem = theirs.problem
        ours = work(problem)
        for step, lines in differences(ours, theirs) if theirs else observed(ours, stretch):
            return [*situation(stretch, step, problem), *lines]
    return []


def stretches_for(history: History, right: Account, account: Account | None) -> list[Stretch]:
    """The finest cut in which the wrong update can be seen."""
    if right.method in BATCH or (
        account and not account.any_next_action and not account.fits(history.episodes)
    ):
        return history.whole
    learns_as_it_goes = any(s.before != s.after for s in history.steps if s.moves[0].t == 0)
    if right.method in ONE_STEP and (account.any_next_action if account else learns_as_it_goes):
        return history.steps
    return history.episodes


def differences(ours: Solution, theirs: Solution) -> Iterator[tuple[int, list[str]]]:
    """Where the reference and a known mistake part."""
    batch = ours.problem.method in BATCH
    keys = [u.entry if batch else u.step for u in ours.updates + theirs.updates]
    for key in dict.fromkeys(keys) if batch else sorted(set(keys)):
        made = ([u for u in s.updates if key in (u.entry, u.step)] for s in (ours, theirs))
        for right, wrong in zip_longest(*made):
            if not (right and wrong and right.entry == wrong.entry and close(right.new, wrong.new)):
                lines = [f"rule:   {right.entry} ← {right.rule}"] if right else []
                lines += [f"right:  {worked(right)}", f"yours:  {worked(wrong)}"]
                yield (right or wrong).step, lines


def observed(ours: Solution, stretch: Stretch) -> Iterator[tuple[int, list[str]]]:
    """Where the reference and the student's table part, when no known mistake says why."""
    before, after = stretch.before, stretch.after
    last = {update.entry: update for update in ours.updates}
    wrong = [entry for entry in after if not close(ours.values[entry], after[entry])]
    strays = [f"yours:  {e} changes from {number(before[e])} to {number(after[e])}, and should not"
              for e in wrong if e not in last][:3]  # fmt: skip
    for update in sorted((last[e] for e in wrong if e in last), key=lambda update: update.step):
        entry, old, new, alpha = update.entry, update.old, after[update.entry], ours.problem.alpha
        all_of_them = [u for u in ours.updates if u.entry == entry]
        lines = [f"rule:   {entry} ← {update.rule}", *(f"right:  {worked(u)}" for u in all_of_them)]
        if new == before[entry]:
            lines.append(f"yours:  {entry} stays {number(new)}")
        elif len(all_of_them) == 1 and ours.problem.method not in BATCH:
            target = old + (new - old) / alpha
            terms = f"{number(old)} + {number(alpha)} × [{number(target)} − {bracketed(old)}]"
            lines.append(
                f"yours:  {entry} ← {terms} = {number(new)}, as if the target were {number(target)}"
            )
        else:
            lines.append(f"yours:  {entry} ends at {number(new)}")
        yield all_of_them[0].step, lines + strays
    yield 0, strays


def bracketed(x: object) -> str:
    return f"({number(x)})" if number(x).startswith("−") else number(x)


def worked(update: Update | None) -> str:
    return f"{update.entry} ← {update.sum} = {number(update.new)}" if update else "no update"


def situation(stretch: Stretch, step: int, problem: Problem) -> list[str]:
    history = stretch.history
    move, control = stretch.moves[step], history.run.learner.control
    following = history.moves[stretch.start + step + 1 :][:1]
    goes_on = bool(following and following[0].t)
    facts = [
        f"S = {move.S}",
        f"A = {move.A}" * control,
        f"R = {number(move.R)}",
        f"S′ = {move.S_next}",
    ]
    if goes_on and problem.method == "sarsa":
        facts.append(f"next action taken = {following[0].A}")
    if not goes_on and move.S_next != TERMINAL:
        facts.append("and time is up")
    settings = [
        f"α = {number(problem.alpha)}" * (problem.method not in BATCH),
        f"γ = {number(problem.gamma)}",
        f"ε = {number(problem.epsilon)}" * (problem.method == "expected-sarsa"),
        f"n = {problem.n}" * (problem.method == "n-step-td"),
    ]
    lines = [
        f"On {history.case.title} ({', '.join(filter(None, settings))}), the first wrong update is",
        f"episode {move.episode + 1}, step {move.t + 1}: {', '.join(filter(None, facts))}",
    ]
    if problem.method.endswith("mc") or problem.method == "n-step-td":
        rest = [m for m in history.moves[stretch.start + step :] if m.episode == move.episode]
        path = ", ".join(f"{m.S}, {number(m.R)}" for m in rest)
        lines.append(f"from there: {path}, {rest[-1].S_next}")
    return lines
