import { isProblem, type Problem } from "../problem.ts";
import { Shelf } from "./shelf.ts";

/** Everything that an element keeps under one storage key. It outlives the game on screen. */
export class Store {
  readonly shelf: Shelf;
  /** What only this tab remembers: which of the games it had open. */
  readonly tab: Shelf;
  /** Why texts were set aside, until the player has been told. */
  readonly troubles: Problem[] = [];

  constructor(key: string | null) {
    this.shelf = new Shelf("localStorage", key);
    this.tab = new Shelf("sessionStorage", key);
  }

  /** Parses a stored text. One that `parse` refuses is set aside, and counts as missing. */
  read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.shelf.get(name);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      if (!isProblem(error)) throw error;
      this.shelf.setAside(name);
      this.troubles.push(error);
      return undefined;
    }
  }
}
