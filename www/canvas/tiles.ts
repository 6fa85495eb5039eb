// Draws the tiles once for each size, so that a frame only copies pixels.

import { PIECES } from "../pieces/index.ts";
import { paintLayers } from "../pieces/piece.ts";
import { emblem } from "./emblems.ts";
import { COLOURS, type Palette } from "./palette.ts";
import { pictureAt } from "./pictures.ts";
import { contextOf, createCanvas } from "./surface.ts";

/** A tile's half width and corner radius, in a cell that is 100 wide. */
const HALF = 47;
const CORNER = 19;
const LIP = 6;

function rounded(left: number, top: number, right: number, bottom: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, right - left, bottom - top, radius);
  return path;
}

function fade(
  pen: CanvasRenderingContext2D,
  top: number,
  bottom: number,
  ...stops: string[]
): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  stops.forEach((stop, index) => {
    gradient.addColorStop(index / (stops.length - 1), stop);
  });
  return gradient;
}

/** Multiplying a colour by itself darkens it and keeps it rich, where black would muddy it. */
function deepen(
  pen: CanvasRenderingContext2D,
  colour: string,
  shade: number,
  paint: () => void,
): void {
  pen.save();
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = pen.strokeStyle = colour;
  paint();
  pen.fillStyle = pen.strokeStyle = `rgb(70 10 40 / ${shade})`;
  paint();
  pen.restore();
}

function paintFace(pen: CanvasRenderingContext2D, colour: string): void {
  const body = rounded(-HALF, -HALF, HALF, HALF, CORNER);
  const face = rounded(-HALF + 1.5, -HALF + 1, HALF - 1.5, HALF - LIP, CORNER - 1);
  pen.fillStyle = colour;
  pen.fill(body);
  deepen(pen, colour, 0.22, () => pen.fill(body));
  pen.fill(face);
  pen.fillStyle = fade(pen, -HALF, HALF, "#ffffff4d", "#ffffff00", "#ffffff00");
  pen.fill(face);
  pen.globalAlpha = 0.55;
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = fade(pen, -10, HALF, "#fff", colour);
  pen.fill(face);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "source-over";

  pen.fillStyle = fade(pen, -43, -14, "#ffffff73", "#ffffff00");
  pen.fill(rounded(-40, -43, 40, -8, 14));
  pen.strokeStyle = "#ffffffd9";
  pen.lineWidth = 3.5;
  pen.stroke(new Path2D("M-38-26Q-37-37-26-38"));
}

/** Over the face, so that a picture may be an emblem or the whole tile. */
function paintPicture(
  pen: CanvasRenderingContext2D,
  colour: string,
  picture: HTMLImageElement,
): void {
  paintFace(pen, colour);
  const scale = (2 * HALF) / Math.max(picture.naturalWidth, picture.naturalHeight);
  const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
  pen.clip(rounded(-HALF, -HALF, HALF, HALF, CORNER));
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
}

function paintGlossy(pen: CanvasRenderingContext2D, colour: string, shape: Path2D): void {
  paintFace(pen, colour);
  pen.lineWidth = 8;
  pen.translate(0, -0.5);
  deepen(pen, colour, 0.24, () => pen.stroke(shape));
  pen.translate(0, -2);
  pen.lineWidth = 4;
  pen.fillStyle = pen.strokeStyle = "#fff";
  pen.stroke(shape);
  pen.fill(shape);
  pen.globalAlpha = 0.4;
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = fade(pen, -12, 34, "#fff", colour);
  pen.fill(shape);
}

function paintFlat(pen: CanvasRenderingContext2D, colour: string, shape: Path2D): void {
  pen.fillStyle = colour;
  pen.fill(rounded(-HALF + 1, -HALF + 1, HALF - 1, HALF - 1, 12));
  pen.scale(1.15, 1.15);
  pen.lineWidth = 4;
  pen.fillStyle = pen.strokeStyle = "#000";
  pen.stroke(shape);
  pen.fill(shape);
}

function paintTile(
  size: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = createCanvas(size, size);
  const pen = contextOf(canvas);
  pen.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
  pen.lineJoin = pen.lineCap = "round";
  paint(pen);
  return canvas;
}

/** One colour's tile, or a piece's, `size` device pixels wide. */
export function tile(colour: number, size: number, palette: Palette): HTMLCanvasElement {
  const piece = Object.values(PIECES).find(({ code }) => code === colour);
  if (piece) return paintTile(size, (pen) => paintLayers(pen, piece.drawing));
  const picture = !palette.isFlat && pictureAt(palette.pictures[colour - 1]);
  if (picture)
    return paintTile(size, (pen) => paintPicture(pen, palette.stars[colour - 1], picture));
  const paint = palette.isFlat ? paintFlat : paintGlossy;
  return paintTile(size, (pen) => paint(pen, palette.stars[colour - 1], emblem(colour)));
}

/** Every colour's and piece's tile by its number, and at 0 the white one that makes a tile glow. */
export function atlas(size: number, palette: Palette): HTMLCanvasElement[] {
  const white = paintTile(size, (pen) => {
    pen.fillStyle = "#fff";
    pen.fill(rounded(-HALF, -HALF, HALF, HALF, CORNER));
  });
  const codes = [...COLOURS, ...Object.values(PIECES).map(({ code }) => code)];
  return [white, ...codes.map((colour) => tile(colour, size, palette))];
}
