"""Mazes with 20 to 26 keys: the Advent of Code inputs, and the families tree, braid and rooms."""

from pathlib import Path
from statistics import geometric_mean

import harness
from harness import duration, megabytes, table, times

REAL_INPUTS = ("falyse", "fornwall", "romellem")
# The lengths for seeds 1, 2 and 3, and how many seeds are run.
FAMILIES = {
    ("tree", 81, 26): ((1546, 1974, 1522), 40),
    ("braid", 81, 26): ((1462, 1418, 906), 40),
    ("rooms", 1000, 20): ((9055, 10531, 13729), 10),
}


def real_inputs() -> None:
    one, four = ([harness.DATA / f"judges/aoc-2019-18{part}/{name}.in" for name in REAL_INPUTS] for part in "ab")
    if not all(path.exists() for path in one + four):
        print("The Advent of Code inputs are not here, so their rows are left out.\n")
        return
    wanted = {"LENGTH": one + four, "ROUTE": one + four, "COUNT": one, "TEXTBOOK": one, "TEXT": one + four}
    measured = harness.in_process(
        "bench_many_keys",
        "--benchmark_min_time=0.2",
        environment={job: "\n".join(map(str, paths)) for job, paths in wanted.items()},
    )

    def cells(path: Path, *jobs: str) -> list[str]:
        return [duration(measured[f"{job} {path}"]) for job in jobs]

    ratios = [measured[f"TEXTBOOK {path}"] / measured[f"LENGTH {path}"] for path in one]
    mean = geometric_mean(ratios)
    print("Advent of Code 2019 day 18, in process, from the parsed grid.\n")
    table(
        ["One walker", "Textbook", "Length", "Route", "Count", "Textbook / length"],
        [
            *(
                [path.stem, *cells(path, "TEXTBOOK", "LENGTH", "ROUTE", "COUNT"), times(ratio)]
                for path, ratio in zip(one, ratios, strict=True)
            ),
            ["geometric mean", "", "", "", "", times(mean)],
        ],
    )
    table(["Four walkers", "Length", "Route"], ([path.stem, *cells(path, "LENGTH", "ROUTE")] for path in four))
    both = (sum(measured[f"TEXT {path}"] for path in paths) for paths in zip(one, four, strict=True))
    table(["From the text", "Both parts"], zip(REAL_INPUTS, map(duration, both), strict=True))


def family_row(family: tuple[str, int, int]) -> list[str]:
    lengths, seeds = FAMILIES[family]
    goal = "exit" if family[0] == "rooms" else "keys"
    command: list[str | Path] = [harness.built("fewest"), "maze", "--length-only", "--threads", "1", "--goal", goal]
    runs = [harness.with_peak_bytes([*command, harness.maze_file(*family, seed + 1)]) for seed in range(seeds)]
    found = tuple(int(process.output) for process, _ in runs[: len(lengths)])
    if found != lengths:
        raise SystemExit(f"{family}: the lengths are {found}, not {lengths}")
    seconds = [process.wall_seconds for process, _ in runs]
    peak = max(size for _, size in runs)
    return [
        "`{} {} {}`".format(*family),
        duration(geometric_mean(seconds[:5])),
        duration(max(seconds[:5])),
        f"{duration(max(seconds))} of {seeds}",
        megabytes(peak),
    ]


def run() -> None:
    real_inputs()
    print("Whole process, length only, one thread.\n")
    table(["Maze", "Mean of seeds 1 to 5", "Worst of those", "Worst seed", "Most memory"], map(family_row, FAMILIES))
