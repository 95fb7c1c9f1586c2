// Back and a reload lose nothing.
import assert from "node:assert/strict";
import { mainPathTest } from "./suite";

mainPathTest("a typed maze outlasts a tab, an example and a reload", {}, async (user) => {
  const { page } = user;
  await page.getByLabel("The maze as text").fill("0...1");
  await user.press("Jugs");
  await user.reload();
  await user.sees(".headline", "6 moves");
  await user.press("Maze");
  await user.sees(".headline", "4 moves");
  await user.press("One step back");
  await user.sees(".headline", "7 moves");
  await page.evaluate(() => history.back());
  await user.sees(".headline", "4 moves");
  await user.reload();
  assert.equal(await user.read("#maze-text"), "0...1");
});
