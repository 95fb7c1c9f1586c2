"""What `maze` and `check` show: findings in groups, unmatched things, colours and Korean."""

import re
import string
from xml.etree import ElementTree

from support.command import ROOT, CommandTest, fewest, fewest_json

GATE = ROOT / "tests/cli/misread/editors/unmatched-gate.tmx"
SVG = "{http://www.w3.org/2000/svg}"


def lines_with(words, level, *arguments):
    return [line for line in fewest("check", *arguments, stdin=level).stdout.splitlines() if words in line]


def places(name, *arguments, **options):
    return [found["place"] for found in fewest_json(*arguments, **options)["findings"] if found["name"] == name]


def key_colours(level, *arguments):
    """By the name of the key."""
    picture = ElementTree.fromstring(fewest("check", "--svg", "-", *arguments, stdin=level).stdout)
    marks = ((re.match(r"key (\S+) at", mark.findtext(f"{SVG}title", "")), mark) for mark in picture.iter(f"{SVG}g"))
    return {name[1]: mark.find(f"{SVG}circle").get("fill") for name, mark in marks if name}


class Grouping(CommandTest):
    def test_notes_of_one_name_share_a_line_and_stay_apart_in_the_json(self):
        level = "0bbc1\n"
        self.assertEqual(
            lines_with("key-without-door", level),
            [
                "  note key-without-door: 3 keys open no door: "
                "key b (2 of them, from row 0, column 1); key c at row 0, column 3"
            ],
        )
        self.assertEqual(places("key-without-door", "check", stdin=level), [[0, 1], [0, 2], [0, 3]])
        self.assertEqual(lines_with("needed", "0abAB1\n"), ["  note needed-key: every win needs key a and key b"])

    def test_each_fault_has_its_line_and_its_allowance(self):
        self.assertEqual(len(lines_with("--allow key-without-door:0,", "0bc1\n", "--deny", "key-without-door")), 2)

    def test_the_outside_of_the_map_is_not_noted(self):
        for level, pockets in (
            (".......\n.#####.\n.#0.1#.\n.#####.\n", []),
            (".......\n.#####.\n.#0..1.\n.#####.\n", []),
            ("a......\n.#####.\n.#0.1#.\n.#####.\n", [[0, 0]]),
            ("########.\n#0.1#.##.\n########.\n", [[1, 5]]),
            ("######\n#10←..\n######\n", [[1, 3]]),
        ):
            with self.subTest(level):
                self.assertEqual(places("unreachable", "check", stdin=level), pockets)

    def test_a_run_of_like_doors_is_named_once(self):
        self.assertIn("through door A (3 of them), reach", fewest("maze", stdin="0aAAA1\n").stdout)

    def test_the_halves_of_a_wide_door_get_one_note_that_suggests_join(self):
        (note,) = lines_with("bypassable", "0aA1\n..A.\n")
        self.assertIn("join = true", note)
        self.assertEqual(lines_with("join", "0aA1\n#...\n"), [])

    def test_a_soft_lock_has_one_picture(self):
        level = "#a..0..b#\n###.A####\n###1B→.##\n"
        self.assertEqual(len(lines_with("soft-lock:", level)), 2)
        self.assertEqual([line.count("0") for line in lines_with("#a", level)], [1])


class Unmatched(CommandTest):
    def test_the_first_line_and_a_finding_name_what_the_route_crosses(self):
        for command in ("maze", "check"):
            with self.subTest(command):
                done = fewest(command, GATE)
                self.assertRegex(done.stdout.splitlines()[0], "through .*Gate, which no rule matched")
                self.assertIn([0, 3], places("unmatched-on-route", command, GATE))
                self.assertIn("matched by no rule", fewest(command, GATE, "--svg", "-").stdout)
                self.assertEqual(done.returncode, 1 if command == "check" else 0)

    def test_what_lies_beside_the_route_is_no_finding(self):
        level = self.write(
            "aside.tmx", GATE.read_text().replace('"exit" x="80"', '"exit" x="32"').replace("Crate", "floor")
        )
        self.assertNotIn("no rule matched", fewest("check", level).stdout)

    def test_a_bare_length_comes_with_a_warning_and_strict_refuses_it(self):
        level = self.write("sign.tmx", GATE.read_text().replace("Gate", "Sign").replace("Crate", "Sign"))
        done = fewest("maze", level, "--length-only")
        self.assertEqual(done.stdout, "4\n")
        self.assertIn("no rule matched: Sign at x 2, y 0", done.stderr)
        strict = fewest("maze", level, "--strict")
        self.assertEqual((strict.returncode, strict.stdout), (2, ""))
        self.assertEqual(fewest("check", level, "--strict").returncode, 1)

    def test_it_can_be_denied_or_allowed(self):
        self.assertEqual(fewest("check", GATE, "--deny", "unmatched-on-route").returncode, 1)
        allowed = fewest("check", GATE, "--allow", "unmatched-on-route")
        self.assertNotIn("no rule matched", allowed.stdout.splitlines()[0])


class Colours(CommandTest):
    def test_a_key_that_is_lettered_for_a_colour_has_it(self):
        named = key_colours("0+*=.1\n", "--as=+=key:yellow", "--as=*=key:GreenKey", "--as===key:red")
        lettered = key_colours("0aygr.YGR1\n")
        self.assertEqual(
            [lettered[letter] for letter in "ygr"], [named[name] for name in ("yellow", "GreenKey", "red")]
        )

    def test_no_two_keys_share_a_colour(self):
        self.assertEqual(len(set(key_colours(f"0{string.ascii_lowercase}1\n").values())), 26)


class Korean(CommandTest):
    def test_legs_reasons_and_findings_are_translated(self):
        for command, level, words in (
            ("maze", "f0.F..1", "출구까지 7번 이동\n  1. 왼쪽으로 1번 이동, 열쇠 f 줍기\n"),
            ("maze", "0.#1", "0행 3열의 출구는 벽에 막혀 있습니다."),
            ("check", "0aA1", "깨려면 열쇠 a가 꼭 필요합니다"),
        ):
            self.assertIn(words, fewest(command, "--lang", "ko", stdin=level).stdout)
        self.assertIn("최단 경로", fewest("maze", "--lang", "ko", "--svg", "-", stdin="0.1").stdout)

    def test_the_json_is_the_same_in_both_languages(self):
        for level in ("1.0→.", "0Aa1"):
            self.assertEqual(fewest_json("check", "--lang", "ko", stdin=level), fewest_json("check", stdin=level))
