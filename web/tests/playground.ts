// The built page in a real browser, used as its user would use it.
import { spawnSync } from "node:child_process";
import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  chromium,
  firefox,
  type Browser,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";

/** The tests run from the top of the checkout. */
export const pagePath = resolve("build/web/fewest.html");
export const pageUrl = pathToFileURL(pagePath).href;

/** Firefox tells its driver of no download, so its files are looked for here. */
const firefoxDownloads = resolve("build/web/downloads");

function findBrowser(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  for (const path of names.flatMap((name) => folders.map((folder) => join(folder, name)))) {
    try {
      accessSync(path, constants.X_OK);
      return path;
    } catch {
      continue;
    }
  }
  throw new Error(
    `none of ${names.join(", ")} is on PATH; install one, or set $CHROMIUM or $FIREFOX`,
  );
}

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? findBrowser("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** This channel drives a stock Firefox, through WebDriver BiDi. */
export function launchFirefox(): Promise<Browser> {
  rmSync(firefoxDownloads, { recursive: true, force: true });
  mkdirSync(firefoxDownloads);
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? findBrowser("firefox-esr", "firefox"),
    firefoxUserPrefs: {
      "dom.events.testing.asyncClipboard": true,
      "browser.download.folderList": 2,
      "browser.download.dir": firefoxDownloads,
    },
  });
}

