import type { ScreenStrings } from "../en/screens.ts";

export const phone: ScreenStrings["phone"] = {
  copy: "Copiar",
  backup:
    "Seus jogos e recordes ficam neste navegador, que pode apagá-los. Guarde uma cópia ou leve tudo para outro navegador, com um arquivo ou copiando e colando.",
  copyData: "Copiar dados",
  pasteData: "Colar dados",
  copyInParts: "São jogos demais para copiar de uma vez. Copie e cole uma parte de cada vez.",
  copyPart: (part, parts) => `Copiar parte ${part} de ${parts}`,
  bringTitle: "Traga seus jogos",
  howToBring: (settings, copyData) =>
    `Onde você jogava antes, abra ${settings} e toque em “${copyData}”. Depois volte aqui.`,
  paste: "Colar",
  pasteHere: "Ou cole nesta caixa",
  pasteByHand: "Este navegador não deixa ler a área de transferência. Cole direto na caixa.",

  installOffer: "Quer o PopStar como app? Funciona sem internet.",
  install: "Instalar",
  showHow: "Ver como",
  homeScreenTitle: "Adicionar à Tela de Início",
  steps: {
    copy: "Seus jogos e recordes não vão sozinhos, então copie tudo primeiro.",
    add: "Abra o menu Compartilhar do navegador e escolha “Adicionar à Tela de Início”.",
    bring: (bring) => `Abra o PopStar por lá e toque em “${bring}”.`,
  },
  leftInBrowser: "Já jogou antes? Seus jogos ainda estão no navegador.",
  bring: "Trazer jogos",
};
