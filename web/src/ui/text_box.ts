// A puzzle's text: its box with line numbers, what is pasted, and the errors that are found in it.
import { maxTextBytes } from "../puzzle";
import type { Remark } from "../solver/protocol";
import { words } from "../words/language";
import { find, html } from "./dom";
import { isTyping } from "./keys";
import { showNotice } from "./notice";
import { describeRemark } from "./verdict";

/** A paste on the tab that no field takes goes to `open`. */
export function acceptPaste(root: HTMLElement, open: (text: string) => unknown): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (root.hidden || text === "") return;
    if (text.length > maxTextBytes) {
      event.preventDefault();
      showNotice(() => words().labels.pasteTooLarge);
    } else if (!isTyping(event)) {
      open(text);
    }
  });
}

export class TextBox {
  /** Whether the latest edit in the box took the place of all its text. */
  wasReplaced = false;
  private readonly numbers: HTMLElement;
  private marks = new Map<number, "note" | "fault">();

  constructor(
    readonly box: HTMLTextAreaElement,
    private readonly messages: HTMLElement,
  ) {
    this.numbers = find("pre", HTMLElement, box.parentNode ?? box);
    for (const type of ["scroll", "input"]) box.addEventListener(type, () => this.numberLines());
    new ResizeObserver(() => this.numberLines()).observe(box);
    box.addEventListener("beforeinput", ({ inputType }) => {
      const kept = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
      this.wasReplaced = inputType.startsWith("insert") && kept.trim() === "";
    });
  }

  /**
   * Under the text: the error, and the warnings. An error in `file`, which the box shows, gets a
   * button that selects its place. Its line is marked, as are the `noted` ones.
   */
  render(file: string, error: Remark | undefined, warnings: Remark[], noted: number[] = []): void {
    this.marks = new Map(noted.map((line) => [line, "note"]));
    const messages = warnings.map((warning) =>
      html("p", { class: "warning" }, describeRemark(warning)),
    );
    if (error) {
      const message = html("p", { class: "error" }, describeRemark(error), " ");
      if (error.field === file && error.line > 0) {
        const button = html("button", { type: "button", class: "link" }, words().labels.showPlace);
        button.addEventListener("click", () => this.select(error));
        message.append(button);
        this.marks.set(error.line, "fault");
      }
      messages.unshift(message);
    }
    this.messages.replaceChildren(...messages);
    this.numberLines();
  }

  /** Leaves the focus and the page where they are. */
  scrollTo(line: number, left = 0): void {
    this.box.scrollTo(left, (line - 0.5) * this.lineHeight - this.box.clientHeight / 2);
  }

  private get lineHeight(): number {
    return parseFloat(getComputedStyle(this.box).lineHeight);
  }

  /** Only the lines in sight get a number, as a text may have a million. */
  private numberLines(): void {
    const { box, lineHeight } = this;
    const first = Math.floor(box.scrollTop / lineHeight);
    const end = box.value.split("\n", first + Math.ceil(box.clientHeight / lineHeight) + 1).length;
    const numbers = Array.from({ length: end - first }, (_, index) => {
      const line = first + index + 1;
      const mark = this.marks.get(line);
      return [
        ...(index > 0 ? ["\n"] : []),
        mark ? html("mark", { class: mark }, `${line}`) : `${line}`,
      ];
    });
    this.numbers.replaceChildren(...numbers.flat());
    this.numbers.style.translate = `0 ${first * lineHeight - box.scrollTop}px`;
  }

  /** A browser does not scroll to a selection that a script makes. */
  private select({ line, column }: Remark): void {
    const { box } = this;
    const lines = box.value.split("\n");
    const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const characters = Array.from(lines[line - 1] ?? "");
    const before = (count: number) => characters.slice(0, count).join("");
    const skipped = before(Math.max(column - 1, 0));
    box.focus();
    box.setSelectionRange(
      lineStart + skipped.length,
      lineStart + before(column || characters.length).length,
    );
    const ruler = html("span", { class: "ruler" }, skipped);
    box.after(ruler);
    this.scrollTo(line, ruler.offsetWidth - box.clientWidth / 2);
    ruler.remove();
    box.scrollIntoView({ block: "nearest" });
  }
}
