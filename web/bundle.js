// Packs the page, its styles, its worker and the WebAssembly into one file: `node bundle.js FOLDER`
// reads emscripten's solver.js and solver.wasm in FOLDER, and writes fewest.html beside them.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2] ?? ".");

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [resolve(here, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    loader: { ".txt": "text" },
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const wasm = deflateSync(await readFile(resolve(folder, "solver.wasm")), { level: 9 });
const worker = await bundle("src/solver/worker.ts", {
  alias: { "compiled-solver": resolve(folder, "solver.js") },
  define: { PACKED_WASM: JSON.stringify(wasm.toString("base64url")) },
});
const script = await bundle("src/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });

// The browser itself then holds the page to its promises: no network, and no script but this one.
const scriptHash = createHash("sha256").update(script).digest("base64");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${scriptHash}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
].join("; ");

const parts = new Map([
  ["policy", `<meta http-equiv="Content-Security-Policy" content="${policy}">`],
  ["style", `<style>${await bundle("styles/page.css")}</style>`],
  ["script", `<script>${script}</script>`],
]);
const template = await readFile(resolve(here, "page.html"), "utf8");
const page = template.replace(
  /<!-- (\w+) -->/g,
  (comment, /** @type {string} */ name) => parts.get(name) ?? comment,
);
await writeFile(resolve(folder, "fewest.html"), page);
