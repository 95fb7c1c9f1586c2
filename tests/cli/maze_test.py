import json
import os
import pty
import random
import signal
import subprocess
import unittest
import xml.dom.minidom
from pathlib import Path

from support.command import FEWEST, CommandTest, fewest, fewest_json, posix_only


def hard_maze():
    """Eight walkers and 26 keys on open ground, which no solver finishes in a moment."""
    rng = random.Random(1)
    cells = list("@" * 8 + "abcdefghijklmnopqrstuvwxyz" * 3)
    cells += "." * (60 * 60 - len(cells))
    rng.shuffle(cells)
    return "\n".join("".join(cells[row * 60 : row * 60 + 60]) for row in range(60))


HARD = ["--goal", "keys", "--spent", "all"]


class Answers(CommandTest):
    def test_a_person_gets_the_length_the_legs_and_a_picture_for_each_crossing_leg(self):
        self.assertEqual(
            fewest("maze", stdin="f0.F..1").stdout,
            "7 moves to the exit\n"
            "  1. 1 move left, take key f\n"
            "  2. 6 moves right, through door F, reach the exit\n\n"
            "  leg 1     leg 2\n"
            "  f0.F..1   f0>F>>1\n",
        )

    def test_legs_that_leave_no_mark_share_one_picture(self):
        self.assertEqual(fewest("maze", stdin="1D0d").stdout.count("1D0d"), 1)

    def test_json_has_the_documented_shape(self):
        self.assertEqual(
            fewest("maze", "--json", stdin="1 7\nf0.F..1\n").stdout,
            '{"outcome":"solved","goal":"exit","length":7,"route":[{"walker":0,"moves":"L","to":[0,0],"key":"f"},'
            '{"walker":0,"moves":"RRRRRR","to":[0,6]}]}\n',
        )

    def test_an_unsolvable_maze_exits_1_and_names_the_door(self):
        done = fewest("maze", "--json", stdin="0.C1")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(json.loads(done.stdout)["reason"], "(?i)door C")
        self.assertEqual(fewest("maze", "--length-only", stdin="0.C1").stdout, "-1\n")

    def test_the_rule_options_change_the_answer(self):
        for options, length in [
            ([], 5),
            (["--have", "a"], 3),
            (["--spent", "a"], -1),
            (["--spent", "all", "--have", "a"], 5),
            (["--goal", "keys"], 1),
            (["--as", "A=floor"], 3),
        ]:
            self.assertEqual(fewest("maze", "--length-only", *options, stdin="a0AA1").stdout, f"{length}\n", options)

    def test_only_an_at_sign_and_a_key_imply_the_goal_keys(self):
        done = fewest("maze", "--length-only", stdin="@.a")
        self.assertEqual(done.stdout, "2\n")
        self.assertIn("every key", done.stderr)
        for maze in ["0.a", "@.."]:
            self.assertEqual(fewest("maze", stdin=maze).returncode, 2)

    def test_the_count_is_exact_past_64_bits(self):
        maze = "\n".join(["0" + "." * 39, *["." * 40] * 38, "." * 39 + "1"])
        self.assertEqual(fewest_json("maze", "--count", stdin=maze)["count"], "27217014869199032015600")
        self.assertEqual(fewest_json("maze", "--count", stdin="0#1")["count"], "0")

    def test_a_grid_too_big_for_the_screen_is_not_drawn(self):
        self.assertNotIn(">>>", fewest("maze", stdin="0" + "." * 300 + "1").stdout)


class Usage(CommandTest):
    def test_bad_input_exits_2_with_its_place_and_no_answer(self):
        path = self.write("bad.txt", "0..\n.1\n")
        done = fewest("maze", path)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertTrue(done.stderr.startswith(f"{path}:2:3: "), done.stderr)

    def test_slips_in_usage_exit_2_and_name_the_slip(self):
        for arguments, named in [
            (["maze", "--goal", "out"], "'out'"),
            (["maze", "--have", "A1"], "'A1'"),
            (["maze", "--max-memory", "lots"], "'lots'"),
            (["maze", "--max-seconds", "-1"], "'-1'"),
            (["maze", "--threads", "0"], "'0'"),
            (["maze", "--svg"], "--svg"),
            (["maze", "--jsno"], "'--jsno'"),
            (["maze", "--json", "--length-only"], "--json and --length-only"),
            (["maze", "-", "extra"], "'extra'"),
            (["maze", "missing.txt"], "missing.txt"),
            (["maze", self.folder], "folder"),
            (["mace"], "'mace'"),
        ]:
            done = fewest(*arguments, stdin="0.1")
            self.assertEqual((done.returncode, done.stdout), (2, ""), arguments)
            self.assertIn(named, done.stderr)

    def test_a_file_past_the_size_limit_is_refused(self):
        path = self.write("huge.txt", "0.1")
        os.truncate(path, 2**28 + 1)
        self.assertIn("256 MiB", fewest("maze", path).stderr)

    @posix_only
    def test_colour_is_for_terminals_without_no_color(self):
        def on_terminal(**environment):
            ours, theirs = pty.openpty()
            subprocess.run([FEWEST, "maze"], input=b"0.1", stdout=theirs, env=environment, check=True)
            os.close(theirs)
            with open(ours, "rb", buffering=0) as screen:
                return screen.read(4096)

        self.assertIn(b"\x1b[", on_terminal(TERM="xterm"))
        self.assertNotIn(b"\x1b[", on_terminal(TERM="xterm", NO_COLOR="1"))


