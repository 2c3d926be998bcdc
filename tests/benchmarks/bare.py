"""A figure's bare learning runs: its calls to the algorithms, without anything around them."""

import inspect
import random
import sys

import td_reference as td
from td_reference.experiments import Recorder

# n-step rewinds its random stream to repeat its walks, and bandit-bias pulls arms with `walk`.
PUBLIC = [*(getattr(td, name) for name in td.__all__), random.Random.setstate, td.Task.walk]
ALGORITHMS = {f.__code__: f for f in PUBLIC if inspect.isfunction(f) and f is not td.no_action}


def bare_runs(figure):
    """Run `figure` once, and note its calls to the algorithms.

    Returns a function that repeats those calls, and one that puts their random streams back.
    """
    calls, streams, tasks = [], {}, set()

    def note(frame, event, _):
        if event != "call" or frame.f_code not in ALGORITHMS:
            return
        if "experiments" in frame.f_back.f_globals["__name__"]:
            function = ALGORITHMS[frame.f_code]
            names = inspect.signature(function).parameters
            arguments = {name: plain(frame.f_locals[name]) for name in names}
            calls.append((function, arguments))
            tasks.update(a for a in arguments.values() if isinstance(a, td.Task))
            for rng in filter(None, (getattr(a, "rng", None) for a in arguments.values())):
                if rng not in streams:
                    streams[rng] = rng.getstate()

    def repeat():
        for function, arguments in calls:
            function(**arguments)

    def rewind():
        for rng, state in streams.items():
            rng.setstate(state)
        for task in tasks:
            task._lotteries.clear()  # as when the task was new

    sys.setprofile(note)
    try:
        figure()
    finally:
        sys.setprofile(None)
    return repeat, rewind


def plain(argument):
    """An environment or a policy without the figure's recording."""
    if isinstance(argument, Recorder):
        return argument.env
    if isinstance(argument, td.EpsilonGreedy):
        return td.EpsilonGreedy(argument.epsilon, rng=argument.rng)
    return argument