/** What the native command prints. It must give an answer, and no error. */
export function command(words: string[], input?: string): string {
  const fewest = process.env.FEWEST ?? "build/release/fewest";
  const run = spawnSync(fewest, [...words, "--lang", "en"], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (run.status === null || run.status === 2) {
    throw new Error(`${words.join(" ")}: ${run.error?.message ?? run.stderr}${input ?? ""}`);
  }
  return run.stdout;
}

export function mazeLink(maze: string, fields = ""): string {
  return `maze=${encodeURIComponent(maze)}${fields}`;
}

export class Playground {
  /** Console errors, uncaught exceptions and requests for anything but the page itself. */
  readonly complaints: string[] = [];

  private constructor(readonly page: Page) {
    page.on("console", (message) => {
      if (message.type() === "error") this.complaints.push(message.text());
    });
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.context().on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(pageUrl) && !/^(blob|data):/.test(url)) this.complaints.push(url);
    });
  }

  static async open(
    browser: Browser,
    fragment = "",
    options: BrowserContextOptions = {},
  ): Promise<Playground> {
    const isChromium = browser.browserType() === chromium;
    const context = await browser.newContext({
      locale: "en-GB",
      viewport: { width: 1280, height: 800 },
      ...(isChromium && { permissions: ["clipboard-read", "clipboard-write"], offline: true }),
      ...options,
    });
    const playground = new Playground(await context.newPage());
    await playground.page.goto(`${pageUrl}#${fragment}`);
    return playground;
  }

  /** From inside the page, since a reload from outside can overtake a change of the address. */
  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load");
    await this.page.evaluate(() => void setTimeout(() => location.reload()));
    await loaded;
  }

  /** Changes the address of the open page, and waits until the page has taken that up. */
  async follow(fragment: string): Promise<void> {
    await this.page.evaluate(async (hash) => {
      await new Promise((taken) => {
        const watcher = new MutationObserver(() => {
          watcher.disconnect();
          taken(undefined);
        });
        for (const tab of document.querySelectorAll("main > section")) {
          watcher.observe(tab, { attributeFilter: ["hidden"] });
        }
        location.hash = hash;
      });
    }, fragment);
  }

  /** The text of an element of the open tab, once the search has ended. */
  async read(selector: string): Promise<string> {
    const found = await this.page.waitForFunction(
      (inner) => {
        const element = document.querySelector(`main > [aria-busy=false]:not([hidden]) ${inner}`);
        return (
          element && {
            text: element instanceof HTMLTextAreaElement ? element.value : element.textContent,
          }
        );
      },
      selector,
      { polling: 5 },
    );
    return (await found.jsonValue())?.text ?? "";
  }

  /** The open tab's fields that are filled in, by their names in a link. */
  fields(): Promise<Record<string, string>> {
    return this.page.evaluate(() => {
      const controls = document.querySelectorAll<HTMLInputElement>("main > :not([hidden]) [name]");
      const filled = [...controls].filter((control) =>
        control.type === "checkbox" ? control.checked : control.value,
      );
      return Object.fromEntries(filled.map((control) => [control.name, control.value]));
    });
  }

  /** Waits for a text that comes after an animation or a reply. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    const exactly =
      typeof text === "string" ? new RegExp(`^${text.replace(/[^\w ]/g, "\\$&")}$`) : text;
    await this.page.locator(`${selector}:visible`, { hasText: exactly }).waitFor();
  }

  /** The board's button, where the search has one of the same name. */
  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  /** The texts of all such elements, once the search has ended. */
  async readAll(selector: string): Promise<string[]> {
    await this.read(".headline");
    return this.page.locator(`main > :not([hidden]) ${selector}`).allTextContents();
  }

  /** Arrow keys, as "Up Right". */
  async walk(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.page.keyboard.press(`Arrow${key}`);
  }

  /** Drags the pointer through cells of a board of that many rows and columns. */
  async stroke([rows, columns]: [number, number], ...cells: [number, number][]): Promise<void> {
    const { mouse } = this.page;
    const board = this.page.locator("#board");
    await board.scrollIntoViewIfNeeded();
    const box = await board.boundingBox();
    if (!box) throw new Error("the board is not shown");
    for (const [index, [row, column]] of cells.entries()) {
      await mouse.move(
        box.x + (box.width * (column + 0.5)) / columns,
        box.y + (box.height * (row + 0.5)) / rows,
      );
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  }

  /** Pastes into a box, after keys that by default select all its text. */
  async paste(box: string, text: string, keys = ["Control+a"]): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    for (const key of [...keys, "Control+v"]) await this.page.locator(box).press(key);
  }

  /** Drops files on the page, by their names. */
  async drop(files: Record<string, Buffer | string>): Promise<void> {
    await this.page.evaluate(
      (entries) => {
        const dataTransfer = new DataTransfer();
        for (const { name, bytes } of entries)
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const drop = new Event("drop", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(drop, { dataTransfer }));
      },
      Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...Buffer.from(bytes)] })),
    );
  }

  /** Drops a folder. No driver can drag one, so its entries are made as a browser makes them. */
  async dropFolder(name: string, files: Record<string, string>): Promise<void> {
    await this.page.evaluate(
      ([top, texts]) => {
        const entryOf = (path: string): object => {
          const inner = Object.keys(texts)
            .filter((other) => other.startsWith(`${path}/`))
            .map((other) =>
              other
                .split("/")
                .slice(0, path.split("/").length + 1)
                .join("/"),
            );
          const batch = [...new Set(inner)].map(entryOf);
          const base = path.replace(/.*\//, "");
          return {
            name: base,
            fullPath: `/${path}`,
            isFile: path in texts,
            isDirectory: !(path in texts),
            file: (done: (file: File) => void) => done(new File([texts[path] ?? ""], base)),
            createReader: () => ({
              readEntries: (done: (entries: object[]) => void) => done(batch.splice(0, 2)),
            }),
          };
        };
        const items = [{ webkitGetAsEntry: () => entryOf(top), getAsFile: () => null }];
        const drop = new Event("drop", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(
          Object.assign(drop, { dataTransfer: { types: ["Files"], items } }),
        );
      },
      [
        name,
        Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])),
      ] as const,
    );
  }

  /** Real touches, in Chromium. Each step is where the fingers are, from the middle of an element. */
  async touch(selector: string, ...steps: [x: number, y: number][][]): Promise<void> {
    const target = this.page.locator(selector);
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    if (!box) throw new Error(`${selector} is not shown`);
    const session = await this.page.context().newCDPSession(this.page);
    let down = 0;
    for (const fingers of [...steps, []]) {
      const type =
        fingers.length > down ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map(([x, y], id) => ({
        id,
        x: box.x + box.width / 2 + x,
        y: box.y + box.height / 2 + y,
      }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      down = fingers.length;
    }
  }

  /** Gives a row of "What each thing is" a role, and waits for the new answer. */
  async choose(kind: string, role: string): Promise<string> {
    await this.page.getByLabel(kind, { exact: true }).selectOption(role);
    return this.read(".headline");
  }

  /** The link that "Copy link" puts on the clipboard. */
  async copiedLink(): Promise<string> {
    await this.page.evaluate(() => navigator.clipboard.writeText("none"));
    await this.press("Copy link");
    let link = "none";
    while (link === "none") link = await this.clipboard();
    return link;
  }

  /** The text of the file that a button saves. */
  async saved(button: string): Promise<string> {
    if (this.page.context().browser()?.browserType() !== chromium)
      return this.savedByFirefox(button);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path(), "utf8");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** A file is empty, with a ".part" beside it, until it is whole. */
  private async savedByFirefox(button: string): Promise<string> {
    const earlier = readdirSync(firefoxDownloads);
    await this.press(button);
    for (;;) {
      const [name, part] = readdirSync(firefoxDownloads).filter((one) => !earlier.includes(one));
      const isWhole = name !== undefined && part === undefined && !name.endsWith(".part");
      const text = isWhole ? readFileSync(join(firefoxDownloads, name), "utf8") : "";
      if (text !== "") return text;
      await this.page.waitForTimeout(50);
    }
  }
}
