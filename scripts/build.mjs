// npm run build: writes dist/. `npm run build -- wasm` stops after pkg/.
import { setUp } from "./lib/setup.mjs";
import { main } from "./lib/shell.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(() => {
  setUp();
  buildWasm();
});
