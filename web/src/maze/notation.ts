// Which character stands for what: the tile table, and the puzzle's "Other characters" over it.
import type { Kind, TileKind } from "../solver/protocol";
import { told, words } from "../words/language";

export const floor: Kind = { role: "floor", name: "" };

let table: readonly TileKind[] = [];
const standard = new Map<string, Kind>();

/** The solver gives the table, once, before anything is drawn. */
export function setTileTable(rows: TileKind[]): void {
  table = rows;
  for (const { role, glyph, parameter } of rows) {
    if (parameter === "none") standard.set(glyph, { role, name: "" });
  }
  standard.set("@", { role: "start", name: "" });
  for (const name of "abcdefghijklmnopqrstuvwxyz") {
    standard.set(name, { role: "key", name }).set(name.toUpperCase(), { role: "door", name });
  }
  for (const name of "23456789") standard.set(name, { role: "teleport", name });
}

export function tileTable(): readonly TileKind[] {
  return table;
}

export function rowFor(role: string): TileKind | undefined {
  return table.find((row) => row.role === role);
}

export function isSame(one: Kind | undefined, other: Kind | undefined): boolean {
  if (!one || !other) return one === other;
  return one.role === other.role && one.name === other.name && isSame(one.under, other.under);
}

/** All that a cell holds, from the ground up. */
export function layersOf({ role, name, under }: Kind): Kind[] {
  return [...(under ? layersOf(under) : []), { role, name }];
}

export function bottomOf(kind: Kind): Kind {
  return kind.under ? bottomOf(kind.under) : kind;
}

function heightOf({ role }: Kind): number {
  const tiers = [["floor", "wall"], ["ice", "crumble", "plate", "exit"], [], ["start", "crate"]];
  const tier = tiers.findIndex((roles) => roles.includes(role));
  return tier < 0 ? 2 : tier;
}

/** The kind of a character that has both roles. Floor is under anything, and a wall round a button. */
function stacked(kind: Kind, more: Kind): Kind {
  const layers = [...layersOf(kind), more].sort((one, other) => heightOf(one) - heightOf(other));
  return layers.reduce((under, top) =>
    heightOf(under) === 0 || under.role === top.role
      ? { ...top, under: under.under }
      : { ...top, under },
  );
}

/** "key:red", as `--as` and legends write it. */
export function written({ role, name }: Kind): string {
  return name ? `${role}:${name}` : role;
}

/** "wall", "door A", "one-way ←". */
export function nameOf({ role, name, under }: Kind): string {
  if (under) return words().lyingOn(nameOf({ role, name }), nameOf(under));
  const row = rowFor(role);
  if (!row) return role;
  if (row.parameter === "condition") return words().doorThatNeeds(name);
  const hasNamesake = table.some((other) => other !== row && other.noun.en === row.noun.en);
  const mark = role === "door" && name.length === 1 ? name.toUpperCase() : name;
  return `${told(row.noun)} ${mark || (hasNamesake ? row.glyph : "")}`.trim();
}

/** Characters that have no role by default: the Greek letters, and then as many as are needed. */
function* spareGlyphs(): Generator<string, never> {
  yield* "αβγδεζηθλμξπστφψω";
  for (let code = 0x4e00; ; code++) yield String.fromCodePoint(code);
}

/** One of the rules: a character, a role, and a name or a condition. */
const rulePattern =
  /(?<!\S)(\S+)=(needs(?=:)|[a-z]+)(?::((?<=needs:)\S*(?:\s+[^\s=]+(?!\S))*|\S*))?/gu;

export class Notation {
  private constructor(
    /** The text of the rules. */
    readonly as: string,
    readonly rules: ReadonlyMap<string, Kind>,
  ) {}

  /** What is no rule is passed over here. The solver refuses it. */
  static of(as: string): Notation {
    const rules = new Map<string, Kind>();
    for (const [, word = "", role = "", name = ""] of as.matchAll(rulePattern)) {
      const glyph = word === "space" ? " " : word;
      const isTwin = role === "teleport" && name === "";
      const kind = { role, name: isTwin ? glyph : name.length === 1 ? name.toLowerCase() : name };
      const earlier = rules.get(glyph);
      rules.set(glyph, earlier ? stacked(earlier, kind) : kind);
    }
    return new Notation(as, rules);
  }

  kindOf(glyph: string): Kind | undefined {
    return this.rules.get(glyph) ?? standard.get(glyph);
  }

  /** The author's own character if there is one. A kind that has none gains a rule. */
  spell(kind: Kind): [glyph: string, notation: Notation] {
    const known = [...this.rules.keys(), ...standard.keys()].find(
      (glyph) => /^\S$/u.test(glyph) && isSame(this.kindOf(glyph), kind),
    );
    if (known) return [known, this];
    const spares = spareGlyphs();
    let glyph = rowFor(kind.role)?.glyph ?? "";
    while (glyph === "" || this.kindOf(glyph)) glyph = spares.next().value;
    const as = [this.as, ...layersOf(kind).map((layer) => `${glyph}=${written(layer)}`)].join(" ");
    return [glyph, new Notation(as.trim(), new Map(this.rules).set(glyph, kind))];
  }

  without(glyphs: string[]): Notation {
    if (!glyphs.some((glyph) => this.rules.has(glyph))) return this;
    const kept = this.as.replace(rulePattern, (rule, glyph: string) =>
      glyphs.includes(glyph) ? "" : rule,
    );
    return Notation.of(kept.trim().replace(/\s+/g, " "));
  }
}
