"""Ctrl-C at random moments of parallel builds, with every core busy. POSIX only.

python tests/bench/interrupts.py [builds]
"""

import os
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

# Large results in mid-pipe, small ones in quick succession, and pages being rendered.
CONFIGS = (
    "sections: [{count: 400, size: 90}]",
    "sections: [{count: 3000, size: 8, shape: heart, grid: hex}]",
    "sections: [{count: 40, size: 6}]\noutput: {dpi: 1200}",
)
HUNG = 20  # Seconds.


def interrupted(folder, config, delay):
    """The exit code, whether all was left tidy, and the seconds until every process had gone."""
    (folder / "a.yaml").write_text(config)
    with subprocess.Popen(
        [sys.executable, "-m", "mazeprint", "build", "a.yaml", "--jobs", "2"],
        cwd=folder,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as build:
        build.stderr.readline()
        time.sleep(delay)
        start = time.monotonic()
        os.killpg(build.pid, signal.SIGINT)
        try:
            errors = build.communicate(timeout=HUNG)[1]
        except subprocess.TimeoutExpired:
            os.killpg(build.pid, signal.SIGKILL)
            return "hung", False, HUNG
    is_tidy = "Traceback" not in errors and not (folder / "output").exists()
    return build.returncode, is_tidy, time.monotonic() - start


def main(builds):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
    spin = f"import time\nend = time.time() + {10 * builds}\nwhile time.time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(os.cpu_count())]
    rng, results = Random(0), []
    try:
        for n in range(builds):
            with TemporaryDirectory() as folder:
                config = CONFIGS[n % len(CONFIGS)]
                results.append(interrupted(Path(folder), config, rng.uniform(0, 2)))
    finally:
        for process in busy:
            process.kill()
    print("exit codes:", dict(Counter(code for code, _, _ in results)))
    print(f"{sum(tidy for _, tidy, _ in results)} of {builds} left no traceback and no file")
    print(f"the slowest took {max(seconds for *_, seconds in results):.2f} s to end")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
