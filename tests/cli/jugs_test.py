import os
import pty
import signal
import subprocess
import xml.etree.ElementTree as ElementTree

from support.command import FEWEST, CommandTest, fewest, fewest_json, posix_only

HUGE = 10**18
ENDLESS_ROUTE = [FEWEST, "jugs", str(HUGE - 1), str(HUGE), "--exactly", f"0,{HUGE // 2}"]
ENDLESS_SEARCH = [HUGE - 2, HUGE - 1, HUGE, "--any", HUGE // 2]


def jugs(words):
    return fewest("jugs", *words.split())


class AnswerTest(CommandTest):
    def test_the_route_is_a_table_of_moves_and_amounts(self):
        done = jugs("3 5 --any 2 --count")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(
            done.stdout.splitlines(),
            [
                "2 moves to hold 2 in any jug",
                "1 shortest route",
                "                  A/3  B/5",
                "0  start            0    0",
                "1  fill B           0    5",
                "2  pour B into A    3    2",
            ],
        )

    def test_json_has_the_agreed_form(self):
        self.assertEqual(
            jugs("3 5 --exactly 0,2 --json").stdout,
            '{"outcome":"solved","length":3,"route":[{"move":"fill","to":1,"after":[0,5]},'
            '{"move":"pour","from":1,"to":0,"after":[3,2]},{"move":"empty","from":0,"after":[0,2]}]}\n',
        )
        self.assertEqual(
            jugs("3 5 --explore --json").stdout,
            '{"outcome":"explored","states":16,"depth":7,"layers":[1,2,3,2,2,2,2,2]}\n',
        )

    def test_lengths(self):
        for words, length in {
            "3 5 --total 8": 2,
            "3 5 --exactly _,4": 6,
            "3 5 --any 0": 0,
            "3 5 --start 1,1 --exactly 1,1": 0,
            "4 6 --start 1,2 --any 3": 1,
            "7 --any 7": 1,
            "0 0 --total 0": 0,
            "0 5 3 --exactly 0,4,3": 6,
            "8 5 3 --start 8,0,0 --no-tap --exactly 4,4,_": 7,
            f"{HUGE - 1} {HUGE} --exactly 0,{HUGE // 2}": 2 * HUGE - 2,
            f"{f'{HUGE} ' * 16} --total {16 * HUGE}": 16,
            "3 5 --any 6": -1,
        }.items():
            with self.subTest(words):
                done = jugs(f"{words} --length-only")
                self.assertEqual((done.stdout, done.returncode), (f"{length}\n", int(length < 0)))

    def test_the_least_water_can_take_more_moves(self):
        puzzle = ["jugs", 1, 10, 12, "--exactly", "_,_,2"]
        self.assertEqual(fewest_json(*puzzle)["length"], 2)
        thrifty = fewest_json(*puzzle, "--minimize", "water", "--count")
        self.assertEqual((thrifty["water"], thrifty["length"], thrifty["count"]), (2, 4, "1"))

    def test_a_long_route_is_left_out_of_json_and_its_water_is_exact(self):
        answer = fewest_json("jugs", HUGE - 1, HUGE, "--any", 10**6, "--minimize", "water")
        self.assertEqual(
            answer,
            {
                "outcome": "solved",
                "length": 4 * 10**6 - 2,
                "water": 10**6 * (HUGE - 1),
                "route_omitted": True,
            },
        )

    def test_an_unsolvable_goal_gets_its_reason(self):
        for words, reason in {
            "3 5 --exactly 1,1": "no jug full or empty",
            "4 6 --any 3": "3 is not a multiple of 2",
            "3 5 --exactly 4,0": "4 is too much: jug A holds 3",
            f"3 5 --any {2**64 - 1}": "the largest jug holds 5",
            "3 5 --total 9": "the jugs together hold 8",
            "3 5 --no-tap --any 2": "there is no water",
            "3 5 --no-tap --start 0,5 --exactly 0,2": "always hold 5 in all",
            "3 5 --no-tap --start 0,5 --any 1": "No state that can be reached",
        }.items():
            with self.subTest(words):
                done = jugs(words)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stdout, f"^Unsolvable\\. .*{reason}")
        self.assertEqual(fewest_json("jugs", 4, 6, "--any", 3, "--count")["outcome"], "unsolvable")

    def test_pictures_are_svg_with_the_moves_or_the_reason(self):
        path = self.folder / "jugs.svg"
        for words, shown in {
            "3 5 --any 4": "6. pour B into A",
            "4 6 --any 3": "Unsolvable",
            "3 5 --explore": "16 states",
            f"{HUGE - 1} {HUGE} --any {HUGE // 2} --length-only": "more",
        }.items():
            with self.subTest(words):
                fewest("jugs", *words.split(), "--svg", path)
                self.assertIn(shown, "".join(ElementTree.parse(path).getroot().itertext()))


class KoreanTest(CommandTest):
    def test_the_columns_of_a_route_line_up(self):
        self.assertEqual(
            jugs("3 5 --any 2 --count --lang ko").stdout.splitlines(),
            [
                "어느 한 물통에 2 담기: 작업 2번",
                "가장 짧은 방법 1가지",
                "                  A/3  B/5",
                "0  시작             0    0",
                "1  B 채우기         0    5",
                "2  B → A 붓기       3    2",
            ],
        )

    def test_no_report_or_picture_has_an_english_word(self):
        for words in ("3 5 --explore", "3 5 --exactly 1,1", "2 4 --any 3", "3 5 --any 4 --minimize water --count"):
            with self.subTest(words):
                picture = ElementTree.fromstring(jugs(f"{words} --lang ko --svg -").stdout)
                for text in (jugs(f"{words} --lang ko").stdout, "".join(picture.itertext())):
                    self.assertRegex(text, "[가-힣]")
                    self.assertNotRegex(text, "[a-z]{2}")


