// A row for each kind of thing in the dropped levels, with a list of roles to choose from.
import { isSame, nameOf, rowFor, tileTable } from "../maze/notation";
import type { Kind, ThingKind } from "../solver/protocol";
import { find, html, onClick, setText } from "../ui/dom";
import { toast } from "../ui/sharing";
import { words } from "../words/language";
import { identityOf, isInText, isPaired, labelOf, linkOf, type Roles } from "./legend";

interface Row {
  kind: ThingKind;
  list: HTMLSelectElement;
  name: HTMLInputElement;
  origin: HTMLElement;
}

function nounFor(role: string): string {
  const { labels } = words();
  const own: Partial<Record<string, string>> = {
    "": labels.noRole,
    ignore: labels.ignore,
    object: labels.object,
  };
  return own[role] ?? nameOf({ role, name: "" });
}

function givenRoles({ given }: ThingKind): Kind[] {
  return given.map((one) => ({ role: one.replace(/:.*/s, ""), name: one.replace(/^[^:]*:?/, "") }));
}

/** The role that all its things have as they are read, with its name if they share that too. */
function givenRole(kind: ThingKind): Kind | undefined {
  const [first, ...others] = givenRoles(kind);
  if (!first?.role || others.some(({ role }) => role !== first.role)) return undefined;
  const isNamed =
    others.length === 0 && !(isPaired(kind) && rowFor(first.role)?.parameter === "name");
  return { role: first.role, name: isNamed ? first.name : "" };
}

function parameterOf(kind: ThingKind, role: string): "none" | "name" | "condition" {
  const parameter = role === "object" ? "name" : (rowFor(role)?.parameter ?? "none");
  return parameter === "name" && role !== "object" && isPaired(kind) ? "none" : parameter;
}

/** A built-in role is only a first guess itself, so one that says more may take its place. */
function usefulGuess(kind: ThingKind): Kind | undefined {
  const { guess, isWritten } = kind;
  if (!guess || isWritten) return undefined;
  const given = givenRoles(kind);
  const agrees = ({ role, name }: Kind) =>
    role === guess.role &&
    (name !== "" || !isPaired(kind)) &&
    (guess.name === "" || name !== "" || /^char/.test(identityOf(kind)));
  return given.every(agrees) ? undefined : guess;
}

export class RoleList {
  readonly root = find("#roles", HTMLElement);
  private rows: Row[] = [];
  private laidFor = "";
  private isGame = false;

  /** `chosen` is asked each time, since a choice may come before the last has been checked. */
  constructor(
    private readonly chosen: () => Roles,
    private readonly onChoose: (roles: Roles) => void,
  ) {
    onClick("#use-guesses", () => this.useGuesses());
    onClick("#forget-choices", () => onChoose(new Map()));
  }

  /** Under a game's rules, a thing is one of the game's objects. */
  show(kinds: ThingKind[], isGame: boolean): void {
    const { labels, language } = words();
    const roles = this.chosen();
    this.isGame = isGame;
    // Rows that are laid again lose the focus.
    const laidFor = JSON.stringify([kinds, language, isGame]);
    if (laidFor !== this.laidFor) this.lay(kinds);
    this.laidFor = laidFor;
    for (const { kind, list, name, origin } of this.rows) {
      const chosen = roles.get(identityOf(kind));
      const role = chosen ?? (kind.isWritten ? givenRole(kind) : undefined);
      list.value = role?.role ?? "";
      if (list.selectedIndex < 0) list.value = "";
      const takes = parameterOf(kind, list.value);
      if (document.activeElement !== name) name.value = role?.name ?? "";
      name.hidden = takes === "none";
      name.placeholder = takes === "condition" ? labels.condition : labels.name;
      setText(origin, chosen ? labels.yourChoice : kind.isWritten ? labels.byLegend : "");
    }
    this.root.hidden = kinds.length === 0;
    find("#use-guesses", HTMLElement).hidden = isGame;
    find("#forget-choices", HTMLElement).hidden = roles.size === 0;
  }

