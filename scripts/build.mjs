// npm run build: writes dist/. With `-- wasm` it stops after pkg/, with `-- lib` after dist/lib/.
import { build, PARTS } from "./build/index.mjs";
import { Failure, main } from "./lib/shell.mjs";

await main(async () => {
  const [part] = process.argv.slice(2);
  if (part !== undefined && !PARTS.includes(part)) {
    throw new Failure(`There is no part "${part}" to build. The parts are ${PARTS.join(" and ")}.`);
  }
  await build(part);
});
