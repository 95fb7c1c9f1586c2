// A designer's loop: open a map, choose roles, edit the map, and open it again.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { pageUrl, type Playground } from "./playground";
import { mainPathTest, pageTest } from "./suite";

const tower = readFileSync("examples/editors/tower/tower.ldtk");
const towerLegend = readFileSync("examples/editors/tower/fewest.toml", "utf8");

/** Tile 1 is a solid roof, and tile 2 a roof to walk under. */
function roofs(tiles: string, things: string): string {
  const roof = '<property name="tile" value="Roof"/>';
  return `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2">
    <tile id="0"><properties><property name="hard" value="yes"/>${roof}</properties></tile>
    <tile id="1"><properties>${roof}</properties></tile></tileset>
    <layer name="Main" width="5" height="3"><data encoding="csv">${Array.from(tiles).join()}</data></layer>
    <objectgroup><object class="start" x="0" y="0" width="8" height="8"/>${things}</objectgroup></map>`;
}

const chest = (x: number) => `<object class="Chest" x="${8 * x}" y="0" width="8" height="8"/>`;
const solidRoof = 'property.hard "yes", property.tile "Roof"';

function shownRole({ page }: Playground, kind: string): Promise<string> {
  return page.getByLabel(kind, { exact: true }).inputValue();
}

mainPathTest(
  "chosen roles outlast an edit of the map, a reload and a new visit",
  {},
  async (user) => {
    await user.drop({ "roofs.tmx": roofs("001000010000200", chest(4)) });
    await user.choose('class "Chest"', "exit");
    assert.equal(await user.choose(solidRoof, "wall"), "8 moves");
    const edited = { "roofs.tmx": roofs("001000010000200", chest(3)) };
    await user.drop(edited);
    await user.sees(".headline", "7 moves");
    await user.reload();
    await user.sees(".headline", "7 moves");

    await user.page.goto("about:blank");
    await user.page.goto(pageUrl);
    await user.sees(".headline", "35 moves");
    await user.drop(edited);
    await user.sees(".headline", "7 moves");
    await user.press("Forget my choices");
    await user.sees(".detail", /no exit/);
  },
);

pageTest("a choice changes only the things that its row counts", {}, async (user) => {
  const legend = 'version = 1\n[[rule]]\nproperty.hard = "*"\nrole = "wall"\n';
  await user.drop({ "roofs.tmx": roofs("001000010000200", chest(4)) });
  await user.choose('class "Chest"', "exit");
  assert.equal(await user.choose('property.tile "Roof"', "wall"), "4 moves");
  assert.match(await user.read("#unmatched"), /2×tile 0/);
  assert.equal(await user.choose('property.tile "Roof"', "ignore"), "4 moves");
  await user.drop({ "any name.toml": legend });
  await user.sees(".headline", "8 moves");
  assert.deepEqual(await user.readAll("#role-list .number"), ["1×", "1×", "2×", "1×"]);
  assert.equal(await shownRole(user, solidRoof), "wall");
  assert.equal(await user.choose(solidRoof, "floor"), "4 moves");
});

pageTest(
  "the list shows a legend's roles, which a guess or the same choice leaves alone",
  {},
  async (user) => {
    await user.drop({ "tower.ldtk": tower, "fewest.toml": towerLegend });
    await user.sees(".headline", "25 moves");
    assert.equal(await shownRole(user, 'entity "Lever", link "opens"'), "button");
    assert.equal(await user.choose('entity "Lever", link "opens"', "button"), "25 moves");
    await user.press("Use the guesses");
    assert.equal(await user.saved("Save fewest.toml"), towerLegend);
    await user.choose('entity "Flag"', "needs");
    assert.match(await user.read(".detail"), /^What each thing is: entity "Flag": /);
  },
);

pageTest("a button is tied to its door by their link", {}, async (user) => {
  await user.drop({ "tower.ldtk": tower });
  await user.press("Use the guesses");
  await user.choose('name "granite"', "wall");
  assert.equal(await user.read(".headline"), "Unsolvable");
  assert.equal(await user.choose('entity "Lever", link "opens"', "button"), "25 moves");
  assert.match(await user.read("#legs"), /press button Lever/);

  const sample = "../shared/data/levels/ldtk/Typical_TopDown_example.ldtk";
  if (!existsSync(sample)) return;
  await user.page.locator("#file").setInputFiles(sample);
  await user.sees(".detail", /Typical_TopDown.*no exit/);
  await user.press("Use the guesses");
  await user.choose('entity "Item", property.type "Rifle"', "exit");
  assert.equal(await user.choose('entity "Button", link "targets"', "button"), "152 moves");
});

pageTest("a tile that may only look like a wall is not guessed to be one", {}, async (user) => {
  const tile = (id: number, properties: Record<string, string>) =>
    `<tile id="${id}"><properties>${Object.entries(properties)
      .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
      .join("")}</properties></tile>`;
  const tiles = [
    tile(0, { look: "Wall", solidType: "Full" }),
    tile(1, { look: "Wall" }),
    tile(2, { collision: "none" }),
    tile(3, { kind: "Wall", walkable: "true" }),
  ];
  const map = roofs("001000010002340", chest(4)).replace(/<tile id.*<\/tile>/s, tiles.join(""));
  await user.drop({ "arches.tmx": map.replace('tilecount="2"', 'tilecount="4"') });
  await user.choose('class "Chest"', "exit");
  await user.press("Use the guesses");
  assert.equal(await user.read(".headline"), "8 moves");

  const sample = "../shared/data/levels/tiled/dungeonracer";
  if (!existsSync(sample)) return;
  await user.page.locator("#folder").setInputFiles(sample);
  await user.sees(".detail", /dungeon1.*no start/);
  await user.press("Use the guesses");
  await user.choose('name "link menu end"', "exit");
  await user.choose('property.solidType "Full", property.tile "Roof"', "wall");
  assert.equal(await user.choose('property.tile "Roof"', "ignore"), "113 moves");
  // The corners of the doorways are solid only in part.
  for (const row of await user.page.getByRole("combobox", { name: "PixelMask" }).all())
    await row.selectOption("ignore");
  assert.equal(await user.read(".headline"), "112 moves");
});

pageTest("the guesses leave a text's keys and doors paired", {}, async (user) => {
  await user.dropFolder("levels", {
    "one.txt": "*******\n*a0.A1*\n*******",
    "two.txt": "*******\n*0.+.1*\n*******",
  });
  await user.sees("#levels h3", "2 levels: 0 fine");
  await user.press("Use the guesses");
  assert.match(await user.read(".detail"), /give each a role under “What each thing is”/);
  await user.press("The characters are read rightly");
  assert.equal(await user.read(".headline"), "5 moves");
  await user.sees("#levels tr:last-child td:last-child", /^Line 2, column 4: unknown character/);
});
