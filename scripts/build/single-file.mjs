// Writes dist/popstar.html: the site with everything inside it, to be played from a double click.
import { readFileSync, writeFileSync } from "node:fs";
import { placeAssets } from "./assets.mjs";
import { bundle } from "./bundle.mjs";
import { fillPage } from "./page.mjs";

export async function buildSingleFile() {
  const { entry } = await bundle({
    plugins: [placeAssets("inline")],
    build: {
      write: false,
      lib: { entry: "www/site/main.ts", formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  // The HTML parser acts on these even within a script's strings.
  const script = entry.code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const icon = readFileSync("www/site/static/icon.svg", "base64");
  const page = (await fillPage(readFileSync("index.html", "utf8")))
    .replace(/ *<link rel="apple-touch-icon".*\n/g, "")
    .replace('"/icon.svg"', `"data:image/svg+xml;base64,${icon}"`)
    .replace(' src="/www/site/main.ts">', () => `>${script}`);
  writeFileSync("dist/popstar.html", page);
}
