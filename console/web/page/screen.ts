// Shows the picture as large as it fits, on whole device pixels.

import { element } from "./dom";

const WIDTH = 160;
const HEIGHT = 128;
/** A whole scale is kept if it is at least this share of the largest that would fit. */
const WELL_FILLED = 0.8;

export class Screen {
  private readonly stage = element("stage");
  private readonly canvas = element<HTMLCanvasElement>("screen");
  private readonly source = document.createElement("canvas");
  private readonly image = new ImageData(WIDTH, HEIGHT);
  private fittedRatio = 0;

  constructor() {
    this.source.width = WIDTH;
    this.source.height = HEIGHT;
    new ResizeObserver(() => this.fit()).observe(this.stage);
  }

  show(rgba: Uint8Array): void {
    this.image.data.set(rgba);
    this.source.getContext("2d")?.putImageData(this.image, 0, 0);
    this.draw();
  }

  /** Moving to another monitor can change the pixel ratio and nothing else. */
  followPixelRatio(): void {
    if (this.fittedRatio !== devicePixelRatio) this.fit();
  }

  private fit(): void {
    const ratio = devicePixelRatio;
    const space = this.stage.getBoundingClientRect();
    const largest = ratio * Math.min(space.width / WIDTH, space.height / HEIGHT);
    // Layout rounds a little, which should not cost a whole step.
    const whole = Math.floor(largest + 0.01);
    const isWhole = whole >= 1 && whole >= WELL_FILLED * largest;
    const scale = isWhole ? whole : largest;

    // Between whole scales, the next one up is shrunk smoothly, which keeps all pixels the same size.
    const drawnScale = isWhole ? 1 : Math.max(1, Math.ceil(scale));
    this.canvas.width = WIDTH * drawnScale;
    this.canvas.height = HEIGHT * drawnScale;
    const centred = (start: number, room: number, length: number): number =>
      Math.round(ratio * start + (ratio * room - scale * length) / 2) / ratio;
    // A browser rounds boxes, to device pixels or to CSS pixels, but takes a transform as it is.
    const [width, height] = [Math.round(WIDTH * ratio), Math.round(HEIGHT * ratio)];
    const move = `translate(${centred(space.left, space.width, WIDTH)}px, ${centred(space.top, space.height, HEIGHT)}px)`;
    Object.assign(this.canvas.style, {
      imageRendering: isWhole ? "pixelated" : "auto",
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      transform: `${move} scale(${(WIDTH * scale) / width}, ${(HEIGHT * scale) / height})`,
    });
    this.fittedRatio = ratio;
    this.draw();
  }

  private draw(): void {
    const context = this.canvas.getContext("2d");
    if (!context) throw new Error("it cannot draw on a canvas");
    context.imageSmoothingEnabled = false;
    context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
  }
}
