import type { Problem } from "../api/schema";
import { useLocal } from "../i18n";
import { RuleLink } from "./RuleLink";

export function ProblemText({ game, problem }: { game?: string; problem?: Problem | null }) {
  const local = useLocal();
  if (!problem) return null;
  return (
    <p className="problem" role="alert">
      {local(problem.text)} {game && problem.rule && <RuleLink game={game} rule={problem.rule} />}
    </p>
  );
}
