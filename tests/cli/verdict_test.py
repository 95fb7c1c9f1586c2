"""What makes a finding of `check` a fault, and what `check` leaves out in order to end."""

from support.command import ROOT, CommandTest, fewest, fewest_json
from support.editor_files import at, tiled_map

CRATE = "--as=$=crate"
WASTED_KEY = "0a.A1\n.#A##\n.#.##\n"
# A push to the left shuts the exit off, and the ledge lies further away on the right.
PUSH_AND_LEDGE = "1.$0...→.\n#...#####\n"
SLOW = ROOT / "tests/cli/slow"


def check(level, *arguments):
    return fewest_json("check", *arguments, stdin=level)


def soft_locks(report):
    return [(found["severity"], found["length"]) for found in report["findings"] if found["name"] == "soft-lock"]


def findings_within_reach(report):
    return [found for found in report["findings"] if found["name"] != "unreachable"]


class FatalMove(CommandTest):
    def test_a_wasted_key_is_a_fault_whatever_else_the_level_holds(self):
        for rest in ("", "#####\n#$###\n", ".####\n.$..#\n", ".####\n▚####\n"):
            with self.subTest(rest):
                report = check(WASTED_KEY + rest, "--spent=a", CRATE)
                self.assertEqual((report["verdict"], soft_locks(report)), ("fault", [("fault", 3)]))

    def test_a_nearer_note_hides_no_fault(self):
        report = check(PUSH_AND_LEDGE, CRATE)
        self.assertEqual((report["verdict"], soft_locks(report)), ("fault", [("note", 1), ("fault", 4)]))
        self.assertEqual(report["soft_lock"]["length"], 1)
        report = check(PUSH_AND_LEDGE, CRATE, "--allow=soft-lock:0,7")
        self.assertEqual((report["verdict"], soft_locks(report)), ("fine", [("note", 1), ("allowed", 4)]))

    def test_stepping_onto_floor_that_must_then_break_is_a_note(self):
        self.assertEqual(soft_locks(check("a0▚A1\n")), [("note", 1)])

    def test_a_key_that_is_wasted_from_crumbling_floor_is_a_fault(self):
        self.assertIn(("fault", 2), soft_locks(check("1A0▚A\n##..#\n", "--spent=a", "--have=a")))


class OutOfReach(CommandTest):
    def test_what_is_walled_in_changes_no_other_finding(self):
        roles = CRATE, "--as=!=switch:z", "--as=_=plate:a", "--as=-=drop:a", "--as=+=needs:all c"
        level = "Z0aA1\n#c..#\n#####\n{}####\n"
        bare = check(level.format("."), *roles)
        for thing in "$!-+▚❄azAC":
            with self.subTest(thing):
                report = check(level.format(thing), *roles)
                self.assertEqual(findings_within_reach(report), findings_within_reach(bare))
                self.assertEqual((report["left_out"], report["stages"]), ([], bare["stages"]))


class Unmatched(CommandTest):
    def severities(self, rows, barrels, *arguments):
        things = at("Start", 0), at("Exit", 4), *(at("Barrel", x, y) for x, y in barrels)
        report = fewest_json("check", self.write("map.tmx", tiled_map(5, rows, *things)), *arguments)
        return report["verdict"], [found["severity"] for found in report["findings"]]

    def test_it_is_a_fault_only_if_every_win_crosses_some(self):
        self.assertEqual(self.severities(2, [(2, 0)]), ("fine", ["note"]))
        self.assertEqual(self.severities(2, [(2, 0), (2, 1)]), ("fault", ["fault"]))
        self.assertEqual(self.severities(1, [(2, 0)]), ("fault", ["fault"]))

    def test_it_can_be_accepted(self):
        self.assertEqual(self.severities(1, [(2, 0)], "--allow=unmatched-on-route"), ("fine", ["allowed"]))
        self.assertEqual(self.severities(1, [(2, 0)], "--as=Barrel=ignore"), ("fine", []))
        elsewhere = "--allow=unmatched-on-route:x2,y1"
        self.assertEqual(self.severities(2, [(2, 0), (2, 1)], elsewhere), ("fine", ["note"]))


class Ending(CommandTest):
    def test_the_shortest_soft_lock_is_left_out_once_one_is_known(self):
        done = fewest("check", SLOW / "dungeon30.txt", "--spent=a")
        self.assertEqual(done.returncode, 1)
        self.assertIn("left out the shortest way to get stuck", done.stdout)
        self.assertIn("dungeon30.txt: has a fault", done.stderr)

    def test_a_soft_lock_that_would_be_a_note_is_left_out_unless_it_is_asked_for(self):
        level = SLOW / "hole20.txt", CRATE, "--as=%=hole"
        report = fewest_json("check", *level)
        self.assertEqual((report["verdict"], report["length"], report["unknown"]), ("fine", 42, []))
        self.assertIn("soft_lock", report["left_out"])
        self.assertNotIn("soft_lock", report)
        for option in ("--exhaustive", "--deny=soft-lock"):
            self.assertIn("soft_lock", fewest_json("check", *level, option, "--max-memory=30M")["unknown"])
