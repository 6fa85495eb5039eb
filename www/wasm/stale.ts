// The bindings refuse an object from before a reset in every method but `free`, which would release
// whatever the new instance keeps at that address.
import * as bindings from "../../pkg/game/popstar.js";

/** The bindings number the instances from zero, and mark each object with its own. */
type Handle = { __wbg_inst: number; free(): void };

let instance = 0;

/** Makes `free` do nothing to the objects that exist now. */
export function forgetOlderObjects(): void {
  if (instance++ > 0) return;
  for (const { prototype } of Object.values(bindings) as { prototype?: Partial<Handle> }[]) {
    const free = prototype?.free;
    if (!free) continue;
    prototype.free = function (this: Handle): void {
      if (this.__wbg_inst === instance) free.call(this);
    };
    if (Symbol.dispose) Object.assign(prototype, { [Symbol.dispose]: prototype.free });
  }
}
