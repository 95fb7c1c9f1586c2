"""Paths, streams and the executable itself."""

import os
import re
import subprocess

from support.command import CommandTest, fewest, fewest_json


class Files(CommandTest):
    def test_it_needs_only_libraries_that_come_with_windows(self):
        listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", os.environ["FEWEST_EXE"]], text=True)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", listing)}
        self.assertIn("kernel32.dll", needed)
        self.assertLessEqual(needed, {"kernel32.dll", "msvcrt.dll", "ntdll.dll", "advapi32.dll", "shell32.dll"})

    def test_paths_and_arguments_may_be_in_any_script(self):
        self.write("미로 🗝/단계.txt", "0벽1\n...\n")
        words = ["maze", "미로 🗝\\단계.txt", "--as", "벽=wall", "--svg", "미로 🗝\\그림.svg"]
        self.assertEqual(fewest_json(*words, cwd=self.folder)["length"], 4)
        self.assertEqual(sorted(os.listdir(self.folder / "미로 🗝")), ["그림.svg", "단계.txt"])
        found = fewest_json("check", "미로 🗝", "--as", "벽=wall", cwd=self.folder)
        self.assertEqual(found["file"], "미로 🗝/단계.txt")

    def test_the_streams_carry_bytes_unchanged(self):
        # In text mode, the byte 0x1A of this character would end the input.
        done = fewest("maze", "--as", "Ț=wall", "--length-only", stdin="0Ț1\r\n...\r\n".encode("utf-16"))
        self.assertEqual((done.stdout, done.stderr), ("4\n", ""))

    def test_a_file_is_replaced_whole_and_never_an_input(self):
        level = self.write("level.txt", "0.1\n")
        picture = self.write("old.svg", "<svg/>")
        self.assertEqual(fewest("maze", level, "--svg", picture).returncode, 0)
        self.assertIn("</svg>", picture.read_text())
        self.assertEqual(fewest("maze", "level.txt", "--svg", ".\\LEVEL.TXT", cwd=self.folder).returncode, 2)
        self.assertEqual(level.read_text(), "0.1\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["level.txt", "old.svg"])