class Limits(CommandTest):
    def test_a_limit_exits_3_with_a_bound_and_no_answer(self):
        for limit, name in [(["--max-seconds", "0"], "time"), (["--max-memory", "1M"], "memory")]:
            done = fewest("maze", "--json", *HARD, *limit, stdin=hard_maze())
            answer = json.loads(done.stdout)
            self.assertEqual((done.returncode, answer["outcome"], answer["limit"]), (3, "stopped", name))
            self.assertIn("lower_bound", answer)
        self.assertEqual(fewest("maze", "--length-only", *HARD, "--max-memory", "1M", stdin=hard_maze()).stdout, "")

    @posix_only
    def test_ctrl_c_exits_3_with_a_bound(self):
        command = [FEWEST, "maze", self.write("hard.txt", hard_maze()), *HARD]
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env={"TERM": "xterm"}) as child:
            os.close(theirs)
            # The progress line shows that the search has begun.
            shown = b""
            while b"at least" not in shown:
                shown += os.read(ours, 4096)
            child.send_signal(signal.SIGINT)
            self.assertIn(b"at least", child.communicate()[0])
        self.assertEqual(child.returncode, 3)


class Files(CommandTest):
    def test_the_picture_is_well_formed_and_nothing_else_is_left(self):
        self.assertEqual(fewest("maze", "--svg", self.folder / "m.svg", stdin="f0.F..1").returncode, 0)
        self.assertEqual(os.listdir(self.folder), ["m.svg"])
        self.assertEqual(xml.dom.minidom.parse(str(self.folder / "m.svg")).documentElement.tagName, "svg")

    def test_the_picture_never_overwrites_the_maze(self):
        path = self.write("m.txt", "0.1")
        self.assertEqual(fewest("maze", path, "--svg", self.folder / "." / "m.txt").returncode, 2)
        self.assertEqual(path.read_text(), "0.1")

    def test_a_picture_replaces_no_file_of_another_kind(self):
        level = self.write("b.txt", "0.1")
        others = ("0.1", "<map/>", "Notes <svg/>", "<svg/> and notes", "<html><svg/></html>", "\x89PNG\0")
        for words in (["maze", level], ["check", level], ["jugs", 3, 5, "--any", 4], ["jugs", 3, 5, "--explore"]):
            for index, contents in enumerate(others):
                with self.subTest(words=words, contents=contents):
                    other = self.write("a.svg" if index % 2 else "a.txt", contents)
                    done = fewest(*words, "--svg", other)
                    self.assertEqual((done.returncode, done.stdout, other.read_bytes()), (2, "", contents.encode()))
                    self.assertIn("is not an SVG picture", done.stderr)

    def test_a_picture_replaces_a_picture_or_an_empty_file(self):
        for contents in ("", '\ufeff<?xml version="1.0"?>\n<!-- Drawn elsewhere -->\n<svg><g/></svg>\n'):
            path = self.write("picture", contents)
            self.assertEqual(fewest("maze", "--svg", path, stdin="0.1").returncode, 0)
            self.assertIn("2 moves", path.read_text())

    @posix_only
    def test_a_write_that_fails_leaves_the_old_file_whole(self):
        path = self.write("m.svg", "<svg/>")
        script = 'ulimit -f 1; exec "$0" maze --svg "$1"'
        done = subprocess.run(["sh", "-c", script, FEWEST, path], input=b"f0.F..1", capture_output=True, check=False)
        self.assertEqual((done.returncode, path.read_text(), os.listdir(self.folder)), (2, "<svg/>", ["m.svg"]))
        self.assertIn(b"cannot be written", done.stderr)

    def test_a_matrix_of_zeros_and_ones_gets_a_note(self):
        self.assertIn("0 is read as a start and 1 as an exit", fewest("maze", stdin="0 0 1\n1 0 0\n").stderr)
        for meant in ["01", "0.1\n0.1"]:
            self.assertEqual(fewest("maze", stdin=meant).stderr, "")

    @posix_only
    @unittest.skipUnless(Path("/dev/full").exists(), "there is no /dev/full")
    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([FEWEST, "maze"], input=b"0.1", stdout=full, stderr=subprocess.PIPE, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"No space left", done.stderr)

    @posix_only
    def test_a_closed_pipe_ends_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([FEWEST, "maze"], input=b"0.1", stdout=writer, stderr=subprocess.PIPE, check=False)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, b""))
