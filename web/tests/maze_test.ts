import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { mazeLink, type Playground } from "./playground";
import { pageTest } from "./suite";

const stepBack = mazeLink("f0.F..1");

/** Drags the pointer through cells of a board of that many rows and columns. */
async function stroke(
  { page }: Playground,
  [rows, columns]: [number, number],
  ...cells: [number, number][]
) {
  const box = await page.locator("#board").boundingBox();
  assert.ok(box);
  for (const [index, [row, column]] of cells.entries()) {
    await page.mouse.move(
      box.x + (box.width * (column + 0.5)) / columns,
      box.y + (box.height * (row + 0.5)) / rows,
    );
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

pageTest("the page opens on a solved maze, and every example has its answer", {}, async (user) => {
  assert.equal(await user.read(".headline"), "35 moves");
  for (const [example, answer] of [
    ["One step back", "7 moves"],
    ["Locked away", "Unsolvable"],
    ["Spent keys", "18 moves"],
    ["One-ways and teleports", "27 moves"],
    ["Every key", "42 moves"],
    ["Blank", "14 moves"],
  ] as const) {
    await user.press(example);
    assert.equal(await user.read(".headline"), answer, example);
  }
});

pageTest(
  "painting solves as it goes, and a stroke is undone whole",
  { fragment: mazeLink("0...1\n.....\n.....") },
  async (user) => {
    const size: [number, number] = [3, 5];
    await user.press("Paint");
    await stroke(user, size, [0, 2], [2, 2]);
    assert.equal(await user.read("#maze-text"), "0.#.1\n..#..\n..#..");
    assert.equal(await user.read(".headline"), "Unsolvable");

    await user.page.getByLabel("Letter").selectOption("c");
    await user.press("door C");
    await stroke(user, size, [0, 2]);
    assert.match(await user.read(".detail"), /Door C bars the way, and the maze has no key/);
    await user.press("key c");
    await stroke(user, size, [2, 0]);
    assert.equal(await user.read(".headline"), "8 moves");

    await user.press("one-way ←");
    await stroke(user, size, [0, 3]);
    assert.equal(await user.read(".headline"), "Unsolvable");
    await user.press("teleport");
    await stroke(user, size, [0, 1]);
    assert.match(await user.read(".detail"), /^Line 1, column 2: the teleport '2' has no twin/);
    await stroke(user, size, [2, 4]);
    assert.equal(await user.read("#maze-text"), "02C←1\n..#..\nc.#.2");
    assert.equal(await user.read(".headline"), "3 moves");

    for (let count = 0; count < 5; count++) await user.press("Undo");
    await user.page.keyboard.press("Control+z");
    assert.equal(await user.read("#maze-text"), "0...1\n.....\n.....");
    await user.press("Redo");
    assert.equal(await user.read("#maze-text"), "0.#.1\n..#..\n..#..");
  },
);

pageTest(
  "a maze is painted and resized by keyboard alone",
  { fragment: mazeLink("0.1\n...") },
  async (user) => {
    await user.page.getByRole("button", { name: "Paint" }).press("Enter");
    for (const key of ["Tab", "ArrowRight", "Space", "ArrowDown", "A", "ArrowLeft", "a"]) {
      await user.page.keyboard.press(key);
    }
    assert.equal(await user.read("#cursor"), "row 1, column 0: key a");
    assert.equal(await user.read(".headline"), "4 moves");
    await user.page.getByLabel("Columns").press("ArrowUp");
    assert.equal(await user.read("#maze-text"), "0#1.\naA..");
  },
);

pageTest(
  "the route is stepped, scrubbed and played, with the keys in hand",
  { fragment: stepBack },
  async (user) => {
    await user.press("Back to the start");
    assert.deepEqual([await user.read(".counter"), await user.read("#hand")], ["0 / 7", "none"]);
    await user.press("One move on");
    await user.sees("#hand", "f");
    assert.equal(await user.read(".counter"), "1 / 7");
    await user.press("One move back");
    await user.sees("#hand", "none");
    await user.page.getByRole("slider").fill("5");
    assert.deepEqual([await user.read(".counter"), await user.read("#hand")], ["5 / 7", "f"]);
    await user.press("Play");
    await user.sees(".counter", "7 / 7");
  },
);

pageTest(
  "a walk obeys the rules and is compared with the best",
  { fragment: stepBack },
  async (user) => {
    const walk = async (keys: string) => {
      for (const key of keys.split(" ")) await user.page.keyboard.press(`Arrow${key}`);
    };
    await user.press("Walk it");
    await walk("Up Right Right Right Left Left");
    await user.sees("#hand", "f");
    assert.equal(await user.read(".headline"), "You: 3 moves");
    await user.press("Take back");
    await user.sees("#hand", "none");
    await walk("Left Right Right Right Right Right Right");
    await user.sees(".detail", "You made it, with 2 moves more than the best, which is 7.");
    await user.press("Start over");
    await walk("Left Right Right Right Right Right Right Left");
    await user.sees(".detail", "You made it, and no way is shorter.");
  },
);

pageTest(
  "the wave has a panel a key set, and fails when it forgets the keys",
  { fragment: stepBack },
  async (user) => {
    const panels = () => user.page.locator(".panel figcaption").allTextContents();
    assert.deepEqual(await panels(), ["no keys", "holding f"]);
    assert.equal(await user.read("#visited-count"), "9 marked visited");
    await user.press("Back to the start");
    assert.equal(await user.page.locator(".panel.unreached figcaption").textContent(), "holding f");

    await user.page.getByRole("switch", { name: "Forget the keys" }).check();
    assert.deepEqual(await panels(), ["one layer, whatever the keys"]);
    assert.match(await user.read("#conclusion"), /^Wrong answer: “unsolvable”, not 7 moves/);
    assert.equal(await user.read(".headline"), "7 moves");

    await user.follow(mazeLink("a0A1\n#.#.\n#.#.\n#...", "&forget=keys"));
    assert.match(await user.read("#conclusion"), /^Wrong answer: 8 moves, not 4 moves/);
    await user.follow(mazeLink("0aA1", "&forget=keys"));
    assert.match(await user.read("#conclusion"), /happens to give the right answer/);
  },
);

pageTest(
  "with spent keys the soft-lock is shown and replayed",
  { fragment: mazeLink(".Aa0A1", "&spent=a") },
  async (user) => {
    assert.equal(await user.read(".headline"), "4 moves");
    assert.match(await user.read("#trap-note"), /can get stuck for good in 2 moves/);
    await user.press("Trap");
    await user.sees(".counter", "2 / 2");
    assert.equal(await user.read(".headline"), "Stuck in 2 moves");
    assert.match(await user.read(".detail"), /left, to row 0, column 1 \(door A\)/);
    assert.equal(await user.read("#hand"), "none");

    await user.page.getByLabel("Keys held from the start").fill("a");
    assert.equal(await user.read(".headline"), "2 moves");
    assert.equal(await user.read("#trap-note"), "No player can get stuck here.");
  },
);

pageTest(
  "the maze is copied in the judge's format and saved as SVG",
  { fragment: mazeLink('["f0.F", "...1"]') },
  async (user) => {
    await user.press("Copy for the judge");
    await user.sees("#toast", "Copied in the judge’s format");
    assert.equal(await user.clipboard(), "2 4\nf0.F\n...1\n");
    const [download] = await Promise.all([
      user.page.waitForEvent("download"),
      user.press("Save SVG"),
    ]);
    assert.equal(download.suggestedFilename(), "maze.svg");
    assert.match(await readFile(await download.path(), "utf8"), /<svg[^]*3 moves[^]*<\/svg>/);
  },
);
