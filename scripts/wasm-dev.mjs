// npm run wasm:dev: builds the modules in seconds, unoptimised. `-- game` builds only that one.
import { buildWasm } from "./build/wasm.mjs";
import { main } from "./lib/shell.mjs";

await main(() => buildWasm({ isQuick: true, only: process.argv[2] }));
