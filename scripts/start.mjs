// npm start: sets up, builds the WASM and serves the game. Arguments go to Vite.
import { setUp } from "./lib/setup.mjs";
import { main, npmProgram, run } from "./lib/shell.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(() => {
  setUp();
  buildWasm();
  run([...npmProgram("vite"), ...process.argv.slice(2)]);
});
