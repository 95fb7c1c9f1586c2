// What bundle.js supplies.

/** The bundled text of worker.ts. */
declare const WORKER_SOURCE: string;

/** The WebAssembly, in the form of packing.ts. */
declare const PACKED_WASM: string;

/** A file of examples/. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** Emscripten's wrapper of web/binding/exports.cpp. */
declare module "compiled-solver" {
  interface Hooks {
    wasmBinary: ArrayBuffer;
    onProgress(states: number, lowerBound: number): void;
  }

  interface Compiled {
    HEAPU8: Uint8Array;
    ccall(
      name: "fewest_argument",
      returns: "number",
      types: ["string", "number"],
      values: [string, number],
    ): number;
    ccall(name: "fewest_call", returns: "string", types: ["string"], values: [string]): string;
  }

  export default function load(hooks: Hooks): Promise<Compiled>;
}
