"""The recipe for a game's own GitHub Actions, run as the runner would run its last step."""

import html
import re
import subprocess
import textwrap
from urllib.parse import unquote

from support.command import FEWEST, ROOT, CommandTest, needs

RECIPE = (ROOT / "examples/github/check-levels.yml").read_text()


@needs("jq")
class Recipe(CommandTest):
    def annotations(self, code, pars=""):
        """The kind, the properties and the message of each line. Every line must be an annotation."""
        (self.folder / "fewest").symlink_to(FEWEST)
        values = f"LEVELS=levels PARS={pars} GITHUB_STEP_SUMMARY=summary.md\n"
        script = values + textwrap.dedent(RECIPE.split("run: |\n")[-1])
        done = subprocess.run(["bash", "-e", "-c", script], cwd=self.folder, capture_output=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (code, b""))
        found = []
        for line in done.stdout.splitlines():
            kind, properties, message = re.fullmatch("::(error|warning|notice) ([^:]*)::(.*)", line.decode()).groups()
            pairs = (pair.split("=", 1) for pair in properties.split(","))
            found.append((kind, {name: unquote(value) for name, value in pairs}, unquote(message)))
        return found

    def summary(self):
        """The cells of each level. A row must be one line, since Markdown begins again after an empty one."""
        _head, *rows, end = (self.folder / "summary.md").read_text().splitlines()
        self.assertEqual(end, "</table>")
        cells = (re.fullmatch("<tr>" + "<td>([^<>]*)</td>" * 4 + "</tr>", row).groups() for row in rows)
        return [tuple(map(html.unescape, row)) for row in cells]

    def test_the_summary_has_every_level_with_the_faults_first(self):
        self.write("levels/a.txt", "0.1\n")
        for number in range(12):
            self.write(f"levels/shut{number}.txt", "0#1\n")
        self.annotations(1)
        *faults, fine = self.summary()
        self.assertEqual([row[1:3] for row in faults], [("fault", "")] * 12)
        self.assertEqual(fine, ("levels/a.txt", "fine", "2", ""))

    def test_a_short_cut_fails_against_the_pars(self):
        self.write("levels/a.txt", "0.1\n")
        self.write("pars.toml", 'version = 1\n[[level]]\nfile = "levels/a.txt"\nmoves = 4\n')
        self.assertEqual(self.annotations(1, "pars.toml")[0][1]["title"], "par")
        self.assertIn("the par is 4 moves", self.summary()[0][3])

    def test_a_fine_level_passes_in_silence(self):
        self.write("levels/fine.txt", "0.1\n")
        self.assertEqual(self.annotations(0), [])

    def test_faults_fail_the_job_and_notes_are_notices(self):
        self.write("levels/ledge.txt", "1.0→.\n")
        self.write("levels/spare.txt", "0b1\n")
        found = [(kind, properties["file"], properties["title"]) for kind, properties, _ in self.annotations(1)]
        self.assertIn(("error", "levels/ledge.txt", "soft-lock"), found)
        self.assertIn(("notice", "levels/spare.txt", "key-without-door"), found)

    def test_a_level_that_cannot_be_read_is_an_error(self):
        self.write("levels/broken.tmx", "<map")
        kind, properties, message = self.annotations(2)[0]
        self.assertEqual((kind, properties), ("error", {"file": "levels/broken.tmx", "title": "not read"}))
        self.assertIn("levels/broken.tmx:1:", message)
        self.assertEqual(self.summary(), [("levels/broken.tmx", "error", "", message)])

    def test_names_stay_text(self):
        name = "levels/a,title=b%0A::c\r\n::stop-commands::d\n\n##[group]<b>&e.txt"
        self.write(name, "0#1\n")
        self.write("levels/.x\n::add-mask::y", "")
        found = self.annotations(1)
        self.assertEqual(found[0][:2], ("error", {"file": name, "title": "unsolvable"}))
        self.assertEqual(found[-1][0], "warning")
        self.assertIn("add-mask", found[-1][2])
        self.assertEqual(self.summary()[0][0], re.sub("[\r\n]", " ", name))
