// The key under which an element's game is stored.

/** `host` if the page keeps the player's data itself, and `none` if nobody does. */
export function storageOf(element: Element): string | undefined {
  return element.getAttribute("storage")?.trim().toLowerCase();
}

/** `undefined` if nothing is to be stored. `isTaken` tells the keys of the page's other elements. */
export function storageKeyOf(
  element: Element,
  isTaken: (key: string) => boolean,
): string | undefined {
  if (["none", "host"].includes(storageOf(element) ?? "")) return undefined;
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
  return root === element.ownerDocument
    ? `${name}`
    : `${nameOf((root as ShadowRoot).host)}/${name}`;
}
