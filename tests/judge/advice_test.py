"""What is said of the wrong programs in tests/judge/wrong, and when. The .txt keeps linters off them."""

import json
import signal
import subprocess

from support.command import FEWEST, ROOT, CommandTest, fewest, fewest_json, needs


@needs("gcc", "g++")
class AdviceTest(CommandTest):
    def program(self, name):
        return self.write(name, (ROOT / f"tests/judge/wrong/{name}.txt").read_text())

    def test_a_cell_that_remembers_its_last_key_set_is_named(self):
        found = fewest_json("stress", 1194, self.program("last_keys.cpp"), "--time-limit", 0.3)
        self.assertEqual(found["verdict"], "time-limit")
        self.assertRegex(found["mistake"], "never ends.* a cell remembers only its last key set")

    def test_a_count_of_keys_before_the_pickup_is_named(self):
        found = fewest_json("stress", 1194, self.program("count_before_pickup.cpp"))
        self.assertIn("number of keys, and compares that before the pickup", found["mistake"])

    def test_debug_output_between_cases_is_more_than_the_answer(self):
        found = fewest_json("stress", "spoj-pour1", self.program("debug_multi_case.cpp"), "--runs", 30)
        self.assertRegex(found["mistake"], "^It prints more than the answer.* passes all 30 inputs")
        self.assertNotIn("pattern", found)

    def test_a_route_that_misses_the_deadline_is_not_called_the_right_way(self):
        report = fewest("stress", "hdu-1429", self.program("deadline.cpp")).stdout
        self.assertIn("The best route is too late. It takes 1 move, and must take fewer than 1:", report)
        self.assertNotRegex(report, "right way|no way")

    def test_where_nothing_is_known_nothing_is_said(self):
        found = fewest_json("stress", 2206, self.program("ignores_wall_free.cpp"))
        self.assertEqual((found["verdict"], found.keys() & {"mistake", "pattern"}), ("wrong-answer", set()))

    def test_one_too_many_is_said_beside_another_mistake(self):
        self.assertIn("one too many", fewest_json("stress", 1600, self.program("two_bugs.c"))["pattern"])

    def test_cpp_in_a_c_file_is_told_its_extension(self):
        done = fewest("stress", 1697, self.program("cpp_named_c.c"))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(" ".join(done.stdout.split()), r"^Compile error.* Name it \.cpp")


class FailureFirstTest(CommandTest):
    def start(self, script, *options):
        command = [FEWEST, "stress", "leetcode-365", "--threads", "1", *options, "--", "sh", "-c", script]
        stress = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(stress.communicate)
        self.addCleanup(stress.terminate)
        return stress

    def test_ctrl_c_keeps_the_failure_that_is_being_shrunk(self):
        # Only its first run ends.
        script = f"read x y t; mkdir {self.folder}/ran 2>&- || sleep 50; echo wrong"
        stress = self.start(script, "--json", "--out", str(self.folder))
        self.assertIn("Found a failure", stress.stderr.readline())
        stress.send_signal(signal.SIGINT)
        found = json.loads(stress.stdout.read())
        self.assertEqual((stress.wait(), found["verdict"], found["fully_shrunk"]), (1, "wrong-answer", False))
        self.assertEqual((self.folder / "hack-001.in").read_text(), found["input"])

    def test_ctrl_c_keeps_an_input_that_ran_out_of_time(self):
        stress = self.start("read x y t; while :; do :; done", "--time-limit", "1")
        self.assertIn("runs out of time", stress.stderr.readline())
        stress.send_signal(signal.SIGINT)
        self.assertRegex(stress.stdout.read(), "(?s)^Time limit.*Input.*To run it again")
        self.assertEqual(stress.wait(), 1)

    def test_the_shrunk_input_is_shown_before_advice_is_sought(self):
        # Once the smallest input has been tried, every run waits.
        seen = self.folder / "seen"
        stress = self.start(f"read x y t; [ -e {seen} ] && sleep 50; [ $x$y$t = 111 ] && touch {seen}; echo wrong")
        shown = [stress.stdout.readline() for _ in range(4)]
        self.assertEqual((shown[2:], stress.poll()), (["Input:\n", "  1 1 1\n"], None))
        stress.send_signal(signal.SIGINT)
        self.assertEqual(stress.wait(), 1)

    def test_a_run_that_is_slow_only_once_is_no_failure(self):
        script = f'mkdir {self.folder}/ran 2>&- && while :; do :; done; exec "{FEWEST}" judge 365'
        done = fewest("stress", 365, "--runs", 3, "--time-limit", 0.5, "--", "sh", "-c", script)
        self.assertEqual(done.returncode, 0, done.stdout)
