import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../www/i18n/en.ts";
import { LANGUAGE_TAGS, LANGUAGES, pickLanguage } from "../../www/i18n/languages.ts";
import { isGroup, localise } from "../../www/i18n/translation.ts";
import { loadStrings } from "../../www/i18n/translator.ts";

/** Such as "home.about.daily". */
function namesIn(group: object): string[] {
  return Object.entries(group).flatMap(([key, value]) =>
    isGroup(value) ? namesIn(value).map((name) => `${key}.${name}`) : key,
  );
}

test("no language lacks a string", async () => {
  const lacking: string[] = [];
  for (const [tag, { load }] of Object.entries(LANGUAGES)) {
    const own = new Set(namesIn((await load()).default(String)));
    for (const name of namesIn(english(String)))
      if (!own.has(name)) lacking.push(`${tag}: ${name}`);
  }
  assert.deepEqual(lacking, []);
});

test("a string that a language lacks is said in English", () => {
  const text = localise(
    () => ({ menu: "Menü", home: { about: { daily: "Für alle gleich" } } }),
    "de",
  );
  assert.deepEqual([text.menu, text.home.about.daily], ["Menü", "Für alle gleich"]);
  assert.deepEqual([text.level(3), text.home.about.free], ["Level 3", "Your own rules"]);
});

test("the first tag that a language serves picks it, by its script", () => {
  for (const [tags, language] of [
    ["zh", "zh-Hans"],
    ["zh-SG", "zh-Hans"],
    ["zh-Hans-TW", "zh-Hans"],
    ["ZH_tw", "zh-Hant"],
    ["zh-MO", "zh-Hant"],
    ["yue", "zh-Hant"],
    ["auto,,<b>,sw, zh-HK", "zh-Hant"],
    ["en-GB,zh", "en"],
    ["pt-PT", "pt"],
    ["es-419", "es"],
    ["nl,de-CH", "de"],
    ["fr_CA", "fr"],
    ["ja-JP", "ja"],
    ["ko-KR", "ko"],
    ["sw", "en"],
  ]) {
    assert.equal(pickLanguage(tags.split(",")), language, tags);
  }
});

test("the cause of a problem is said once, as a sentence", async () => {
  for (const tag of LANGUAGE_TAGS) {
    const text = await loadStrings(tag);
    for (const [code, explain] of Object.entries(text.problems)) {
      const why = explain(["1", "2", "x"], "cannot read this");
      const sentence = text.cause(why);
      assert.equal(sentence.slice(0, -1).toLowerCase(), why.toLowerCase(), `${tag}: ${code}`);
      assert.match(sentence, /^\P{Ll}.*[^.。][.。]$/u, `${tag}: ${code}`);
    }
  }
});
