"""Sokoban files, as people save them."""

import json

from support.command import CommandTest, fewest, fewest_json

ONE = "#####\n#@$.#\n#####\n"
# The player walks round the crate on a target, and pushes the other one home.
ROUND = "  ####\n###  ###\n#@-*_$.#\n#     ##\n#######\n"
FAR = "#######\n#@ $ .#\n#######\n"
CORNERED = "####\n#$+#\n####\n"


class Sokoban(CommandTest):
    def length(self, text, *options, name="set.sok"):
        done = fewest("maze", self.write(name, text), "--length-only", *options)
        self.assertEqual(done.stderr, "")
        return int(done.stdout)

    def assert_refused(self, words, text, *options):
        done = fewest("maze", self.write("set.xsb", text), *options)
        self.assertEqual(done.returncode, 2)
        self.assertIn(words, done.stderr)

    def test_a_level_that_is_chosen_by_its_title_keeps_its_par(self):
        levels, pars = self.write("two.xsb", f"Near\n{ONE}\nFar\n{ROUND}"), self.folder / "pars.toml"
        fewest("check", levels, "--write-pars", pars)
        done = fewest("check", levels, "--pars", pars, "--level", "Far", "--strict")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_the_goal_is_to_cover_every_target(self):
        answer = fewest_json("maze", "--format", "sokoban", stdin=ROUND)
        self.assertEqual((answer["goal"], answer["length"]), ("all target", 6))
        self.assertEqual(self.length(CORNERED, name="SET.XSB"), -1)

    def test_a_level_is_chosen_by_its_number_or_its_title(self):
        for layout in (
            "; {title}\n\n{board}\n",
            "{title}\n{board}",
            "{board}Title: {title}\nAuthor: Someone\n\n",
            "Title: {title}\n{board}Author: Someone\n",
            "{board}; {title}\n\n",
            "; 7 '{title}'\n-------\n{board}\n",
            "{board}Title: {title}\nComment:\n####\n#@*#\nComment-End:\n\n",
        ):
            text = layout.format(title="First", board=ONE) + layout.format(title="Round it", board=ROUND)
            for saved in (text, text.replace("\n", "\r\n"), text.encode("utf-16")):
                with self.subTest(saved):
                    chosen = [self.length(saved, "--level", level) for level in ("1", "2", "first", "Round it")]
                    self.assertEqual(chosen, [1, 6, 1, 6])

    def test_a_heading_is_no_level(self):
        self.assertEqual(self.length(f"##########\n# My levels #\n##########\n\n{ONE}", "--level", "1"), 1)

    def test_check_goes_through_every_level_of_every_file(self):
        self.write("a.xsb", f"{ONE}\n{CORNERED}\n{ROUND}")
        self.write("b.sok", ONE)
        done = fewest("check", self.folder, "--json")
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        seen = [(report.get("level"), report.get("length")) for report in reports]
        self.assertEqual((done.returncode, seen), (1, [("1", 1), ("2", None), ("3", 6), (None, 1)]))

    def test_check_goes_through_the_levels_of_standard_input(self):
        lines = fewest("check", "--format", "sokoban", "--json", stdin=f"{ONE}\n{ROUND}").stdout.splitlines()
        self.assertEqual([json.loads(line)["length"] for line in lines], [1, 6])

    def test_a_legend_near_it_does_not_change_it(self):
        self.write("fewest.toml", 'version = 1\ngoal = "keys"\nrule = { char = "$", role = "wall" }')
        self.assertEqual(self.length(ONE), 1)

    def test_format_text_reads_a_grid_of_any_name(self):
        self.assertEqual(self.length("0.1", "--format", "text"), 2)

    def test_what_cannot_be_read_is_refused(self):
        self.assert_refused("the file holds 2 levels", f"{ONE}\n{ONE}")
        self.assert_refused("no level '3'", f"{ONE}\n{ONE}", "--level", "3")
        self.assert_refused("1 and 2 are all called 'Twin'", f"Twin\n{ONE}\nTwin\n{ONE}", "--level", "Twin")
        self.assert_refused("set.xsb:2:3: unknown character 'x'; write rows of", ONE.replace("$", "x"))
        for encoded in ("5#|#@$.#|5(#", "5#|#@$.#|0#", "99999(99999(99999#))@", "99999999999999999999999#@"):
            self.assert_refused("set.xsb:1: the run lengths", encoded)
        self.assert_refused("set.xsb:1: this level has no start", ONE.replace("@", " "))
        self.assert_refused("holds no Sokoban level", "Nothing yet\n")
        self.assert_refused("no format 'xsb'", ONE, "--format", "xsb")

    def test_a_board_has_one_player(self):
        self.assert_refused("set.xsb:2:4: this is a second player", "#######\n#@#@$.#\n#######\n")
        self.assert_refused("set.xsb:5:2: this is a second player", ONE + ONE)
        self.assert_refused("set.xsb:1:6: this is a second player", "7#|#2p$.#|7#")

    def test_titles_notes_and_solutions_are_read_by_the_sok_format(self):
        header = ":: Wall: #  # :\nCollection: Mine\n\n"
        for text, title in (
            (f"{ONE}Title: Easy\n\n{FAR}Title: Hard\n\n{ROUND}", "Hard"),
            (f"Title: Mine\n\n{ONE}Title: Easy\n\n{FAR}Title: Hard\n\n{ROUND}", "Hard"),
            (f"{ONE}\nSolution\nR\n\nSecond\n{FAR}\nSolution\nrRR\n\nThird\n{ROUND}Solution\n2r2R\n", "Second"),
            (f"Title: My collection\n\nFirst\n{ONE}\nSecond: the return\n{FAR}", "Second: the return"),
            (f"{header}A\n\n{ONE}\nAuthor: Kim\nA note\n\nB\n\n{FAR}\nAnother note\n", "B"),
            (f"{ONE}\nSecond\n{FAR}A note\n", "Second"),
            (f"#1\n{ONE}#2\n{FAR}The end\n", "#2"),
            (f"; By Kim\n\n{ONE}; Near\n\n{FAR}; Far\n", "Far"),
        ):
            with self.subTest(text):
                self.assertEqual([self.length(text, "--level", level) for level in (title, "2")], [3, 3])

    def test_run_lengths_and_letters(self):
        for text, length in (
            ("7#|#@-$-.#|7#\n", 3),
            ("7#|\n#p2(-)b.#|\n2(3#)#\n", 3),
            ("#####\n#pb.#\n#####\n", 1),
            ("WWWWWW\nWpb.BW\nWWWWWW\n", 1),
            ("6#|#4-#|#Pb2-#|6#", 5),
        ):
            self.assertEqual(self.length(text), length, text)

    def test_slc(self):
        def level(name, board):
            return f'<Level Id="{name}">' + "".join(f"\n<L>{row}</L>" for row in board.splitlines()) + "</Level>"

        levels = level("Near", ONE) + level("Round", ROUND) + level("Bad", ONE.replace("$", "x"))
        text = f'<?xml version="1.0"?><SokobanLevels><LevelCollection>{levels}</LevelCollection></SokobanLevels>'
        for name in ("set.slc", "set.xml"):
            self.assertEqual([self.length(text, "--level", one, name=name) for one in ("1", "Round")], [1, 6])
        self.assert_refused("set.xsb:11:6: unknown character 'x'", text, "--level", "Bad")

    def test_a_bad_level_does_not_block_its_collection(self):
        bad = (ONE.replace("$", "x"), ONE.replace("$", "@"), ONE.replace("@", " "), "5#|#@$.#|5(#\n")
        done = fewest("check", self.write("set.sok", "\n".join((ONE, *bad, FAR))), "--json")
        lengths = [json.loads(line).get("length") for line in done.stdout.splitlines()]
        self.assertEqual((done.returncode, lengths), (2, [1, None, None, None, None, 3]))

    def test_no_answer_rests_on_what_lies_past_a_short_row(self):
        self.assert_refused("the answer depends", "#####\n#@\n#.$ #\n#####\n")
        self.assertEqual(self.length("#####\n#@--#\n#.$ #\n#####\n"), 4)

    def test_a_board_that_is_open_or_uneven_is_warned_of(self):
        for text, words in (("#@$ #\n", "1 crate and 0 targets"), ("@$.\n-\n##\n", "the end of a short row")):
            self.assertIn(words, fewest("maze", "--format", "sokoban", stdin=text).stderr)
