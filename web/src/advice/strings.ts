import { addStrings } from "../i18n";

const en = {
  hintNow: "Hint for this move",
  hintIdle: "Hints use only what you can see.",
  thinking: "Thinking…",
  chances: "Chance of winning",
  playIt: "Play it",
  closeHints: "Close the hints",
  progress: "Reviewing…",
  goOn: "Go on",
  chart: "The chance of winning over the match, from what {{player}} could see",
  ownChart: "Your chance of winning over the match, from what you could see",
  costliest: "Costliest decisions",
  mistake: "Mistake {{rank}}: the chance of winning fell by {{loss}} percentage points",
  flawless: "No clear mistakes.",
  pick: "Pick a number or a point on the graph to see that position.",
  pickPoint: "Pick a point on the graph to see that position.",
  retry: "Try this position again",
  retryShort: "Try it",
  played: "Played",
  better: "Better",
  sound: "No move was clearly better.",
};

const ko: typeof en = {
  hintNow: "이번 수 힌트 보기",
  hintIdle: "힌트는 내가 볼 수 있는 정보만 씁니다.",
  thinking: "생각하는 중…",
  chances: "승률",
  playIt: "이대로 두기",
  closeHints: "힌트 닫기",
  progress: "복기하는 중…",
  goOn: "계속하기",
  chart: "{{player}} 시점에서 본 승률의 흐름",
  ownChart: "내 시점에서 본 승률의 흐름",
  costliest: "큰 실수",
  mistake: "실수 {{rank}}: 승률 {{loss}}%p 손해",
  flawless: "뚜렷한 실수가 없습니다.",
  pick: "번호나 그래프를 누르면 그 장면으로 갑니다.",
  pickPoint: "그래프를 누르면 그 장면으로 갑니다.",
  retry: "이 장면부터 다시 두어 보기",
  retryShort: "다시 두기",
  played: "둔 수",
  better: "더 나은 수",
  sound: "뚜렷하게 더 나은 수는 없었습니다.",
};

declare module "../i18n" {
  interface Namespaces {
    advice: typeof en;
  }
}

addStrings("advice", { en, ko });
