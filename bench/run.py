"""Runs the named suites, or all of them."""

import importlib
import sys
from pathlib import Path


def main(names: list[str]) -> None:
    known = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("*.py"))
    for name in names:
        if name not in known:
            sys.exit(f"there is no suite '{name}'; choose from {', '.join(known)}")
    for name in names or known:
        print(f"## {name}\n", flush=True)
        importlib.import_module(f"suites.{name}").run()


if __name__ == "__main__":
    main(sys.argv[1:])
