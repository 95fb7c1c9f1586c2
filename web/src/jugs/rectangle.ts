// The states of two jugs: A's amount across and B's up. Every move ends on an edge.
import type { Amounts, JugMove, JugsAnswer } from "../solver/protocol";
import { clamp, svg } from "../ui/dom";
import { words } from "../words/language";
import { share, type Moment } from "./amounts";

const margin = { left: 50, right: 22, top: 26, bottom: 52 };
const tallest = 330;
const narrowest = 200;
/** Older moves of a long route would ink the whole rectangle in. */
const longestTail = 120;

type Point = readonly [x: number, y: number];

function diamond(radius: number): SVGElement {
  return svg("path", { class: "goal", d: `M0 ${-radius}L${radius} 0 0 ${radius}L${-radius} 0Z` });
}

/** The goal's states on the edges, or its one state wherever that lies. */
function goalsToMark({ capacities, goal }: JugsAnswer): Amounts[] {
  const [across = 0n, up = 0n] = capacities.map(BigInt);
  const amount = BigInt(goal.amount);
  const withB = (b: bigint) => [0n, across].map((a) => [a, b] as const);
  const withA = (a: bigint) => [0n, up].map((b) => [a, b] as const);
  const [a, b] = goal.amounts.map((wanted) => (wanted === null ? undefined : BigInt(wanted)));
  const states = {
    any: [...withA(amount), ...withB(amount)],
    total: [
      ...[0n, across].map((first) => [first, amount - first] as const),
      ...[0n, up].map((second) => [amount - second, second] as const),
    ],
    exactly: a === undefined ? withB(b ?? 0n) : b === undefined ? withA(a) : [[a, b] as const],
  }[goal.kind];
  return states
    .filter(([first, second]) => first >= 0n && first <= across && second >= 0n && second <= up)
    .map((state) => state.map(String));
}

export class Rectangle {
  private readonly width: number;
  private readonly height: number;
  private readonly left: number;
  private readonly trail = svg("g");

  constructor(
    picture: SVGSVGElement,
    private readonly answer: JugsAnswer,
    onPick: (held: Amounts) => void,
  ) {
    const [across, up] = answer.capacities;
    const slope = clamp(share(up, across), 0.3, 1.6);
    const whole = Math.max(picture.clientWidth, narrowest);
    const room = whole - margin.left - margin.right;
    this.width = Math.min(room, tallest / slope);
    this.height = this.width * slope;
    this.left = margin.left + (room - this.width) / 2;
    picture.setAttribute("viewBox", `0 0 ${whole} ${this.height + margin.top + margin.bottom}`);
    const frame = { x: this.left, y: margin.top, width: this.width, height: this.height };
    // Goals that are out of reach would only clutter, unless there are no others.
    const solved = answer.outcome === "solved";
    const states = answer.lattice.map((state) => ({
      ...state,
      goal: state.goal && (state.reachable || !solved),
    }));
    picture.replaceChildren(
      svg("rect", { class: "inside", ...frame }),
      ...this.axes(),
      this.trail,
      ...states.map((state) => this.dot(state, onPick)),
      ...(states.length > 0 ? [] : goalsToMark(answer)).map((held) => this.goalMark(held)),
    );
  }

  draw(position: number, moment: Moment): void {
    const { route } = this.answer;
    const begun = Math.ceil(position);
    const [x, y] = this.pointAt(moment.levels);
    const line = (move: JugMove, to: Point) =>
      `M${this.pointOf(move.before).join(" ")}L${to.join(" ")}`;
    const whole = (moves: JugMove[]) =>
      moves.map((move) => line(move, this.pointOf(move.after))).join("");
    const made = whole(route.slice(Math.max(0, begun - longestTail), Math.max(0, begun - 1)));
    this.trail.replaceChildren(
      svg("path", {
        class: "ahead",
        d: whole(route.slice(Math.floor(position), begun + longestTail)),
      }),
      svg("path", { class: route.length > longestTail ? "made dense" : "made", d: made }),
      svg("path", { class: "made latest", d: moment.move ? line(moment.move, [x, y]) : "" }),
      svg("circle", { class: "here", cx: x, cy: y, r: 13 }),
    );
  }

  private pointAt([across = 0, up = 0]: number[]): Point {
    return [this.left + across * this.width, margin.top + (1 - up) * this.height];
  }

  private pointOf(held: Amounts): Point {
    return this.pointAt(held.map((amount, jug) => share(amount, this.answer.capacities[jug])));
  }

  private goalMark(held: Amounts): SVGElement {
    return svg(
      "g",
      { class: "goal-mark", transform: `translate(${this.pointOf(held).join(" ")})` },
      svg("title", {}, `(${held.join(", ")})`),
      diamond(10),
    );
  }

  private dot(
    { held, reachable, goal }: JugsAnswer["lattice"][number],
    onPick: (held: Amounts) => void,
  ): SVGElement {
    const [x, y] = this.pointOf(held);
    const [across = "", up = ""] = this.answer.capacities;
    const radius = Math.min(5.5, this.width / Number(across) / 4, this.height / Number(up) / 4);
    const dot = svg(
      "g",
      {
        class: `state ${reachable ? "reachable" : "unreachable"}`,
        transform: `translate(${x} ${y})`,
      },
      svg("title", {}, `(${held.join(", ")})`),
      svg("circle", { class: "target", r: radius * 2.4 }),
      goal ? diamond(2 * radius) : "",
      svg("circle", { class: "dot", r: reachable ? radius : radius * 0.55 }),
    );
    dot.addEventListener("click", () => onPick(held));
    return dot;
  }

  private axes(): SVGElement[] {
    const { labels } = words();
    const [across = "", up = ""] = this.answer.capacities;
    const bottom = margin.top + this.height;
    const right = this.left + this.width;
    const text = (x: number, y: number, anchor: string, content: string) =>
      svg("text", { x, y, "text-anchor": anchor }, content);
    const upright = text(0, 0, "middle", labels.inJugB);
    upright.setAttribute(
      "transform",
      `translate(${this.left - 30} ${margin.top + this.height / 2}) rotate(-90)`,
    );
    return [
      text(this.left - 14, bottom + 24, "end", "0"),
      text(right, bottom + 28, across.length > 3 ? "end" : "middle", across),
      up.length > 3
        ? text(this.left, margin.top - 12, "start", up)
        : text(this.left - 16, margin.top + 5, "end", up),
      text(this.left + this.width / 2, bottom + 46, "middle", labels.inJugA),
      upright,
    ];
  }
}
