import { addStrings } from "../i18n";

const en = {
  open: "Print",
  title: "Print and play",
  hint: "Nine cards a page, 63 × 88 mm, with cut marks. Print at 100%, not “fit to page”.",
  paper: "Paper",
  papers: { a4: "A4", letter: "US Letter" },
  language: "Language of the cards",
  backs: "Card backs",
  edges: { none: "None", "long-edge": "Long edge", "short-edge": "Short edge" },
  flip: {
    "long-edge": "Print on both sides, and flip on the long edge. Most printers do so by default.",
    "short-edge": "Print on both sides, and flip on the short edge.",
  },
  cardsOnly: "Cards only: no keywords or play sheet",
  make: "Download the PDF",
  making: "Making the PDF…",
  made: "The PDF is downloaded. Cards: {{cards}}. Pages: {{pages}}.",
  warnings: "Check these before you print",
};

const ko: typeof en = {
  open: "인쇄",
  title: "인쇄해서 플레이",
  hint: "63 × 88mm 카드를 한 쪽에 아홉 장씩 재단선과 함께 담습니다. “페이지에 맞춤”을 끄고 실제 크기(100%)로 인쇄하세요.",
  paper: "용지",
  papers: { a4: "A4", letter: "레터" },
  language: "카드의 언어",
  backs: "카드 뒷면",
  edges: { none: "없음", "long-edge": "긴 쪽 넘김", "short-edge": "짧은 쪽 넘김" },
  flip: {
    "long-edge": "양면 인쇄에서 긴 쪽으로 넘기기를 고르세요. 대부분의 프린터는 이것이 기본값입니다.",
    "short-edge": "양면 인쇄에서 짧은 쪽으로 넘기기를 고르세요.",
  },
  cardsOnly: "카드만(키워드 설명과 플레이 시트 제외)",
  make: "PDF 내려받기",
  making: "PDF를 만드는 중…",
  made: "PDF를 내려받았습니다. 카드 {{cards}}장, {{pages}}쪽입니다.",
  warnings: "인쇄하기 전에 확인하세요",
};

declare module "../i18n" {
  interface Namespaces {
    print: typeof en;
  }
}

addStrings("print", { en, ko });
