// A maze as the input of BOJ 1194, which asks for an exit, or of LeetCode 864, for every key.
import type { Kind, Reading } from "../solver/protocol";
import type { JudgeInput } from "../ui/sharing";

const letters = "abcdef";

export function mazeForJudge(reading: Reading, goal: string): JudgeInput {
  const collects = goal === "keys";
  const judge = collects ? "LeetCode 864" : "BOJ 1194";
  const rows = reading.rows.map((row) =>
    Array.from(row).flatMap((code) => reading.kinds[code] ?? []),
  );
  const cells = rows.flat();
  const all = (role: string) => cells.filter((kind) => kind.role === role).map(({ name }) => name);
  const names = [...new Set([...all("key"), ...all("door")])].sort();
  const [height, width] = [rows.length, cells.length / rows.length];

  if (!collects && goal !== "exit") return { judge, refusal: "mazeGoal" };
  if (reading.have.length > 0 || names.some((name) => reading.spent.includes(name))) {
    return { judge, refusal: "keyRules" };
  }
  if (!reading.plainRules || cells.some(({ under }) => under) || all("start").length !== 1)
    return { judge, refusal: "mazeRules" };
  if (Math.max(height, width) > (collects ? 30 : 50)) return { judge, refusal: "mazeSize" };
  if (names.length > letters.length) return { judge, refusal: "keyCount" };
  const isEachOnce = (role: string) => all(role).sort().join() === names.join();
  if (collects && !(names.length > 0 && isEachOnce("key") && isEachOnce("door"))) {
    return { judge, refusal: "keyPairs" };
  }
  if (!collects && all("exit").length === 0) return { judge, refusal: "noExit" };

  const keepsLetters = !collects && names.every((name) => /^[a-f]$/.test(name));
  const glyphOf = ({ role, name }: Kind): string => {
    const letter = keepsLetters ? name : letters.charAt(names.indexOf(name));
    const [start, exit] = collects ? ["@", "."] : ["0", "1"];
    return { wall: "#", start, exit, key: letter, door: letter.toUpperCase() }[role] ?? ".";
  };
  const text = rows.map((row) => `${row.map(glyphOf).join("")}\n`).join("");
  return { judge, text: collects ? text : `${height} ${width}\n${text}` };
}
