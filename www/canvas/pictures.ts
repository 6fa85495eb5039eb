// The pictures that a page gives for the tiles.

const pictures = new Map<string, HTMLImageElement>();

/** The picture at `url`, if it has arrived. A picture that fails leaves the tile its emblem. */
export function pictureAt(url: string | undefined): HTMLImageElement | undefined {
  const picture = pictures.get(url ?? "");
  return picture?.complete && picture.naturalWidth > 0 ? picture : undefined;
}

/** Fetches the picture, once, and calls `onArrival` if it is not there yet. */
export function fetchPicture(url: string, onArrival: () => void): void {
  const picture = pictures.get(url) ?? Object.assign(new Image(), { src: url });
  pictures.set(url, picture);
  if (!picture.complete) picture.addEventListener("load", onArrival, { once: true });
}
