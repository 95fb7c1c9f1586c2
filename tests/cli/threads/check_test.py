import json
import signal
import subprocess

from support.command import FEWEST, ROOT, CommandTest, fewest, posix_only

SOKOBAN_LEVEL = "#######\n#@ $ .#\n#######\n\n"


class ThreadsTest(CommandTest):
    def test_threads_change_nothing_even_where_a_share_of_the_memory_is_too_small(self):
        levels = sorted((ROOT / "examples/levels").glob("*.txt"))
        for index in range(16):
            self.write(f"{index:02}.txt", levels[index % len(levels)].read_bytes())
        for memory in ("400K", "1G"):
            one, many = (
                fewest("check", self.folder, "--spent", "all", "--max-memory", memory, "--threads", threads)
                for threads in (1, 16)
            )
            self.assertEqual((one.returncode, one.stdout), (many.returncode, many.stdout))
            self.assertEqual((many.returncode, many.stderr), (1, ""))
            self.assertNotIn("unknown", many.stdout)

    def test_the_levels_of_a_collection_are_reported_in_order(self):
        done = fewest("check", self.write("many.sok", SOKOBAN_LEVEL * 40), "--json", "--threads", 8)
        self.assertEqual([json.loads(line)["level"] for line in done.stdout.splitlines()], [*map(str, range(1, 41))])

    @posix_only
    def test_results_appear_as_they_are_ready_and_ctrl_c_ends_the_run(self):
        # The reports do not fit in a pipe, so the command is still running after the first.
        command = [FEWEST, "check", self.write("many.sok", SOKOBAN_LEVEL * 2000), "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
            self.assertEqual(json.loads(child.stdout.readline())["length"], 3)
            child.send_signal(signal.SIGINT)
            self.assertLess(len([json.loads(line) for line in child.stdout]), 1000)
            self.assertIn("the other levels were not checked", child.stderr.read())
            self.assertEqual(child.wait(), 3)
