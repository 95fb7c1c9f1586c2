"""The rules, options and JSON fields that 1.1 added to `maze` and `check`."""

import json

from pins.pin import Pin, leg

COLLECTION = "; Near\n#####\n#@$.#\n#####\n\n; Far\n#######\n#@ $ .#\n#######\n"


def event(name, place, **keys):
    return {"name": name, "place": place, **keys}


class Rules(Pin):
    def assert_rules(self, grid, length, *words):
        with self.subTest(grid=grid, words=words):
            self.assertEqual(self.fewest(["maze", "--length-only", *words], grid, int(length < 0)), f"{length}\n")

    def test_the_condition_of_a_door(self):
        for condition, length in (
            ("gem", 6), ("2 gem", 8), ("3 gem", -1), ("all gem", 8), ("not gem", 2), ("a or 2 gem", 8),
            ("gem and not 2 gem", 6), ("not (a or gem)", 2), ('2 "GEM"', 8),
        ):  # fmt: skip
            self.assert_rules("**.0+1", length, "--as", "*=key:gem", "--as", f"+=needs:{condition}")

    def test_the_condition_of_a_goal(self):
        for goal, length in (("all gem and exit", 10), ("all gem", 8), ("gem", 2), ("exit and not gem", 2)):
            self.assert_rules("*.0.1.*", length, "--as", "*=key:gem", "--goal", goal)
        self.assert_json(["maze", "--goal", "a and exit"], "a01", goal="a and exit", length=3)
        self.assert_refused(["maze", "--as", "*=key:gem", "--goal", "all gme"], "*01")

    def test_drops_and_switches(self):
        self.assert_rules("0a_A1", -1, "--as", "_=drop:a")
        self.assert_rules("0_aA1", 4, "--as", "_=drop:a")
        self.assert_rules("!.0L1", 6, "--as", "!=switch:l")
        self.assert_rules("0!!L1", 6, "--as", "!=switch:l")

    def test_crates_plates_and_holes(self):
        marks = ("--as", "$=crate", "--as", "_=plate:p", "--as", "*=hole")
        for grid, length in (("0$.1.", 3), ("0$$.1", -1), ("1P0$._", 6), ("0$.*.1", 5), ("0.*1", -1), ("0▣◌1", 3)):
            self.assert_rules(grid, length, *marks)

    def test_ice_and_crumbling_floor(self):
        for grid, length in (("0❄❄❄.1", 2), ("0❄◌1", -1), ("0▣❄❄.\n###1#", 3), ("a▚0A1", -1), ("0▚aA1", 4)):
            self.assert_rules(grid, length)
        self.assert_rules("0~~~.1", 2, "--as", "~=ice")
        self.assert_rules("a%0A1", -1, "--as", "%=crumble")

    def test_the_events_of_a_leg(self):
        def events(grid, *words):
            route = self.assert_json(["maze", *words], grid)["route"]
            return [made for part in route for made in part.get("events", [])]

        self.assert_fields(events("0▣.◌1"), [event("push", [0, 2]), event("fill-hole", [0, 3])])
        self.assert_fields(events("0❄❄1"), [event("slide", [0, 3])])
        self.assert_fields(events("0▚1"), [event("crumble", [0, 1])])
        self.assert_fields(events("0a_1", "--as", "_=drop:a"), [event("drop", [0, 2], keys=["a"])])
        switched = [event("switch-on", [0, 1], keys=["l"]), event("switch-off", [0, 2], keys=["l"])]
        self.assert_fields(events("0!!1", "--as", "!=switch:l"), switched)

    def test_a_soft_lock_by_a_push_is_a_note(self):
        level = "#######\n#0▣.◌1#\n#...###\n#######\n"
        report = self.assert_json("check", level, verdict="fine", length=4, left_out=list, unknown=[])
        (finding,) = (finding for finding in report["findings"] if finding["name"] == "soft-lock")
        self.assert_fields(finding, {"severity": "note", "length": 5})
        self.assert_json("check --deny soft-lock", level, 1, verdict="fault")


