"""Input past a limit is refused at once, and below it ten times the size costs about ten times as much."""

import json
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import built, duration, table, times, with_peak_bytes

CAPPED = ["prlimit", f"--as={2 << 30}", "--cpu=60"]
CELLS = 400_000


def open_rows(cells: int) -> list[str]:
    side = math.isqrt(cells)
    return ["0" + "." * (side - 2) + "a", *["." * side] * (side - 3), "." * (side - 1) + "#", "." * (side - 2) + "A1"]


def winding(cells: int) -> str:
    """One corridor that fills the grid, with the key at its far end."""
    side = math.isqrt(cells)
    gaps = ("#" * (side - 1) + ".", "." + "#" * (side - 1))
    rows = [gaps[row // 2 % 2] if row % 2 else "." * side for row in range(side | 1)]
    return "\n".join(["1A0" + rows[0][3:], *rows[1:-1], rows[-1][:-1] + "a"])


def plain(cells: int) -> str:
    return "\n".join(open_rows(cells))


# The arguments, and the input for a size.
GROWING: dict[str, tuple[str, Callable[[int], str]]] = {
    "an open grid, with its route": ("maze --json", plain),
    "the same as CSV": ("maze --json", lambda cells: "\n".join(",".join(row) for row in open_rows(cells))),
    "the same as a JSON list": ("maze --json", lambda cells: json.dumps(open_rows(cells))),
    "unsolvable, with its reason": ("maze --json", lambda cells: plain(cells).replace("a", ".")),
    "one winding corridor": ("maze --json", winding),
    "the same, as a picture": ("maze --length-only --svg /dev/null", winding),
    "one row": ("maze --json", lambda cells: "1A0" + "." * cells + "a"),
    "one column": ("maze --json", lambda cells: "\n".join("1A0" + "." * cells + "a")),
    "a row of one-ways": ("maze --json", lambda cells: "0" + "→." * (cells // 8) + "1"),
    "`check` of an open grid": ("check --json", plain),
    "`check` of the corridor, keys spent": ("check --json --spent all", winding),
    "`judge`, many small mazes": ("judge hdu-1885", lambda cells: "1 4\n*bBX\n\n" * (cells // 100) + "0 0"),
    "`judge`, many jug cases": ("judge spoj-pour1", lambda cells: f"{cells // 100}\n" + "5 2 3\n" * (cells // 100)),
}

REFUSED: dict[str, tuple[str, str]] = {
    "a size line of 10^7 by 10^7": ("maze", "10000000 10000000\n0.1"),
    "2^26 + 1 cells in a row": ("maze", "0" + "." * (2**26 - 1) + "1"),
    "9 walkers": ("maze", "0" * 9 + "1"),
    "a million walkers": ("maze", "0" * 10**6 + "1"),
    "257 spent keys and doors": ("check --spent all", "0a" + "aA" * 128 + "1"),
    "an endless file": ("maze /dev/zero", ""),
    "17 jugs": ("jugs --any 1" + " 2" * 17, ""),
    "a capacity of 10^18 + 1": (f"jugs --any 1 2 {10**18 + 1}", ""),
}


def growth_row(fewest: Path, name: str, given: Path) -> list[str]:
    arguments, text_of = GROWING[name]
    costs = []
    for cells in (CELLS, 10 * CELLS):
        given.write_text(text_of(cells))
        runs = [with_peak_bytes([*CAPPED, fewest, *arguments.split(), "--threads", "1"], given) for _ in range(3)]
        costs.append((min(process.cpu_seconds for process, _ in runs), runs[0][1]))
    (small, small_peak), (large, large_peak) = costs
    return [name, duration(large), times(large / small), times(large_peak / small_peak)]


def refusal_row(fewest: Path, name: str, given: Path) -> list[str]:
    arguments, text = REFUSED[name]
    given.write_text(text)
    with given.open() as stdin:
        began = time.perf_counter()
        done = subprocess.run([*CAPPED, fewest, *arguments.split()], stdin=stdin, capture_output=True, check=False)
        seconds = time.perf_counter() - began
    if done.returncode != 2 or done.stdout:
        sys.exit(f"{name} was not refused: {done}")
    return [name, duration(seconds)]


def run() -> None:
    fewest = built("fewest")
    with tempfile.TemporaryDirectory() as folder:
        given = Path(folder, "input")
        head = ["Ten times the input", "Time of the larger", "Time", "Memory"]
        table(head, [growth_row(fewest, name, given) for name in GROWING])
        table(["Past a limit", "Refused in"], [refusal_row(fewest, name, given) for name in REFUSED])
