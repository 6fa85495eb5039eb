// The element's attributes as properties, which frameworks prefer to set.
import type { ModeName, Pace, Pack, Rules } from "../wasm/index.ts";

/** A server has no `HTMLElement`, and importing the game there must be harmless. */
const Base = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;

export type ThemeName = "night" | "day" | "contrast" | "auto";

/** Those that say which game to open. */
export const GAME_ATTRIBUTES = [
  "mode",
  "seed",
  "board",
  "rules",
  "date",
  "level",
  "pack",
  "grade",
  "goal",
  "pace",
];
export const STORAGE_ATTRIBUTES = ["storage", "storage-key"];
/** Those that are numbers, where they are written as such. */
const NUMERIC_ATTRIBUTES = ["level", "grade", "goal"];

/** So many are already too long to be read, and many more could not be joined into one text. */
const MOST_ROWS = 2 ** 20 + 2;

const ATTRIBUTE_OF: Record<string, string> = {
  ...Object.fromEntries(
    [...GAME_ATTRIBUTES, "theme", "controls", "storage"].map((name) => [name, name]),
  ),
  storageKey: "storage-key",
  shareUrl: "share-url",
};

export function readAttribute(element: Element, name: string): string | number | null {
  const value = element.getAttribute(name);
  return (NUMERIC_ATTRIBUTES.includes(name) && Number(value)) || value;
}

function asText(name: string, value: unknown): string {
  if (name === "pack" && typeof value === "object") return JSON.stringify(value);
  return Array.isArray(value) ? value.slice(0, MOST_ROWS).join("\n") : String(value);
}

/** Each property is `null` while its attribute is absent, and `null` or `undefined` removes that. */
export class ReflectingElement extends Base {
  declare mode: Exclude<ModeName, "challenge"> | null;
  declare seed: string | null;
  /** Board text. It may be set to rows, such as those of `state.board`. */
  declare board: string | readonly string[] | null;
  declare rules: Rules | null;
  declare date: string | null;
  declare level: number | null;
  /** A pack's JSON, or its link. It may be set to the pack itself. */
  declare pack: string | Pack | null;
  declare grade: number | null;
  declare goal: "clear" | number | null;
  declare pace: Pace | null;
  declare theme: ThemeName | null;
  /** Words out of `menu sound undo hint items share`. It may be set to a list of them. */
  declare controls: string | readonly string[] | null;
  declare storage: "none" | "host" | null;
  declare storageKey: string | null;
  declare shareUrl: string | null;

  get muted(): boolean {
    return this.hasAttribute("muted");
  }

  /** The empty text mutes too, since that is how a template passes a bare `muted`. */
  set muted(value: boolean | "" | null | undefined) {
    this.toggleAttribute("muted", value === "" || Boolean(value));
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(value: boolean | "" | null | undefined) {
    this.toggleAttribute("paused", value === "" || Boolean(value));
  }
}

for (const [property, name] of Object.entries(ATTRIBUTE_OF)) {
  Object.defineProperty(ReflectingElement.prototype, property, {
    configurable: true,
    enumerable: true,
    get(this: Element) {
      return readAttribute(this, name);
    },
    set(this: Element, value: unknown) {
      if (value == null) this.removeAttribute(name);
      else this.setAttribute(name, asText(name, value));
    },
  });
}

/** A property that was set before the element was defined hides the one of its class. */
export function reflectEarlyProperties(element: HTMLElement): void {
  for (const property of [...Object.keys(ATTRIBUTE_OF), "muted", "paused"]) {
    if (!Object.hasOwn(element, property)) continue;
    const value: unknown = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
