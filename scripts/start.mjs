// npm start: sets up, builds the WASM and serves the game. Arguments go to Vite.
import { buildWasm } from "./build/wasm.mjs";
import { main, npmProgram, run } from "./lib/shell.mjs";

await main(async () => {
  await buildWasm();
  const config = ["--config", "scripts/vite.config.mjs"];
  await run([...npmProgram("vite"), ...config, ...process.argv.slice(2)]);
});
