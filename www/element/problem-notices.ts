// What a player is told when something goes wrong, with the way out where there is one.
import { explain } from "../i18n/explain.ts";
import type { Store } from "../storage/store.ts";
import type { ErrorCode } from "../wasm/index.ts";
import type { Problem } from "../wasm/problem.ts";
import type { Notice, Words } from "../widgets/notices.ts";

function reload(label: Words): Notice["action"] {
  return { label, run: () => location.reload() };
}

/** For something that the player asked for. */
export function problemNotice(problem: Problem, { isKept }: Pick<Store, "isKept">): Notice {
  const words: Words = (text) => text.failed(explain(text, problem));
  if (problem.code !== "load" && problem.code !== "no-coach") return { words, isPassing: true };
  // A new release may have taken the place of this one's files, and then only a reload helps.
  return {
    words: (text) => `${words(text)} ${text.tryReload}`,
    action: isKept ? reload((text) => text.reload) : undefined,
    isPassing: true,
    cause: problem.code,
  };
}

/** For something stored that could not be read. */
export function troubleNotice(code: ErrorCode): Notice {
  // The release that wrote it is the one that a reload brings.
  if (code === "newer") {
    return { words: (text) => text.newerData, action: reload((text) => text.update) };
  }
  return { words: (text) => text.damagedData };
}
