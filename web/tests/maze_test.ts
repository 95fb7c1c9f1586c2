import assert from "node:assert/strict";
import { command, mazeLink } from "./playground";
import { mainPathTest, pageTest } from "./suite";

const stepBack = mazeLink("f0.F..1");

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

mainPathTest(
  "painting solves as it goes, and a stroke is undone whole",
  { fragment: mazeLink("0...1\n.....\n.....") },
  async (user) => {
    const size: [number, number] = [3, 5];
    await user.press("Paint");
    await user.stroke(size, [0, 2], [2, 2]);
    assert.equal(await user.read("#maze-text"), "0.#.1\n..#..\n..#..");
    assert.equal(await user.read(".headline"), "Unsolvable");

    await user.page.getByLabel("Name", { exact: true }).fill("c");
    await user.press("door C");
    await user.stroke(size, [0, 2]);
    assert.match(
      await user.read(".detail"),
      /Door C at row 0, column 2 stays shut: the level has no key c/,
    );
    await user.press("key c");
    await user.stroke(size, [2, 0]);
    assert.equal(await user.read(".headline"), "8 moves");

    await user.press("one-way ←");
    await user.stroke(size, [0, 3]);
    assert.equal(await user.read(".headline"), "Unsolvable");
    await user.press("teleport");
    await user.stroke(size, [0, 1]);
    assert.match(
      await user.read(".detail"),
      /^Line 1, column 2: the teleport '2' at row 0, column 1 has no twin/,
    );
    await user.stroke(size, [2, 4]);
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
    await user.page.getByRole("slider").first().fill("5");
    assert.deepEqual([await user.read(".counter"), await user.read("#hand")], ["5 / 7", "f"]);
    await user.press("Play");
    await user.sees(".stage .counter", "7 / 7");
  },
);

mainPathTest(
  "a walk obeys the rules and is compared with the best",
  { fragment: stepBack },
  async (user) => {
    await user.press("Walk it");
    await user.walk("Up Right Right Right Left Left");
    await user.sees("#hand", "f");
    assert.equal(await user.read(".headline"), "You: 3 moves");
    await user.press("Take back");
    await user.sees("#hand", "none");
    await user.walk("Left Right Right Right Right Right Right");
    await user.sees(".detail", "You made it, with 2 moves more than the best, which is 7.");
    await user.press("Start over");
    await user.walk("Left Right Right Right Right Right Right Left");
    await user.sees(".detail", "You made it, and no way is shorter.");
  },
);

pageTest(
  "with spent keys the soft-lock is shown and replayed",
  { fragment: mazeLink(".Aa0A1", "&spent=a") },
  async (user) => {
    assert.equal(await user.read(".headline"), "4 moves");
    assert.match(await user.read("#trap-note"), /can get stuck for good in 2 moves/);
    await user.press("Trap");
    await user.sees(".stage .counter", "2 / 2");
    assert.equal(await user.read(".headline"), "Stuck in 2 moves");
    assert.match(await user.read(".detail"), /left into door A at row 0, column 1/);
    assert.equal(await user.read("#hand"), "none");

    await user.page.getByLabel("Keys held from the start").fill("a");
    assert.equal(await user.read(".headline"), "2 moves");
    assert.equal(await user.read("#trap-note"), "No player can get stuck here.");
  },
);

pageTest(
  "a walk says what bars it, and when it is stuck and why",
  { fragment: mazeLink(".Aa0A1", "&spent=a") },
  async (user) => {
    await user.press("Walk it");
    await user.walk("Right");
    await user.sees(".detail", "The door A is locked, and you have no key a.");
    await user.walk("Left Left Left");
    await user.sees(
      ".detail",
      /^You are stuck.* at least 2 moves\. Move 2, left into door A .* uses up the last key a/,
    );
    await user.press("Take back");
    await user.press("Take back");
    await user.sees(".detail", /^Walk with the arrow keys/);
  },
);

pageTest("the example of each new rule is walked to a win by its best route", {}, async (user) => {
  const examples = [
    "Three gems",
    "Losing a key",
    "Switches",
    "Crates and plates",
    "Fill the hole",
    "Ice",
    "Crumbling floor",
  ];
  const arrows = { U: "Up", D: "Down", L: "Left", R: "Right" };
  for (const example of examples) {
    await user.press(example);
    const headline = await user.read(".headline");
    const { maze, goal, as = "" } = await user.fields();
    const rules = as
      .split(/ (?=\S=)/)
      .filter(Boolean)
      .flatMap((rule) => ["--as", rule]);
    const { length, route } = JSON.parse(
      command(["maze", "--json", ...rules, ...(goal ? ["--goal", goal] : [])], maze),
    ) as { length: number; route: { moves: string }[] };
    assert.equal(headline, `${length} moves`, example);
    await user.press("Walk it");
    await user.walk(
      route.flatMap(({ moves }) => Array.from(moves, (move) => arrows[move as "U"])).join(" "),
    );
    await user.sees(".detail", "You made it, and no way is shorter.");
  }
});

pageTest("a picture is saved in the page's language", { fragment: stepBack }, async (user) => {
  assert.match(await user.saved("Save SVG"), /<svg[^]*7 moves[^]*<\/svg>/);
  await user.press("한국어");
  for (const [fragment, title] of [
    [stepBack, /7번 이동/],
    ["jugs=3,5&amount=4", /작업 6번/],
  ] as const) {
    await user.follow(`${fragment}&v=1`);
    const picture = await user.saved("SVG 저장");
    assert.match(picture, title);
    assert.doesNotMatch(picture, />[^<]*(move|start|fill|pour|exit)[^<]*<\/t/);
  }
});
