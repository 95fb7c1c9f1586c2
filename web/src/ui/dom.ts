// Elements are built from nodes and strings only, so users' text is never read as markup.

type Child = Node | string;
type Attributes = Record<string, string | number>;

export function find<Kind extends Element>(
  selector: string,
  kind: new () => Kind,
  within: ParentNode = document,
): Kind {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`page.html lacks ${selector}`);
  return found;
}

function fill<Kind extends Element>(made: Kind, attributes: Attributes, children: Child[]): Kind {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function onClick(selector: string, action: () => unknown, within?: ParentNode): void {
  find(selector, HTMLElement, within).addEventListener("click", action);
}

export function setPressed(button: Element, pressed: boolean): void {
  button.setAttribute("aria-pressed", String(pressed));
}

/** Marks a tab with its mode, for the styles, and presses that mode's button. */
export function showMode(root: HTMLElement, mode: string): void {
  root.dataset.mode = mode;
  for (const button of root.querySelectorAll<HTMLElement>("button[data-mode]"))
    setPressed(button, button.dataset.mode === mode);
}

/** Leaves a live region alone when nothing changed, or a screen reader would repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
