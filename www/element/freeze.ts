import { focusedNear } from "../util/dom.ts";

/** Holds all that is on screen still and out of reach during a pause. */
export class Freeze {
  readonly #game: HTMLElement;
  readonly #held = new Set<Animation>();
  /** An animation that begins during the pause comes with a change to the DOM. */
  readonly #observer = new MutationObserver(() => this.#holdAnimations());
  #focused: HTMLElement | undefined;

  constructor(game: HTMLElement, lifetime: AbortSignal) {
    this.#game = game;
    lifetime.addEventListener("abort", () => this.#releaseAnimations());
  }

  begin(): void {
    this.#focused = (focusedNear(this.#game) as HTMLElement | null) ?? undefined;
    this.#game.inert = true;
    this.#observer.observe(this.#shadow, { subtree: true, childList: true, attributes: true });
    this.#holdAnimations();
  }

  /** An inert game cannot take the focus, so this keeps a request for it until the end. */
  focusLater(): void {
    this.#focused ??= this.#game;
  }

  /** `focus` gives the game the keyboard, if the control that had it has gone. */
  end(focus: () => void): void {
    this.#game.inert = false;
    this.#releaseAnimations();
    const page = this.#game.ownerDocument;
    // What the page has taken meanwhile, it keeps.
    if (!this.#focused || page.activeElement !== page.body || !page.hasFocus()) return;
    if (this.#focused !== this.#game) this.#focused.focus({ preventScroll: true });
    if (!focusedNear(this.#game)) focus();
  }

  get #shadow(): ShadowRoot {
    return this.#game.getRootNode() as ShadowRoot;
  }

  #holdAnimations(): void {
    for (const animation of this.#shadow.getAnimations()) {
      if (animation.playState !== "running") continue;
      // A page may change the theme during a pause, and should not be left with half of each.
      if ("transitionProperty" in animation) {
        animation.finish();
        continue;
      }
      const { currentTime } = animation;
      animation.pause();
      // This makes the pause take effect now, and not with the next frame.
      animation.currentTime = currentTime;
      this.#held.add(animation);
    }
  }

  #releaseAnimations(): void {
    this.#observer.disconnect();
    for (const animation of this.#held) if (animation.playState === "paused") animation.play();
    this.#held.clear();
  }
}
