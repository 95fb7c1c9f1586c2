"""Mazes with 20 to 26 keys: the Advent of Code inputs, and the families tree, braid and rooms."""

from pathlib import Path
from statistics import geometric_mean

import harness
from harness import duration, megabytes, table, times, verdict

REAL_INPUTS = ("falyse", "fornwall", "romellem")
LEAST_SPEED_UP = 1000
MOST_BYTES = 256e6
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
    wanted = {"LENGTH": one + four, "ROUTE": one + four, "COUNT": one, "TEXTBOOK": one}
    measured = harness.in_process(
        "bench_many_keys",
        "--benchmark_min_time=0.2",
        environment={job: "\n".join(map(str, paths)) for job, paths in wanted.items()},
    )

    def cells(path: Path, *jobs: str) -> list[str]:
        return [duration(measured[f"{job} {path}"]) for job in jobs]

    ratios = [measured[f"TEXTBOOK {path}"] / measured[f"LENGTH {path}"] for path in one]
    mean = geometric_mean(ratios)
    target = verdict(times(LEAST_SPEED_UP), mean >= LEAST_SPEED_UP)
    print("Advent of Code 2019 day 18, in process, from the parsed grid.\n")
    table(
        ["One walker", "Textbook", "Length", "Route", "Count", "Textbook / length", "Target"],
        [
            *(
                [path.stem, *cells(path, "TEXTBOOK", "LENGTH", "ROUTE", "COUNT"), times(ratio), ""]
                for path, ratio in zip(one, ratios, strict=True)
            ),
            ["geometric mean", "", "", "", "", times(mean), target],
        ],
    )
    table(["Four walkers", "Length", "Route"], ([path.stem, *cells(path, "LENGTH", "ROUTE")] for path in four))


def family_row(family: tuple[str, int, int], allowed_seconds: float) -> list[str]:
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
        verdict(duration(allowed_seconds), max(seconds) <= allowed_seconds),
        megabytes(peak),
        verdict(megabytes(MOST_BYTES), peak <= MOST_BYTES),
    ]


def run() -> None:
    real_inputs()
    textbook = harness.whole_process([harness.built("textbook_maze")], harness.maze_file("field", 1000, 6, 1))
    print(
        "Whole process, length only, one thread. The target is a third of the "
        f"{duration(textbook.wall_seconds)} that the textbook takes on `field 1000 6 1`.\n"
    )
    table(
        ["Maze", "Mean of seeds 1 to 5", "Worst of those", "Worst seed", "Target", "Most memory", "Target"],
        (family_row(family, textbook.wall_seconds / 3) for family in FAMILIES),
    )
