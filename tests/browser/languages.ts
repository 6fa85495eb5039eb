// Every string of every language, for the tests that find things by their words.
import { LANGUAGES } from "../../www/i18n/languages.ts";

export const STRINGS = {};
for (const [tag, { load }] of Object.entries(LANGUAGES)) {
  const { default: pack } = await load();
  STRINGS[tag] = { ...pack.strings, ...(await pack.loadScreens()).default };
}