class Sokoban(Pin):
    def test_the_notation(self):
        route = [{**leg("RRR", [1, 4]), "pushes": 2}]
        self.write("two.xsb", COLLECTION)
        self.assert_json("maze two.xsb --level 2", goal="all target", length=3, lurd="rRR", route=route)
        self.assert_length("maze --format sokoban", 3, "#######\n#@-$_.#\n#######\n")
        self.assert_length("maze --format sokoban", 9, "#######\n#*#   #\n#+ $  #\n#######\n")

    def test_a_collection(self):
        for name in ("two.xsb", "two.sok"):
            self.write(name, COLLECTION)
            self.assert_length(f"maze {name} --level Near", 1)
            self.assert_length(f"maze {name} --level 2", 3)
            self.assert_refused(f"maze {name}")
            self.assert_refused(f"maze {name} --level 3")
            reports = [json.loads(line) for line in self.fewest(f"check {name} --json").splitlines()]
            self.assert_fields(reports, [{"file": name, "level": str, "length": length} for length in (1, 3)])

    def test_text_under_a_sokoban_name(self):
        self.write("maze.sok", "0.1\n")
        self.assert_length("maze maze.sok --format text", 2)


class Options(Pin):
    def test_warnings_and_strict(self):
        for command in ("maze", "check"):
            self.assert_json(f"{command} --as +=wall", "0.1\n", length=2, warnings=[str])
            self.assertNotIn("warnings", self.assert_json(f"{command} --strict", "0.1\n", length=2))
            self.assert_refused(f"{command} --as +=wall --strict", "0.1\n")

    def test_the_names_of_a_space_and_an_empty_cell(self):
        self.assert_length("maze --as space=floor", 2, "#####\n#0 1#\n#####\n")
        self.assert_length("maze --as empty=floor", 6, "0,.,\n#,#,\n1,.,\n")

    def test_a_picture_on_standard_output(self):
        for words in ("maze", "check", "jugs 3 5 --any 4"):
            self.write("out.svg", self.fewest(f"{words} --svg -", "0.1\n"))
            self.assert_svg("out.svg")
            self.assert_refused(f"{words} --svg - --json", "0.1\n")

    def test_a_picture_replaces_a_picture(self):
        for words in ("maze", "check", "jugs 3 5 --any 4"):
            self.fewest(f"{words} --svg out.svg", "0.1\n")
            self.assert_svg("out.svg")

    def test_korean_is_for_people_alone(self):
        for command in ("maze", "check"):
            self.assertRegex(self.fewest(f"{command} --lang ko", "0#1\n", 1), "[가-힣]")
            self.assertNotRegex(self.fewest(f"{command} --lang ko --json", "0#1\n", 1), "[가-힣]")

    def test_a_folder_may_hold_other_files(self):
        self.write("game/one.txt", "0.1\n")
        self.write("game/README.md", "These are the levels of my game.\n")
        for name in ("one.txt~", ".hidden.txt", "backups/one.txt"):
            self.write(f"game/{name}", "0#1\n")
        self.assert_json("check game", file="game/one.txt", verdict="fine")


class Problems(Pin):
    def test_the_problems_that_were_added(self):
        for problem, given, answer in (
            ("boj-2178", "2 3\n110\n011\n", "4\n"),
            ("boj-1697", "5 17\n", "4\n"),
            ("boj-2206", "1 3\n010\n", "3\n"),
            ("boj-1600", "1\n3 2\n0 1 1\n1 1 0\n", "1\n"),
            ("leetcode-1293", "[[0,1,0]]\n1\n", "2\n"),
        ):
            self.assertEqual(self.fewest(f"judge {problem}", given), answer)
            self.fewest(f"judge {problem}", self.fewest(f"gen {problem} --seed 2"))
        self.assertEqual(self.fewest("judge 1697", "5 17\n"), "4\n")
