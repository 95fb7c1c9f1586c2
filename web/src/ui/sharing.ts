// The ways in which something leaves the page.
import { statusAfter } from "../solver/inquiry";
import type { Words } from "../words/english";
import { words } from "../words/language";
import { find, html } from "./dom";
import { showNotice } from "./notice";
import { verdictOfStatus } from "./verdict";

const toastMilliseconds = 4000;
let toastTimer: number | undefined;

export function toast(text: string): void {
  const line = find("#toast", HTMLElement);
  line.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (line.textContent = ""), toastMilliseconds);
}

/** Where the browser keeps its clipboard shut, the text is offered for copying by hand. */
export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = find("#copy-by-hand textarea", HTMLTextAreaElement);
    box.value = text;
    find("#copy-by-hand", HTMLDialogElement).showModal();
    box.select();
  }
}

export function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
  toast(words().saved(name));
}

export async function saveSvg(name: string, drawing: Promise<string> | string): Promise<void> {
  try {
    save(name, "image/svg+xml", await drawing);
  } catch (error) {
    const status = statusAfter(error);
    showNotice(() => verdictOfStatus(status).detail);
  }
}

/** A puzzle as a judge's input, or why that judge would refuse it or answer differently. */
export type JudgeInput = { judge: string } & (
  { text: string } | { refusal: keyof Words["unjudged"] }
);

export function copyForJudge(input: JudgeInput): void {
  if ("text" in input) void copy(input.text, words().copiedFor(input.judge));
  else showNotice(() => words().notCopiedFor(input.judge, words().unjudged[input.refusal]));
}
