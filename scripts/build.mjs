// npm run build: writes dist/. With `-- wasm` it stops after pkg/, with `-- lib` after dist/lib/.
import { setUp } from "./lib/setup.mjs";
import { Failure, main } from "./lib/shell.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(async () => {
  setUp();
  // Imported late, because set-up may only just have installed Vite.
  const { buildAll, buildPackage } = await import("./build/index.mjs");
  const [part] = process.argv.slice(2);
  if (part === undefined) await buildAll();
  else if (part === "lib") await buildPackage();
  else if (part === "wasm") buildWasm();
  else throw new Failure(`There is no part "${part}" to build. The parts are wasm and lib.`);
});
