"""Includes go one way."""

import re
import unittest

from support.command import ROOT

# A folder may include itself and those before it.
ORDER = [
    "fewest", "base", "messages", "search", "maze", "game", "jugs",
    "platform", "input", "report", "api", "judge", "cli",
]  # fmt: skip
ABOVE = {folder: set(ORDER[:index]) for index, folder in enumerate(ORDER)}
# No kind of puzzle knows another.
ABOVE["game"] -= {"maze"}
ABOVE["jugs"] -= {"maze", "game"}
# The page has no operating system beneath it, and no judge.
ABOVE["binding"] = ABOVE["cli"] - {"platform", "judge"}
# The same holds inside a puzzle's folder, where "" stands for the files at its top.
LAYERS = {"maze": ["model", "task", "graph", "bitboard", "tour", "crates", "informed", "", "check"]}
# The phases of a game's compiler, each a few files. What solves and checks comes after them all.
PHASES = [
    {"error", "source", "scanner", "palettes", "parse_rule", "parse"},
    {"rules", "expand", "lower"},
    {"plane", "reach", "analyse", "decoration", "tokens", "packing"},
    {"program", "step", "step_rules", "prepare", "problem"},
]
# The order inside src/input/. A file that is not named goes with its folder.
INPUT = [
    {"input_error", "files", "disk", "geometry", "text_grid", "text/lines", "detect"},
    {"documents/"},
    {"legend/"},
    {"scene", "loaded_level", "rooms", "legend/guess_role"},
    {"text/"},
    {"sokoban/"},
    {"packs/"},
    {"tiled/"},
    {"ldtk/"},
    {"interpret/"},
    {"editor_file", "game_level", "level_file", "read_moves"},
    {"starter/"},
]


def step_of(name):
    stem = name.removeprefix("input/").split(".")[0]
    steps = {part: index for index, parts in enumerate(INPUT) for part in parts}
    return steps[stem if stem in steps else stem.split("/")[0] + "/"]


def phase_of(name):
    stem = name.removeprefix("game/").split(".")[0]
    return next((index for index, stems in enumerate(PHASES) if stem in stems), len(PHASES))


def layer_of(name):
    folder, *layer, _ = name.split("/")
    return LAYERS[folder].index("/".join(layer))


def sources():
    for base in (ROOT / "include", ROOT / "src", ROOT / "web"):
        for path in base.glob("binding/*.[ch]pp" if base.name == "web" else "**/*.[ch]pp"):
            name = path.relative_to(base).as_posix()
            yield name, name.split("/")[0], re.findall(r'^\s*#\s*include [<"](.+?)[>"]', path.read_text(), re.MULTILINE)


class Layout(unittest.TestCase):
    def test_a_folder_includes_only_what_stands_above_it(self):
        for name, folder, includes in sources():
            used = {header.split("/")[0] for header in includes} & {*ABOVE, ".."}
            self.assertLessEqual(used, ABOVE[folder] | {folder}, name)

    def test_a_layer_of_a_puzzle_includes_only_what_stands_above_it(self):
        for name, folder, includes in sources():
            for header in includes:
                if folder in LAYERS and header.startswith(f"{folder}/"):
                    self.assertLessEqual(layer_of(header), layer_of(name), f"{name} includes {header}")

    def test_a_phase_of_a_game_includes_only_those_before_it(self):
        for name, folder, includes in sources():
            for header in includes:
                if folder == "game" and header.startswith("game/"):
                    self.assertLessEqual(phase_of(header), phase_of(name), f"{name} includes {header}")

    def test_a_step_of_reading_includes_only_those_before_it(self):
        for name, folder, includes in sources():
            for header in includes:
                if folder == "input" and header.startswith("input/"):
                    self.assertLessEqual(step_of(header), step_of(name), f"{name} includes {header}")

    def test_nothing_outside_the_engine_includes_its_details(self):
        for name, folder, includes in sources():
            if folder != "fewest":
                self.assertEqual([header for header in includes if "/detail/" in header], [], name)

    def test_the_engine_and_the_solvers_do_no_input_or_output(self):
        for name, folder, includes in sources():
            if folder in ("fewest", "base", "messages", "search", "maze", "game", "jugs", "api") or "/builtin/" in name:
                self.assertFalse({"iostream", "fstream", "cstdio", "filesystem"} & set(includes), name)

    def test_only_a_systems_own_side_includes_its_headers(self):
        for side, pattern in [("posix", "sys/|unistd|fcntl|csignal"), ("windows", "win|psapi")]:
            for name, folder, includes in sources():
                if folder != "fewest" and not name.startswith(f"platform/{side}/"):
                    system = [header for header in includes if re.match(f"{pattern}|platform/{side}", header)]
                    self.assertEqual(system, [], name)

    def test_an_extension_of_gcc_stands_only_where_the_compiler_is_asked_for(self):
        for path in [*ROOT.glob("include/**/*.hpp"), *ROOT.glob("src/**/*.[ch]pp")]:
            depth = 0
            for line in path.read_text().splitlines():
                depth += line.startswith("#if") - line.startswith("#endif")
                if depth == 0:
                    self.assertNotRegex(line, "__int128|vector_size|__builtin_|__attribute__", path)

    def test_no_headers_include_each_other(self):
        left = {name: set(includes) for name, _, includes in sources()}
        while leaves := [name for name, includes in left.items() if not includes & left.keys()]:
            for name in leaves:
                del left[name]
        self.assertEqual(sorted(left), [])