class InputTest(CommandTest):
    def test_with_no_goal_the_input_of_boj_14867_is_read(self):
        clean = jugs("3 7 --exactly 3,2").stdout
        self.assertTrue(clean.startswith("9 moves to hold 3 in A and 2 in B\n"))
        self.assertEqual(fewest("jugs", stdin="3 7 3 2\n").stdout, clean)
        self.assertEqual(fewest("jugs", "-", stdin="\ufeff3 7\r\n3 2").stdout, clean)
        self.assertEqual(fewest("jugs", self.write("1.in", "3 7 3 2")).stdout, clean)
        self.assertEqual(fewest("jugs", "--length-only", stdin="3 5 2 4").stdout, "-1\n")

    def test_any_other_input_is_refused(self):
        for text, message in {"": "there is no puzzle", "3 7 3": "the second jug", "3 7 3 2 1": "<stdin>:1:9"}.items():
            done = fewest("jugs", stdin=text)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(message, done.stderr)

    def test_lists_are_read_as_people_write_them(self):
        clean = jugs("3 5 --exactly 3,4").stdout
        for capacities, goal in [("3,5", "3, 4"), ("[3, 5]", "(3,4)"), (" 3\u00a05 ", "3 4\r"), ("3;5", "+3;04")]:
            with self.subTest(capacities):
                self.assertEqual(fewest("jugs", capacities, "--exactly", goal).stdout, clean)

    def test_bad_input_names_its_place_and_gives_no_answer(self):
        for words, message in {
            "--any 4": "CAPACITY:1:1: 0 amounts are given",
            "3 five --any 4": "CAPACITY:1:3: the capacity, 'five', is not a whole number",
            "3 -5 --any 4": "CAPACITY:1:3: the capacity, '-5', is negative",
            f"3 {HUGE + 1} --any 4": "is too large",
            f"{'1 ' * 17} --any 1": "CAPACITY:1:33: 17 amounts are given",
            "1,000 --any 4": "CAPACITY:1:2: this comma could part two amounts or mark thousands",
            "1,500 2,500 --any 4": "CAPACITY:1:2: this comma",
            "3 5 --any 2.5": "--any:1:1: the amount, '2.5', is not a whole number",
            f"3 5 --total {2**64}": "is too large",
            "3 5 --exactly 0 4": "--exactly has only '0'; write an amount for each jug, with commas between and no",
            "3 5 --start 0, 4 --any 1": "--start has only '0,'",
            "3 5 --exactly 3": "--exactly:1:2: 1 amount is given; write 2",
            "3 5 7 --exactly 3,,4": "--exactly:1:3: an amount is missing",
            "3 5 --start 0,6 --any 4": "--start:1:3: the amount in the jug of 5, '6', is too large",
            "3 5 --start _,0 --any 4": "--start:1:1:",
            "3 5": "there is no goal",
            "3 5 --any 4 --total 4": "--any and --total do not go together",
            "3 5 --explore --count": "--explore and --count do not go together",
            "3 5 --any 4 --minimize time": "choose moves or water",
        }.items():
            with self.subTest(words):
                done = jugs(words)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)


class EndingTest(CommandTest):
    def test_a_limit_gives_a_lower_bound_and_no_answer(self):
        answer = fewest_json("jugs", *ENDLESS_SEARCH, "--max-memory", "1M")
        self.assertEqual((answer["outcome"], answer["limit"]), ("stopped", "memory"))
        self.assertGreater(answer["lower_bound"], 5)
        done = fewest("jugs", *ENDLESS_SEARCH, "--max-seconds", "0.01", "--length-only")
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertIn("time limit", done.stderr)

    def test_exploring_two_huge_jugs_stops_at_the_memory_limit(self):
        done = jugs(f"{HUGE - 1} {HUGE} --explore")
        self.assertEqual(done.returncode, 3)
        self.assertIn("Unknown: the memory limit", done.stdout)

    def test_a_closed_pipe_ends_a_route_even_where_its_signal_is_ignored(self):
        for restore_signals in (True, False):
            with subprocess.Popen(ENDLESS_ROUTE, stdout=subprocess.PIPE, restore_signals=restore_signals) as child:
                self.addCleanup(child.kill)
                self.assertTrue(child.stdout.readline().startswith(b"1999999999999999998 moves"))
                child.stdout.close()
                self.assertNotEqual(child.wait(timeout=30), 0)

    @posix_only
    def test_ctrl_c_ends_a_route(self):
        child = subprocess.Popen(ENDLESS_ROUTE, stdout=subprocess.PIPE)
        self.addCleanup(child.communicate)
        self.addCleanup(child.kill)
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        self.assertEqual(child.wait(timeout=30), -signal.SIGINT)

    @posix_only
    def test_a_terminal_gets_the_two_ends_of_a_long_route(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([FEWEST, "jugs", "999", "1000", "--exactly", "0,500"], stdout=terminal, check=True, timeout=30)
        shown = b""
        while b"\n1998 " not in shown:
            shown += os.read(screen, 4096)
        self.assertIn(b"1978 more moves", shown)
        self.assertLess(shown.count(b"\n"), 30)
        self.assertEqual(jugs("999 1000 --exactly 0,500").stdout.count("\n"), 1998 + 3)
