"""Languages, verdicts and unruly programs. Each program here ends by itself within a minute."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from support.command import FEWEST, ROOT, CommandTest, fewest, fewest_json, needs

RIGHT_PYTHON = """import math
x, y, t = map(int, input().split())
print(str(t <= x + y and t % math.gcd(x, y) == 0).lower())
"""
RIGHT_SOURCES = {
    "python3": ("my solution.py", RIGHT_PYTHON),
    "gcc": (
        "a.c",
        """#include <stdio.h>
        int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
        int main(void) {
          volatile char on_the_stack[20 << 20];
          int x, y, t = on_the_stack[0] = 0;
          scanf("%d %d %d", &x, &y, &t);
          puts(t <= x + y && t % gcd(x, y) == 0 ? "true" : "false");
        }""",
    ),
    "node": (
        "a.js",
        """const [x, y, t] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
        const gcd = (a, b) => b ? gcd(b, a % b) : a;
        const depth = n => n && 1 + depth(n - 1);
        console.log(depth(100000) && t <= x + y && t % gcd(x, y) == 0);""",
    ),
    "javac": (
        "any-name.java",
        """public class Jugs {
          static int gcd(int a, int b) { return b > 0 ? gcd(b, a % b) : a; }
          public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int x = in.nextInt(), y = in.nextInt(), t = in.nextInt();
            System.out.println(t <= x + y && t % gcd(x, y) == 0);
          }
        }""",
    ),
    "go": (
        "jugs_test.go",
        """package main
        import "fmt"
        func gcd(a, b int) int { if b > 0 { return gcd(b, a % b) }; return a }
        func main() {
          var x, y, t int
          fmt.Scan(&x, &y, &t)
          fmt.Println(t <= x + y && t % gcd(x, y) == 0)
        }""",
    ),
    "kotlinc": (
        "365.kt",
        """fun gcd(a: Int, b: Int): Int = if (b > 0) gcd(b, a % b) else a
        fun main() {
          val (x, y, t) = readLine()!!.split(" ").map { it.toInt() }
          println(t <= x + y && t % gcd(x, y) == 0)
        }""",
    ),
    "mcs": (
        "a.cs",
        """using System;
        class Jugs {
          static void Main() {
            int[] n = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);
            bool divides = n[2] % System.Numerics.BigInteger.GreatestCommonDivisor(n[0], n[1]) == 0;
            Console.WriteLine(n[2] <= n[0] + n[1] && divides ? "true" : "false");
          }
        }""",
    ),
    "clang++-19": (
        "a.cpp",
        """#include <bits/stdc++.h>
        int main() {
          int x, y, t;
          std::cin >> x >> y >> t;
          std::vector<char> narrowed{std::__lg(x)};
          std::cout << std::boolalpha << (_LIBCPP_VERSION && t <= x + y && t % std::__gcd(x, y) == 0);
        }""",
    ),
    "rustc": (
        "365-jugs.rs",
        """fn gcd(a: u32, b: u32) -> u32 { if b > 0 { gcd(b, a % b) } else { a } }
        fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          let n: Vec<u32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
          println!("{}", n[2] <= n[0] + n[1] && n[2] % gcd(n[0], n[1]) == 0);
        }""",
    ),
}


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class StressTest(CommandTest):
    def shell(self, script, *options):
        """The JSON for a shell script that has read its input."""
        command = ["sh", "-c", f"read x y t; {script}"]
        return json.loads(fewest("stress", "leetcode-365", "--json", *options, "--", *command).stdout)

    def assert_passes(self, tool, **variables):
        source = self.write(*RIGHT_SOURCES[tool])
        found = fewest_json("stress", "leetcode-365", source, "--runs", 3, env={**os.environ, **variables})
        self.assertEqual(found["verdict"], "passed", found)

    @needs("python3")
    def test_a_right_program_in_python_passes(self):
        self.assert_passes("python3")

    @needs("gcc")
    def test_a_right_program_in_c_passes(self):
        self.assert_passes("gcc")

    @needs("node")
    def test_a_right_program_in_javascript_passes(self):
        self.assert_passes("node")

    @needs("javac")
    def test_a_right_program_in_java_passes(self):
        self.assert_passes("javac")

    @needs("rustc")
    def test_a_right_program_in_rust_passes(self):
        self.assert_passes("rustc")

    @needs("go")
    def test_a_right_program_in_go_passes_and_an_error_names_its_own_file(self):
        self.assert_passes("go")
        source = self.write("a.go", "package main\nfunc main() { oops }")
        self.assertIn(f"{source}:2:", fewest_json("stress", "leetcode-365", source)["stderr"])

    @needs("kotlinc")
    def test_a_right_program_in_kotlin_passes(self):
        self.assert_passes("kotlinc")

    @needs("mcs", "mono")
    def test_a_right_program_in_csharp_passes(self):
        self.assert_passes("mcs")

    @needs("clang++-19")
    def test_cxx_chooses_the_compiler_and_one_without_gccs_header_gets_ours(self):
        if not Path("/usr/lib/llvm-19/include/c++/v1").exists():
            self.skipTest("needs clang 19's libc++")
        self.assert_passes("clang++-19", CXX="clang++-19 -stdlib=libc++")

    @needs("c++")
    def test_a_pass_says_what_was_tried_and_that_it_is_no_proof(self):
        done = fewest("stress", "boj-1194", ROOT / "examples/solutions/moonrise_right.cpp", "--runs", 40)
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stdout, r"(?s)Passed 40 inputs.*seed 1.*large.*no proof")

    def test_a_command_may_name_files_of_the_current_folder(self):
        self.write("a.py", RIGHT_PYTHON)
        done = fewest("stress", "leetcode-365", "--runs", 2, "--", sys.executable, "a.py", cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stdout)

    @needs("cc")
    def test_a_compile_error_is_a_verdict_and_a_missing_compiler_is_not(self):
        for name, source in [("a.c", "int main() { oops; }"), ("a.py", "oops(")]:
            found = fewest_json("stress", "boj-1194", self.write(name, source))
            self.assertEqual(found["verdict"], "compile-error")
            self.assertIn("oops", found["stderr"])
        for variables, tool in [({"PATH": str(self.folder), "CC": ""}, "gcc"), ({"CC": "absent-cc"}, "absent-cc")]:
            done = fewest("stress", "boj-1194", self.folder / "a.c", env={**os.environ, **variables})
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"needs {tool}", done.stderr)

    def test_bad_usage_exits_2(self):
        for words in [[], ["absent.cpp"], [self.write("a.txt", "")], ["--", "./absent"], ["a.c", "--", "true"]]:
            self.assertEqual(fewest("stress", "boj-1194", *words).returncode, 2, words)

    def test_a_program_without_a_problem_is_not_taken_for_one(self):
        done = fewest("stress", self.write("a.py", ""))
        self.assertEqual(done.returncode, 2)
        self.assertIn("no problem is named", done.stderr)

    def test_a_crash_comes_with_its_signal_and_its_standard_error(self):
        found = self.shell("echo last words >&2; kill -SEGV $$")
        self.assertEqual((found["verdict"], found["signal"], found["stderr"]), ("crash", "SIGSEGV", "last words\n"))
        self.assertEqual(found["input"], "1 1 1\n")
        self.assertEqual(self.shell("echo true; exit 3")["exit_code"], 3)

    def test_a_program_that_opens_a_file_of_its_own_is_told_so(self):
        found = fewest_json("stress", "boj-2251", self.write("a.py", "open(chr(47) + 'absent/data')"))
        self.assertEqual(found["verdict"], "crash")
        self.assertIn("read standard input instead", found["mistake"])

    def test_a_source_file_after_the_dashes_is_told_where_it_belongs(self):
        self.assertIn("without --", fewest("stress", "boj-1194", "--", self.write("a.py", "")).stderr)

    def test_a_leetcode_class_without_the_function_is_told_its_name_and_the_format(self):
        done = fewest("stress", "leetcode-365", self.write("a.py", "class Solution: pass"))
        self.assertRegex(" ".join(done.stdout.split()), "no function canMeasureWater .* reads x y target, on one line")

    def test_none_for_an_answer_is_a_missing_return(self):
        script = f'"{FEWEST}" judge boj-14867 | sed s/-1/None/'
        self.assertIn("gives no answer", fewest("stress", "boj-14867", "--", "sh", "-c", script).stdout)

    def test_memory_that_goes_to_a_long_search_is_not_called_an_array(self):
        source = self.write("a.py", RIGHT_PYTHON + "if x + y > 500: routes = b'x' * (64 << 20)")
        found = fewest_json("stress", "leetcode-365", source, "--runs", 8, "--memory-limit", "16M")
        self.assertEqual(found["verdict"], "memory-limit")
        self.assertNotIn("mistake", found)

    def test_a_sleeper_runs_out_of_time(self):
        found = self.shell("sleep 30", "--time-limit", "0.05")
        self.assertEqual(found["verdict"], "time-limit")
        self.assertIn("waits", found["mistake"])

    def test_a_flood_is_cut_off(self):
        found = self.shell("head -c 40000000 /dev/zero")
        self.assertEqual(found["summary"], "Wrong answer: it prints over 32 MB.")
        self.assertLess(len(found["got"]), 100_000)

    def test_control_characters_are_escaped(self):
        done = fewest("stress", "leetcode-365", "--", "printf", "\x1b[2Jtrue\x07")
        self.assertIn(r"\x1b[2Jtrue", done.stdout)
        self.assertNotRegex(done.stdout, "[\x1b\x07]")

    def test_a_saved_case_overwrites_nothing(self):
        self.write("hack-001.out", "mine")
        for _ in range(2):
            found = self.shell("echo true", "--out", self.folder)
        self.assertEqual(found["saved"], str(self.folder / "hack-003.in"))
        self.assertEqual((self.folder / "hack-003.in").read_text(), found["input"])
        self.assertEqual((self.folder / "hack-003.out").read_text(), "false\n")
        self.assertEqual((self.folder / "hack-001.out").read_text(), "mine")

    def start_forking(self, ending):
        """Runs a program that leaves a child in its group and one in a session of its own."""
        ids = self.write("ids", "")
        script = f"sleep 50 & echo $! >> {ids}; setsid sleep 50 & echo $! >> {ids}; {ending}"
        (self.folder / "tmp").mkdir()
        command = [FEWEST, "stress", "leetcode-365", "--", "sh", "-c", script]
        environment = {**os.environ, "TMPDIR": str(self.folder / "tmp")}
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment), ids

    def assert_nothing_is_left(self, ids):
        self.assertGreaterEqual(len(ids.read_text().split()), 2)
        self.assertEqual([process for process in ids.read_text().split() if is_running(process)], [])
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_nothing_outlives_the_command(self):
        stress, ids = self.start_forking("touch litter; exit 1")
        self.assertEqual(stress.wait(), 1)
        self.assert_nothing_is_left(ids)

    def test_nothing_outlives_ctrl_c(self):
        self.assert_nothing_outlives(signal.SIGINT)

    def test_nothing_outlives_ctrl_backslash(self):
        self.assert_nothing_outlives(signal.SIGQUIT)

    def test_a_missing_temporary_folder_is_bad_input(self):
        done = fewest("stress", "boj-1194", "--", "true", env={**os.environ, "TMPDIR": str(self.folder / "absent")})
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "absent: .*TMPDIR")

    def assert_nothing_outlives(self, request):
        forked = self.folder / "forked"
        os.mkfifo(forked)
        stress, ids = self.start_forking(f"echo > {forked}; wait")
        forked.read_bytes()
        stress.send_signal(request)
        self.assertEqual(stress.wait(), 3)
        self.assert_nothing_is_left(ids)
