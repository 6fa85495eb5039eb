import { codedError } from "./problem.ts";

/** The bindings keep an object's address here, and zero once it is freed. */
type Handle = { __wbg_ptr?: number };

function isFreed(value: unknown): boolean {
  return (value as Handle | null | undefined)?.__wbg_ptr === 0;
}

/**
 * Makes each member of a WASM class refuse an object that has been freed, as `this` or as an
 * argument. The engine would refuse it too, but by a throw that leaks some of its stack each time.
 */
export function refuseFreed({ prototype }: { prototype: { free(): void } }): void {
  const checked = (member: (...args: unknown[]) => unknown, isRelease: boolean) =>
    function (this: unknown, ...args: unknown[]): unknown {
      if (!isFreed(this) && !args.some(isFreed)) return member.apply(this, args);
      if (isRelease) return undefined;
      throw codedError("freed", "this object of the engine has been freed");
    };
  for (const key of Reflect.ownKeys(prototype)) {
    const { value, get } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    if (key === "constructor") continue;
    Object.defineProperty(
      prototype,
      key,
      get ? { get: checked(get, false) } : { value: checked(value, key === "free") },
    );
  }
  // For `using`, where the host has it.
  if (Symbol.dispose) Object.assign(prototype, { [Symbol.dispose]: prototype.free });
}
