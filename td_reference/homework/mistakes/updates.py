"""Mistakes in the shape of the update, and in the reward and table that go into it."""

from ...algorithms.notation import Episode
from ..solver import METHODS, Move, Problem
from ..solver.terms import Term, apply
from .mistake import INCREMENTAL, ONE_STEP, Mistake, Way, misreadings, setting, slips


def shifted_rewards(problem: Problem, by: int) -> Problem:
    def shifted(episode: Episode) -> Episode:
        rewards = [0, *(R for _, _, R, _ in episode), 0]
        return [(S, A, rewards[t + 1 + by], S_next) for t, (S, A, _, S_next) in enumerate(episode)]

    return problem._replace(episodes=[shifted(episode) for episode in problem.episodes])


def latest(m: Move) -> Term:
    return Term(m.cell.latest, m.cell.name)


OLD_TABLE = [
    Way(hold="episode"),
    Way(lambda m: m.with_old(latest(m)), hold="episode"),  # only the next value is old
    Way(lambda m: m.with_new(latest(m) + m.run.alpha * m.error), hold="episode"),  # changes add up
    Way(hold="throughout"),
    Way(lambda m: m.with_old(latest(m)), hold="throughout"),
]

MISTAKES = [
    Mistake(
        "old-value-not-subtracted",
        "adding α × target without subtracting the old value",
        "α multiplies the error, which is the target minus the old value",
        INCREMENTAL,
        slips(lambda m: m.with_error(m.target)),
    ),
    Mistake(
        "target-sign",
        "the wrong sign on the target",
        "the error is the target minus the old value, and the target keeps its own sign",
        INCREMENTAL,
        slips(lambda m: m.with_target(-m.target)),
    ),
    Mistake(
        "error-sign",
        "the wrong sign on the error",
        "the error is the target minus the old value, and α times it is added",
        INCREMENTAL,
        slips(lambda m: m.with_error(m.old - m.target)),
    ),
    Mistake(
        "no-step-size",
        "leaving out α",
        "the value moves only the share α of the way to the target",
        INCREMENTAL,
        setting(alpha=1),
    ),
    Mistake(
        "alpha-swapped",
        "swapping α and 1 − α",
        "the target gets the weight α, and the old value 1 − α",
        INCREMENTAL,
        slips(lambda m: m.with_new(m.run.alpha * m.old + (1 - m.run.alpha) * m.target)),
    ),
    Mistake(
        "gamma-left-out",
        "leaving out γ",
        "whatever comes one step later is multiplied by γ",
        METHODS,
        setting(gamma=1),
    ),
    Mistake(
        "gamma-on-difference",
        "multiplying the old value by γ too",
        "γ multiplies only the next value, not its difference from the old one",
        ONE_STEP,
        slips(lambda m: m.with_error(m.R + m.run.gamma * (m.future - m.old))),
    ),
    Mistake(
        "integer-table",
        "a table of whole numbers",
        "an entry keeps its fractional part",
        INCREMENTAL,
        slips(lambda m: m.with_new(apply("int", m.new))),
    ),
    Mistake(
        "reward-from-wrong-step",
        "taking each reward from one step off",
        "the first reward in a target is the one received on leaving the state being updated",
        METHODS,
        misreadings(lambda p: shifted_rewards(p, -1), lambda p: shifted_rewards(p, 1)),
    ),
    Mistake(
        "last-step-not-updated",
        "skipping the last step's update",
        "the step that ends an episode is learned from like any other",
        (*ONE_STEP, "mc", "first-visit-mc"),
        slips(lambda m: [] if m.ends else m, lambda m: [] if m.t == len(m.episode) - 1 else m),
    ),
    Mistake(
        "old-table",
        "reading an entry's old value after it has changed",
        "each update uses the table as the update before left it",
        INCREMENTAL,
        OLD_TABLE,
    ),
]
