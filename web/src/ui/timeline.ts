// Play, step and scrub. The position has a fraction while a move is under way, so a picture drawn
// as a function of it is animated.
import { words } from "../words/language";
import { clamp, find, onClick, setText } from "./dom";

export interface Pace {
  /** Moves a second. */
  playing: number;
  stepping: number;
}

/** A long route is played faster, so as to take no longer than this. */
const longestPlaySeconds = 30;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Timeline {
  position = 0;
  private length = 0;
  private target = 0;
  private playing = false;
  private frame = 0;
  private numberOf: (step: number) => string = String;
  private readonly slider: HTMLInputElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly pace: Pace,
    private readonly onMove: () => void,
  ) {
    root.append(find("#timeline", HTMLTemplateElement).content.cloneNode(true));
    this.slider = find("input", HTMLInputElement, root);
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    onClick(".first", () => this.jump(0), root);
    onClick(".back", () => this.step(-1), root);
    onClick(".forward", () => this.step(1), root);
    onClick(
      ".play",
      () => (this.playing ? this.jump(Math.round(this.position)) : this.play()),
      root,
    );
  }

  /** Goes to the end, where the whole route shows. `numberOf` is for a route with a gap in it. */
  reset(length: number, numberOf: (step: number) => string = String): void {
    this.numberOf = numberOf;
    this.length = length;
    this.slider.max = String(length);
    for (const button of this.root.querySelectorAll("button")) button.disabled = length === 0;
    this.jump(length);
  }

  jump(position: number): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
    this.target = position;
    this.moveTo(position);
  }

  play(): void {
    if (this.position >= this.length) this.position = 0;
    this.playing = true;
    this.glide(this.length, Math.max(this.pace.playing, this.length / longestPlaySeconds));
  }

  render(): void {
    const step = this.playing ? Math.floor(this.position) : this.target;
    const { labels } = words();
    const play = find(".play", HTMLElement, this.root);
    play.classList.toggle("playing", this.playing);
    play.title = play.ariaLabel = this.playing ? labels.pause : labels.play;
    this.slider.value = String(step);
    this.slider.ariaValueText = `${this.numberOf(step)} / ${this.numberOf(this.length)}`;
    setText(find(".counter", HTMLElement, this.root), this.slider.ariaValueText);
  }

  private step(by: number): void {
    this.jump(this.playing ? Math.floor(this.position) : this.target);
    this.glide(clamp(this.target + by, 0, this.length), this.pace.stepping);
  }

  private glide(target: number, speed: number): void {
    cancelAnimationFrame(this.frame);
    this.target = target;
    const from = this.position;
    const began = performance.now();
    const advance = () => {
      const covered = (speed * (performance.now() - began)) / 1000;
      if (covered >= Math.abs(target - from)) {
        this.jump(target);
        return;
      }
      const shown = reducedMotion.matches ? Math.floor(covered) : covered;
      this.moveTo(from + Math.sign(target - from) * shown);
      this.frame = requestAnimationFrame(advance);
    };
    advance();
  }

  private moveTo(position: number): void {
    this.position = position;
    this.render();
    this.onMove();
  }
}
