"""What `stress` costs beside the program that it runs, and whether it catches every mistake."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import BUILD, ROOT, Process, built, duration, figure, table, times, whole_process

SEEDS = 10


def compiled(name: str, sources: list[Path]) -> Path:
    subprocess.run(["c++", "-O2", "-std=c++20", *sources, "-o", BUILD / name], check=True)
    return BUILD / name


def run_alone(command: list[str], inputs: list[Path]) -> Process:
    """One input after another. The CPU time is the program's alone, without this script's."""
    began, cpu_seconds = time.perf_counter(), 0.0
    for path in inputs:
        streams = [
            (os.POSIX_SPAWN_OPEN, 0, str(path), os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        ]
        _, _, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=streams), 0)
        cpu_seconds += usage.ru_utime + usage.ru_stime
    return Process(time.perf_counter() - began, cpu_seconds, "")


def cost_row(fewest: Path, problem: str, command: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([fewest, "gen", problem, "--out", folder], check=True, stderr=subprocess.DEVNULL)
        inputs = sorted(Path(folder).glob("*.in"))
        alone = min((run_alone(command, inputs) for _ in range(2)), key=lambda process: process.cpu_seconds)
    stress = whole_process([fewest, "stress", problem, "--", *command], runs=2)
    if not stress.output.startswith(f"Passed {len(inputs)} inputs"):
        sys.exit(stress.output)
    cost = stress.cpu_seconds / alone.cpu_seconds
    return [
        problem,
        str(len(inputs)),
        duration(alone.cpu_seconds),
        duration(stress.cpu_seconds),
        times(cost),
        times(stress.wall_seconds / alone.wall_seconds),
        figure(stress.cpu_seconds / stress.wall_seconds),
    ]


def catches_every_mistake(fewest: Path) -> bool:
    command = [sys.executable, "-B", "-m", "unittest", "judge/mistakes_test.py"]
    environment = {**os.environ, "FEWEST": str(fewest), "FEWEST_SEEDS": str(SEEDS)}
    return subprocess.run(command, cwd=ROOT / "tests", env=environment, check=False).returncode == 0


def run() -> None:
    fewest = built("fewest")
    example = compiled("moonrise_right", [ROOT / "examples/solutions/moonrise_right.cpp"])
    learner = compiled("learner", sorted(ROOT.glob("tests/judge/learner/*.cpp")))
    listed = subprocess.run([fewest, "judge", "--list"], capture_output=True, text=True, check=True).stdout
    commands = {problem: [str(learner), problem] for problem in re.findall(r"^\S+", listed, re.MULTILINE)}
    commands["boj-1194"] = [str(example)]

    print("A default run of `stress` on a right C++ program, beside that program alone on the same inputs.\n")
    table(
        ["Problem", "Inputs", "Program's CPU", "With stress", "Cost", "Cost in wall time", "Cores used"],
        [cost_row(fewest, problem, command) for problem, command in commands.items()],
    )
    if not catches_every_mistake(fewest):
        sys.exit("a mistake was not caught")
    print(f"Every mistake of tests/judge is caught with each of the seeds 1 to {SEEDS}.\n")
