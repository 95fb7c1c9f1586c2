"""Problems that are given as programs. The problem here is the sum of an array."""

import os
import sys

from support.command import CommandTest, fewest, fewest_json, needs

QUICK_PYTHON = ["--", sys.executable, "-S", "-E", "-c"]
RIGHT = "input(); print(sum(map(int, input().split())))"
WRONG = "input(); print(sum(n for n in map(int, input().split()) if n < 800))"
REFERENCE = """#include <stdio.h>
int main(void) { int n, x, sum = 0; scanf("%d", &n);
  while (n-- && scanf("%d", &x) == 1) sum += x; printf("%d\\n", sum); }"""
GENERATOR = """#include <stdio.h>
#include <stdlib.h>
#include "testlib.h"
int main(int count, char** words) {
  int seed = atoi(words[1]);
  printf("40\\n");
  for (int i = 1; i <= 40; ++i) printf("%d%c", (i * i * 7 + seed) % LARGEST + 1, i < 40 ? ' ' : '\\n');
}"""
VALIDATOR = """#include <stdio.h>
int main(void) {
  int n, x;
  if (scanf("%d", &n) != 1 || n < 1) return 3;
  while (n--) if (scanf("%d", &x) != 1 || x < 1 || x > 1000) return fputs("FAIL out of range", stderr), 3;
  return scanf("%d", &x) != EOF;
}"""
# It takes any number that is as odd or even as the sum.
CHECKER = """#include <stdio.h>
int main(int count, char** files) {
  int given = 0, right = 0;
  fscanf(fopen(files[2], "r"), "%d", &given);
  fscanf(fopen(files[3], "r"), "%d", &right);
  return (given - right) % 2 ? fputs("wrong parity", stderr), 1 : 0;
}"""


@needs("gcc", "g++")
class FolderTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.problem = self.folder / "testcase/sum"
        self.write("third_party/testlib/testlib.h", "#define LARGEST 1000\n")
        self.write("testcase/sum/correct_sum.c", REFERENCE)
        self.write("testcase/sum/generator_any.c", GENERATOR)
        self.write("testcase/sum/validator.cpp", VALIDATOR)
        self.write("testcase/sum/sample_1.in", "2\n1 2\n")
        self.write("testcase/sum/sample_1.out", "3\n")
        self.write("testcase/sum/metadata.yaml", 'title: "A: sum"\ntimeLimitMs: 500\nmemoryLimitMb: 512\n')
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")}

    def stress(self, program, *words, problem=None):
        named = [self.problem] if problem is None else problem
        return fewest("stress", *named, "--runs", 4, *words, *QUICK_PYTHON, program, env=self.environment)

    def assert_folder_is_blamed(self, words):
        done = self.stress(RIGHT)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, words)

    def test_a_right_program_passes_within_the_folders_limits(self):
        self.write("testcase/sum/singlegen_big.py", "print(3); print(7, 8, 9)")
        self.assertRegex(
            self.stress(RIGHT).stdout, r"(?s)Passed 4 inputs.* 1 fixed, 2 generated and 1 large.* 3\.5 s.*1056\sMB"
        )

    def test_a_failure_is_shrunk_with_its_count(self):
        self.assertRegex(self.stress(WRONG).stdout, "Input:\n  1\n  800\n")

    def test_without_a_validator_nothing_is_shrunk_and_the_report_says_why(self):
        (self.problem / "validator.cpp").unlink()
        self.assertRegex(self.stress(WRONG).stdout, "(?s)Input:\n  40\n.*without a validator")

    def test_a_checker_decides(self):
        self.write("testcase/sum/checker.cpp", CHECKER)
        self.assertEqual(self.stress(RIGHT.replace("sum(", "2 + sum(")).returncode, 0)
        self.assertIn("wrong parity", self.stress(RIGHT.replace("sum(", "1 + sum(")).stdout)

    def test_loose_files_do_as_a_folder_does(self):
        files = {"reference": "correct_sum.c", "generator": "generator_any.c", "validator": "validator.cpp"}
        words = [word for role, name in files.items() for word in (f"--{role}", self.problem / name)]
        (self.folder / "third_party").rename(self.folder / "elsewhere")
        self.assertIn("--testlib", self.stress(RIGHT, *words, problem=[]).stderr)
        words += ["--testlib", self.folder / "elsewhere/testlib/testlib.h"]
        found = fewest_json("stress", self.write("mine.py", RIGHT), "--runs", 2, *words, env=self.environment)
        self.assertEqual((found["verdict"], found["passed"]), ("passed", 2))
        self.assertEqual(self.stress(RIGHT, *words, problem=["boj-1194"]).returncode, 2)

    def test_helpers_are_compiled_once_and_again_when_a_header_changes(self):
        self.assertEqual(self.stress(RIGHT).returncode, 0)
        path, self.environment["PATH"] = self.environment["PATH"], str(self.folder)
        self.assertEqual(self.stress(RIGHT).returncode, 0)
        self.environment["PATH"] = path
        self.write("third_party/testlib/testlib.h", "#define LARGEST 5000\n")
        self.assert_folder_is_blamed(r"validator.cpp: rejects the output of .*generator_any.c 1 .*out of range")

    def test_a_fault_of_the_folder_is_not_the_programs(self):
        self.write("testcase/sum/sample_1.out", "4\n")
        self.assert_folder_is_blamed("correct_sum.c: does not agree with .*sample_1.out")
        self.write("testcase/sum/correct_a.py", "1 / 0")
        self.assert_folder_is_blamed("correct_a.py: fails on .*sample_1.in .*ZeroDivisionError")
        self.write("testcase/sum/metadata.yaml", "title: x\ntimeLimitMs: soon\n")
        self.assert_folder_is_blamed("metadata.yaml:2:14: ")

    def test_a_folder_without_a_reference_or_inputs_says_what_to_add(self):
        self.assertIn("correct_*", self.stress(RIGHT, problem=[self.folder]).stderr)
        self.write("correct.py", RIGHT)
        self.assertIn("generator_*", self.stress(RIGHT, problem=[self.folder]).stderr)
