"""Folders are judged by the rules of testcase.ac's runner, and found in a clone by their number."""

import json
import os
import shutil
import sys

from support.command import CommandTest, fewest, needs

# It wants the very bytes "1\n 2" in both texts, and else exits with the code that the input holds.
CHECKER = """import sys
code, *texts = (open(name, newline="").read() for name in sys.argv[1:4])
sys.exit(0 if texts == ["1\\n 2"] * 2 else int(code))
"""


class FolderTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache"), "FEWEST_PROBLEMS": ""}

    def problem(self, answer, metadata="", path="problem"):
        self.write(f"{path}/correct.py", f"print({answer!r})")
        self.write(f"{path}/a.in", "1\n")
        self.write(f"{path}/metadata.yaml", metadata)

    def stress(self, *words):
        return fewest("stress", *words, env=self.environment, cwd=self.folder)

    def printing(self, output, *words):
        return self.stress(*(words or ["problem"]), "--", "sh", "-c", 'read n; printf %s "$0"', output)

    def limits_of(self, *words):
        found = json.loads(self.stress("--json", *words).stdout)
        return found["time_limit"], found["memory_limit"] >> 20


class RunnerTest(FolderTest):
    def test_leading_and_doubled_spaces_count(self):
        self.problem(" *\n** *\n*")
        for output, code in {
            " *\n** *\n*": 0,
            " * \n** * \n*\t\n\n": 0,
            " * **\n* *": 0,
            "*\n** *\n*": 1,
            " *\n**  *\n*": 1,
            " *  \n** *\n*": 1,
            " *\n\n** *\n*": 1,
            " * \n**\n*\n*": 1,
        }.items():
            self.assertEqual(self.printing(output).returncode, code, output)
        report = self.printing("*\n** *\n*").stdout
        self.assertIn("its spacing differs: line 1 is '*' where ' *' belongs", report)
        self.assertNotIn("more than the answer", report)

    def test_a_checker_gets_both_texts_without_their_end_blanks(self):
        self.problem("1\t\n 2 \n")
        words = ["problem", "--checker", self.write("checker.py", CHECKER)]
        self.assertEqual(self.printing("1  \r\n 2\n\n", *words).returncode, 0)
        for code, ours in {1: 1, 2: 1, 3: 2, 7: 2}.items():
            self.write("problem/a.in", f"{code}\n")
            self.assertEqual(self.printing("1\n2", *words).returncode, ours, code)

    def test_a_special_judge_without_a_checker_gives_no_verdict(self):
        self.problem("1 4", "isSpecialJudge: true")
        done = self.printing("4 1")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("--checker", done.stderr)

    def test_limits_have_their_floors_and_defaults(self):
        native = ["--", shutil.copy(shutil.which("true"), self.folder / "native")]
        self.problem("", "timeLimitMs: 0\nmemoryLimitMb: 2")
        self.assertEqual(self.limits_of("problem", *native), (2, 64))
        self.assertEqual(self.limits_of("problem", "problem/correct.py"), (2, 36))

    def test_only_baekjoon_gives_slower_languages_more(self):
        for judge, limits in {"boj": (5, 288), "koi": (1, 128)}.items():
            self.write(f"{judge}/type_metadata.yaml", "")
            self.problem("", "timeLimitMs: 1000\nmemoryLimitMb: 128", f"{judge}/1")
            self.assertEqual(self.limits_of(f"{judge}/1", f"{judge}/1/correct.py"), limits)

    def test_an_output_may_have_80_mb(self):
        self.problem("")
        self.write("problem/correct.py", "print('x' * (33 << 20))")
        self.assertEqual(self.stress("problem", "problem/correct.py").returncode, 0)
        self.assertIn("over 80 MB", self.stress("problem", "--", "head", "-c", 81 << 20, "/dev/zero").stdout)

    @needs("pypy3")
    def test_a_source_that_is_tagged_pypy3_runs_on_pypy(self):
        self.problem("", "codes:\n  correct.py: pypy3")
        self.write("problem/correct.py", "import sys; print(sys.implementation.name)")
        self.assertEqual(self.printing("pypy").returncode, 0)

    def test_a_problem_without_input_runs_once(self):
        self.problem("hello", "outputOnly: true")
        self.write("problem/generator.py", "1 / 0")
        self.assertIn("Passed 1 input.", self.printing("hello").stdout)

    def test_a_reference_that_fails_is_blamed_and_another_is_offered(self):
        self.problem("")
        self.write("problem/correct.py", "import os; os.abort()")
        done = self.printing("1")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "correct.py: fails on .*SIGABRT.*not of your program.*--reference")
        self.assertEqual(self.printing("1", "problem", "--reference", self.write("b.py", "print(1)")).returncode, 0)

    def test_a_header_that_is_not_installed_is_no_fault_of_the_folder(self):
        self.problem("1")
        self.write("problem/checker.cpp", "#include <boost/not_installed.hpp>\n")
        done = self.printing("1")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "checker.cpp: does not compile: .*not_installed.hpp.*; install the library")
        self.assertNotIn("fault", done.stderr)

    def test_a_reference_whose_compiler_is_missing_yields_to_the_next_or_names_it(self):
        self.write("problem/a.in", "1\n")
        self.write("problem/correct_a.go", "")
        (self.folder / "bin").mkdir()
        (self.folder / "bin/python3").symlink_to(sys.executable)
        self.environment["PATH"] = str(self.folder / "bin")
        mine = self.write("mine.py", "print(1)")
        self.assertIn("correct_a.go: needs go", self.stress("problem", mine).stderr)
        self.write("problem/correct_b.py", "print(1)")
        self.assertEqual(self.stress("problem", mine).returncode, 0)


