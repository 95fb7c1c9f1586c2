import json
import random
import unittest
from xml.etree import ElementTree

from support.command import DATA, ROOT, CommandTest, fewest, fewest_json, posix_only

FINE = "0aA1\n"
# With spent keys, the one key can be wasted on the left or below.
TWO_TRAPS = "A.0aA1\n###.##\n###A##\n"
LEDGE = "1.0→.\n"
LEVELS = ROOT / "examples/levels"


def check(level, *arguments):
    return fewest_json("check", *arguments, stdin=level)


def places(report, name):
    return [finding["place"] for finding in report["findings"] if finding["name"] == name]


def severities(report, name):
    return [finding["severity"] for finding in report["findings"] if finding["name"] == name]


def hard_level():
    """Forty scattered keys for four walkers: the shortest order is out of reach, and all else is easy."""
    rng = random.Random(1)
    cells = rng.sample(["@"] * 4 + ["a"] * 40 + ["."] * 856, 900)
    return "".join("".join(cells[row * 30 : row * 30 + 30]) + "\n" for row in range(30))


class ReportTest(CommandTest):
    def test_a_fine_level_has_no_soft_lock_and_nothing_unknown(self):
        report = check(FINE)
        self.assertEqual(
            [report[field] for field in ("verdict", "outcome", "length", "soft_lock", "unknown")],
            ["fine", "solved", 3, None, []],
        )
        self.assertEqual(places(report, "needed-key"), [[0, 1]])
        self.assertEqual([stage["doors"] for stage in report["stages"]], [[], [[0, 2]]])
        self.assertEqual(fewest("check", stdin=FINE).returncode, 0)

    def test_a_soft_lock_is_a_fault_with_its_route_and_its_fatal_move(self):
        soft_lock = check(TWO_TRAPS, "--spent", "a")["soft_lock"]
        self.assertEqual("".join(leg["moves"] for leg in soft_lock["route"]), "RDD")
        self.assertEqual(
            soft_lock["fatal_move"], "move 3, down into door A at row 2, column 3, uses up the last key a in hand"
        )
        done = fewest("check", "--spent", "a", stdin=TWO_TRAPS)
        self.assertEqual(done.returncode, 1)
        self.assertIn("--allow soft-lock:2,3", done.stdout)

    def test_other_fatal_moves_are_told_in_words(self):
        for level, words in (
            (LEDGE, "move 1, right onto the one-way at row 0, column 3, leaves no way back"),
            ("102#2\n", "the teleport at row 0, column 2, leads to row 0, column 4, with no way back"),
            ("0#10→.\n", "move 1, walker 1 right onto the one-way at row 0, column 4, leaves no way back"),
        ):
            self.assertIn(words, check(level)["soft_lock"]["fatal_move"])

    def test_an_unsolvable_level_says_what_stops_the_player(self):
        for level, arguments, words in (
            ("0.#1", [], "The exit at row 0, column 3 is walled off. A player can reach 2 of the 3 open cells."),
            ("0←1", [], "The exit at row 0, column 2 is cut off by a one-way"),
            ("0A1", [], "Door A at row 0, column 1 stays shut: the level has no key a."),
            ("0Aa1", [], "stays shut: key a at row 0, column 2 lies behind a locked door."),
            ("a#0A1", [], "stays shut: key a at row 0, column 0 is walled off."),
            ("0aAA1", ["--spent", "a"], "Door A at row 0, column 3 stays shut: too few of key a"),
            ("a←0A1", [], "key a can be reached, but not brought there."),
            ("a←0→b", ["--goal", "keys"], "Each key can be reached, but no one play gets them all."),
            ("a0#b", ["--goal", "keys"], "Key b at row 0, column 3 is walled off."),
        ):
            with self.subTest(level):
                report = check(level, *arguments)
                self.assertIn(words, report["reason"])
                self.assertEqual((report["verdict"], severities(report, "unsolvable")), ("fault", ["fault"]))
                self.assertNotIn("soft_lock", report)

    def test_keys_that_can_go_alone_may_not_go_together(self):
        report = check("0aaA1\n")
        self.assertEqual(places(report, "removable-key"), [[0, 1], [0, 2]])
        self.assertEqual(len(report["removable_together"]), 1)

    def test_a_bypassed_door_comes_with_the_route_round_it(self):
        (bypass,) = [found for found in check("0aA1\n#...\n")["findings"] if found["name"] == "bypassable-door"]
        self.assertEqual((bypass["place"], [leg["moves"] for leg in bypass["route"]]), ([0, 2], ["R", "DRRU"]))

    def test_what_lacks_a_partner_or_is_never_reached_is_noted(self):
        report = check("B0c1..\n")
        self.assertEqual(places(report, "door-without-key"), [[0, 0]])
        self.assertEqual(places(report, "key-without-door"), [[0, 2]])
        self.assertEqual(places(report, "unreachable"), [[0, 0], [0, 4]])
        self.assertEqual(report["verdict"], "fine")

    def test_a_plate_is_unreachable_only_if_no_crate_comes_to_it_either(self):
        roles = ("--as", "$=crate", "--as", "p=plate:x", "--as", "P=door:x")
        for row, pockets in (("0$p##", []), ("0$p..", [[0, 4]]), ("0$p#p", [[0, 4]]), ("0$pa#", [[0, 3]])):
            with self.subTest(row):
                self.assertEqual(places(check(row + "\nP####\n1####\n", *roles), "unreachable"), pockets)

    def test_a_limit_leaves_one_question_unknown_and_answers_the_others(self):
        done = fewest("check", "--goal", "keys", "--spent", "a", "--json", "--max-memory", "1M", stdin=hard_level())
        report = json.loads(done.stdout)
        self.assertEqual((done.returncode, report["outcome"], report["unknown"]), (3, "stopped", ["win"]))
        self.assertIsNone(report["soft_lock"])

    def test_time_that_has_run_out_leaves_the_win_unknown(self):
        done = fewest("check", "--goal", "keys", "--spent", "a", "--json", "--max-seconds", "0", stdin=hard_level())
        report = json.loads(done.stdout)
        self.assertEqual((done.returncode, report["verdict"], report["outcome"]), (3, "unknown", "stopped"))
        self.assertIn("win", report["unknown"])

    def test_an_unknown_soft_lock_is_absent_and_not_null(self):
        report = check(TWO_TRAPS, "--spent", "a", "--max-memory", "100")
        self.assertIn("soft_lock", report["unknown"])
        self.assertNotIn("soft_lock", report)

    def test_a_lower_bound_of_nothing_is_not_stated(self):
        done = fewest("check", "--max-memory", "100", stdin=FINE)
        self.assertIn(": the shortest win is unknown\n", done.stdout)

    @unittest.skipUnless((DATA / "levels/gvgai").is_dir(), "needs the outside levels")
    def test_chips_challenge_is_decided(self):
        roles = ("w=wall", "A=start", "e=exit", "-=floor", "1=door:r", "2=door:g", "3=door:b", "4=door:y")
        level = DATA / "levels/gvgai/chipschallenge_lvl0.txt"
        notation = [f"--as={role}" for role in roles]
        report = fewest_json("check", level, "--spent", "all", "--goal", "keys-then-exit", *notation)
        self.assertEqual((report["outcome"], report["soft_lock"], report["unknown"]), ("solved", None, []))


