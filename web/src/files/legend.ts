// The user's choices, written into a legend.
import { layersOf, rowFor, written } from "../maze/notation";
import type { Kind, ThingKind } from "../solver/protocol";

export const legendName = "fewest.toml";

/** By `identityOf` a kind of thing. */
export type Roles = ReadonlyMap<string, Kind>;

export interface WrittenLegend {
  text: string;
  /** What stands on a line of it: the choice for a kind of thing, or that line of the user's own. */
  originOf(line: number): ThingKind | number;
}

const pairingPattern = / = "\{\*\}"$/;

export function identityOf({ selectors }: ThingKind): string {
  return selectors.join("\n");
}

/** `class = "Door"` is shown as `class "Door"`. */
export function labelOf({ selectors }: ThingKind): string {
  return selectors
    .map((selector) => selector.replace(pairingPattern, "").replace(" = ", " "))
    .join(", ");
}

export function linkOf({ selectors }: ThingKind): string | undefined {
  return selectors.find((selector) => selector.startsWith("link"));
}

/** Whether its things pair by a link or a property, and so take no name. */
export function isPaired(kind: ThingKind): boolean {
  return linkOf(kind) !== undefined || kind.selectors.some((one) => pairingPattern.test(one));
}

export function isInText({ selectors }: ThingKind): boolean {
  return /^(char|word) /.test(selectors[0] ?? "");
}

/** JSON's strings and lists of them are TOML's too. */
function line(name: string, value: string | string[]): string {
  return `${name} = ${JSON.stringify(value)}\n`;
}

/** Settings must stand above the first table. */
function split(legend: string): [settings: string, tables: string] {
  const at = legend.search(/^[ \t]*\[\[/m);
  return at < 0 ? [legend.replace(/\n?$/, "\n"), ""] : [legend.slice(0, at), legend.slice(at)];
}

function withoutBraces(selector: string): string {
  return selector.replace(pairingPattern, ' = "*"');
}

/** It selects the things of its kind and no others, wherever it stands in the legend. */
function ruleFor(kind: ThingKind, role: Kind): string {
  const { selectors, exceptions, isOptional } = kind;
  const pairs = rowFor(role.role)?.parameter === "name" && role.name === "";
  const excepted = exceptions.map((other) => {
    const further = other.filter((selector) => !selectors.includes(selector));
    return `  { ${further.map(withoutBraces).join(", ")} },\n`;
  });
  return [
    ...selectors.map((selector) => `${pairs ? selector : withoutBraces(selector)}\n`),
    excepted.length > 0 ? `except = [\n${excepted.join("")}]\n` : "",
    line("role", role.under ? layersOf(role).map(written) : written(role)),
    isOptional ? "optional = true\n" : "",
  ].join("");
}

/** The chosen rules come before the legend's own. An earlier rule wins a cell, so ground is last. */
export function withRules(legend: string, kinds: ThingKind[], roles: Roles): WrittenLegend {
  const [settings, tables] = split(legend);
  // A floor would open the walls of later rules that lie on it. What is ignored is floor too.
  const floorOpensWalls =
    !/^[ \t]*otherwise[ \t]*=[ \t]*["']wall/im.test(legend) &&
    kinds.some(
      (one) => one.given.includes("wall") && !roles.has(identityOf(one)) && !isInText(one),
    );
  const chosen = kinds.flatMap((kind) => {
    const role = roles.get(identityOf(kind));
    if (!role) return [];
    const isIgnored = role.role === "floor" && floorOpensWalls && !isInText(kind);
    const rank = ["wall", "floor"].indexOf(role.role);
    return [{ kind, rank, text: ruleFor(kind, isIgnored ? { role: "ignore", name: "" } : role) }];
  });
  if (chosen.length === 0) return { text: legend, originOf: (at) => at };

  // Only a section may select what another rule does, and only the first wins over all others.
  const needsSection = chosen.some(({ kind }) => kind.isWritten) || /^[ \t]*rule\b/m.test(settings);
  let text = needsSection ? `${settings}\n[[file]]\nname = "*"\n` : settings;
  const lastLine = () => text.split("\n").length - 1;
  const ends = chosen
    .sort((one, other) => one.rank - other.rank)
    .map((rule) => {
      text += `\n${needsSection ? "[[file.rule]]" : "[[rule]]"}\n${rule.text}`;
      return lastLine();
    });
  if (tables) text += "\n";
  const own = settings.split("\n").length - 1;
  const added = lastLine() - own;
  return {
    text: text + tables,
    originOf: (at) =>
      at <= own ? at : (chosen[ends.findIndex((end) => at <= end)]?.kind ?? at - added),
  };
}

/** Each takes the place of the legend's own setting of that name, but assumptions add up. */
export function withSettings(legend: string, given: Record<string, string | string[]>): string {
  const [own, tables] = split(legend);
  let settings = own;
  for (const [name, value] of Object.entries(given)) {
    const old = new RegExp(`^[ \\t]*${name}[ \\t]*=[ \\t]*(\\[[^\\]]*\\])?.*\\r?\\n`, "m");
    const earlier =
      name === "assume" ? old.exec(settings)?.[0].match(/(?<=["'])\w+=[^"']+/g) : null;
    const setting = line(name, earlier ? [earlier, value].flat() : value);
    settings = `${settings.replace(old, "").trimEnd()}\n${setting}${tables ? "\n" : ""}`;
  }
  return settings + tables;
}
