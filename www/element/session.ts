import { Coach } from "../coach/coach.ts";
import { Jobs } from "../coach/jobs.ts";
import type { LegacyData } from "../storage/legacy.ts";
import type { Store } from "../storage/store.ts";
import { today } from "../util/calendar.ts";
import { App, type AppEvent, type Command, type Hint, type Scene } from "../wasm/index.ts";
import type { GameEvent } from "../wasm/messages.ts";
import type { Faults } from "./faults.ts";

type Listener = (event: GameEvent) => void;

/** Runs the `App`. It passes commands in, and carries out the writes and the jobs that come out. */
export class Session {
  readonly app = new App(crypto.getRandomValues(new Uint8Array(16)));
  readonly coach: Coach;
  /** As of the last event. There is none until `arrive` has been sent. */
  scene!: Scene;

  readonly #store: Store;
  readonly #jobs: Jobs;
  readonly #lifetime: AbortSignal;
  readonly #listeners = new Set<Listener>();
  /** They wait until the first game has been shown. */
  readonly #earlyEvents: AppEvent[] = [];
  #date = today();
  /** The hints that a program is waiting for. */
  readonly #awaitedHints: { resolve(hint?: Hint): void; reject(error: unknown): void }[] = [];

  constructor(store: Store, legacy: LegacyData | undefined, faults: Faults, lifetime: AbortSignal) {
    this.#store = store;
    this.#lifetime = lifetime;
    this.coach = new Coach(lifetime);
    this.#jobs = new Jobs(this.coach, ({ id, question }, moves, error) => {
      // A board can be played without its marks, so a failure to find par goes unsaid.
      if (error && !(question.kind === "line" && question.budget === "par")) {
        if (this.#awaitedHints.length === 0) faults.handle(error);
        for (const { reject } of this.#awaitedHints.splice(0)) reject(error);
      }
      faults.guard(() => this.send({ type: "answer", job: id, moves }));
    });
    lifetime.addEventListener("abort", () => {
      for (const { resolve } of this.#awaitedHints.splice(0)) resolve();
    });
    store.listen((batch) => faults.guard(() => this.send({ type: "stored", batch })), lifetime);
    if (!legacy) return;
    this.send({ type: "migrate", ...legacy });
    store.save().then((isSaved) => (isSaved ? store.removeLegacy().catch(() => {}) : undefined));
  }

  subscribe(listener: Listener, until: AbortSignal): void {
    this.#listeners.add(listener);
    until.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Returns whether the command did anything. */
  readonly send = (command: Command): boolean => {
    const { scene, events, writes, jobs } = this.app.send(command);
    if (writes) {
      this.#store.write(writes);
      void this.#store.save();
    }
    this.#jobs.run(jobs);
    if (!scene) return false;
    if (!this.scene && command.type !== "arrive") {
      this.#earlyEvents.push(...events);
      return false;
    }
    this.scene = scene;
    if (!scene.hand.isThinking) {
      for (const { resolve } of this.#awaitedHints.splice(0)) resolve(scene.hand.hint);
    }
    for (const event of [...events, ...this.#earlyEvents.splice(0)]) {
      // A listener may send a command of its own, or even remove the element.
      for (const listener of [...this.#listeners]) {
        if (!this.#lifetime.aborted) listener({ ...event, scene: this.scene });
      }
    }
    return true;
  };

  /** `undefined` on a dead board, or if the position changes before the answer comes. */
  hint(): Promise<Hint | undefined> {
    this.send({ type: "hint" });
    if (!this.scene.hand.isThinking) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => this.#awaitedHints.push({ resolve, reject }));
  }

  /** `isPlaying` if the player has not been away. */
  checkDate(isPlaying = false): void {
    if (this.#date === today()) return;
    this.#date = today();
    this.send({ type: "newDay", isPlaying });
  }

  async importData(text: string): Promise<void> {
    const batch = await this.#store.commit(this.app.readImport(text));
    if (!this.#lifetime.aborted) this.send({ type: "imported", batch });
  }

  async erase(): Promise<void> {
    const batch = await this.#store.commit(this.app.erasure());
    if (!this.#lifetime.aborted) this.send({ type: "stored", batch });
    await this.#store.removeLegacy();
  }
}
