// What some browser at the floor lacks, in whole or in part, and the game does without.

/** These may be used anywhere, with any value. */
export const HARMLESS = [
  // A browser that skips one loses only polish.
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.accent-color",
  "css.properties.cursor",
  "css.properties.font-family",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "api.HTMLCanvasElement.contextrestored_event",
  "api.HTMLElement.focus.options_preventScroll_parameter",
  // Listed as partial, for cases that the game does not meet.
  "api.CanvasRenderingContext2D.font",
  "api.KeyboardEvent.repeat",
];

/**
 * These only in the files of www/ that have another way.
 * @type {Record<string, string[]>}
 */
export const GUARDED = {
  "api.Clipboard.readText": ["menus/backup.ts"],
  "api.Navigator.share": ["menus/share.ts"],
  "api.Navigator.vibrate": ["audio/feedback.ts"],
  "api.Window.beforeinstallprompt_event": ["site/later.ts"],
  "javascript.builtins.Symbol.dispose": ["wasm/freed.ts"],
};
