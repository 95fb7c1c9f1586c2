"""Conditions and the roles that go with them, as they are read from options and legends."""

import shlex

from support.command import ROOT, CommandTest, fewest
from support.editor_files import at, ldtk_level, ldtk_project, tiled_map

GEMS = "--as '*=key:gem'"


class RulesTest(CommandTest):
    def run_on(self, command, level, options="", legend=None):
        if legend is not None:
            self.write("fewest.toml", f"version = 1\n{legend}\n")
        return fewest(*command.split(), self.write("level", level), *shlex.split(options))

    def assert_length(self, length, level, options="", legend=None):
        done = self.run_on("maze --length-only", level, options, legend)
        self.assertEqual((done.stdout, done.stderr), (f"{length}\n", ""))

    def assert_refused(self, words, level, options="", legend=None):
        done = self.run_on("maze", level, options, legend)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(words, done.stderr)


class Conditions(RulesTest):
    def test_not_binds_tighter_than_and_and_and_than_or(self):
        for condition, held, opens in (
            ("a or b and c", "a", True),
            ("(a or b) and c", "a", False),
            ("not a and b", "a", False),
            ("NOT (a AND b)", "a", True),
            ("not not a", "a", True),
            ("2 a", "a", False),
            ("2 a", "aa", True),
            ("0 b and a", "a", True),
            ("a and all b", "a", True),
        ):
            with self.subTest(condition):
                self.assert_length(2 if opens else -1, "0+1", f"--as '+=needs:{condition}' --have {held}")

    def test_a_goal_is_a_condition(self):
        for goal, length in (("gem", 1), ("2 gem", 2), ("all gem", 8), ("all gem and exit", 10), ("(exit)", 2)):
            self.assert_length(length, "**0.1.*", f"{GEMS} --goal '{goal}'")

    def test_a_name_that_a_rule_gives_need_not_lie_in_the_level(self):
        legend = 'goal = "all gem and exit"\nrule = { char = "*", role = "key:gem", optional = true }'
        self.assert_length(2, "0.1", legend=legend)

    def test_a_key_of_an_optional_rule_may_be_spent_where_it_is_absent(self):
        self.assert_length(2, "0.1", legend='spent = "gem"\nrule = { char = "*", role = "key:gem", optional = true }')

    def test_things_that_no_door_spends_have_no_limit(self):
        self.assert_length(401, f"0{'*' * 400}1", f"{GEMS} --spent all --goal 'all gem and exit'")

    def test_a_name_in_quotes_may_be_any_word(self):
        self.assert_length(4, "*0+1", "--as '*=key:all or 1' --as '+=needs:\"all or 1\"'")

    def test_an_unknown_name_is_refused_with_the_nearest(self):
        for options in ("--goal 'all gme'", "--as '+=needs:3 gems'", "--as +=drop:gen"):
            self.assert_refused("the nearest name is 'gem'", "0*1", f"{GEMS} {options}")
        self.assert_refused("the nearest name is 'keys-then-exit'", "0a1", "--goal keys-than-exit")

    def test_what_is_no_condition_is_refused(self):
        for condition, words in (
            ("", "does not say what the door needs"),
            ("a and", "ends where a name should follow"),
            ("a b", "has 'b' where 'and' or 'or' should stand"),
            ("(a", "ends where ')' should follow"),
            ("a)", "has ')' where"),
            ("all not a", "has 'not' where a name"),
            ('"a', "a closing quote"),
            ("exit", "only a goal can"),
            ("99999999999 a", "a number past the limit"),
            ("(" * 40 + "a" + ")" * 40, "more than 32 deep"),
            ("a or " * 300 + "a", "more than 500 words"),
        ):
            with self.subTest(condition):
                self.assert_refused(words, "0+1", f"--as '+=needs:{condition}'")

    def test_fields_that_do_not_go_with_the_role_are_refused(self):
        for fields, words in (
            ('role = "exit", needs = "a"', "'needs' is for a door"),
            ('role = "door:a", needs = "b"', "'needs' is for a door"),
            ('role = "wall", drops = "a"', "'drops' is for a floor or a key"),
            ('role = "drop"', "does not say which drop"),
            ('role = "door", needs = "{count} a"', "stand for nothing"),
        ):
            self.assert_refused(words, "0+1", legend=f'rule = {{ char = "+", {fields} }}')


