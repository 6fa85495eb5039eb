import type { Command } from "../game/messages.ts";
import type { Choice } from "../wasm/index.ts";

/** What a player asks for, by any means. The parts only say so; the element sees to it. */
export type Intent =
  | Command
  | { type: "toggleMenu" | "toggleMute" | "escape" }
  /** One of an ending's choices, wherever it was offered. */
  | { type: "choose"; choice: Choice };

export type Act = (intent: Intent) => void;
