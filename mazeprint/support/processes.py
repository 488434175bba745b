"""What it takes to start other processes. It is quick to import."""

import os
import sys


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def child_environment() -> dict[str, str]:
    """For `python -P`, which then imports from where this process does, and from nowhere else."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
