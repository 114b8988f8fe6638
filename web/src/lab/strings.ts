import { addStrings } from "../i18n";

const en = {
  title: "Balance lab",
  about: {
    deck: "The computer plays both sides, many times over, and reports what stands out from luck.",
    card: "Is this card too strong? A starter deck plays the others without it (A) and with it (B), until the answer is sure or the time is up.",
    pack: "The pack's decks play the starter decks. Its other cards go into the starter decks that suit them best.",
  },
  against: "Against",
  field: "All the starter decks",
  all: "All against all, with the starter decks",
  own: "{{name}} (mine)",
  otherRules: "Compare with other rules",
  otherRulesHint: "Each deal is played under the deck's rules (A) and again under these (B).",
  otherNumbers: "Try other numbers: change any, to compare your card (A) with that (B)",
  nthNumber: "{{label}}, number {{place}}",
  level: "Level",
  matches: "Matches",
  seconds: "Time limit (s)",
  seed: "Seed",
  start: "Measure",
  stop: "Stop",
  progress: "Measuring",
  finished: "{{finished}} of {{asked}}",
  deals: "Deals played: {{finished}}",
  atMostLeft: "At most {{seconds}} s left",
  waiting: "Waiting for other runs to end…",
  starting: "Starting…",
  secondsLeft: "About {{seconds}} s left",
  minutesLeft: "About {{minutes}} min left",
  writing: "Writing the report…",
  ready: "The report is ready below.",
  saveReport: "Save the report (HTML)",
  saveResult: "Save the data (JSON)",
};

const ko: typeof en = {
  title: "밸런스 실험실",
  about: {
    deck: "컴퓨터가 양쪽을 맡아 여러 번 겨루고, 운으로 보기 어려운 차이를 알려 줍니다.",
    card: "이 카드가 너무 강할까요? 기본 덱 하나가 이 카드 없이(A), 그리고 넣고서(B) 다른 덱들과 겨룹니다. 결론이 나거나 시간이 다 되면 끝납니다.",
    pack: "팩의 덱이 기본 덱과 겨룹니다. 덱에 없는 카드는 가장 잘 맞는 기본 덱에 넣습니다.",
  },
  against: "상대",
  field: "모든 기본 덱",
  all: "기본 덱과 함께 풀 리그",
  own: "{{name}}(내 덱)",
  otherRules: "다른 규칙과 비교",
  otherRulesHint: "같은 패를 덱의 규칙(A)과 아래 규칙(B)으로 한 번씩 진행합니다.",
  otherNumbers: "다른 수치 시험: 수를 바꾸면 지금 카드(A)와 바꾼 카드(B)를 비교합니다",
  nthNumber: "{{label}}의 {{place}}번째 수",
  level: "난이도",
  matches: "경기 수",
  seconds: "제한 시간(초)",
  seed: "시드",
  start: "측정",
  stop: "멈추기",
  progress: "측정하는 중",
  finished: "{{asked}}경기 중 {{finished}}경기",
  deals: "치른 패: {{finished}}번",
  atMostLeft: "길어야 {{seconds}}초 남음",
  waiting: "다른 측정이 끝나기를 기다리는 중…",
  starting: "준비하는 중…",
  secondsLeft: "약 {{seconds}}초 남음",
  minutesLeft: "약 {{minutes}}분 남음",
  writing: "보고서를 쓰는 중…",
  ready: "아래에 보고서가 준비되었습니다.",
  saveReport: "보고서 저장(HTML)",
  saveResult: "데이터 저장(JSON)",
};

declare module "../i18n" {
  interface Namespaces {
    lab: typeof en;
  }
}

addStrings("lab", { en, ko });
