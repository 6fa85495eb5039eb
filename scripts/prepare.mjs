// npm runs this after an install in the checkout, which should stay quick, and when another
// project installs the package from git, which needs dist/lib/.
import { realpathSync } from "node:fs";
import { main, root, run } from "./lib/shell.mjs";

await main(async () => {
  const project = process.env.npm_config_local_prefix ?? root;
  if (realpathSync(project) !== root) await run(["npm", "--prefix", root, "run", "prepack"]);
});
