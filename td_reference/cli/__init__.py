"""The `td-reference` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

COMMANDS = {
    "solve": "work a worksheet or a built-in example, update by update",
    "check": "check a worksheet's answers, Python code or a learning curve",
    "practice": "make a fresh problem, or its answer key",
    "starter": "print a file of functions to fill in",
    "copy": "print one algorithm as a module that runs alone",
    "figure": "run one of the chapter's experiments",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Return the exit status: 0 fine, 1 the checked work is wrong, 2 the input cannot be used."""
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = argparse.ArgumentParser(
        prog="td-reference", description="Temporal-difference learning, worked and checked."
    )
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # importing every command would slow each one down
            command = import_module(f".{name}", __name__)
            command.add_arguments(subparser)
    arguments = parser.parse_args(argv or ["--help"])
    try:
        status: int = command.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (ValueError, OSError) as error:
        print(f"td-reference: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("td-reference: stopped", file=sys.stderr)
        return 130
    return status
