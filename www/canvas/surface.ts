import { windowOf } from "../util/dom.ts";
import type { Size } from "../util/shapes.ts";

/** iOS draws nothing at all on a canvas larger than this. */
const MAX_SIDE = 4096;

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  resize(canvas, width, height);
  return canvas;
}

/** Never to zero, since drawing from an empty canvas throws. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gave no 2D canvas");
  return pen;
}

/** The device's pixels to a CSS pixel, or fewer where the canvas would be too large. */
export function pixelRatio(near: Node, width: number, height: number): number {
  return Math.min(windowOf(near).devicePixelRatio, MAX_SIDE / Math.max(width, height, 1));
}

/** An element's size in its own CSS pixels, with fractions and whatever transforms it is under. */
export function sizeOf(element: Element): Size {
  const { width, height } = getComputedStyle(element);
  return { width: Number.parseFloat(width) || 0, height: Number.parseFloat(height) || 0 };
}
