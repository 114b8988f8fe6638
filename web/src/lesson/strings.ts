import { addStrings } from "../i18n";

const en = {
  title: "Lesson",
  step: "Step {{number}} of {{total}}",
  next: "Next",
  back: "Back",
  leave: "Leave",
  play: "Play a real match",
  again: "Repeat the lesson",
};

const ko: typeof en = {
  title: "튜토리얼",
  step: "{{total}}단계 중 {{number}}",
  next: "다음",
  back: "이전",
  leave: "나가기",
  play: "실전 시작",
  again: "튜토리얼 다시 하기",
};

declare module "../i18n" {
  interface Namespaces {
    lesson: typeof en;
  }
}

addStrings("lesson", { en, ko });
