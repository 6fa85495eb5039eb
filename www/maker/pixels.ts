import { contextOf, createCanvas } from "../canvas/surface.ts";

/** Three pixels to a cell on the largest board. */
const LONGEST_SIDE = 96;

/** A small copy of a picture, or `undefined` if the browser cannot read the file as one. */
export async function pixelsOf(file: Blob): Promise<ImageData | undefined> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = createCanvas(picture.width * scale, picture.height * scale);
  const pen = contextOf(canvas);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}
