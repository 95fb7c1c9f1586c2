import assert from "node:assert/strict";
import { mazeLink } from "./playground";
import { pageTest } from "./suite";

pageTest("an input error is shown at its place, and no answer with it", {}, async (user) => {
  const text = user.page.getByLabel("The maze as text");
  await text.fill("2 4\n0.→.\n.→?1");
  assert.equal(await user.read(".headline"), "Input error");
  assert.equal(
    await user.read(".detail"),
    "Line 3, column 3: unknown character '?'; correct it, or give it a role, with ?=wall under “Other characters”.",
  );
  assert.equal(await user.page.locator(".panel").isVisible(), false);
  await user.press("Show me");
  await user.page.keyboard.type(".");
  assert.equal(await user.read("#maze-text"), "2 4\n0.→.\n.→.1");
  assert.equal(await user.read(".headline"), "4 moves");

  await user.page.getByLabel("Keys that a door uses up").fill("7");
  assert.equal(await user.read(".headline"), "Input error");
  assert.equal(await user.page.locator("[aria-invalid=true]").getAttribute("name"), "spent");
});

pageTest("a file is read as people save it, by drop, picker or paste", {}, async (user) => {
  await user.drop({ "notepad.txt": Buffer.from("\uFEFF1 7\r\nf0.F..1\r\n", "utf16le") });
  await user.sees(".headline", "7 moves");
  const csv = { name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from("0;#;1\n.;.;.\n") };
  await user.page.locator("#file").setInputFiles(csv);
  await user.sees(".headline", "4 moves");
  await user.page.evaluate(() => navigator.clipboard.writeText("```\n0....1\n```"));
  await user.page.keyboard.press("Control+v");
  await user.sees(".headline", "5 moves");
});

pageTest("a file that is too large is refused, and the maze is kept", {}, async (user) => {
  await user.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 << 20)], "<b>big.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await user.sees("#notice", /<b>big\.txt, the files are too large/);
  assert.equal(await user.read(".headline"), "35 moves");
});

pageTest("text from a link or a file is never markup", {}, async (user) => {
  const markup = "<img src=x>";
  await user.follow(mazeLink(`${markup} </textarea>\n0.1`));
  assert.match(await user.read("#text-messages"), /</);
  await user.follow(mazeLink("0.1", `&have=${encodeURIComponent(markup)}`));
  assert.ok((await user.read(".detail")).includes(markup));
  await user.follow(`maze=0.1&${encodeURIComponent(markup)}=1`);
  await user.sees("#notice", /img/);
  await user.drop({ "maze.txt": markup });
  await user.sees(".detail", /unknown character|not one cell/);
  assert.equal(await user.page.locator("img").count(), 0);
});

pageTest("the errors that learners meet are told in Korean", { locale: "ko-KR" }, async (user) => {
  const mazes = [
    "",
    "0..\n.1\n...",
    "2 3\n0.1\n..",
    "3 3\n0.1\n...",
    "0?1",
    "..1",
    "0..",
    "021",
    "02221",
    "0000000001",
    "0,,1",
    '["0.1", "...]',
    '["0.1", "..."] 5',
  ];
  const fragments = [
    ...mazes.map((maze) => mazeLink(maze)),
    ...["&spent=A", "&have=1", "&as=S"].map((rule) => mazeLink("0.1", rule)),
    ...["", "3,x", "3,-5", "3,99999999999999999999", "1,".repeat(17)].map(
      (jugs) => `jugs=${jugs}&amount=1`,
    ),
    ...[
      "",
      "&amount=1,2",
      "&amount=1&goal=exactly",
      "&amount=1&start=9,0",
      "&amount=1&start=1",
    ].map((rest) => `jugs=3,5${rest}`),
  ];
  for (const fragment of fragments) {
    await user.follow(fragment);
    assert.equal(await user.read(".headline"), "입력 오류", fragment);
    assert.doesNotMatch(await user.read(".detail"), /[a-z]{2} [a-z]/, fragment);
  }
  await user.follow(mazeLink('["0.1"]\nOutput: 2'));
  assert.doesNotMatch(await user.read("#text-messages"), /[a-z]{2} [a-z]/);
  await user.follow("maze=%E2%86");
  await user.sees("#notice", /링크가 올바르지 않아/);
  await user.press("English");
  await user.sees("#notice", /This link is broken/);
  await user.press("한국어");
  await user.follow(mazeLink("001\n100"));
  assert.match(await user.read("#text-messages"), /0은 출발점, 1은 출구로 읽었습니다/);
});

pageTest("“Show me” scrolls to the character, beside its line number", {}, async (user) => {
  const rows = Array.from({ length: 16 }, (_, row) =>
    (row === 2 ? `${".".repeat(90)}?` : "").padEnd(99, "."),
  );
  const box = user.page.getByLabel("The maze as text");
  await box.fill(`0${rows.join("\n").slice(1, -1)}1`);
  await box.evaluate((text) => text.scrollTo(0, text.scrollHeight));
  await user.sees("#line-numbers", /16$/);
  await user.press("Show me");
  await user.sees("#line-numbers", /^1\s2\s3\s/);
  const { left, width, whole } = await box.evaluate((text) => ({
    left: text.scrollLeft,
    width: text.clientWidth,
    whole: text.scrollWidth,
  }));
  assert.ok(left < whole * 0.85 && whole * 0.93 < left + width);
});
