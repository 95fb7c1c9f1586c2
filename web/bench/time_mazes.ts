// Times the built page's own worker in Chromium: `time_mazes.js FILE...` prints, as JSON, the least
// seconds of one search for the length of each maze.
import { readFileSync } from "node:fs";
import type { Calls, Request } from "../src/solver/protocol";
import { launch, Playground } from "../tests/playground";

/** The first rounds run before the browser has optimised the WebAssembly. */
const rounds = 60;

const browser = await launch();
const playground = await Playground.open(browser);
await playground.read(".headline");
const [worker] = playground.page.workers();
if (!worker) throw new Error("the page started no worker");

const seconds: Record<string, number> = {};
for (let round = 0; round < rounds; round++) {
  for (const file of process.argv.slice(2)) {
    const request: Request = {
      call: "maze_time",
      arguments: { path: "maze", "/maze": readFileSync(file, "utf8") },
    };
    const json = await worker.evaluate(
      (data) =>
        new Promise<string>((resolve) => {
          Object.assign(self, { postMessage: (reply: { json: string }) => resolve(reply.json) });
          dispatchEvent(new MessageEvent("message", { data }));
        }),
      request,
    );
    const { result } = JSON.parse(json) as { result: Calls["maze_time"]["result"] };
    seconds[file] = Math.min(seconds[file] ?? Infinity, result / 1e9);
  }
}
await browser.close();
console.log(JSON.stringify(seconds));
