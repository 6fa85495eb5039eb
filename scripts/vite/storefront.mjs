// What others show of the site: a chat app's preview of a link, and a browser's offer to install it.
import { cpSync } from "node:fs";
import { manifestName } from "../../www/site/manifest.ts";
import { PICTURES } from "../lib/pictures.mjs";
import { Failure } from "../lib/shell.mjs";
import { readLanguages } from "./languages.mjs";

/**
 * Adds the pages of examples, and the package that they load.
 * @returns {import("vite").Plugin}
 */
export function examples() {
  return {
    name: "popstar:examples",
    writeBundle({ dir }) {
      cpSync("docs/examples.html", `${dir}/examples.html`);
      cpSync("docs/portal.html", `${dir}/portal.html`);
      cpSync("docs/fruit", `${dir}/fruit`, { recursive: true });
      cpSync("dist/lib", `${dir}/lib`, { recursive: true });
    },
  };
}

/** @returns {import("vite").Plugin} */
export function storefront() {
  return {
    name: "popstar:storefront",
    async generateBundle() {
      for (const language of await readLanguages()) {
        const source = JSON.stringify(manifest(language));
        this.emitFile({ type: "asset", fileName: manifestName(language.tag), source });
      }
    },
    async transformIndexHtml() {
      const [english] = await readLanguages();
      const link = { tag: "link", attrs: { rel: "manifest", href: `./${manifestName("en")}` } };
      const metas = previewTags(english, process.env.POPSTAR_SITE_URL);
      const tags = [link, ...metas.map((attrs) => ({ tag: "meta", attrs }))];
      return tags.map((tag) => ({ ...tag, injectTo: "head" }));
    },
  };
}

/**
 * There is no `og:url`, which would lead every shared daily and challenge to the front page.
 * @param {{ title: string, description: string }} words
 * @param {string} [siteUrl] without it the picture's address is relative, which most apps ignore
 * @returns {Record<string, string>[]}
 */
export function previewTags({ title, description }, siteUrl) {
  if (siteUrl && !/^https?:\/\/[^?#\s]+$/.test(siteUrl)) {
    throw new Failure("POPSTAR_SITE_URL must be an address such as https://example.com/popstar/.");
  }
  const folder = siteUrl?.replace(/(index\.html)?$/, "").replace(/\/?$/, "/");
  return [
    { name: "description", content: description },
    { property: "og:title", content: title },
    { property: "og:description", content: description },
    { property: "og:image", content: (siteUrl ? folder : "") + PICTURES.preview.src },
    { name: "twitter:card", content: "summary_large_image" },
  ];
}

/**
 * All have one `start_url`, by which a browser knows them for one app.
 * @param {import("./languages.mjs").Language} language
 */
function manifest({ tag, title, description, dailyShortcut }) {
  const icon = { src: "icon-192.png", sizes: "192x192", type: "image/png" };
  return {
    lang: tag,
    name: title,
    short_name: title,
    description,
    categories: ["games"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#0b1035",
    theme_color: "#0b1035",
    icons: [
      icon,
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [{ name: dailyShortcut, url: "./?mode=daily", icons: [icon] }],
    screenshots: [PICTURES.play, PICTURES.home, PICTURES.desktop].map(({ src, width, height }) => ({
      src,
      sizes: `${width}x${height}`,
      type: "image/jpeg",
      form_factor: width > height ? "wide" : "narrow",
    })),
  };
}
