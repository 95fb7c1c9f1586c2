// "Watch the search": one large panel, for the keys in hand or for the set that was clicked.
import type { Status } from "../solver/inquiry";
import type { Cell, Playback, Stage, Wave } from "../solver/protocol";
import { find, html, setPressed, setText } from "../ui/dom";
import { Timeline } from "../ui/timeline";
import { Viewport } from "../ui/viewport";
import { words } from "../words/language";
import type { Board } from "./board";
import type { Inks } from "./inks";
import { keyChips } from "./key_chips";
import { canWatch, type Findings } from "./study";
import { cellAt, stageAt } from "./trail";
import { Sheet } from "./sheet";
import { drawLayer, identityOf, routeWithin, type Layer } from "./wave_layer";

/** In CSS pixels a cell: the numbers want this much, and more would be idle. */
const readableCell = 19;
const largestCell = 56;
const tallest = 1000;

/** Layers with the same keys in hand differ in what was taken or moved, and are numbered. */
function titleOf({ hand }: Stage, repeat: number, forgets: boolean): (HTMLElement | string)[] {
  const { labels } = words();
  if (forgets) return [labels.onePanel];
  const keys = hand.length === 0 ? [labels.noKeys] : keyChips(hand);
  return repeat === 1 ? keys : [...keys, ` (${repeat})`];
}

/** What the wave came to, set beside the truth where it forgot the keys. */
function conclusionOf(
  wave: Wave,
  forgets: boolean,
  { answer }: Partial<Findings>,
): [tone: string, text: string] {
  const say = words();
  if (wave.outcome === "stopped") return ["open", say.waveCut(wave.depth)];
  const found = wave.outcome === "solved" ? wave.depth : undefined;
  if (!forgets) return ["good", say.waveFinds(found, wave.panelCount)];
  if (!answer || answer.outcome === "stopped") return ["open", say.labels.notKnown];
  const truth = answer.outcome === "solved" ? answer.length : undefined;
  if (truth === undefined || truth === found) return ["open", say.labels.forgetfulLucky];
  return ["bad", say.forgetfulFails(found, truth)];
}

function absenceOf({ reading }: Partial<Findings>, status: Status): string {
  const { labels } = words();
  if (reading && !canWatch(reading)) return labels.tooLargeToWatch;
  return status.kind === "running" ? labels.searching : labels.nothingToWatch;
}

export class WaveView {
  private readonly root = find("#search", HTMLElement);
  private readonly list = find("#layers", HTMLElement);
  private readonly follows = find("#follow-keys", HTMLInputElement);
  private readonly viewport = new Viewport<Sheet>(find("#wave-frame", HTMLElement), () =>
    this.draw(),
  );
  private readonly timeline = new Timeline(
    find(".timeline", HTMLElement, this.root),
    { playing: 5, stepping: 10 },
    () => this.onMove(),
  );
  private wave: Wave | undefined;
  private playback: Playback | undefined;
  private inks: Inks | undefined;
  private layers: (Layer & { identity: string; button: HTMLElement })[] = [];
  private shown: Layer | undefined;
  private route = new Map<Cell, number>();

  constructor() {
    this.follows.addEventListener("input", () => this.onMove());
  }

  explain(found: Partial<Findings>, status: Status, forgets: boolean): void {
    const wave = forgets ? found.waves?.forgetful : found.waves?.exact;
    const [tone, text] = wave
      ? conclusionOf(wave, forgets, found)
      : ["open", absenceOf(found, status)];
    const conclusion = find("#conclusion", HTMLElement);
    conclusion.dataset.tone = tone;
    setText(conclusion, text);
    const unseen = wave ? wave.panelCount - wave.panels.length : 0;
    setText(find("#more-panels", HTMLElement), unseen > 0 ? words().morePanels(unseen) : "");
    this.root.classList.toggle("forgets", forgets);
    this.root.classList.toggle("empty", !wave);
    if (wave === this.wave) return;
    [this.wave, this.inks, this.layers, this.shown] = [wave, undefined, [], undefined];
    this.follows.checked = true;
    this.timeline.reset(this.depth);
  }

