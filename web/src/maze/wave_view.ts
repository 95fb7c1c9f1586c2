// "Watch the search": a panel for each key set, or the single one of the search that forgets keys.
import type { Status } from "../solver/inquiry";
import type { Cell, Playback, Stage, Wave } from "../solver/protocol";
import { find, html, setText } from "../ui/dom";
import { words } from "../words/language";
import type { Board } from "./board";
import type { Inks } from "./inks";
import { keyChips } from "./key_chips";
import { canWatch, type Findings } from "./study";
import { WavePanel, type Layer } from "./wave_panel";

/** Enough for the judges' six keys. */
const mostPanels = 64;
const panelGap = 12;
const scrollbarRoom = 20;

function identityOf(stage: Stage | undefined): string {
  return JSON.stringify(stage);
}

function routeWithin(stage: Stage, playback: Playback | undefined): Map<Cell, number> {
  const route = new Map<Cell, number>();
  if (!playback) return route;
  const matches = playback.stages.map((other) => identityOf(other) === identityOf(stage));
  if (matches[0]) playback.starts.forEach((cell) => route.set(cell, 0));
  playback.steps.forEach((step, index) => {
    if (matches[step.stage] && !route.has(step.to)) route.set(step.to, index + 1);
  });
  return route;
}

function titleOf({ hand }: Stage, forgets: boolean): HTMLElement[] {
  const { labels } = words();
  if (forgets) return [html("span", { class: "no-keys" }, labels.onePanel)];
  if (hand === "") return [html("span", { class: "no-keys" }, labels.noKeys)];
  return [html("span", { class: "no-keys" }, `${labels.holding} `), ...keyChips(hand)];
}

function layersOf(wave: Wave, forgets: boolean, playback: Playback | undefined): Layer[] {
  return wave.panels.slice(0, mostPanels).map(({ stage, arrivals }) => ({
    title: titleOf(stage, forgets),
    stage,
    arrivals,
    refusals: wave.refusals,
    route: routeWithin(stage, forgets ? undefined : playback),
  }));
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
  if (!forgets) return ["good", say.waveFinds(found, wave.panels.length)];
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
  private readonly grid = find("#panels", HTMLElement);
  private panels: WavePanel[] = [];
  private wave: Wave | undefined;
  private laidFor: unknown[] = [];

  explain(found: Partial<Findings>, status: Status, forgets: boolean): void {
    const wave = (this.wave = forgets ? found.waves?.forgetful : found.waves?.exact);
    const [tone, text] = wave
      ? conclusionOf(wave, forgets, found)
      : ["open", absenceOf(found, status)];
    const conclusion = find("#conclusion", HTMLElement);
    conclusion.dataset.tone = tone;
    setText(conclusion, text);
    const unseen = (wave?.panels.length ?? 0) - mostPanels;
    setText(find("#more-panels", HTMLElement), unseen > 0 ? words().morePanels(unseen) : "");
    this.root.classList.toggle("forgets", forgets);
    this.root.classList.toggle("empty", !wave);
  }

  /** How long the wave runs. */
  get depth(): number {
    return Math.max(this.wave?.depth ?? 0, this.wave?.refusals.at(-1)?.depth ?? 0);
  }

  lay(board: Board, inks: Inks, forgets: boolean, playback: Playback | undefined): void {
    const { wave } = this;
    const causes = [wave, inks, playback];
    if (causes.every((cause, index) => cause === this.laidFor[index])) return;
    this.laidFor = causes;

    const layers = wave ? layersOf(wave, forgets, playback) : [];
    const width = this.grid.offsetWidth - scrollbarRoom;
    const mostAcross = Math.max(1, Math.floor(width / Math.max(140, board.width * 2)));
    const square = Math.ceil(Math.sqrt((layers.length * board.height) / board.width) - 0.25);
    const across = Math.max(1, Math.min(square, mostAcross, layers.length));
    const height = layers.length > across ? 190 : 420;
    const room = { width: (width + panelGap) / across - panelGap, height, cell: 46 };
    this.panels = layers.map((layer) => new WavePanel(layer, board, inks, room));
    this.grid.style.gridTemplateColumns = `repeat(${across}, auto)`;
    this.grid.style.gap = `${panelGap}px`;
    this.grid.replaceChildren(...this.panels.map((panel) => panel.element));
  }

  draw(depth: number): void {
    for (const panel of this.panels) panel.draw(depth);
    const states = this.wave?.layers.slice(0, depth + 1).reduce((sum, count) => sum + count, 0);
    setText(find("#visited-count", HTMLElement), states ? words().statesVisited(states) : "");
  }
}
