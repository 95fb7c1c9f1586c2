"""PuzzleScript's demo games: moves tried in a second, and the levels that a unit of time decides."""

import csv
import json
import subprocess
from collections import Counter
from pathlib import Path
from statistics import median

from harness import DATA, built, duration, figure, in_process, maze_file, table, whole_process

GAMES = DATA / "puzzlescript"


def demo_levels() -> list[tuple[Path, str]]:
    """Those that are not won at the start."""
    with (GAMES / "optima.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [(GAMES / "demos" / row["game"], row["level"]) for row in rows if row["fewest"] != "0"]


def moves_tried(levels: list[tuple[Path, str]]) -> None:
    print("Plain breadth-first search with every rule, on one level of each game, up to 50,000 states.\n")
    names = ":".join(f"{path}:{number}" for path, number in dict(levels).items())
    seconds = in_process("bench_game", "--benchmark_min_time=0.1", environment={"FEWEST_LEVELS": names})
    rates = [1e-6 / taken for taken in seconds.values()]
    head = ["Levels", "Million moves a second: least", "median", "most"]
    table(head, [[len(rates), figure(min(rates)), figure(median(rates)), figure(max(rates))]])


def levels_decided(levels: list[tuple[Path, str]]) -> None:
    unit = whole_process([built("textbook_maze")], maze_file("field", 1000, 6, 1)).cpu_seconds
    print(f"`fewest game` on one thread, for {duration(unit)} a level: the textbook's time on a 1000×1000 field.\n")
    counts: Counter[str] = Counter()
    for path, number in levels:
        limits = ["--threads", "1", "--max-seconds", str(unit)]
        command: list[str | Path] = [built("fewest"), "game", path, "--level", number, "--json", *limits]
        answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        counts["proved" if answer["outcome"] != "stopped" else "won" if answer.get("best_inputs") else "open"] += 1
    table(["Levels", "Proved", "Only won", "Neither"], [[len(levels), counts["proved"], counts["won"], counts["open"]]])


def run() -> None:
    if not GAMES.is_dir():
        print(f"Skipped, since {GAMES} is missing.\n")
        return
    levels = demo_levels()
    moves_tried(levels)
    levels_decided(levels)
