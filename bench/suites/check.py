"""`fewest check` on dungeons with spent keys, against a search of (cell, keys taken, doors opened)."""

import json
import subprocess
from pathlib import Path
from statistics import geometric_mean

from dungeons import FAMILIES, dungeon_text
from harness import BUILD, built, duration, in_process, maze_file, megabytes, table, times, with_peak_bytes

SEEDS = (1, 2, 3)


def dungeon_file(family: str, size: int, locks: int, seed: int) -> Path:
    path = BUILD / "dungeons" / f"{family}-{size}-{seed}.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dungeon_text(family, size, locks, seed), encoding="utf-8")
    return path


def against_plain_search() -> None:
    print("64×64, 10 spent keys and 10 doors. The plain search only lists the states once, or finds the win,")
    print("and is cut short at 6 million states, so each ratio is a lower bound.\n")
    paths = [dungeon_file(family, 64, 10, seed) for family in FAMILIES for seed in SEEDS]
    seconds = in_process(
        "bench_check", "--benchmark_min_time=0.1", environment={"FEWEST_LEVELS": ":".join(map(str, paths))}
    )
    rows, ratios = [], []
    for path in paths:
        check, plain_check, win, plain_win = (
            seconds[f"{name}/{path}"] for name in ("check", "plain_check", "win", "plain_win")
        )
        ratios.append(plain_check / check)
        speed = [duration(plain_check), duration(check), times(ratios[-1])]
        rows.append([path.stem, *speed, duration(plain_win), duration(win), times(plain_win / win)])
    mean = geometric_mean(ratios)
    rows.append(["geometric mean", "", "", times(mean), "", "", ""])
    table(["dungeon", "plain listing", "whole check", "ratio", "plain win", "win", "ratio"], rows)


def large_dungeons() -> None:
    print("256×256, 16 spent keys and 16 doors, whole process, with every question.\n")
    rows = []
    for path in (dungeon_file(family, 256, 16, seed) for family in FAMILIES for seed in SEEDS):
        process, peak = with_peak_bytes([built("fewest"), "check", path, "--spent", "all", "--exhaustive", "--json"])
        report = json.loads(process.output)
        if report["unknown"]:
            raise SystemExit(f"{path}: {report['unknown']} met a limit")
        answers = [report["length"], report["soft_lock"]["length"] if report["soft_lock"] else "none"]
        rows.append([path.stem, *answers, duration(process.cpu_seconds), megabytes(peak)])
    table(["dungeon", "win", "soft-lock", "time", "peak memory"], rows)


def one_kind_of_key() -> None:
    print("`dungeon 67 50` with its key spent, whole process, stopped after one second.\n")
    reports = []
    for seed in range(1, 21):
        options = ["--spent", "a", "--exhaustive", "--max-seconds", "1", "--json"]
        command: list[str | Path] = [built("fewest"), "check", maze_file("dungeon", 67, 50, seed), *options]
        reports.append(json.loads(subprocess.run(command, capture_output=True, check=False).stdout))
    verdicts = sum(report["verdict"] in ("fine", "fault") for report in reports)
    whole = sum(not report["unknown"] for report in reports)
    table(["Seeds", "With a verdict", "With every question answered"], [[len(reports), verdicts, whole]])


def run() -> None:
    against_plain_search()
    large_dungeons()
    one_kind_of_key()
