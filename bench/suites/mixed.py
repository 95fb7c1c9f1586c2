"""Levels that mix their rules: the families of mixed.py, each with the time that the textbook takes on a large maze."""

import json
import subprocess
from pathlib import Path
from statistics import median

import harness
import mixed
from harness import duration, megabytes, table

SEEDS = 40


def solved(fewest: Path, family: str, seed: int, seconds: float) -> tuple[float, int] | None:
    """The CPU time and the peak memory of a proof. Nothing if it takes longer."""
    level = mixed.level(family, seed)
    path = harness.BUILD / "mazes" / f"{family}-{seed}.txt"
    path.write_text("".join(f"{row}\n" for row in level.rows))
    command: list[str | Path] = [fewest, "maze", path, *level.options(), "--json", "--threads", "1"]
    try:
        process, peak = harness.with_peak_bytes([*command, "--max-seconds", f"{seconds:.2f}"])
    except subprocess.CalledProcessError as error:
        if error.returncode != 3:
            raise
        return None
    if json.loads(process.output)["outcome"] not in ("solved", "unsolvable"):
        raise SystemExit(f"{family} {seed}: {process.output}")
    return process.cpu_seconds, peak


def row(fewest: Path, family: str, seconds: float) -> list[str]:
    proofs = [proof for seed in range(1, SEEDS + 1) if (proof := solved(fewest, family, seed, seconds))]
    if not proofs:
        return [f"`{family}`", f"0 of {SEEDS}", "", "", ""]
    times, peaks = zip(*proofs, strict=True)
    return [
        f"`{family}`",
        f"{len(proofs)} of {SEEDS}",
        duration(median(times)),
        duration(max(times)),
        megabytes(max(peaks)),
    ]


def run() -> None:
    fewest = harness.built("fewest")
    textbook = harness.whole_process([harness.built("textbook_maze")], harness.maze_file("field", 1000, 6, 1))
    print(
        f"Whole process, CPU time, one thread, seeds 1 to {SEEDS}. A level may take "
        f"{duration(textbook.cpu_seconds)}, as the textbook does on `field 1000 6 1`.\n"
    )
    table(
        ["Family", "Proved", "Median", "Slowest proof", "Most memory"],
        (row(fewest, family, textbook.cpu_seconds) for family in mixed.FAMILIES),
    )
