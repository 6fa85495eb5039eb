// Every string of every language, for the tests that find things by their words.

import { LANGUAGE_TAGS } from "../../www/i18n/languages.ts";
import { loadStrings } from "../../www/i18n/translator.ts";

export const STRINGS = {};
for (const tag of LANGUAGE_TAGS) STRINGS[tag] = await loadStrings(tag);
