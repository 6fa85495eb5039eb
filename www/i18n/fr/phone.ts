import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "Copier",
  backup:
    "Tes parties et tes records restent dans ce navigateur, qui peut les effacer. Gardes-en une copie ou emporte-les dans un autre navigateur, par fichier ou par copier-coller.",
  copyData: "Tout copier",
  pasteData: "Tout coller",
  copyInParts: "Tu as trop de parties pour tout copier d’un coup. Copie et colle les lots un à un.",
  copyPart: (part, parts) => `Copier le lot ${part} sur ${parts}`,
  bringTitle: "Récupère tes parties",
  howToBring: (settings, copyData) =>
    `Là où tu jouais avant, ouvre « ${settings} » et touche « ${copyData} ». Puis reviens ici.`,
  paste: "Coller",
  pasteHere: "Ou colle dans ce cadre",
  pasteByHand: "Ce navigateur bloque le presse-papiers. Colle toi-même dans le cadre.",

  installOffer: "Installer l’appli PopStar ? Elle marche hors ligne.",
  install: "Installer",
  showHow: "Comment ?",
  homeScreenTitle: "Sur l’écran d’accueil",
  steps: {
    copy: "Tes parties et tes records ne suivent pas tout seuls : copie-les d’abord.",
    add: "Ouvre le menu Partager du navigateur et choisis « Sur l’écran d’accueil ».",
    bring: (bring) => `Ouvre PopStar depuis cet écran et touche « ${bring} ».`,
  },
  leftInBrowser: "Déjà joué ? Tes parties sont encore dans le navigateur.",
  bring: "Récupérer",
};
