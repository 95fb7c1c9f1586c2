// Editors' files, folders and Sokoban files, against the command.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { assertFindings } from "./findings";
import { command } from "./playground";
import { mainPathTest, pageTest } from "./suite";

const cellar = "examples/editors/cellar.tmx";

mainPathTest("a dropped map is checked, with what no rule matched", {}, async (user) => {
  await user.drop({ "cellar.tmx": readFileSync(cellar) });
  await user.sees(".headline", "28 moves");
  await assertFindings(user, [cellar]);
  assert.match(
    await user.read("#unmatched"),
    /1×object, class 'Barrel' on layer 'Things' \(x 7, y 1\)/,
  );
  await user.page.getByLabel('class "Barrel"', { exact: true }).selectOption("exit");
  await user.sees(
    ".headline",
    `${command(["maze", cellar, "--as", "Barrel=exit", "--length-only"]).trim()} moves`,
  );
  await user.press("Undo");
  await user.sees(".headline", "28 moves");
});

pageTest("a pasted map gets its list of roles", {}, async (user) => {
  await user.paste("#maze-text", readFileSync(cellar, "utf8"));
  await user.sees("#level-name", "pasted text");
  assert.equal(await user.choose('class "Barrel"', "ignore"), "28 moves");
});

pageTest("the saved legend gives the command the page's answer", {}, async (user) => {
  await user.page.locator("#file").setInputFiles(cellar);
  await user.sees(".headline", "28 moves");
  await user.press("Use the guesses");
  await user.page.getByLabel('class "Barrel"', { exact: true }).selectOption("wall");
  await user.page.getByLabel("Keys held from the start").fill("red");
  await user.page.getByLabel("Keys that a door uses up").fill("red, blue");
  assert.equal(await user.read(".headline"), "12 moves");
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  try {
    const legend = join(folder, "fewest.toml");
    writeFileSync(legend, await user.saved("Save fewest.toml"));
    assert.match(readFileSync(legend, "utf8"), /class = "Barrel"\nrole = "wall"/);
    assert.equal(command(["maze", cellar, "--legend", legend, "--length-only"]), "12\n");
    await assertFindings(user, [cellar, "--legend", legend]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

pageTest("a folder gives the table, and each level is read by its own legend", {}, async (user) => {
  await user.page.locator("#folder").setInputFiles("examples/editors");
  await user.sees("#levels h3", /^2 levels: \d fine$/);
  const reports = command(["check", "examples/editors", "--json"]).trim().split("\n");
  assert.deepEqual(
    await user.readAll("#levels td:nth-child(-n + 3)"),
    reports.flatMap((line) => {
      const { verdict, file, length } = JSON.parse(line) as Record<string, string>;
      return [verdict, file?.replace("examples/", ""), `${length ?? ""} moves`];
    }),
  );
  await user.press("editors/tower/tower.ldtk");
  await user.sees(".headline", "25 moves");
  await assertFindings(user, ["examples/editors/tower/tower.ldtk"]);
});

pageTest("packed tiles are read, and a tileset may follow its map", {}, async (user) => {
  const tiles = Buffer.from(new Uint32Array([1, 2, 3, 0, 0, 0]).buffer);
  // A Zstandard frame of one raw block.
  const zstd = Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, (24 << 3) | 1, 0, 0]),
    tiles,
  ]);
  const tileset = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="3">
    <tile id="0" type="start"/><tile id="1" type="wall"/><tile id="2" type="exit"/></tileset>`;
  for (const [compression, packed] of Object.entries({
    zlib: deflateSync(tiles),
    gzip: gzipSync(tiles),
    zstd,
  })) {
    const map = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../art/t.tsx"/><layer name="Ground" width="3" height="2">
      <data encoding="base64" compression="${compression}">${packed.toString("base64")}</data></layer></map>`;
    await user.drop({ [`${compression}.tmx`]: map });
    await user.sees(".detail", /t\.tsx.*drop that file on this page/);
    await user.drop({ "t.tsx": tileset });
    await user.sees(".headline", "4 moves");
  }
});

