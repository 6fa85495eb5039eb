// Keeps the page around the element in the element's language and theme.
import { element } from "./page.ts";

element.addEventListener("appearance", (event) => {
  const { lang, title, background, ground } = event.detail;
  const page = document.documentElement;
  page.lang = lang;
  page.style.setProperty("--sky", background);
  page.style.setProperty("--ground", ground);
  document.title = title;
  document.querySelector("h1")?.replaceChildren(title);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
});
