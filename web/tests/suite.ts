// Each test gets a page of its own, and fails if that page logs an error or asks for the network.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { launch, Playground } from "./playground";

const browser = await launch();
const running: Promise<void>[] = [];

export function pageTest(
  name: string,
  opening: { fragment?: string } & BrowserContextOptions,
  body: (playground: Playground) => Promise<void>,
): void {
  const { fragment, ...options } = opening;
  const run = async () => {
    const playground = await Playground.open(browser, fragment, options);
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

export async function closeWhenDone(): Promise<void> {
  await Promise.all(running);
  await browser.close();
}
