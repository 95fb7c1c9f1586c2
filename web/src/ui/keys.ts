// What a key press means, in any keyboard layout.
import type { Direction } from "../solver/protocol";

export const arrowKeys: Partial<Record<string, Direction>> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("textarea, input:is([type=text], [type=number])")
  );
}

/** A capital. By the key's place as well, since a Korean layout gives it another letter. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
}