  lay(board: Board, inks: Inks, forgets: boolean, playback: Playback | undefined): void {
    if (inks !== this.inks) this.listLayers(forgets);
    this.inks = inks;
    this.playback = forgets ? undefined : playback;
    if (!this.wave) return;
    const height = Math.max(380, Math.min(board.height * readableCell, tallest));
    const { canvas } = this.viewport;
    this.viewport.lay(
      [board, inks],
      (width) => new Sheet(canvas, board, inks, { width, height, cell: largestCell }),
    );
    this.timeline.render();
    this.show(this.layers.find(({ stage }) => stage === this.shown?.stage));
    this.onMove();
  }

  /** The wave reaches depth N just as a best route makes its move N. Nothing shows all of it. */
  goTo(depth: number | undefined): void {
    const wanted = Math.min(depth ?? Infinity, this.depth);
    if (wanted !== this.timeline.position) this.timeline.jump(wanted);
  }

  /** How long the wave runs. */
  private get depth(): number {
    return Math.max(this.wave?.depth ?? 0, this.wave?.refusals.at(-1)?.depth ?? 0);
  }

  private listLayers(forgets: boolean): void {
    const repeats = new Map<string, number>();
    this.layers = (this.wave?.panels ?? []).map((panel, index) => {
      const hand = JSON.stringify(panel.stage.hand);
      const repeat = (repeats.get(hand) ?? 0) + 1;
      repeats.set(hand, repeat);
      const button = html("button", { type: "button" }, ...titleOf(panel.stage, repeat, forgets));
      button.addEventListener("click", () => {
        this.follows.checked = false;
        this.show(this.layers[index]);
        this.draw();
      });
      return { ...panel, identity: identityOf(panel.stage), button };
    });
    this.list.replaceChildren(...this.layers.map(({ button }) => button));
  }

  private isReached({ arrivals }: Layer): boolean {
    return (arrivals[0]?.depth ?? 0) <= this.timeline.position;
  }

  /** With no route to follow, the panel keeps to the newest layer. */
  private onMove(): void {
    const { playback, layers } = this;
    const position = Math.min(this.timeline.position, playback?.steps.length ?? 0);
    if (this.follows.checked) {
      const inHand = playback?.steps.length ? identityOf(stageAt(playback, position)) : "";
      const layer =
        layers.find(({ identity }) => identity === inHand) ??
        layers.filter((one) => this.isReached(one)).at(-1);
      if (layer !== this.shown) this.show(layer);
      if (playback) this.viewport.reveal(cellAt(playback, position));
    }
    this.draw();
  }

  private show(layer: Layer | undefined): void {
    this.shown = layer;
    if (layer) this.route = routeWithin(layer.stage, this.playback);
    for (const one of this.layers) {
      setPressed(one.button, one === layer);
      // Only the list scrolls, and never the page.
      const [top, { scrollTop, clientHeight }] = [one.button.offsetTop, this.list];
      const isOut = top < scrollTop || top + one.button.offsetHeight > scrollTop + clientHeight;
      if (one === layer && isOut) this.list.scrollTop = top - clientHeight / 3;
    }
  }

  private draw(): void {
    const { wave, shown } = this;
    const { sheet } = this.viewport;
    const depth = Math.floor(this.timeline.position);
    const states = wave?.layers.slice(0, depth + 1).reduce((sum, count) => sum + count, 0);
    setText(find("#visited-count", HTMLElement), states ? words().statesVisited(states) : "");
    for (const layer of this.layers)
      layer.button.classList.toggle("unreached", !this.isReached(layer));
    if (wave && shown && sheet) drawLayer(sheet, shown, this.route, wave.refusals, depth);
  }
}
