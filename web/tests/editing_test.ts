// An edit changes what it is aimed at, and nothing else.
import assert from "node:assert/strict";
import { mazeLink } from "./playground";
import { pageTest } from "./suite";

pageTest(
  "a maze that is pasted over an example leaves its rules, but not the user's",
  {},
  async (user) => {
    await user.press("Spent keys");
    await user.paste("#maze-text", "1 6\n0aAA.1");
    assert.equal(await user.read(".headline"), "5 moves");
    await user.page.getByLabel("Keys that a door uses up").fill("a, b");
    await user.paste("#maze-text", "0abABB1");
    assert.match(await user.read(".detail"), /too few of key b/);
  },
);

pageTest(
  "each paste is undone by itself, in any mode, and the search's switch stays",
  {},
  async (user) => {
    await user.paste("#maze-text", "0.1");
    await user.paste("#maze-text", "..", ["End"]);
    await user.paste("#maze-text", "#", []);
    await user.page.getByRole("switch", { name: "Forget the keys" }).check();
    await user.press("Undo");
    assert.deepEqual(await user.fields(), { forget: "keys", maze: "0.1.." });
    await user.press("Walk it");
    await user.press("Undo");
    assert.deepEqual(await user.fields(), { forget: "keys", maze: "0.1" });
  },
);

pageTest("painting keeps the level's own characters and named keys", {}, async (user) => {
  const rules = { have: "gold", as: "+=key:gold *=wall" };
  for (const maze of ["0D1\n+..", "0,D,1\n+,.,."]) {
    await user.follow(mazeLink(maze, `&have=gold&as=${encodeURIComponent(rules.as)}`));
    await user.read(".headline");
    await user.press("Paint");
    await user.stroke([2, 3], [1, 1]);
    assert.equal(await user.read(".headline"), "Unsolvable");
    assert.deepEqual(await user.fields(), { maze: "0D1\n+*.", ...rules });
  }
});

pageTest(
  "the new rules are painted, and gain the rules that they need",
  { fragment: mazeLink("0......1") },
  async (user) => {
    const paint = async (tool: string, column: number) => {
      await user.press(tool);
      await user.stroke([1, 8], [0, column]);
    };
    await user.press("Paint");
    await user.page.getByLabel("Name", { exact: true }).fill("gem");
    await paint("key gem", 1);
    await paint("ice", 4);
    await user.press("door that needs 2 a");
    await user.page.locator("#thing-condition").fill("2 gem");
    await user.stroke([1, 8], [0, 6]);
    assert.equal(await user.read(".headline"), "Unsolvable");
    await paint("key gem", 2);
    assert.equal(await user.read(".headline"), "6 moves");
    assert.deepEqual(await user.fields(), { maze: "0αα.❄.⊓1", as: "α=key:gem ⊓=needs:2 gem" });
  },
);

pageTest(
  "teleports go in pairs, and a size is kept true",
  { fragment: mazeLink("1 5\n02#21") },
  async (user) => {
    await user.press("Paint");
    await user.press("teleport");
    await user.stroke([1, 5], [0, 1]);
    assert.equal(await user.read("#maze-text"), "1 5\n0.#.1");
    await user.page.getByLabel("Rows", { exact: true }).fill("2");
    await user.stroke([1, 5], [0, 1]);
    assert.equal(await user.read("#maze-text"), "2 5\n0.#.1\n.....");
    assert.equal(await user.read(".headline"), "6 moves");
  },
);

pageTest(
  "a thing that is rubbed out takes its rules along, and a ground stays under its key",
  { fragment: mazeLink("0gk.1", "&as=g=key:gem%20k=key:a%20k=crumble&spent=gem") },
  async (user) => {
    await user.page.locator("#board").hover();
    assert.match(
      (await user.page.locator("#board").getAttribute("title")) ?? "",
      /key a on crumbling floor/,
    );
    await user.press("Paint");
    await user.press("floor");
    await user.stroke([1, 5], [0, 1]);
    assert.equal(await user.read("#text-messages"), "");
    assert.deepEqual(await user.fields(), { maze: "0.k.1", as: "k=key:a k=crumble" });
  },
);

pageTest("in a walk, Ctrl+Z takes a move back", { fragment: mazeLink("0...1") }, async (user) => {
  await user.press("Walk it");
  await user.walk("Right Right");
  await user.page.keyboard.press("Control+z");
  await user.sees(".headline", "You: 1 move");
  assert.equal(await user.read("#maze-text"), "0...1");
});

pageTest("in Trap mode, the saved picture is of the trap", {}, async (user) => {
  await user.press("Spent keys");
  await user.press("Trap");
  assert.match(await user.saved("Save SVG"), /Stuck in \d+ moves.*Fatal: /s);
});
