"""Running a student's code in this process without letting it hang, print, ask or plot.

This keeps accidents in check. It is no defence against code that means harm.
"""

import builtins
import io
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType, SimpleNamespace
from typing import Any

from .program import FILENAME

MAX_OUTPUT = 5_000_000  # characters in one run
DECORATION = {"matplotlib", "mpl_toolkits", "seaborn", "plotly", "IPython", "pygame", "wandb"}


class Halt(BaseException):
    """Stops the student's code, with the reason. `except Exception` does not catch it."""


class Overtime(Halt):
    """The time is up."""


class Inert:
    """Stands in for a plotting library: whatever is asked of it, nothing happens."""

    __all__ = ()

    def __getattr__(self, name: str) -> "Inert":
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> "Inert":
        return self

    __getitem__ = __setitem__ = __enter__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __iter__(self) -> Iterator["Inert"]:
        return iter([self, self])  # fig, ax = plt.subplots()

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()


class ProgressBar(Inert):
    def __init__(self, iterable: Any = (), *args: Any, **kwargs: Any) -> None:
        self.iterable = iterable

    def __iter__(self) -> Any:
        return iter(self.iterable)

    write = Inert()


class Module(SimpleNamespace, Inert):
    """A stand-in with a few real members. `import tqdm.auto` and the like all lead back to it."""

    __all__ = ()


def trange(*args: int, **kwargs: Any) -> ProgressBar:
    return ProgressBar(range(*args))


class Output(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    size = 0

    def write(self, text: str) -> int:
        self.size += len(text)
        if self.size > MAX_OUTPUT:
            raise Halt(f"it floods the output: over {MAX_OUTPUT:,} characters in a short run")
        return len(text)


class Guard:
    """The clock, the imports and the built-in functions that one student function is given."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.left = seconds  # only the time spent in the student's code counts
        self.deadline = 0.0
        self.missing: set[str] = set()  # modules that are not installed
        self.printed = 0  # the most in any one run
        self.stand_ins: dict[str, Any] = dict.fromkeys(DECORATION, Inert())
        self.stand_ins["tqdm"] = Module(tqdm=ProgressBar, tqdm_notebook=ProgressBar, trange=trange)
        self.stand_ins["time"] = Module(**vars(time) | {"sleep": Inert()})

    def namespace(self) -> dict[str, Any]:
        changed = {"__import__": self._import, "input": refuse_input, "breakpoint": refuse_input}
        changed |= {"exit": sys.exit, "quit": sys.exit, "display": Inert(), "get_ipython": Inert()}  # type: ignore[dict-item]
        return {"__name__": "__main__", "__file__": "", "__builtins__": vars(builtins) | changed}

    def _import(self, name: str, *args: Any) -> Any:
        if (package := name.partition(".")[0]) in self.stand_ins:
            return self.stand_ins[package]
        started = time.process_time()
        try:
            return __import__(name, *args)
        except ImportError:
            self.missing.add(name or "a relative import")
            return Inert()
        finally:
            self.deadline += time.process_time() - started

    @contextmanager
    def running(self) -> Iterator[None]:
        output, tracer, argv = Output(), sys.gettrace(), sys.argv
        with redirect_stdout(output), redirect_stderr(output):
            sys.argv = ["homework"]
            self.deadline = time.process_time() + self.left
            sys.settrace(self._watch)
            try:
                with warnings.catch_warnings(action="ignore"):
                    yield
            finally:
                sys.settrace(tracer)
                self.left = self.deadline - time.process_time()
                sys.argv, self.printed = argv, max(self.printed, output.size)

    def _watch(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != FILENAME:
            return None
        if time.process_time() > self.deadline:
            raise Overtime(
                f"it is still running after {self.seconds:g} s. Is this an endless loop?"
            )
        return self._watch


def refuse_input(*args: object) -> None:
    raise Halt("it waits for the keyboard, and nobody is there to type. Use an argument instead")


def line_of(error: BaseException) -> int | None:
    """The student's innermost line on the way to `error`."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME and line]
    return lines[-1] if lines else None


def describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "it ends the whole program with exit(), where it should return its table"
    text = str(error).strip().partition("\n")[0][:200]
    return text if isinstance(error, Halt) else f"{type(error).__name__}: {text}".rstrip(": ")