class CloneTest(FolderTest):
    def test_a_number_is_looked_up_in_the_clone(self):
        self.problem("7", path="clone/testcase/boj/7576")
        self.write("7576/notes.md", "")
        for name in (7576, "BOJ7576", "https://www.acmicpc.net/problem/7576"):
            self.assertEqual(self.printing("7", name, "--problems", "clone").returncode, 0, name)
        self.environment["FEWEST_PROBLEMS"] = "clone/testcase/boj"
        self.assertEqual(self.printing("7", 7576).returncode, 0)
        self.assertEqual(self.printing("8", 7576, "--reference", self.write("b.py", "print(8)")).returncode, 0)

    def test_the_clone_outranks_only_the_built_in_problems_of_other_judges(self):
        for name, judged in {1194: "boj-1194", 1429: "clone/testcase/boj/1429", "hdu-1429": "hdu-1429"}.items():
            self.problem("7", path=f"clone/testcase/boj/{str(name)[-4:]}")
            done = self.printing("7", name, "--problems", "clone", "--json", "--runs", 1)
            self.assertEqual(json.loads(done.stdout)["problem"], judged)

    def test_without_a_clone_the_commands_that_get_the_problem_are_printed(self):
        address = "https://github.com/testcase-ac/testcase-ac"
        done = self.stress(7576, "my main.cpp")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertEqual(
            [line.strip() for line in done.stderr.splitlines()[1:]],
            [
                f"git clone --depth 1 --filter=blob:none --sparse {address} testcase-ac",
                "git -C testcase-ac sparse-checkout add third_party testcase/boj/7576",
                "fewest stress 7576 'my main.cpp' --problems testcase-ac",
            ],
        )

    def test_a_folder_with_nothing_but_metadata_lacks_a_reference_and_needs_no_fetching(self):
        for path in ("clone/testcase/boj/7576", "7576"):
            self.write(f"{path}/metadata.yaml", "timeLimitMs: 1000")
            done = self.printing("7", path)
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"{path}: has no reference solution", done.stderr)

    def test_a_clone_that_lacks_the_problem_is_only_added_to(self):
        self.write("clone/README.md", "")
        done = self.stress(7576, "main.cpp", "--problems", "clone")
        self.assertIn("git -C clone sparse-checkout add", done.stderr)
        self.assertNotIn("git clone", done.stderr)
