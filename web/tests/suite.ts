// Each test gets a page of its own, and fails if that page logs an error or asks for the network.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { launch, launchFirefox, Playground } from "./playground";

type Opening = { fragment?: string } & BrowserContextOptions;
type Body = (playground: Playground) => Promise<void>;

export const phone = { viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true };

/** Each is started by the first test that needs it. */
const browsers = new Map<() => Promise<Browser>, Promise<Browser>>();
const running: Promise<void>[] = [];

function testIn(start: () => Promise<Browser>, name: string, opening: Opening, body: Body): void {
  const { fragment, ...options } = opening;
  const run = async () => {
    const browser = browsers.get(start) ?? start();
    browsers.set(start, browser);
    const playground = await Playground.open(await browser, fragment, options);
    try {
      await playground.read(".headline");
      await body(playground);
      assert.deepEqual(playground.complaints, []);
    } finally {
      await playground.page.context().close();
    }
  };
  running.push(test(name, { timeout: 300_000 }, run));
}

export function pageTest(name: string, opening: Opening, body: Body): void {
  testIn(launch, name, opening, body);
}

/** A main path, which runs in Firefox too. */
export function mainPathTest(name: string, opening: Opening, body: Body): void {
  pageTest(name, opening, body);
  testIn(launchFirefox, `Firefox: ${name}`, opening, body);
}

export async function closeWhenDone(): Promise<void> {
  await Promise.all(running);
  for (const browser of browsers.values()) await (await browser).close();
}