class PolicyTest(CommandTest):
    def test_an_allowed_soft_lock_does_not_hide_another(self):
        report = check(TWO_TRAPS, "--spent", "a", "--allow", "soft-lock:2,3")
        self.assertEqual(places(report, "soft-lock"), [[2, 3], [0, 0]])
        self.assertEqual((severities(report, "soft-lock"), report["verdict"]), (["allowed", "fault"], "fault"))
        self.assertEqual(report["soft_lock"]["length"], 3)

    def test_a_place_has_several_names(self):
        for rules in (["soft-lock"], ["soft-lock:A"], ["soft-lock:a"], ["soft-lock:2,3", "soft-lock:row 0, column 0"]):
            done = fewest("check", "--spent", "a", *(f"--allow={rule}" for rule in rules), stdin=TWO_TRAPS)
            self.assertEqual(done.returncode, 0, rules)

    def test_deny_makes_a_note_a_fault_unless_it_is_allowed(self):
        self.assertEqual(fewest("check", "--deny", "unreachable", stdin="01.\n").returncode, 1)
        for place, code in (("0,2", 0), ("2,0", 1)):
            done = fewest("check", "--deny", "unreachable", "--allow", f"unreachable:{place}", stdin="01.\n")
            self.assertEqual(done.returncode, code)

    def test_a_mistyped_rule_is_a_usage_error(self):
        for rule in (["--deny", "softlock"], ["--allow", "trap:1,1"], ["--allow", "soft-lock:"]):
            done = fewest("check", *rule, stdin=FINE)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(rule[0], done.stderr)


