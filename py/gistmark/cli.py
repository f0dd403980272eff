"""The `gistmark` command: choose a subcommand, run it, and turn failures into messages and exit codes."""

import argparse
import io
import os
import sys
from importlib import import_module

from gistmark.model import GistmarkError
from gistmark.terminal import printable

_SUBCOMMANDS = {
    "serve": ("gistmark.serve", "open the reading page on localhost"),
    "site": ("gistmark.site.command", "precompute key points for a built docs site"),
    "evaluate": ("gistmark.evaluation.command", "score summarizers on a corpus"),
}
_FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        code = _run(argv)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except GistmarkError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    return code


def _run(argv: list[str]) -> int:
    if argv and argv[0] in _SUBCOMMANDS:
        module, purpose = _SUBCOMMANDS[argv[0]]
        parser = argparse.ArgumentParser(prog=f"gistmark {argv[0]}", description=f"{purpose.capitalize()}.")
        argv = argv[1:]
    else:
        module = "gistmark.command"
        others = "".join(f"  gistmark {name:10}{purpose}\n" for name, (_, purpose) in _SUBCOMMANDS.items())
        parser = argparse.ArgumentParser(
            prog="gistmark",
            usage="gistmark [FILE] [options]",
            description="Print the sentences that matter in a document.",
            epilog=f"other commands:\n{others}\nexit codes: 0 done, 1 nothing to summarize, 2 bad input or option",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    command = import_module(module)
    command.add_arguments(parser)
    code: int = command.run(parser.parse_args(argv))
    return code


def _fail(message: str) -> int:
    print(f"gistmark: {printable(message)}", file=sys.stderr)
    return _FAILED