  private optionsFor(kind: ThingKind): HTMLOptionElement[] {
    const say = words();
    const given = [...new Set(givenRoles(kind).map(({ role }) => nounFor(role)))].join(", ");
    const guess = this.isGame ? undefined : usefulGuess(kind);
    const reading = kind.given.join("") === "" ? given : say.asRead(given);
    const roles = this.isGame ? ["object", "start"] : tileTable().map(({ role }) => role);
    return [
      new Option(guess ? say.withGuess(reading, nounFor(guess.role), isPaired(kind)) : reading, ""),
      // A door with a condition cannot be linked.
      ...[...roles, "ignore"]
        .filter((role) => role !== "needs" || !linkOf(kind))
        .map((role) => new Option(nounFor(role), role)),
    ];
  }

  private lay(kinds: ThingKind[]): void {
    const say = words();
    this.rows = kinds.map((kind) => ({
      kind,
      list: html("select", { "aria-label": labelOf(kind) }, ...this.optionsFor(kind)),
      name: html("input", {
        type: "text",
        "aria-label": say.nameFor(labelOf(kind)),
        spellcheck: "false",
      }),
      origin: html("span", { class: "badge" }),
    }));
    const items = this.rows.map((row) => {
      const { kind, list, name, origin } = row;
      list.addEventListener("change", () => {
        name.value ||= givenRole(kind)?.name || (kind.guess?.name ?? "");
        this.choose(row);
      });
      name.addEventListener("change", () => this.choose(row));
      const label = kind.exceptions.length > 0 ? say.theOthers(labelOf(kind)) : labelOf(kind);
      return html(
        "li",
        {},
        html("span", { class: "number" }, `${kind.count}×`),
        html("span", { class: "what" }, html("span", {}, label), " ", origin),
        html("span", { class: "choice" }, list, name),
      );
    });
    find("#role-list", HTMLElement).replaceChildren(...items);
  }

  private choose({ kind, list, name }: Row): void {
    const roles = new Map(this.chosen());
    const takesName = parameterOf(kind, list.value) !== "none";
    const role = { role: list.value, name: takesName ? name.value.trim() : "" };
    if (role.role === "object" && role.name === "") {
      name.hidden = false;
      name.focus();
      return;
    }
    // The legend's own rule may say more than a row can, so it stays in force.
    if (role.role === "" || (kind.isWritten && isSame(role, givenRole(kind)))) {
      roles.delete(identityOf(kind));
    } else {
      roles.set(identityOf(kind), role);
      // A link holds only if the rules at both of its ends name it.
      const link = rowFor(role.role)?.parameter === "name" ? linkOf(kind) : undefined;
      if (link) this.restateBuiltIn(roles, ["key", "door"], (other) => linkOf(other) === link);
    }
    this.onChoose(roles);
  }

  private useGuesses(): void {
    const roles = new Map(this.chosen());
    let hasWall = false;
    for (const { kind } of this.rows) {
      const guess = usefulGuess(kind);
      if (!guess || roles.has(identityOf(kind))) continue;
      roles.set(identityOf(kind), guess);
      hasWall ||= guess.role === "wall";
    }
    // A wall that is chosen would hide a door or an exit that is only built in. In a text, no thing
    // lies on another.
    if (hasWall) this.restateBuiltIn(roles, ["door", "exit"], (kind) => !isInText(kind));
    if (roles.size > this.chosen().size) this.onChoose(roles);
    else toast(words().labels.nothingToGuess);
  }

  /** Makes choices of these built-in roles, so that they are written as rules of their rows. */
  private restateBuiltIn(
    roles: Map<string, Kind>,
    among: string[],
    holds: (kind: ThingKind) => boolean,
  ): void {
    for (const { kind } of this.rows) {
      const given = kind.isWritten || roles.has(identityOf(kind)) ? undefined : givenRole(kind);
      if (given && among.includes(given.role) && holds(kind)) roles.set(identityOf(kind), given);
    }
  }
}