pageTest("a Sokoban file gives its levels, and a trap to replay", {}, async (user) => {
  await user.drop({ "two.xsb": "#####\n#@$.#\n#####\n\n#######\n#@$ . #\n#  $. #\n#######\n" });
  await user.sees("#levels h3", "2 levels: 2 fine");
  assert.equal(await user.read(".headline"), "1 move");
  await user.press("two.xsb, 2");
  await user.sees("#trap-note", /can get stuck/);
  await user.page.locator("#findings [data-kind=soft-lock]").click();
  await user.sees(".headline", /^Stuck in \d moves/);
});

const room = (things: string) =>
  `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
   <objectgroup>${things}</objectgroup></map>`;

mainPathTest(
  "a dropped folder with a world is one level, and its picture is saved",
  {},
  async (user) => {
    const maps = ["a", "b"].map((name, at) => ({ fileName: `maps/${name}.tmx`, x: 24 * at, y: 0 }));
    await user.dropFolder("game", {
      "maps/a.tmx": room('<object class="start" x="0" y="0" width="8" height="8"/>'),
      "maps/b.tmx": room('<object class="exit" x="16" y="0" width="8" height="8"/>'),
      "all.world": JSON.stringify({ type: "world", maps }),
      "README.md": "Not a level.",
    });
    await user.sees("#level-name", "game/all.world");
    assert.equal(await user.read(".headline"), "5 moves");
    assert.equal(await user.page.locator("#levels").isVisible(), false);
    assert.match(await user.saved("Save SVG"), /^<svg.*5 moves to the exit/s);
  },
);

pageTest(
  "a picture or a broken file gets a notice, and leaves the project open",
  {},
  async (user) => {
    await user.drop({ "cellar.tmx": readFileSync(cellar) });
    await user.sees(".headline", "28 moves");
    for (const [name, content] of Object.entries({
      "stone.png": readFileSync("examples/editors/stone.png"),
      "cellar.tmx": readFileSync(cellar).subarray(0, 400),
      "roles.toml": "version = ",
      "package.json": '{"name": "game"}',
      "empty.txt": "",
      "notes.txt": "Remember to add a second floor to it.",
    })) {
      await user.drop({ [name]: content });
      await user.sees("#notice p", new RegExp(`^${name} was not opened`));
      assert.equal(await user.read(".headline"), "28 moves");
    }
  },
);

pageTest("a pack is read from text, and from source code once it has a start", {}, async (user) => {
  await user.page.getByLabel("The maze as text").fill("0.1\n\n0..1");
  await user.sees("#levels h3", "2 levels: 2 fine");
  await user.press("Level 2");
  assert.equal(await user.read(".headline"), "3 moves");
  assert.equal(await user.page.getByRole("button", { name: "Paint" }).count(), 0);

  await user.drop({ "levels.py": 'LEVELS = [["####", "#P1#"], ["#####", "#P.1#"]]' });
  await user.sees(".detail", /P=start under “Other characters”/);
  await user.page.getByLabel("Other characters").first().fill("P=start");
  await user.sees("#levels h3", "2 levels: 2 fine");
  assert.match(await user.saved("Save fewest.toml"), /char = "P"\nrole = "start"/);
});

pageTest(
  "a map with two readings offers both, and the legend keeps the one chosen",
  {},
  async (user) => {
    // A message cuts a name of this length short.
    const name = "theKindOfKeyThatIsNeededToOpenThisDoor";
    await user.drop({ "map.tmx": readFileSync(cellar, "utf8").replaceAll('"color"', `"${name}"`) });
    await user.sees(".detail", /depends on how the file is read.*choose a reading/);
    await user.press(`Keys and doors pair by “${name}”`);
    assert.equal(await user.read(".headline"), "28 moves");
    assert.ok((await user.saved("Save fewest.toml")).includes(`assume = ["keys=${name}"]`));
    await user.press(`Keys and doors pair by “${name}”`);
    await user.press("Any key opens any door");
    assert.equal(await user.read(".headline"), "16 moves");
  },
);
