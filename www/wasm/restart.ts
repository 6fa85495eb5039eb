// Replaces the game's WASM instance after a trap.
//
// wasm-bindgen does that with `new WebAssembly.Instance`, which Chrome before 114 refuses on the main
// thread. So its restart runs twice: once to hand over the module and its imports, and once more to
// take the instance that has been made from them asynchronously.
import * as bindings from "../../pkg/game/popstar.js";

type Recipe = [module: WebAssembly.Module, imports: WebAssembly.Imports];
/** The bindings count their restarts, and mark each object with the count at its making. */
type Handle = { __wbg_inst: number; free(): void };

let restarts = 0;

/** Makes every existing object unusable at once. The result starts a fresh instance. */
export function abandonInstance(): () => Promise<void> {
  if (restarts === 0) guardFree();
  let recipe: Recipe;
  restartWith((given) => {
    recipe = given;
    // The broken instance is never started again, and serves only to ask for the second restart.
    throw recipe;
  });
  return async () => {
    const instance = await WebAssembly.instantiate(...recipe);
    restartWith(() => instance);
  };
}

/** Runs the bindings' restart, with `construct` in the place of `new WebAssembly.Instance`. */
function restartWith(construct: (recipe: Recipe) => WebAssembly.Instance): void {
  const { Instance } = WebAssembly;
  let asked: Recipe | undefined;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, recipe: Recipe) {
      restarts++;
      asked = recipe;
      return construct(recipe);
    },
  });
  try {
    bindings.scheduleRestart();
    bindings.restartIfScheduled();
  } catch (error) {
    if (error !== asked) throw error;
  } finally {
    WebAssembly.Instance = Instance;
  }
}

/**
 * The bindings refuse an object from before a restart in every method but `free`, which would
 * release whatever the new instance keeps at that address. This makes it do nothing instead.
 */
function guardFree(): void {
  for (const { prototype } of Object.values(bindings) as { prototype?: Partial<Handle> }[]) {
    const free = prototype?.free;
    if (!free) continue;
    prototype.free = function (this: Handle): void {
      if (this.__wbg_inst === restarts) free.call(this);
    };
    if (Symbol.dispose) Object.assign(prototype, { [Symbol.dispose]: prototype.free });
  }
}
