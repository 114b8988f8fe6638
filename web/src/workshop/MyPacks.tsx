import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { ownPacks } from "../collection/ownPacks";
import { Emblem } from "../ui/Emblem";
import { packPage } from "./api";

/** This browser's packs, the latest first. */
export function MyPacks({ titleOf }: { titleOf(game: string): string }) {
  const { t } = useTranslation(["workshop", "shell"]);
  const packs = ownPacks();
  if (!packs.length) return null;
  return (
    <section className="game-list my-decks" data-my-packs>
      <header>
        <h2>{t("mine")}</h2>
      </header>
      <ul>
        {packs.map(({ id, game, name, cards }) => (
          <li key={id}>
            <Emblem icon="quill-ink" />
            <Link href={packPage(id)}>
              <strong>{name || t("shell:cards.untitled")}</strong>
              <small>
                {titleOf(game)} · {t("cardCount", { count: cards })}
              </small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
