import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "Copiar",
  backup:
    "Tus partidas y récords se quedan en este navegador, que podría borrarlos. Guarda una copia o llévalos a otro navegador, con un archivo o copiando y pegando.",
  copyData: "Copiar datos",
  pasteData: "Pegar datos",
  copyInParts: "Son demasiadas partidas para copiarlas de una vez. Copia y pega parte por parte.",
  copyPart: (part, parts) => `Copiar parte ${part} de ${parts}`,
  bringTitle: "Trae tus partidas",
  howToBring: (settings, copyData) =>
    `Donde jugabas antes, abre ${settings} y toca “${copyData}”. Luego vuelve aquí.`,
  paste: "Pegar",
  pasteHere: "O pégalos en este cuadro",
  pasteByHand: "Este navegador no deja leer el portapapeles. Pega tú los datos en el cuadro.",

  installOffer: "¿Quieres PopStar como app? Funciona sin conexión.",
  install: "Instalar",
  showHow: "Ver cómo",
  homeScreenTitle: "Añadir a pantalla de inicio",
  steps: {
    copy: "Tus partidas y récords no pasan solos, así que cópialos primero.",
    add: "Abre el menú Compartir del navegador y elige “Añadir a pantalla de inicio” o “Agregar a Inicio”.",
    bring: (bring) => `Abre PopStar desde allí y toca “${bring}”.`,
  },
  leftInBrowser: "¿Ya jugabas? Tus partidas siguen en el navegador.",
  bring: "Traerlas",
};
