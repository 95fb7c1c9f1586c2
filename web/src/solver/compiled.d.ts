// What bundle.js supplies.

/** The bundled text of worker.ts. */
declare const WORKER_SOURCE: string;

/** Emscripten's wrapper of web/binding/exports.cpp. */
declare module "compiled-solver" {
  interface Hooks {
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
