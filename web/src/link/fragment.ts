// The puzzle in a link's fragment. Users keep these links, so the format (docs/playground.md) only
// ever grows: a field keeps its name, its meaning and its default.
import { blankGame, blankJugs, blankMaze, maxTextBytes, type Puzzle } from "../puzzle";
import { pack, unpack } from "../packing";

export type LinkFault = "damaged" | "tooLarge" | "noPuzzle" | "repeated" | "unknown";

export class LinkError extends Error {
  constructor(
    readonly fault: LinkFault,
    /** The field at fault, as the link spells it. */
    readonly field = "",
  ) {
    super(fault);
  }
}

const version = "1";

/** The fields that hold one of a few words. The readers judge the rest. */
const mazeChoices = { forget: ["", "keys"] };
const jugsChoices = {
  goal: ["any", "exactly", "total"],
  tap: ["", "no"],
  minimize: ["", "water"],
};

/** Percent-encoding makes a byte three characters at most. */
const maxFragmentLength = 3 * maxTextBytes;

function splitFields(fragment: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const field of fragment.split("&").filter(Boolean)) {
    const [name = "", ...value] = field.split("=");
    if (fields.has(name)) throw new LinkError("repeated", name);
    fields.set(name, decodeURIComponent(value.join("=")));
  }
  return fields;
}

/** A link that ends a sentence takes its punctuation along. In a text, a full stop is a cell. */
function withoutPunctuation(fragment: string): string {
  const start = fragment.lastIndexOf("&") + 1;
  const last = fragment.slice(start);
  if (/^(maze|game|pack|level|as)=/.test(last)) return fragment;
  const value = /^[vz]=[\w-]+(?=(?:[^\w%-]|%[\dA-F]{2}){1,9}$)/i.exec(last)?.[0];
  return fragment.slice(0, start) + (value ?? last.replace(/[.,;!?]{1,3}$/, ""));
}

async function plainFields(fragment: string): Promise<Map<string, string>> {
  const fields = splitFields(withoutPunctuation(fragment));
  const written = fields.get("v") ?? version;
  if (written !== version) throw new LinkError("unknown", `v=${written}`);
  fields.delete("v");
  const packed = fields.get("z");
  if (packed === undefined) return fields;
  fields.delete("z");
  const inner = await unpack(packed, maxFragmentLength);
  if (inner === undefined) throw new LinkError("tooLarge");
  return new Map([...splitFields(inner), ...fields]);
}

/** A field that is not understood could change the answer, so it is refused, never passed over. */
function fill<Kind extends Puzzle>(
  blank: Kind,
  choices: Partial<Record<string, string[]>>,
  fields: Map<string, string>,
): Kind {
  for (const [name, value] of fields) {
    if (!Object.hasOwn(blank, name)) throw new LinkError("unknown", name);
    if (value.length > maxTextBytes) throw new LinkError("tooLarge");
    if (choices[name]?.includes(value) === false)
      throw new LinkError("unknown", `${name}=${value}`);
  }
  return { ...blank, ...Object.fromEntries(fields) };
}

/** `fragment` is without its "#". Rejects with a LinkError. */
export async function readFragment(fragment: string): Promise<Puzzle> {
  const fields = await plainFields(fragment).catch((error: unknown) => {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  });
  if (fields.has("maze")) return fill(blankMaze, mazeChoices, fields);
  if (fields.has("game")) return fill(blankGame, {}, fields);
  if (fields.has("jugs")) return fill(blankJugs, jugsChoices, fields);
  throw new LinkError("noPuzzle");
}

/** Always packed, and ending in a digit, which no chat program takes for punctuation. */
export async function writeFragment(puzzle: Puzzle): Promise<string> {
  const plain = Object.entries(puzzle)
    .filter(([name, value]) => ["maze", "game", "jugs"].includes(name) || value !== "")
    // Half a surrogate pair has no encoding.
    .map(([name, value]) => `${name}=${encodeURIComponent(value.replace(/\p{Cs}/gu, "\uFFFD"))}`);
  return `z=${await pack(plain.join("&"))}&v=${version}`;
}
