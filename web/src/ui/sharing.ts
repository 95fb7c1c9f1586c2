// The ways in which something leaves the page.
import { statusAfter } from "../solver/inquiry";
import { words } from "../words/language";
import { find, html } from "./dom";
import { showNotice } from "./notice";
import { verdictOfStatus } from "./verdict";

const toastMilliseconds = 2500;
let toastTimer: number | undefined;

function toast(text: string): void {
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

export async function saveSvg(name: string, drawing: Promise<string>): Promise<void> {
  try {
    const href = URL.createObjectURL(new Blob([await drawing], { type: "image/svg+xml" }));
    html("a", { href, download: name }).click();
    URL.revokeObjectURL(href);
    toast(words().saved(name));
  } catch (error) {
    showNotice(verdictOfStatus(statusAfter(error)).detail);
  }
}
