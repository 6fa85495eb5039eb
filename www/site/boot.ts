// The page's inline script. It runs before the first paint, and in browsers too old for the game.
import type { Logo } from "../i18n/logos.ts";
import { isTooOld } from "../util/support.ts";
import { logo } from "../widgets/logo.ts";

type Words = [tags: string[], tooOld: string, cannotLoad: string, retry: string, logo: Logo];

/** Filled in by the build: a row for each language, English first, with the tags that it serves. */
declare const PAGE_WORDS: Words[];

const parameters = new URLSearchParams(location.search);
const settings = chosenSettings();

function chosenSettings(): Record<string, string | undefined> {
  try {
    return JSON.parse(localStorage["popstar:popstar:first-paint"]) || {};
  } catch {
    return {};
  }
}

/** The one that the element is going to take. */
function theme(): string {
  const name = settings.theme || parameters.get("theme") || "night";
  return name === "auto" && matchMedia("(prefers-color-scheme: light)").matches ? "day" : name;
}

/** `zh-TW` gives `zh-Hant` and `zh`. A browser from before 2020 knows no scripts. */
function namesOf(tag: string): string[] {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [tag.split("-")[0]];
  }
}

function playersWords(): Words {
  for (const tag of [settings.language, parameters.get("lang"), ...navigator.languages]) {
    const names = namesOf(tag || "");
    const words = PAGE_WORDS.find(([tags]) => tags.some((it) => names.includes(it)));
    if (words) return words;
  }
  return PAGE_WORDS[0];
}

/** It stays until the game has started, or has said why it cannot. */
function showLogo(): void {
  const [, , , , strokes] = playersWords();
  const splash = document.getElementById("splash") as HTMLElement;
  splash.append(logo({ logo: strokes, title: "" }));
  for (const type of ["ready", "error"]) {
    document.querySelector("pop-star")?.addEventListener(type, () => splash.remove());
  }
}

function showFailure(): void {
  const [[lang], tooOld, cannotLoad, retry] = playersWords();
  const notice = document.getElementById("failure") as HTMLElement;
  const [message, button] = notice.children as unknown as HTMLElement[];
  notice.lang = lang;
  notice.hidden = false;
  message.textContent = isTooOld() ? tooOld : cannotLoad;
  button.hidden = isTooOld();
  if (button.hidden) return;
  button.textContent = retry;
  button.onclick = () => location.reload();
}

/** A browser loads its locale data and its fonts at their first use, and is idle while the game downloads. */
function warmUp(): void {
  const figure = (1000).toLocaleString("en");
  new Intl.PluralRules("en").select(2);
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  pen.font = "800 16px ui-rounded, system-ui, sans-serif";
  pen.fillText(figure, 0, 0);
}

document.documentElement.dataset.theme = theme();
if (!isTooOld()) setTimeout(warmUp);
if (!isTooOld()) document.addEventListener("readystatechange", showLogo, { once: true });
// The first of these events does not wait for the game's script. By the second it has run or failed.
if (isTooOld()) document.addEventListener("readystatechange", showFailure);
else addEventListener("DOMContentLoaded", () => customElements.get("pop-star") || showFailure());