class TextGrids(RulesTest):
    def test_a_key_may_drop_another(self):
        legend = 'rule = [{ char = "a", role = "key:a" }, { char = "A", role = "door:a" },'
        legend += '{ char = "*", role = "key:b", drops = ["a"] }]'
        self.assert_length(-1, "0a*A1", legend=legend)
        self.assert_length(4, "0*aA1", legend=legend)

    def test_the_cell_of_a_key_that_was_taken_drops_nothing(self):
        coats = '{ char = "r", role = "key:red", drops = ["blue"] }, { char = "b", role = "key:blue", drops = ["red"] }'
        doors = '{ char = "R", role = "door:red" }, { char = "B", role = "door:blue" }'
        self.assert_length(6, "1B0rbR", legend=f"rule = [{coats}, {doors}]")

    def test_a_slide_takes_keys_and_uses_no_more_than_it_has(self):
        on_ice = "--as '*=key:a' --as '*=ice' --as +=door:a --as +=ice --spent a"
        self.assert_length(2, "0**.+1", on_ice)
        self.assert_length(2, "0*.++1", f"{on_ice} --have a")
        self.assert_length(-1, "0*.++1", on_ice)

    def test_spent_all_leaves_a_switch_alone(self):
        self.assert_length(4, "0!LL1", "--as !=switch:l --spent all")

    def test_a_start_and_a_crate_stand_on_what_is_drawn(self):
        self.assert_length(0, "0_", "--as _=plate:p --as at:1,0=crate --goal 'all p'")
        self.assert_length(-1, "a~A1", "--as '~=crumble' --as at:1,0=start")
        self.assert_length(2, "0_1", "--as _=needs:a --as at:1,0=floor")

    def test_a_crate_can_be_pinned_with_its_plate_in_either_order(self):
        for pins in ("at:1,0=crate --as at:1,0=plate:p", "at:1,0=plate:p --as at:1,0=crate"):
            self.assertIn("plate p: row 0, column 1", self.run_on("inspect", "0.1", f"--as {pins}").stdout)
            self.assertIn("crate: row 0, column 1", self.run_on("inspect", "0.1", f"--as {pins}").stdout)

    def test_inspect_shows_every_rule(self):
        roles = "--as '+=needs:2 a or not l' --as !=switch:l --as _=plate:p --as %=drop:a --goal 'all p'"
        shown = self.run_on("inspect", "0▣_!%+❄▚◌", roles).stdout
        for line in ("0▣◎⌁⊘⊓❄▚◌", "door that needs 2 a or not l:", "switch l:", "drop a:", "hole:", "goal: all p"):
            self.assertIn(line, shown)


class EditorFiles(RulesTest):
    def both(self, width, *things):
        return tiled_map(width, 1, *things), ldtk_project(ldtk_level("A", width, *things))

    def test_a_number_a_name_or_a_condition_comes_from_a_property(self):
        for needs, properties, length in (
            ('needs = "{count} gem"', {"count": "2"}, 6),
            ('needs = "{count} {of}"', {"count": "1", "of": "gem"}, 4),
            ('needs = "{count} {of}"', {"count": "1", "of": "rare stone"}, -1),
            ('needs = "{*} gem", property.count = "x{*}"', {"count": "x2"}, 6),
            ('needs = "{lock}"', {"lock": "all gem"}, 6),
        ):
            legend = f'rule = [{{ class = "Gem", role = "key:gem" }}, {{ class = "Bar", role = "door", {needs} }}]'
            things = at("Gem", 0), at("Gem", 1), at("Player", 2), at("Bar", 3, **properties), at("Exit", 4)
            for level in self.both(5, *things):
                self.assert_length(length, level, legend=legend)

    def test_a_crate_lies_on_what_is_under_it_whichever_rule_is_first(self):
        for level in self.both(3, at("Player", 0), at("Box", 1), at("Pad", 1)):
            for roles in ("--as Box=crate --as Pad=plate:p", "--as Pad=plate:p --as Box=crate"):
                self.assert_length(0, level, f"{roles} --goal 'all p'")

    def test_a_start_stands_on_crumbling_floor(self):
        for level in self.both(4, at("Key", 0), at("Player", 1), at("Crack", 1), at("Door", 2), at("Exit", 3)):
            self.assert_length(-1, level, "--as Crack=crumble")
            self.assert_length(4, level, "--as Crack=floor")

    def test_a_crate_cannot_start_in_a_hole(self):
        level = tiled_map(3, 1, at("Player", 0), at("Box", 1), at("Pit", 1), at("Exit", 2))
        done = self.run_on("maze", level, "--as Box=crate --as Pit=hole")
        self.assertIn("the hole at x 1, y 0 shares its cell with the crate", done.stderr)

    def test_a_switch_holds_the_door_that_it_refers_to(self):
        level = tiled_map(4, 1, at("Lever", 0, opens=(3,)), at("Player", 1), at("Bar", 2), at("Exit", 3))
        legend = 'rule = [{ class = "Lever", link = "opens", role = "switch" },'
        self.assert_length(4, level, legend=legend + '{ class = "Bar", link = "opens", role = "door" }]')

    def test_a_name_that_only_other_levels_may_have_is_warned_of(self):
        level = tiled_map(3, 1, at("Player", 0), at("Item", 1, kind="coin"), at("Exit", 2))
        legend = 'rule = { property.kind = "{*}", role = "key" }'
        done = self.run_on("maze --length-only", level, "--goal 'all ruby and exit'", legend)
        self.assertEqual(done.stdout, "2\n")
        self.assertIn("nothing in this level is called 'ruby'", done.stderr)
        self.assert_refused("the nearest name is 'coin'", level, "--goal 'all coins'", legend)


class ExampleLegends(CommandTest):
    def test_each_reads_a_level_in_the_notation_of_its_game(self):
        door = at("", 3, obj_type="door", count="2", required_key="tin")
        keys = [at("", x, key_type="tin") for x in (0, 1)]
        escape = tiled_map(5, 1, *keys, at("", 2, obj_type="spawn"), door, at("", 4, obj_type="ladder"))
        kinds = enumerate(("Exit", "Gate", "Start", "Crate", "Switch"))
        puzzle = tiled_map(6, 1, *(at("", x, Type=kind, Color="Red") for x, kind in kinds))
        for legend, level, length in (
            ("gvgai-bait", "wgmA10kw", 8),
            ("gvgai-labyrinthdual", "wA1r2bxw", 5),
            ("gvgai-labyrinthdual", "wA12rxw", -1),
            ("crawler", "║K@BHDE║", 6),
            ("escape-the-maze", escape, 6),
            ("puzzlegame", puzzle, 4),
        ):
            with self.subTest(legend):
                options = "--legend", ROOT / f"examples/legends/{legend}.toml", "--length-only"
                self.assertEqual(fewest("maze", *options, stdin=level).stdout, f"{length}\n")
