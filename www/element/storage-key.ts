// The key under which an element's game is stored.

/** `undefined` if nothing is to be stored. `isTaken` tells the keys of the page's other elements. */
export function storageKeyOf(
  element: Element,
  isTaken: (key: string) => boolean,
): string | undefined {
  if (element.getAttribute("storage")?.trim().toLowerCase() === "none") return undefined;
  const given = element.getAttribute("storage-key");
  if (given) return given;
  let key = `${location.pathname.replace(/index\.html$/, "")}#${nameOf(element)}`;
  // An element that is put in before another must not take over its game.
  while (isTaken(key)) key += "+";
  return key;
}

/** Its id or else its place, and the same for each shadow host around it. */
function nameOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const name = element.id || [...root.querySelectorAll(element.localName)].indexOf(element) + 1;
  return root instanceof ShadowRoot ? `${nameOf(root.host)}/${name}` : `${name}`;
}
