// Builds DOM without parsing any markup, so text stays text and Trusted Types are content.

type Handler = (event: never) => void;
/** Attributes, and listeners under `on<event>`. `false` and `undefined` leave one out. */
type Properties = Record<string, string | number | boolean | undefined | Handler>;
export type Child = Node | string | false | undefined;

function fill<T extends Element>(element: T, properties: Properties, children: Child[]): T {
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  setChildren(element, children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), properties, children);
}

export function svg(tag: string, properties: Properties, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);
}

export function setChildren(element: Element, children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: Child, onclick: () => void, style?: string): HTMLButtonElement {
  return h("button", { type: "button", class: style, onclick: () => onclick() }, label);
}

/** Writes only a change, which spares the browser a layout and a screen reader a repeat. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** The element within the same shadow root as `node` that has the focus. */
export function focusedNear(node: Node): Element | null {
  return (node.getRootNode() as ShadowRoot).activeElement;
}

export type View = Window & typeof globalThis;

/** The window that shows `node`, which need not be the one whose script this is. */
export function windowOf(node: Node): View {
  return node.ownerDocument?.defaultView ?? window;
}

/** A sheet can be used only in the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const stylesOf = new WeakMap<ShadowRoot, Set<string>>();

/** A strict Content Security Policy blocks a style element, but not an adopted sheet. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  stylesOf.set(root, (stylesOf.get(root) ?? new Set<string>()).add(css));
  const page = root.ownerDocument;
  // Such as a template's, which shows nothing.
  if (!page.defaultView) return;
  const made = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  let sheet = made.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(page, made.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/** Call when `root` has come into another document, which costs it its sheets. */
export function restoreStyles(root: ShadowRoot): void {
  root.adoptedStyleSheets = [];
  for (const css of stylesOf.get(root) ?? []) adoptStyles(root, css);
}
