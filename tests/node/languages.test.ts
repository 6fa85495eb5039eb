import assert from "node:assert/strict";
import { test } from "node:test";
import { pickLanguage } from "../../www/i18n/languages.ts";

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
