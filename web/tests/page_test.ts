import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { pagePath } from "./playground";
import { pageTest, phone } from "./suite";

pageTest("the page is one file of at most 2.5 MB", {}, async ({ page }) => {
  assert.ok(statSync(pagePath).size <= 2_500_000);
  assert.equal(await page.locator("[src], link:not([href^='data:'])").count(), 0);
});

pageTest(
  "language and theme follow the system until they are chosen",
  { locale: "ko-KR", colorScheme: "dark" },
  async (user) => {
    const root = user.page.locator("html");
    const shown = async () => [
      await user.read(".headline"),
      await root.getAttribute("lang"),
      await root.getAttribute("data-theme"),
    ];
    assert.deepEqual(await shown(), ["35번 이동", "ko", "dark"]);
    await user.press("English");
    await user.press("Light or dark");
    assert.deepEqual(await shown(), ["35 moves", "en", "light"]);
    await user.reload();
    assert.deepEqual(await shown(), ["35 moves", "en", "light"]);
  },
);

pageTest(
  "on a phone nothing sticks out, and a maze is walked and painted by touch",
  phone,
  async (user) => {
    const { page } = user;
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).first().tap();
    const fits = async () =>
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        phone.viewport.width,
      );
    await tap("Walk it");
    await tap("Up");
    await user.sees(".headline", "You: 1 move");
    await fits();
    await tap("Paint");
    await page.locator("#board").tap({ position: { x: 5, y: 5 } });
    assert.match(await user.read("#maze-text"), /^#\.#/);
    await fits();
    await tap("Jugs");
    await tap("10¹⁸ litres");
    await user.read(".headline");
    await fits();
  },
);

pageTest("every control has a name", {}, async ({ page }) => {
  for (const button of ["Paint", "Walk it", "Game", "Play it", "Jugs"]) {
    await page.getByRole("button", { name: button, exact: true }).click();
    const nameless = /^\s*- (button|textbox|combobox|switch|slider|spinbutton|application)(?! ")/m;
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), nameless);
  }
});
