"""The playground's WebAssembly, in Chromium, beside the native solver on the judge-sized mazes."""

import json
import subprocess
from statistics import geometric_mean

from harness import ROOT, duration, in_process, maze_file, megabytes, table, times

FAMILIES = ("field", "litter", "rooms", "sealed")
SEEDS = range(1, 6)


def in_browser(paths: list[str]) -> dict[str, float]:
    subprocess.run(["scripts/web"], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    subprocess.run(["npm", "run", "--silent", "--prefix", "web", "tools"], cwd=ROOT, check=True)
    timer = "web/node_modules/.cache/tools/bench/time_mazes.mjs"
    done = subprocess.run(["node", timer, *paths], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    seconds: dict[str, float] = json.loads(done.stdout)
    return seconds


def run() -> None:
    mazes = {family: [str(maze_file(family, 50, 6, seed)) for seed in SEEDS] for family in FAMILIES}
    paths = [path for family in mazes.values() for path in family]
    flags = ("--benchmark_min_time=0.02", "--benchmark_repetitions=8")
    native = in_process("bench_web", *flags, environment={"FEWEST_MAZES": "\n".join(paths)})
    browser = in_browser(paths)

    def row(name: str, group: list[str]) -> list[str]:
        outside, inside = (geometric_mean(seconds[path] for path in group) for seconds in (native, browser))
        return [name, duration(outside), duration(inside), times(inside / outside)]

    print("50×50 cells and 6 keys, seeds 1 to 5, length only, in process; geometric means.\n")
    table(
        ["Mazes", "Native", "WebAssembly", "Slower by"],
        [*(row(f"`{family}`", group) for family, group in mazes.items()), row("all", paths)],
    )
    size = (ROOT / "build/web/fewest.html").stat().st_size
    table(["File", "Size"], [["`fewest.html`", megabytes(size)]])