class ManyFilesTest(CommandTest):
    def test_a_folder_gives_its_levels_in_order_and_a_bad_one_stops_nothing(self):
        for name, contents in (("b.txt", "0.?1\n"), ("a.txt", LEDGE), ("more/c.txt", FINE), ("README.md", "Levels\n")):
            self.write(name, contents)
        done = fewest("check", self.folder, "--json")
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(
            [(report["file"][-5:], report["verdict"]) for report in reports],
            [("a.txt", "fault"), ("b.txt", "error"), ("c.txt", "fine")],
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn("b.txt:1:3", done.stderr)

    def test_a_fault_outranks_an_unknown(self):
        hard, trap = self.write("hard.txt", hard_level()), self.write("trap.txt", "a0→.\n")
        done = fewest("check", hard, trap, "--goal", "keys", "--spent", "a", "--max-memory", "1M")
        self.assertEqual(done.returncode, 1)
        self.assertIn("2 levels: 1 with faults and 1 unknown", done.stdout)

    def test_a_folder_without_levels_is_an_error(self):
        self.write("README.md", "Nothing yet\n")
        done = fewest("check", self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertIn("holds no level", done.stderr)


class PictureTest(CommandTest):
    def picture(self, level, *arguments):
        fewest("check", level, "--svg", self.folder / "out.svg", *arguments)
        return self.folder / "out.svg"

    def words(self, picture):
        return [text.text for text in ElementTree.parse(picture).iter("{http://www.w3.org/2000/svg}text")]

    def test_the_key_explains_the_marks_that_are_drawn(self):
        words = self.words(self.picture(LEVELS / "cellar.txt", "--spent", "all"))
        for meaning in ("shortest route", "shortest way to get stuck", "the fatal move", "never reached", "door"):
            self.assertIn(meaning, words)
        self.assertNotIn("teleport", words)

    @posix_only
    def test_names_stay_text(self):
        level = self.write("<b>&.txt", "0+=1\n")
        picture = self.picture(level, "--as", "+=key:<i>", "--as", "==door:<i>")
        self.assertIn("key <i>", self.words(picture))
        self.assertIn("<b>&.txt", "".join(self.words(picture)))

    def test_a_huge_grid_is_drawn_in_blocks(self):
        rng = random.Random(1)
        rows = ["0" + "." * 1498 + "1"] + ["".join(rng.choices("#..", k=1500)) for _ in range(30)] * 40
        fewest("maze", self.write("huge.txt", "\n".join(rows)), "--svg", self.folder / "out.svg")
        self.assertLess((self.folder / "out.svg").stat().st_size, 3_000_000)
        self.assertTrue(any("in blocks of" in words for words in self.words(self.folder / "out.svg")))

    def test_one_picture_is_of_one_level(self):
        done = fewest("check", LEVELS, "--svg", self.folder / "out.svg")
        self.assertEqual((done.returncode, list(self.folder.iterdir())), (2, []))
