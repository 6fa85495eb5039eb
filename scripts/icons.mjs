// Draws the PNG icons from www/site/static/icon.svg. Needs Chromium and ImageMagick.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "./lib/browsers.mjs";
import { main, run, which } from "./lib/shell.mjs";

const FOLDER = "www/site/static";
/** The system cuts these to its own shape, so the sky fills the square. */
const SQUARE = "#sky { rx: 0 }";
/** A mask may cut away everything outside the middle 80%. */
const SAFE_ZONE = "#art { transform: scale(0.86); transform-origin: center }";
const ICONS = [
  { name: "icon-192.png", size: 192, style: "" },
  { name: "icon-512.png", size: 512, style: "" },
  { name: "icon-apple.png", size: 180, style: SQUARE },
  { name: "icon-maskable.png", size: 512, style: SQUARE + SAFE_ZONE },
];

await main(async () => {
  const svg = readFileSync(`${FOLDER}/icon.svg`, "utf8");
  const browser = await chromium.launch(chromiumLaunchOptions());
  for (const { name, size, style } of ICONS) {
    const path = `${FOLDER}/${name}`;
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>body { margin: 0 } ${style}</style>${svg}`);
    await page.screenshot({ path, omitBackground: true });
    // A palette, with no dithering, makes the file several times smaller.
    await run([which("magick") ?? "convert", path, "-strip", "+dither", "-colors", "255", path]);
  }
  await browser.close();
});
