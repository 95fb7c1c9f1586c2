"""Every mistake of tests/judge/learner is caught, shrunk and, if it is a known one, named."""

import json
import os
import re
import unittest
from pathlib import Path

from support.command import FEWEST, fewest

LEARNER = Path(FEWEST).with_name("learner")
# The benchmark asks for more seeds, and then the rows that take seconds each run too.
SEEDS = range(1, 1 + int(os.environ.get("FEWEST_SEEDS", "1")))
PROBLEMS = re.findall(r"^\S+", fewest("judge", "--list").stdout, re.MULTILINE)

# The problem, the learner's mistake, and words of the sentence that names it.
KNOWN = [
    ("boj-1194", "visited-by-cell", "indexed by cell alone"),
    ("boj-1194", "visited-by-count", "number of keys"),
    ("boj-1194", "visited-by-larger-mask", "larger key mask"),
    ("boj-1194", "visited-by-union", "merges all key sets"),
    ("boj-1194", "restart", "restarts"),
    ("boj-1194", "shared-keys", "shared by all paths"),
    ("boj-1194", "leaking-keys", "leaks into the next"),
    ("boj-1194", "leaking-into-queue", "leaks into the next"),
    ("boj-1194", "counts-cells", "one move too many"),
    ("boj-1194", "doors-open", "always open"),
    ("boj-1194", "any-key", "any key opens any door"),
    ("boj-1194", "spent-keys", "uses its key up"),
    ("boj-1194", "erased-keys", "erases a key"),
    ("boj-1194", "erased-doors", "erases an opened door"),
    ("boj-1194", "xor", "with ^"),
    ("boj-1194", "plus", "with +"),
    ("boj-1194", "no-f", "last letter"),
    ("boj-1194", "first-exit", "first exit"),
    ("boj-1194", "last-exit", "last exit"),
    ("boj-1194", "start-is-wall", "the start again"),
    ("boj-1194", "debug-output", "debug output"),
    ("boj-1194", "local-file", "never reads standard input"),
    ("leetcode-864", "one-route", "one route between two keys"),
    ("leetcode-864", "visited-by-count", "number of keys"),
    ("leetcode-864", "restart", "restarts"),
    ("hdu-1429", "lax-deadline", "allows t moves"),
    ("hdu-1429", "case-after-the-end", "for another case"),
    ("hdu-1429", "one-case", "stops early"),
    ("hdu-1429", "visited-by-larger-mask", "larger key mask"),
    ("hdu-1885", "visited-by-count", "number of keys"),
    ("hdu-1885", "last-exit", "last exit"),
    ("boj-9328", "nothing-held", "held from the start"),
    ("boj-9328", "no-z", "last letter"),
    ("boj-9328", "no-reset", "from one case into the next"),
    ("boj-14867", "joined-digits", "no separator"),
    ("boj-14867", "start-untested", "never tests the start"),
    ("boj-14867", "no-pour-back", "pours one way"),
    ("boj-14867", "stack", "depth first"),
    ("poj-3414", "second-jug-only", "one jug only"),
    ("poj-3414", "debug-output", "debug output"),
    ("spoj-pour1", "no-pour-back", "pours one way"),
    ("leetcode-365", "no-total-check", "target <= x + y"),
    ("leetcode-365", "parity", "parity"),
    ("leetcode-365", "capitals", "capital letters"),
    ("boj-2178", "counts-moves", "counts cells"),
    ("boj-2206", "visited-by-cell", "indexed by cell alone"),
    ("boj-2206", "one-use-more", "one past the number of walls broken"),
    ("boj-1600", "visited-by-cell", "fewer jumps made"),
    ("leetcode-1293", "visited-by-cell", "indexed by cell alone"),
    ("boj-1697", "never-past-k", "never goes past K"),
]
# No model has these mistakes. Each row has words of what the failures have in common.
PATTERNS = [
    ("boj-1194", "swapped-sides", "not square|more (rows|columns) than"),
    ("boj-1194", "visited-for-five-keys", "key or the door of f"),
    ("boj-1600", "swapped-goal", "not square"),
    ("boj-1697", "start-untested", "only when the start is the goal"),
]
UNKNOWN = [
    ("boj-1194", "stack"),
    ("boj-2178", "only-down-and-right"),
    ("boj-1600", "six-jumps"),
    ("boj-1194", "last-column"),
    ("hdu-1885", "singular"),
    ("poj-3414", "swapped-pours"),
    ("uva-571", "either-jug"),
    ("uva-571", "swapped-pours"),
    ("uva-10603", "fewest-pours"),
    ("boj-2251", "no-zero"),
]
# No small input shows these. Each has the most cells or the largest number that is left.
LARGE = [
    ("boj-2251", "under-200", 200),
    ("boj-1194", "49-rows", 50),
    ("boj-14867", "short-distance", 40_000),
    ("boj-1697", "short-line", 100_000),
    ("boj-1194", "short-queue", 2500),
    ("boj-1194", "small-infinity", 2500),
    ("boj-1194", "char-distance", 250),
    ("boj-9328", "three-rounds", 60),
    ("boj-14867", "narrow-hash", 100_000),
]


def stress(problem, mistake, seed, *options):
    done = fewest("stress", problem, "--json", "--seed", seed, *options, "--", LEARNER, problem, *mistake.split())
    return json.loads(done.stdout)


