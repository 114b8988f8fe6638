import { addStrings } from "../i18n";

const en = {
  title: "Puzzles",
  today: "Today's puzzle",
  numbered: "Puzzle {{number}}",
  grade: { easy: "Easy", medium: "Medium", hard: "Hard" },
  winTurn: "Win this turn.",
  winRound: "Win this round.",
  about: "Each has a line that wins against any defence, any hidden cards and any luck. The obvious move is not it.",
  progress: "{{solved}} of {{total}} solved",
  isSolved: "solved",
  all: "All puzzles",
  restart: "Start again",
  solution: "Solution",
  showSolution: "Show the solution",
  thinking: "Working it out…",
  playIt: "Play it",
  nextMove: "Next",
  strayed: "No win is sure from here. Start again.",
  solved: "Solved!",
  solvedNote: "The opponent had no answer.",
  followed: "That is the solution",
  followedNote: "Solve it on your own to tick it off.",
  failed: "Not this time",
  failedNote: "That line did not win. The opponent always has the best hidden cards and luck that it could have.",
  next: "Next puzzle",
  again: "Try again",
  retry: "Another try",
  retryNote: "It is not saved or rated.",
  backToReview: "Back to the review",
};

const ko: typeof en = {
  title: "퍼즐",
  today: "오늘의 퍼즐",
  numbered: "퍼즐 {{number}}",
  grade: { easy: "쉬움", medium: "보통", hard: "어려움" },
  winTurn: "이번 턴에 이기세요.",
  winRound: "이번 라운드를 이기세요.",
  about: "상대의 대응, 숨은 카드, 운에 상관없이 이기는 수순이 있습니다. 뻔한 수로는 이길 수 없습니다.",
  progress: "{{total}}문제 중 {{solved}}문제 해결",
  isSolved: "해결함",
  all: "퍼즐 목록",
  restart: "처음부터",
  solution: "정답",
  showSolution: "정답 보기",
  thinking: "수순을 찾는 중…",
  playIt: "이대로 두기",
  nextMove: "다음 수",
  strayed: "여기서는 확실히 이길 수 없습니다. 처음부터 다시 하세요.",
  solved: "정답입니다!",
  solvedNote: "상대는 막을 방법이 없었습니다.",
  followed: "이것이 정답입니다",
  followedNote: "혼자 힘으로 풀면 해결한 것으로 표시됩니다.",
  failed: "아쉽습니다",
  failedNote: "이 수순으로는 이기지 못했습니다. 숨은 카드와 운은 언제나 상대에게 가장 유리하게 나옵니다.",
  next: "다음 퍼즐",
  again: "다시 도전",
  retry: "다시 두어 보기",
  retryNote: "기록과 레이팅에 남지 않습니다.",
  backToReview: "복기로 돌아가기",
};

declare module "../i18n" {
  interface Namespaces {
    puzzles: typeof en;
  }
}

addStrings("puzzles", { en, ko });
