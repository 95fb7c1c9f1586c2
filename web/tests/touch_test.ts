// Fingers, and the width of a phone.
import assert from "node:assert/strict";
import { mazeLink } from "./playground";
import { pageTest, phone } from "./suite";

const side = 24;
const field = `0${".".repeat(side * side - 2)}1`.replace(
  new RegExp(`.{${side}}(?!$)`, "g"),
  "$&\n",
);

pageTest(
  "two fingers zoom and pan, and paint nothing",
  { ...phone, fragment: mazeLink(field) },
  async (user) => {
    await user.press("Paint");
    await user.touch(
      "#board",
      [[-10, 0]],
      [[-30, 0]],
      [
        [-30, 0],
        [30, 0],
      ],
      [
        [-70, 0],
        [70, 0],
      ],
      [
        [-70, 40],
        [70, 40],
      ],
    );
    await user.page.locator("#board-frame.zoomed").waitFor();
    assert.equal(await user.read("#maze-text"), field);
    assert.equal(await user.page.locator("#redo").isDisabled(), true);
    await user.touch("#board", [[0, 0]]);
    assert.equal((await user.read("#maze-text")).replace(/[^#]/g, ""), "#");
  },
);

pageTest(
  "a zoom button stays where it was pressed",
  { fragment: mazeLink(`0${".".repeat(60)}\n${".".repeat(60)}1`) },
  async (user) => {
    await user.press("Paint");
    const button = user.page.locator("#board-frame .zoom-in");
    const before = await button.boundingBox();
    for (let press = 0; press < 3; press++) await button.click();
    assert.deepEqual(await button.boundingBox(), before);
  },
);

pageTest(
  "on a phone the answer is beside the text, tools are named, and numbers are whole",
  phone,
  async (user) => {
    await user.page.getByLabel("The maze as text").fill("0..1");
    await user.sees(".form .echo", "3 moves");
    await user.press("Paint");
    await user.sees("[data-tool=crumble]", "crumbling floor");
    await user.press("Jugs");
    await user.press("10¹⁸ litres");
    await user.read(".headline");
    const lines = await user.page.locator("#jugs .headline").evaluate(({ firstChild }) => {
      const number = new Range();
      if (firstChild) number.setStart(firstChild, 0);
      if (firstChild) number.setEnd(firstChild, firstChild.textContent?.indexOf(" ") ?? 0);
      return number.getClientRects().length;
    });
    assert.equal(lines, 1);
  },
);

pageTest("a game is played by swipes and buttons", phone, async (user) => {
  await user.press("Game");
  await user.sees(".headline", "8 moves");
  await user.press("Play it");
  await user.touch("#game-board", [[0, -30]], [[0, 30]]);
  await user.page.getByRole("button", { name: "Right", exact: true }).tap();
  await user.sees("#inputs", "DR");
  assert.equal(
    await user.page.evaluate(() => document.documentElement.scrollWidth),
    phone.viewport.width,
  );
});
