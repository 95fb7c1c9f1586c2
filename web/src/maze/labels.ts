// The one or two characters that stand for a name on a tile.
import type { Kind } from "../solver/protocol";

/** "KeyA" is "A", and "ruby" is "r". A number is never cut into another. */
function initialOf(name: string): string {
  if (Array.from(name).length === 1) return name;
  const rest = name.replace(/key|door|gate/gi, "");
  return /^[\W_]*(\d{1,3})$/.exec(rest)?.[1] ?? /\p{L}/u.exec(rest + name)?.[0] ?? "#";
}

/** By name. Names with one initial are numbered, and a name that pairs nothing has no label. */
export function labelsFor(kinds: Kind[]): Map<string, string> {
  const labels = new Map([["plain", ""]]);
  const named = kinds.filter(({ role, name }) => name !== "" && role !== "needs");
  const isOnlyTargets = named.every(
    ({ role, name }) => role === "plate" && name === named[0]?.name,
  );
  if (isOnlyTargets && !kinds.some(({ role }) => role === "needs"))
    return labels.set(named[0]?.name ?? "", "");

  const byInitial = new Map<string, string[]>();
  for (const name of [...new Set(named.map((kind) => kind.name))].sort()) {
    const initial = initialOf(name).toLowerCase();
    if (name !== "plain") byInitial.set(initial, [...(byInitial.get(initial) ?? []), name]);
  }
  for (const [initial, names] of byInitial) {
    names.forEach((name, index) => {
      const isClear = names.length === 1 || name === initial;
      const mark = /^\d/.test(initial) ? String.fromCharCode(97 + (index % 26)) : index + 1;
      labels.set(name, isClear ? initial : `${initial}${mark}`);
    });
  }
  return labels;
}
