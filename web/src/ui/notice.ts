// The banner for a link or a file that could not be opened. An empty text takes it down.
import { find } from "./dom";

export function showNotice(text: string): void {
  find("#notice p", HTMLElement).textContent = text;
  find("#notice", HTMLElement).hidden = text === "";
}
