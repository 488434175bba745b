"""The command line: flags in, messages out."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from mazeprint.cli.commands import BAD_INPUT, FAILED_CHECK, INTERRUPTED
from mazeprint.cli.parser import make_parser
from mazeprint.support.errors import OUT_OF_MEMORY, FailedCheck, MazeprintError
from mazeprint.support.interrupts import interruptible

_GC_THRESHOLD = 250_000  # A maze is many small objects, and next to no cycles.


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and turn whatever goes wrong into a message and an exit code."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Slow to start, and never used.
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)  # Or Python would search all that is imported for cycles, to exit.
    try:
        with interruptible():
            options = make_parser(arguments[0]).parse_command(arguments)
            return options.run(options) or 0
    except MazeprintError as error:
        print("\n".join(f"error: {line}" for line in str(error).split("\n")), file=sys.stderr)
        return FAILED_CHECK if isinstance(error, FailedCheck) else BAD_INPUT
    except MemoryError:
        print(f"error: {OUT_OF_MEMORY}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # Whoever was reading has what they wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        print("Interrupted. Any earlier output is as it was.", file=sys.stderr)
        return INTERRUPTED
