import assert from "node:assert/strict";
import { test } from "node:test";
import { pickLanguage, pickLocale } from "../../www/i18n/languages.ts";
import { Translator } from "../../www/i18n/translator.ts";
import { firstWeekday } from "../../www/i18n/week.ts";

async function textFor(...tags: string[]) {
  const translator = new Translator();
  await translator.use(pickLanguage(tags), tags);
  return translator.text;
}

test("the region is that of the first tag that asks for the language in use", () => {
  for (const [language, tags, locale] of [
    ["es", "es-MX,es-ES", "es-MX"],
    ["es", "es,en-US,es-419", "es-419"],
    ["de", "en-GB", "de"],
    ["en", "sw-KE,en_gb", "en-GB"],
    ["zh-Hant", ",<b>,zh-CN,yue-HK", "zh-Hant-HK"],
    ["fr", "fr-CA-u-nu-arab", "fr-CA"],
  ] as const) {
    assert.equal(pickLocale(language, tags.split(",")), locale, tags);
  }
});

test("a number is written as the region writes it, in a sentence too", async () => {
  for (const [tag, figure] of [
    ["es", "20.480"],
    ["es-ES", "20.480"],
    ["es-MX", "20,480"],
    ["es-419", "20,480"],
    ["pt-BR", "20.480"],
    ["pt-PT", "20\u00a0480"],
    ["en-DE", "20.480"],
  ]) {
    const text = await textFor(tag);
    assert.equal(text.number(20480), figure, tag);
    for (const sentence of [text.best(20480), text.starsLeft(20480)]) {
      assert.ok(sentence.includes(figure), `${tag}: ${sentence}`);
    }
  }
});

test("a change of region alone takes effect at once, and in no other game", async () => {
  const [first, second] = [new Translator(), new Translator()];
  await Promise.all([first.use("es", ["es-ES"]), second.use("es", ["es-ES"])]);
  void first.use("es", ["es-MX"]);
  assert.deepEqual([first.text.number(20480), second.text.number(20480)], ["20,480", "20.480"]);
});

test("a date and a wait are written as the region writes them", async () => {
  const day = async (tag: string) => (await textFor(tag)).date("2027-02-14", { dateStyle: "long" });
  assert.deepEqual(
    [await day("en-US"), await day("en-GB")],
    ["February 14, 2027", "14 February 2027"],
  );
  const [english, japanese] = [await textFor("en-US"), await textFor("ja-JP")];
  assert.deepEqual([english.duration(839), english.duration(59)], ["13h 59m", "59m"]);
  assert.equal(japanese.duration(839), "13時間59分");
});

test("the week starts on the region's first day, with the browser's week data or without", (t) => {
  const days = {
    "de-DE": 1,
    "fr-FR": 1,
    "en-GB": 1,
    de: 1,
    en: 0,
    "fr-CA": 0,
    "es-MX": 0,
    ja: 0,
    "en-EG": 6,
  };
  const found = () => Object.fromEntries(Object.keys(days).map((tag) => [tag, firstWeekday(tag)]));
  assert.deepEqual(found(), days);
  for (const name of ["weekInfo", "getWeekInfo"]) {
    const original = Object.getOwnPropertyDescriptor(Intl.Locale.prototype, name);
    if (original) t.after(() => Object.defineProperty(Intl.Locale.prototype, name, original));
    delete Intl.Locale.prototype[name];
  }
  assert.deepEqual(found(), days);
});
