"""Includes go one way."""

import re
import unittest

from support.command import ROOT

# What each folder may include, besides itself.
ABOVE = {
    "fewest": set(),
    "maze": {"fewest"},
    "jugs": {"fewest"},
    "text": {"fewest", "maze", "jugs"},
    "editors": {"fewest", "maze", "text"},
    "report": {"fewest", "maze", "jugs", "text"},
    "judges": {"fewest", "maze", "jugs", "text", "report"},
    "stress": {"fewest", "maze", "jugs", "text", "report", "judges"},
    "cli": {"fewest", "maze", "jugs", "text", "editors", "report", "judges", "stress"},
}


def sources():
    for base in (ROOT / "include", ROOT / "src"):
        for path in base.rglob("*.[ch]pp"):
            name = path.relative_to(base).as_posix()
            yield name, name.split("/")[0], re.findall(r'^\s*#\s*include [<"](.+?)[>"]', path.read_text(), re.MULTILINE)


class Layout(unittest.TestCase):
    def test_a_folder_includes_only_what_stands_above_it(self):
        for name, folder, includes in sources():
            used = {header.split("/")[0] for header in includes} & {*ABOVE, ".."}
            self.assertLessEqual(used, ABOVE[folder] | {folder}, name)

    def test_the_engine_and_the_solvers_do_no_input_or_output(self):
        for name, folder, includes in sources():
            if folder in ("fewest", "maze", "jugs"):
                self.assertFalse({"iostream", "fstream", "cstdio", "filesystem"} & set(includes), name)

    def test_no_headers_include_each_other(self):
        left = {name: set(includes) for name, _, includes in sources()}
        while leaves := [name for name, includes in left.items() if not includes & left.keys()]:
            for name in leaves:
                del left[name]
        self.assertEqual(sorted(left), [])
