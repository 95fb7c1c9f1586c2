"""What a second thread and a second MPI process gain. It needs two idle cores."""

import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness import ROOT, built, duration, figure, megabytes, table, times, whole_process

JUGS = ("103", "107", "109", "113")
STATES = 104 * 108 * 110 * 114 - 102 * 106 * 108 * 112


def thread_row(name: str, command: Sequence[str | Path], runs: int = 3) -> Sequence[str]:
    """`command` lacks only the number of threads. The two take turns, to meet the same noise."""
    rounds = [[whole_process([*command, threads]) for threads in "12"] for _ in range(runs)]
    if len({process.output for pair in rounds for process in pair}) != 1:
        sys.exit(f"{name}: the answer depends on the threads")
    one, two = (min(process.wall_seconds for process in column) for column in zip(*rounds, strict=True))
    return name, duration(one), duration(two), times(one / two)


def under_mpi(processes: int) -> tuple[float, int, int]:
    """The wall seconds with start-up, the largest peak of any process, and the bytes sent."""
    as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
    with tempfile.NamedTemporaryFile("r") as peaks:
        timed = ["/usr/bin/time", "--format=%M", "--append", "--output", peaks.name]
        program = built("examples/mpi_jugs")
        process = whole_process(["mpirun", *as_root, "-n", str(processes), *timed, program, *JUGS], runs=3)
        peak = max(map(int, peaks.read().split())) * 1024
    words = process.output.split()
    if int(words[0]) != STATES:
        sys.exit(f"mpi_jugs did not count {STATES} states: {process.output}")
    return process.wall_seconds, peak, int(words[-3])


def run_mpi() -> None:
    (one, one_peak, _), (two, two_peak, sent) = under_mpi(1), under_mpi(2)
    speed, share = one / two, two_peak / one_peak
    table(
        (f"`mpi_jugs {' '.join(JUGS)}`: {STATES:,} states", "One rank", "Two ranks", "Ratio"),
        (
            ("time", duration(one), duration(two), times(speed)),
            ("memory a rank", megabytes(one_peak), megabytes(two_peak), f"{share:.0%}"),
            ("bytes sent a state", "0", figure(sent / STATES), ""),
        ),
    )


def run() -> None:
    explore = built("engine_explore")
    lamps: list[str | Path] = [built("fewest"), "game", ROOT / "bench/lamps.txt", "--threads"]
    table(
        ("Work", "One thread", "Two threads", "Speed"),
        [
            thread_row(f"`explore`, hashed: four jugs, {STATES:,} states", [explore, "larger-jugs"]),
            thread_row("`explore`, ranked: 2×5 sliding puzzle", [explore, "ranked-sliding"], runs=9),
            thread_row("`explore`, with `unrank`: 2×5 sliding puzzle", [explore, "enumerable-sliding"], runs=9),
            thread_row("`fewest game`: `lamps.txt`, with the same route", lamps),
        ],
    )
    if shutil.which("mpirun"):
        run_mpi()
    else:
        print("The MPI rows are left out: Open MPI is not installed.\n")
