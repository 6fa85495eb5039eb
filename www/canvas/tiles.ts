// Draws the tiles once for each size, so that a frame only copies pixels.

import { PIECES, TILES } from "../pieces/index.ts";
import { emblem } from "./emblems.ts";
import type { Palette } from "./palette.ts";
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

function paintStar(pen: CanvasRenderingContext2D, colour: number, palette: Palette): void {
  const picture = !palette.isFlat && pictureAt(palette.pictures[colour - 1]);
  const paint = palette.stars[colour - 1];
  if (picture) paintPicture(pen, paint, picture);
  else (palette.isFlat ? paintFlat : paintGlossy)(pen, paint, emblem(colour));
}

/** The tile with this code, `size` device pixels wide. */
export function tile(code: number, size: number, palette: Palette): HTMLCanvasElement {
  const { piece, colour = 1 } = TILES.find((tile) => tile.code === code) ?? {};
  return paintTile(size, (pen) => {
    const star = (): void => paintStar(pen, colour, palette);
    if (piece) PIECES[piece].paint(pen, star);
    else star();
  });
}

/** Gives the tile with a code. Each is painted when it is first needed, since a board uses few. */
export type Atlas = (code: number) => HTMLCanvasElement;

export function atlas(size: number, palette: Palette): Atlas {
  const tiles: HTMLCanvasElement[] = [];
  return (code) => {
    tiles[code] ??= tile(code, size, palette);
    return tiles[code];
  };
}

/** The shape of `tile` in white, which makes it glow. */
export function silhouette(tile: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = createCanvas(tile.width, tile.height);
  const pen = contextOf(canvas);
  pen.drawImage(tile, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, tile.width, tile.height);
  return canvas;
}
