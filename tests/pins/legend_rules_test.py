"""What 1.1 added to legends of version 1: its settings and roles, and maps that lead to each other."""

import json

from pins import legend_test
from pins.legend_test import EXIT, START, entity, ldtk, ldtk_level, rules, thing, tiled

ROW = ["0000000"]


class Settings(legend_test.Legend):
    def test_a_goal_may_be_a_condition(self):
        self.assert_with('goal = "all a and exit"', "aa01\n", 5)

    def test_strict(self):
        self.assert_with("strict = true\n" + rules('char = "a"; role = "key:a"'), "0a1\n", 2)
        self.write("level", "0b1\n")
        self.assert_refused("maze level --legend game.toml")

    def test_an_empty_cell(self):
        self.assert_with(rules('char = ""; role = "floor"'), "0,.,\n#,#,\n1,.,\n", 6)


class Roles(legend_test.Legend):
    def test_the_roles_of_a_text_grid(self):
        roles = {"$": "crate", "_": "plate:p", "*": "hole", "~": "ice", "%": "crumble", "!": "switch:l"}
        roles |= {"/": "drop:a", "+": "needs:2 a"}
        legend = rules(*(f'char = "{char}"; role = "{role}"; optional = true' for char, role in roles.items()))
        legend += rules('char = "a"; role = "key:a"', *(f'char = "{key}"; role = "door:{key}"' for key in "ALP"))
        for grid, length in (
            ("1P0$._", 6), ("0$.*.1", 5), ("0~~~.1", 2), ("a%0A1", -1), ("!.0L1", 6), ("0a/A1", -1), ("aa0+1", 6),
        ):  # fmt: skip
            self.assert_with(legend, grid + "\n", length)

    def test_needs_and_drops(self):
        key = 'char = "*"; role = "key:gem"'
        self.assert_with(rules(key, 'char = "+"; role = "door"; needs = "2 gem"'), "**0+1\n", 6)
        door = 'char = "+"; role = "door:gem"'
        self.assert_with(rules(key, door, 'char = "_"; role = "floor"; drops = ["gem"]'), "0*_+1\n", -1)
        self.assert_with(rules(key, door, 'char = "_"; role = "key:coat"; drops = "gem"'), "0*_+1\n", -1)

    def test_a_condition_from_properties(self):
        gems = thing(3, "Gem", 0, 0), thing(4, "Gem", 1, 0)
        gem = 'class = "Gem"; role = "key:gem"'
        for properties, needs in (({"count": "2", "of": "gem"}, "{count} {of}"), ({"lock": "all gem"}, "{lock}")):
            level = tiled(ROW, thing(1, "Player", 2, 0), EXIT, *gems, thing(5, "Gate", 4, 0, **properties))
            self.assert_with(rules(gem, f'class = "Gate"; role = "door"; needs = "{needs}"'), level, 8)

    def test_a_switch_or_a_plate_holds_the_door_that_it_refers_to(self):
        door = 'link = "opens"; role = "door"'
        things = thing(1, "Player", 2, 0), EXIT, thing(3, "Pad", 0, 0, opens=4), thing(4, "Gate", 4, 0)
        self.assert_with(rules('class = "Pad"; link = "opens"; role = "switch"', door), tiled(ROW, *things), 8)
        legend = rules('class = "Pad"; link = "opens"; role = "plate"', door, 'class = "Box"; role = "crate"')
        self.assert_with(legend, tiled(ROW, *things, thing(5, "Box", 1, 0)), 6)
        self.assert_with(legend, tiled(ROW, *things), -1)

    def test_a_start_stands_on_the_ground_under_it(self):
        level = tiled(["0020000"], thing(1, "Player", 2, 0), EXIT, thing(3, "Key", 1, 0), thing(4, "Door", 4, 0))
        self.assert_with(rules('tile = 1; role = "crumble"'), level, -1)


class JoinedMaps(legend_test.Legend):
    STAIRS = 'class = "Stairs"; link = "to"; role = "teleport"'

    def test_stairs_that_name_a_level(self):
        hall = ldtk_level("Hall", 0, ["0000"], entity("Player", 0, 0), entity("Stairs", 3, 0, to="Roof", i=2, j=0))
        roof = ldtk_level("Roof", 0, ["0000"], entity("Stairs", 0, 0, to="Hall", i=0, j=0), entity("Exit", 3, 0))
        project = ldtk(hall, roof, layout="LinearHorizontal")
        self.assert_with(rules(self.STAIRS), project, 6)
        self.assert_with(rules(self.STAIRS) + 'to = { x = "{i}", y = "{j}" }\n', project, 4)

    def test_a_tiled_world(self):
        places = [{"fileName": f"{name}.tmx", "x": 112 * index, "y": 0} for index, name in enumerate(("a", "b"))]
        self.write("game/game.world", json.dumps({"type": "world", "maps": places}))
        self.write("game/a.tmx", tiled(ROW, START))
        self.write("game/b.tmx", tiled(ROW, EXIT))
        self.assert_length("maze game/game.world", 13)
        self.assert_json("check game", file="game/game.world", length=13)
        self.write("game/a.tmx", tiled(ROW, START, EXIT))
        self.write("game/b.tmx", tiled(ROW, thing(1, "Player", 4, 0), EXIT))
        self.assert_length("maze game/game.world --level b", 2)
        reports = [json.loads(line) for line in self.fewest("check game --json").splitlines()]
        self.assert_fields(reports, [{"level": "a", "length": 6}, {"level": "b", "length": 2}])


class Unmatched(legend_test.Legend):
    def test_a_route_that_could_go_round_what_no_rule_matched(self):
        self.write("map.tmx", tiled([*ROW, *ROW], START, EXIT, thing(3, "Barrel", 3, 0)))
        found = [{"name": "unmatched-on-route", "severity": "note", "place": [0, 3], "message": str}]
        self.assert_json("maze map.tmx", length=6, findings=found)
        self.assert_json("check map.tmx", verdict="fine", findings=found)
        self.assert_json("check map.tmx --strict", code=1, verdict="fault")
        self.assert_json("check map.tmx --strict --allow unmatched-on-route", verdict="fine")
        self.assert_json("check map.tmx --strict --as Barrel=ignore", findings=[])
        self.assert_refused("maze map.tmx --strict")
