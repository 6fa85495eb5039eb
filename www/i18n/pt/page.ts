import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "Este navegador é antigo demais para o jogo. Atualize ou use outro.",
  noWasm:
    "O jogo precisa de WebAssembly, que está desativado aqui, talvez pelo Modo de Isolamento.",
};

export const page: PageStrings = {
  needsScript: "PopStar precisa de JavaScript.",
  cannotLoad: "O jogo não carregou.",
  retry: "Repetir",

  description:
    "Estoure grupos de estrelas e limpe o céu. Grátis, sem anúncios nem cadastro, e funciona sem internet.",
  dailyShortcut: "Tabuleiro de hoje",
};
