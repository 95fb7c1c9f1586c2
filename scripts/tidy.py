"""Runs clang-tidy on the named files, skipping those that passed before with the same content.

Usage: tidy.py BUILD_FOLDER FILE...
A header is checked through the sources that include it.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "fewest/tidy"
TIDY = "clang-tidy-19"


def fingerprint(entry: dict[str, str], tool_version: str) -> str:
    """Of all that a verdict depends on, with paths made relative so that checkouts share it."""
    words = shlex.split(entry["command"])
    flags = words[: words.index("-o")]
    listing = subprocess.run([*flags, "-M", entry["file"]], cwd=entry["directory"], capture_output=True, text=True)
    digest = hashlib.sha256((tool_version + " ".join(flags).replace(str(ROOT), "")).encode())
    included = shlex.split(listing.stdout.replace("\\\n", " "))[1:]
    for path in (str(ROOT / ".clang-tidy"), entry["file"], *included):
        digest.update((Path(entry["directory"]) / path).read_bytes())
    return digest.hexdigest()


def passes(entry: dict[str, str], build: Path, tool_version: str) -> bool:
    stamp = PASSED / fingerprint(entry, tool_version)
    if stamp.exists():
        return True
    done = subprocess.run([TIDY, "--quiet", "-p", build, entry["file"]], capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, files: list[Path]) -> int:
    database = json.loads((build / "compile_commands.json").read_text())
    entries = {Path(entry["file"]).resolve(): entry for entry in database}
    sources = [file.resolve() for file in files if file.suffix == ".cpp"]
    unknown = [source for source in sources if source not in entries]
    for source in unknown:
        print(f"{source}: no target of the lint preset compiles this file, so it cannot be checked")
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda source: passes(entries[source], build, version), set(sources) & set(entries)))
    print(f"clang-tidy: {sum(verdicts)} of {len(sources)} sources are clean")
    return 0 if all(verdicts) and not unknown else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(word) for word in sys.argv[2:]]))
