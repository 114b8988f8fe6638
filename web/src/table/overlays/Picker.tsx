import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Prompt } from "../../api/schema";
import { useLocal } from "../../i18n";
import { useTable } from "../context";
import { CancelButton, ChoiceButton } from "../parts/ChoiceButton";
import { FullCard } from "../parts/FullCard";
import { ReadableCard } from "../parts/PileDialog";
import { Spot } from "../parts/Spot";

/** Offers candidates that lie off the table, or the options of "choose one". */
export function Picker() {
  const {
    game,
    view: { prompt },
    selection,
  } = useTable();
  const { decision, steps } = selection.draft;
  const hasOptions = prompt?.kind === "option" && !game.drawsOptions;
  if (!selection.asked || !prompt || !(prompt.cards.length || hasOptions)) return null;
  return <Candidates key={`${decision} ${steps.length}`} prompt={prompt} />;
}

function Candidates({ prompt }: { prompt: Prompt }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { selection } = useTable();
  const [peeking, setPeeking] = useState(false);
  const options = selection.buttons.filter(({ kind }) => kind === "option");
  return (
    <section className="picker panel" data-peeking={peeking || undefined} aria-label={local(prompt.text)}>
      {!peeking && (
        <>
          <h2>{local(prompt.text)}</h2>
          <div className={options.length ? "picker-options" : "card-spread"}>
            {options.map((choice) => (
              <ChoiceButton key={choice.action} choice={choice} className="button" />
            ))}
            {prompt.cards.map((card) =>
              prompt.kind === "look" ? (
                <ReadableCard key={card.handle} card={card} />
              ) : (
                <Spot key={card.handle} card={card}>
                  <FullCard id={card.id} card={card} />
                </Spot>
              ),
            )}
          </div>
        </>
      )}
      <div className="button-row">
        {selection.buttons
          .filter((choice) => !options.includes(choice))
          .map((choice) => (
            <ChoiceButton
              key={choice.action}
              choice={choice}
              className={prompt.kind === "look" ? "button small primary" : undefined}
            />
          ))}
        <button type="button" className="button small" onClick={() => setPeeking(!peeking)}>
          {t(peeking ? "table.unpeek" : "table.peek")}
        </button>
        <CancelButton />
      </div>
    </section>
  );
}
