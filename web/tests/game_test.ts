// PuzzleScript games, against the command.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { command, pageUrl, type Playground } from "./playground";
import { mainPathTest, pageTest } from "./suite";

const latch = readFileSync("examples/games/latch.txt", "utf8");
const colours = readFileSync("examples/games/colours.txt", "utf8");

function gameLink(source: string, fields = ""): string {
  return `game=${encodeURIComponent(source)}${fields}`;
}

function withLevels(...levels: string[]): string {
  return latch.replace(/(LEVELS\s+=+\s+).*/s, `$1${levels.join("\n\n")}`);
}

async function tableOf(user: Playground): Promise<string[]> {
  await user.page.locator("#levels[aria-busy=false]").waitFor();
  return user.readAll("#levels td:nth-child(3)");
}

mainPathTest(
  "a pasted game is solved as the command solves it, and fits in a link",
  {},
  async (user) => {
    await user.page.getByLabel("The maze as text").fill("0.1");
    await user.paste("#maze-text", colours);
    await user.sees("#game-title", "Colours");
    const lengths = command(["game", "examples/games/colours.txt", "--length-only"])
      .trim()
      .split("\n");
    assert.deepEqual(
      await tableOf(user),
      lengths.map((length) => `${length} moves`),
    );
    await user.press("Level 2");
    const link = await user.copiedLink();
    await user.press("Maze");
    assert.equal(await user.read("#maze-text"), "0.1");
    await user.page.goto("about:blank");
    await user.page.goto(link.replace(/^[^#]*/, pageUrl));
    assert.equal(await user.read(".headline"), `${lengths[1] ?? ""} moves`);
    assert.equal(await user.read("#game-text"), colours);
  },
);

pageTest(
  "a rule that can be bypassed is marked at its line, and so is an error",
  { fragment: gameLink(latch.replace("Latch\n", "<img src=x>\n"), "&level=2") },
  async (user) => {
    const { findings } = JSON.parse(
      command(["check", "examples/games/latch.txt", "--level", "2", "--json"]),
    ) as {
      findings: { name: string; line?: number }[];
    };
    const lines = findings
      .filter(({ name }) => name === "bypassable-rule")
      .map(({ line }) => String(line));
    assert.equal(lines.length, 3);
    await user.sees("#source mark:first-of-type", lines[0] ?? "");
    assert.deepEqual(await user.readAll("#source mark"), lines);
    await user.page.locator("[data-kind=bypassable-rule]").first().click();
    await user.sees(".headline", `10 moves without line ${lines[0] ?? ""}`);
    await user.press("Trap");
    await user.sees(".headline", "Stuck in 2 moves");
    assert.match(await user.saved("Save SVG"), /&lt;img src=x&gt;, level 2.*Stuck in 2 moves/s);
    assert.equal(await user.page.locator("img").count(), 0);

    const source = user.page.getByLabel("PuzzleScript");
    await source.fill(latch.replace("[ Crate Plate ]", "[ Crate Plait ]"));
    assert.match(await user.read(".detail"), /^Line 99: 'Plait'/i);
    await user.sees("#source mark.fault", "99");
    await source.fill(latch.replace("late [ Latched ] [ Gate ] -> [ Latched ] [ ]", ""));
    assert.equal(await user.read(".headline"), "Unsolvable");
  },
);

pageTest(
  "a player is told on becoming stuck, and hints lead to the win",
  { fragment: gameLink(latch) },
  async (user) => {
    const { keyboard } = user.page;
    const sprites = () =>
      user.page.locator("#game-board").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const start = await sprites();
    await user.press("Play it");
    await user.walk("Left");
    await user.sees(".detail", /not counted/);
    await user.walk("Right Right Up");
    await user.sees(".headline", "You are stuck");
    await user.sees("#inputs", "RRU");
    await user.sees(".detail", /You are stuck/);
    assert.notEqual(await sprites(), start);
    await keyboard.press("z");
    await keyboard.press("Control+z");
    await user.sees(".detail", "It can still be won.");
    for (let left = 7; left > 0; left--) {
      await user.press("Next best move");
      await user.sees(".detail", new RegExp(`The fewest from here is ${left} move`));
      await user.page.locator(".hinted").click();
    }
    await user.sees(".detail", "You made it, and no way is shorter.");
  },
);

pageTest(
  "a level that is too hard holds up nothing, and is never called stuck",
  {},
  async (user) => {
    // Twelve crates never make a row of thirteen, but only a search of every push could tell.
    const [wall, gap, crates] = ["#".repeat(17), `#${".".repeat(15)}#`, `#${".C.".repeat(4)}...#`];
    const hard = [wall, gap.replace(".", "P"), crates, gap, crates, gap, crates, gap, wall].join(
      "\n",
    );
    const rules = `[ > Player | Flag ] -> win\n[ ${"Crate | ".repeat(12)}Crate ] -> win\n`;
    const source = withLevels("#PF#", hard, "#P.F#")
      .replace("some Player on Flag", "")
      .replace("[ > Player | Crate ]", `${rules}$&`);
    await user.follow(gameLink(source));
    await user.sees("#levels h3", "3 levels: 2 fine, 1 still to check");
    await user.press("Level 2");
    await user.sees(".headline", "Searching…");
    await user.press("Cancel");
    await user.press("Play it");
    await user.walk("Right");
    await user.sees(".detail", /^Whether it can still be won is not known/);
  },
);

pageTest("a pack is played by its rules, whichever comes first", {}, async (user) => {
  const pack = readFileSync("examples/packs/levels.js", "utf8");
  await user.drop({ "levels.js": pack });
  await user.sees(".headline", "Input error");
  await user.drop({ "colours.txt": colours });
  await user.sees("#game-title", "Colours");
  assert.deepEqual(await tableOf(user), ["2 moves", "7 moves"]);
  assert.deepEqual(await user.readAll("#levels td:last-child"), ["", "par"]);

  await user.dropFolder("game", {
    "src/levels.js": pack.replace("#PR.1.#", "#PR..1#"),
    "rules.txt": colours,
    "fewest.toml": 'version = 1\ninclude = ["levels.js"]\nrules = "rules.txt"',
  });
  await user.sees("#game-file", "game/rules.txt");
  await user.press("game/src/levels.js, Straight");
  assert.equal(await user.read(".headline"), "3 moves");
  await user.page.getByLabel("PuzzleScript").fill(colours.replace(/^\[ > Player.*/m, ""));
  assert.equal(await user.read(".headline"), "Unsolvable");
});

pageTest("a pack in source code can be pasted", { fragment: gameLink(colours) }, async (user) => {
  const rows = (comment: string) => `"#######",\n${comment} "#.....#",\n"#PR.1.#",\n"#######"`;
  for (const [ending, pack] of Object.entries({
    ".js": `export const levels = [[\n${rows("//")}]];`,
    ".py": `LEVELS = [[\n${rows("#")}]]`,
    ".lua": `local levels = {{\n${rows("--")}}}`,
    ".cpp": 'const char* level = R"(\n#######\n#PR.1.#\n#######\n)";',
    "": "#######\n#PR.1.#\n#######",
  })) {
    await user.paste("#pack-text", pack);
    assert.equal(await user.read(".headline"), "2 moves", pack);
    assert.equal((await user.fields()).ending ?? "", ending);
  }
});

pageTest("what is assumed of a pack is said", { fragment: gameLink(colours) }, async (user) => {
  await user.paste("#pack-text", "PR1\n...\n\nPR1\n###\n");
  await user.sees("#pack-messages .warning", /one level/);
});

pageTest(
  "a pack or a maze that is pasted over a game goes to its place, and the game stays",
  { fragment: gameLink(colours) },
  async (user) => {
    await user.paste("#game-text", readFileSync("examples/packs/levels.js", "utf8"));
    await user.sees("#levels button", "Two lanes");
    assert.equal(await user.read("#game-text"), colours);
    await user.paste("#game-text", "#######\n#0aA.1#\n#######");
    await user.sees("#maze .headline", "4 moves");
    await user.press("Game");
    assert.equal(await user.read("#game-text"), colours);
  },
);

pageTest(
  "a map is played by rules that have no levels, once its things are objects",
  {},
  async (user) => {
    await user.drop({ "rules.txt": withLevels() });
    await user.sees(".detail", /has no level/);
    await user.drop({
      "map.tmx": `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
      <objectgroup><object class="Player" x="0" y="0" width="8" height="8"/>
      <object class="Banner" x="16" y="0" width="8" height="8"/></objectgroup></map>`,
    });
    await user.sees(".detail", /'Banner'.* is no object of the game/);
    await user.choose('class "Banner"', "object");
    await user.page.keyboard.type("Flag\n");
    await user.sees(".headline", "2 moves");
  },
);
