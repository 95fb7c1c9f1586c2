import assert from "node:assert/strict";
import { mazeLink, pageUrl } from "./playground";
import { mainPathTest, pageTest } from "./suite";

const packedMaze =
  "z=eJwljEkKgDAQBF8zuRkkgughB8W8wBeMMC4YF8zg9npHPTRVh6YmvMnWGpyBLIXcIJgC4kIL_onrUjvVLejtSFeIuKc5onNg1eNOtlFhpZmFGGwNSRUYNwYTO_H3JvpGk-pA71W7bB3xV3oAk30lfw&v=1";
const packedJugs =
  "z=eJzLKk0vtrVQNTIwBWJjtfT8xBzb1IrE5JKcSrXE3PzSvBJbE1UjZ6AklIpXKy5JLCoB6XE2AGG1ksQC27x8tdzMvMzczKpU2_LEktQiAJsFG28&v=1";

/** Users keep links. Add to these, and never change one: each must open whole in every release. */
const keptLinks = [
  { fragment: "maze=f0.F..1", fields: { maze: "f0.F..1" }, answer: "7 moves" },
  { fragment: "maze=0#1%0A...", fields: { maze: "0#1\n..." }, answer: "4 moves" },
  { fragment: "maze=0+A1&as=+=key:a", fields: { maze: "0+A1", as: "+=key:a" }, answer: "3 moves" },
  {
    fragment: "jugs=3,5&amount=4",
    fields: { jugs: "3,5", goal: "any", amount: "4" },
    answer: "6 moves",
  },
  {
    fragment: packedMaze,
    fields: {
      forget: "keys",
      maze: "S.→a*\n.*.*.\n..B.E",
      goal: "keys-then-exit",
      spent: "b",
      have: "b",
      as: "S=start E=exit *=wall",
    },
    answer: "Unsolvable",
  },
  {
    fragment: packedJugs,
    fields: {
      jugs: "8 5 3",
      start: "8,0,0",
      goal: "exactly",
      amount: "4, 4, _",
      tap: "no",
      minimize: "water",
    },
    answer: "7 moves",
  },
];

pageTest(
  "links of this release open whole, and so do those that the page writes for them",
  {},
  async (user) => {
    for (const { fragment, fields, answer } of keptLinks) {
      await user.follow(fragment);
      assert.deepEqual([await user.read(".headline"), await user.fields()], [answer, fields]);
      const link = await user.copiedLink();
      await user.follow(mazeLink("01"));
      await user.follow(link.replace(`${pageUrl}#`, ""));
      assert.deepEqual([await user.read(".headline"), await user.fields()], [answer, fields]);
    }
  },
);

pageTest(
  "the address follows the edits, so a reload loses nothing, not even a draft",
  {},
  async (user) => {
    const draft = "제목 & 100%\n0.#\n.1";
    await user.page.getByLabel("The maze as text").fill(draft);
    await user.page.waitForURL(/#z=[\w-]+&v=1$/);
    await user.reload();
    assert.equal(await user.read("#maze-text"), draft);
  },
);

pageTest(
  "a broken link gives a message, and never another puzzle",
  { fragment: "maze=%E2%86" },
  async (user) => {
    await user.sees("#notice", /cut short or mistyped/);
    for (const [fragment, message] of [
      ["maze=0.1&spnt=a", /“spnt” is mistyped, or needs a later release/],
      [packedMaze.slice(0, -8), /cut short or mistyped/],
      ["maze=0.1&forget=doors", /“forget=doors” is mistyped/],
      [packedMaze.replace(/(?<=^.{30})./, "0"), /cut short or mistyped/],
      ["maze=0.1&v=2", /“v=2” is mistyped, or needs a later release/],
      ["maze=0.1&maze=01", /gives “maze” twice/],
      ["top", /neither maze= nor jugs=/],
    ] as const) {
      await user.follow(fragment);
      await user.sees("#notice", message);
      assert.equal(await user.read(".headline"), "35 moves");
    }
    await user.follow("maze=0.1");
    assert.equal(await user.page.locator("#notice").isVisible(), false);
  },
);

pageTest("Back leaves a link, broken or not, for the first puzzle", {}, async (user) => {
  for (const fragment of ["jugs=3,5&amount=4", "maze=%E2%86"]) {
    await user.follow(fragment);
    await user.page.goBack();
    await user.page.locator("#notice").waitFor({ state: "hidden" });
    await user.sees(".headline", "35 moves");
  }
  await user.press("Copy link");
  await user.sees("#toast", /opens only on a computer that has this file/);
});

mainPathTest("a copied link opens, also at the end of a sentence", {}, async (user) => {
  await user.page.getByLabel("The maze as text").fill("0..1");
  const link = (await user.copiedLink()).replace(`${pageUrl}#`, "");
  for (const [fragment, answer] of [
    [`${link}.`, "3 moves"],
    ["jugs=3,5&amount=4.", "6 moves"],
    [`${link}).`, "3 moves"],
    ["maze=1.%0A0.", "1 move"],
  ] as const) {
    await user.follow(fragment);
    assert.equal(await user.read(".headline"), answer);
    assert.equal(await user.page.locator("#notice").isVisible(), false);
  }
});
