from support.command import ROOT, CommandTest, fewest


class ThreadsTest(CommandTest):
    def test_threads_change_nothing_even_where_a_share_of_the_memory_is_too_small(self):
        levels = sorted((ROOT / "examples/levels").glob("*.txt"))
        for index in range(16):
            self.write(f"{index:02}.txt", levels[index % len(levels)].read_bytes())
        for memory in ("400K", "1G"):
            one, many = (
                fewest("check", self.folder, "--spent", "all", "--max-memory", memory, "--threads", threads)
                for threads in (1, 16)
            )
            self.assertEqual((one.returncode, one.stdout), (many.returncode, many.stdout))
            self.assertEqual((many.returncode, many.stderr), (1, ""))
            self.assertNotIn("unknown", many.stdout)
