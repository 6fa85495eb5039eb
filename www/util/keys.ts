/** Safari says so only by this code, for the key that ends a composition. */
const COMPOSING = 229;

/** Whether the key belongs to an input method, such as one for Chinese. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === COMPOSING;
}

/** The key's name in lower case. Where a layout has no Latin letter or digit on it, that of its place. */
export function nameOfKey({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  if (letter && /^\P{ASCII}+$/u.test(key)) return letter.toLowerCase();
  return digit && !shiftKey ? digit : key.toLowerCase();
}
