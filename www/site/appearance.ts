// Keeps the page around the element in the element's language and theme.
import { manifestName } from "./manifest.ts";
import { element } from "./page.ts";

element.addEventListener("appearance", (event) => {
  const { lang, title, background, ground } = event.detail;
  const page = document.documentElement;
  page.lang = lang;
  page.style.setProperty("--sky", background);
  page.style.setProperty("--ground", ground);
  document.title = title;
  // A manifest has one name that every browser reads, so each language has a manifest.
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestName(lang));
  document.querySelector("h1")?.replaceChildren(title);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
});
