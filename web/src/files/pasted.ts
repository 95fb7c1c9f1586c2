// Pasted text has no file name, and the readers know source code by the ending of one.
import type { Files } from "../solver/protocol";
import { words } from "../words/language";

const statement = /^[\w \t:<>,.*&[\]]*= *[\w <>[\]@]*[[{("'`]|^(export default|return) *[[{]/m;

/** The readers tell languages apart only by their comments and their long strings. */
const marks: [ending: string, mark: RegExp][] = [
  [".lua", /^[ \t]*(local|--) |^return *\{/m],
  [".cpp", /R"\(|(^|=)[ \t]*@"/m],
  [".js", /(^|\s)\/[/*]|;[ \r]*$|`/m],
];

/** Empty unless the text is source code. */
export function endingOf(text: string): string {
  const isXml = text.trimStart().startsWith("<");
  if (isXml || !statement.test(text)) return "";
  return marks.find(([, mark]) => mark.test(text))?.[0] ?? ".py";
}

export function pastedFile(text: string): Files {
  return { [`/${words().labels.pastedText}${endingOf(text)}`]: text };
}
