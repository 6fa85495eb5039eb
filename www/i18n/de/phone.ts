import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "Kopieren",
  backup:
    "Deine Spiele und Rekorde liegen in diesem Browser, und er kann sie löschen. Sichere sie oder nimm sie in einen anderen Browser mit: als Datei oder per Kopieren und Einfügen.",
  copyData: "Daten kopieren",
  pasteData: "Daten einfügen",
  copyInParts: "Das sind zu viele Spiele auf einmal. Kopiere die Teile einzeln und füge sie ein.",
  copyPart: (part, parts) => `Teil ${part}/${parts} kopieren`,
  bringTitle: "Hol deine Spiele",
  howToBring: (settings, copyData) =>
    `Öffne „${settings}“ dort, wo du bisher gespielt hast, und tippe auf „${copyData}“. Komm dann hierher zurück.`,
  paste: "Einfügen",
  pasteHere: "Oder hier einfügen",
  pasteByHand: "Dieser Browser sperrt die Zwischenablage. Füge den Text selbst ein.",

  installOffer: "PopStar als App behalten? Geht auch offline.",
  install: "Installieren",
  showHow: "Zeig mal",
  homeScreenTitle: "Zum Home-Bildschirm",
  steps: {
    copy: "Deine Spiele und Rekorde kommen nicht von selbst mit. Kopiere sie zuerst.",
    add: "Öffne im Browser das Menü „Teilen“ und wähle „Zum Home-Bildschirm“.",
    bring: (bring) => `Öffne PopStar von dort und tippe auf „${bring}“.`,
  },
  leftInBrowser: "Schon gespielt? Deine Spiele sind noch im Browser.",
  bring: "Spiele holen",
};