def size_of(problem, given):
    """The cells of a maze, or the largest number of a jug case."""
    if problem.startswith(("aoc", "leetcode-864")):
        return len(given.replace("\n", ""))
    if problem == "leetcode-1293":
        return len(re.findall("[01]", given.split()[0]))
    if problem.startswith(("hdu", "boj-1194", "boj-9328", "boj-2178", "boj-2206", "boj-1600")):
        return max(int(rows) * int(columns) for rows, columns in re.findall(r"^(\d+) (\d+)", given, re.MULTILINE))
    return max(map(int, given.split()))


class MistakesTest(unittest.TestCase):
    def each_caught(self, rows, check, seeds=SEEDS):
        for problem, mistake, *more in rows:
            for seed in seeds:
                with self.subTest(problem=problem, mistake=mistake, seed=seed):
                    found = stress(problem, mistake, seed)
                    self.assertEqual(found["verdict"], "wrong-answer")
                    self.assertEqual(fewest("judge", problem, stdin=found["input"]).stdout.strip(), found["expected"])
                    check(size_of(problem, found["input"]), found, *more)

    def assert_small(self, size, found):
        self.assertLessEqual(size, 16 if re.search("[^0-9\\s]", found["input"]) else 19, found["input"])

    def test_a_known_mistake_is_shrunk_and_named(self):
        def check(size, found, words):
            self.assert_small(size, found)
            self.assertIn(words, found.get("mistake", ""))

        self.each_caught(KNOWN, check)

    def test_an_unknown_mistake_is_shrunk_and_not_named(self):
        def check(size, found):
            self.assert_small(size, found)
            self.assertNotIn("mistake", found)

        self.each_caught(UNKNOWN, check)

    def test_what_the_failures_have_in_common_is_said(self):
        def check(size, found, words):
            self.assert_small(size, found)
            self.assertNotIn("mistake", found)
            self.assertRegex(found.get("pattern", ""), words)

        self.each_caught(PATTERNS, check)

    def test_each_jump_of_the_knight_is_needed_by_some_input(self):
        def check(size, found):
            self.assertLessEqual(size, 40, found["input"])

        self.each_caught([("boj-1600", f"without-jump-{jump}") for jump in range(8)], check)

    def test_a_constant_offset_is_said(self):
        self.assertIn("always one too many", stress("boj-1194", "counts-cells", 1)["pattern"])

    def test_a_failure_at_the_largest_value_is_said(self):
        self.assertIn("only when b is 100000", stress("boj-14867", "narrow-hash", 1)["pattern"])

    def test_debug_output_is_called_right_only_after_a_whole_run_without_it(self):
        self.assertRegex(stress("boj-1194", "debug-output", 1, "--runs", 30)["mistake"], "passes all 30 inputs")
        advice = stress("boj-1194", "debug-output visited-by-count", 1)["mistake"]
        self.assertRegex(advice, "debug output.* wrong besides.* number of keys")
        self.assertNotIn("passes", advice)

    def test_the_format_is_mentioned_only_when_the_output_has_the_wrong_shape(self):
        self.assertNotIn("format", fewest("stress", "boj-1194", "--", LEARNER, "boj-1194", "visited-by-cell").stdout)
        self.assertIn("Check the format", fewest("stress", "boj-1194", "--", "sed", "1!d; s/ /x/").stdout)

    def test_a_report_in_korean_has_no_english_and_the_same_json(self):
        for problem, mistake in [
            ("boj-1194", "visited-by-count"),
            ("boj-14867", "no-pour-back"),
            ("boj-1600", "swapped-goal"),
        ]:
            words = [problem, "--", LEARNER, problem, mistake]
            report = fewest("stress", "--lang", "ko", *words).stdout
            self.assertRegex(report, "^틀렸습니다")
            self.assertNotRegex(report[: report.index("다시 실행")], "[a-z]{3}")
        self.assertEqual(
            fewest("stress", "--json", "--lang", "ko", *words).stdout, fewest("stress", "--json", *words).stdout
        )

    def test_a_mistake_that_needs_a_large_input_is_caught_and_shrunk(self):
        rows = LARGE if len(SEEDS) > 1 else LARGE[:3]
        self.each_caught(rows, lambda size, _, most: self.assertLessEqual(size, most), seeds=[1])

    def test_a_vault_is_shrunk_inside_its_wall(self):
        def check(size, found, most):
            self.assertLessEqual(size, most)
            self.assertIn("one route between two keys", found["mistake"])

        self.each_caught([("aoc-2019-18a", "one-route", 20)], check)

    def test_a_search_that_is_too_slow_or_too_large_is_caught_and_named_if_it_is_known(self):
        for mistake, verdict, words, options in [
            ("no-visited", "memory-limit", "no visited set", ["--memory-limit", "64M"]),
            ("linear-visited", "time-limit", "^$", ["--time-limit", "0.25", "--runs", "20"]),
            ("square-visited", "memory-limit", "a×b visited array", ["--memory-limit", "64M", "--runs", "20"]),
        ]:
            with self.subTest(mistake=mistake):
                found = stress("boj-14867", mistake, 1, *options)
                self.assertEqual(found["verdict"], verdict)
                self.assertRegex(found.get("mistake", ""), words)

    def test_the_textbook_agrees_on_every_problem(self):
        self.assertEqual(len(PROBLEMS), 19)
        for problem in PROBLEMS:
            with self.subTest(problem=problem):
                found = stress(problem, "none", 1, "--runs", 60)
                self.assertEqual((found["verdict"], found["passed"]), ("passed", 60), found)

    def test_a_longer_route_passes_where_any_will_do(self):
        self.assertEqual(stress("uva-571", "stack", 1, "--runs", 30)["verdict"], "passed")
