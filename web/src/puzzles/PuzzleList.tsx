import { useCallback, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { listModes } from "../api/http";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { MessagePage } from "../ui/MessagePage";
import { listPuzzles } from "./api";
import { puzzleOfDay, solvedIds } from "./progress";
import "./strings";
import "./list.css";

const GRADES = ["easy", "medium", "hard"] as const;

export default function PuzzleList({ game }: { game: string }) {
  const { t } = useTranslation(["puzzles", "shell"]);
  const local = useLocal();
  const { value, problem } = useFetched(useCallback(() => Promise.all([listPuzzles(game), listModes()]), [game]));
  useEffect(() => {
    document.title = `${t("title")} · ${t("shell:name")}`;
  }, [t]);
  if (problem) return <MessagePage message={local(problem.text)} />;
  if (!value) return <MessagePage busy message={t("shell:table.loading")} />;

  const [puzzles, modes] = value;
  const solved = solvedIds(game);
  const today = puzzleOfDay(puzzles);
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1, isSolved: solved.has(puzzle.id) }));
  return (
    <main className="puzzle-list">
      <header>
        <Link href="/" className="icon-button" aria-label={t("shell:table.home")} title={t("shell:table.home")}>
          <Emblem icon="house" />
        </Link>
        <h1>{t("title")}</h1>
        <LanguageSwitch hideLegend />
      </header>
      <nav aria-label={t("title")}>
        {modes
          .filter(({ id, family }) => id === family)
          .map(({ id, name }) => (
            <Link
              key={id}
              href={`/puzzles/${id}`}
              className={`button ${id === game ? "primary" : ""}`}
              aria-current={id === game ? "page" : undefined}
            >
              {local(name)}
            </Link>
          ))}
      </nav>
      <p>
        {t("about")} <Link href={`/puzzles/${game}/today`}>{t("today")}</Link>
      </p>
      {GRADES.map((grade) => {
        const graded = numbered.filter((puzzle) => puzzle.grade === grade);
        return (
          <section key={grade}>
            <h2>
              {t(`grade.${grade}`)}{" "}
              <small>
                {t("progress", { solved: graded.filter(({ isSolved }) => isSolved).length, total: graded.length })}
              </small>
            </h2>
            <ol>
              {graded.map(({ id, number, isSolved }) => (
                <li key={id}>
                  <Link
                    href={`/puzzles/${game}/${id}`}
                    data-solved={isSolved || undefined}
                    data-today={id === today || undefined}
                    aria-label={[t("numbered", { number }), id === today && t("today"), isSolved && t("isSolved")]
                      .filter(Boolean)
                      .join(", ")}
                  >
                    {number}
                    {isSolved && <i aria-hidden>✓</i>}
                  </Link>
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </main>
  );
}
