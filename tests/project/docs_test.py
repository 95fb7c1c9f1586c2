"""The docs show what the product really does.

A `console` block is run in a folder that holds a copy of examples/, and `...` in its output matches
anything. A block after `<!-- from PATH -->` must stand in that file. A `sh` block builds or installs
the project, so here it is only checked to name real scripts and presets; CI runs those.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import textwrap
from pathlib import Path

from support.command import FEWEST, ROOT, CommandTest, fewest

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    found = re.findall(rf"^( *)```{language}\n(.*?)^\1```$", page.read_text(), re.MULTILINE | re.DOTALL)
    return [textwrap.dedent(block) for _, block in found]


def without_trailing_blanks(text):
    return re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE).strip("\n")


class Docs(CommandTest):
    def workplace(self):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "scripts").mkdir()
        (folder / "scripts/run").symlink_to(FEWEST)
        return folder

    def run_shell(self, command, folder):
        environment = {**os.environ, "PATH": f"{Path(FEWEST).parent}:{os.environ['PATH']}"}
        merged = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(["bash", "-c", command], cwd=folder, env=environment, text=True, check=False, **merged)

    def test_every_console_block_shows_the_real_output(self):
        for page in PAGES:
            folder = self.workplace()
            for block in blocks(page, "console"):
                for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                    with self.subTest(page=page.name, command=command):
                        printed = without_trailing_blanks(self.run_shell(command, folder).stdout)
                        parts = re.split(r"(?<![.#])\.\.\.(?![.#])", without_trailing_blanks(shown))
                        if not re.fullmatch(".*".join(map(re.escape, parts)), printed, re.DOTALL):
                            self.assertEqual(without_trailing_blanks(shown), printed)

    def test_every_quoted_block_stands_in_its_file(self):
        quotes = [
            quote
            for page in PAGES
            for quote in re.findall(r"<!-- from (\S+) -->\s*```\w*\n(.*?)^```", page.read_text(), re.M | re.S)
        ]
        self.assertTrue(quotes)
        for path, block in quotes:
            self.assertIn(" ".join(block.split()), " ".join((ROOT / path).read_text().split()), path)

    def test_every_script_and_preset_that_is_named_exists(self):
        configured = json.loads((ROOT / "CMakePresets.json").read_text())["configurePresets"]
        presets = {preset["name"] for preset in configured}
        for page in PAGES:
            for script in re.findall(r"(?<![\w/])((?:scripts|\.ci)/[\w.-]*\w)", page.read_text()):
                self.assertTrue((ROOT / script).is_file(), f"{page.name}: {script}")
            self.assertLessEqual(set(re.findall(r"--preset (\w+)", page.read_text())), presets, page.name)

    def test_every_link_leads_to_a_file(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_every_command_has_help_with_examples_that_are_valid(self):
        commands = re.findall(r"^  ([a-z]+) ", fewest("--help").stdout.split("Exit codes")[0], re.MULTILINE)
        self.assertEqual(commands, ["maze", "game", "jugs", "check", "inspect", "replay", "judge", "gen", "stress"])
        for command in commands:
            examples = fewest(command, "--help").stdout.split("Examples:\n")[1].splitlines()
            self.assertTrue(examples, command)
            for example in examples:
                with self.subTest(example=example):
                    done = self.run_shell(example, self.workplace())
                    self.assertIn(done.returncode, (0, 1), done.stdout)
