import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { showGame } from "../api/http";
import type { DeckTerms, LabDeck, LabDecksSubject } from "../api/schema";
import { offeredUnder } from "../collection/deckApi";
import { ownDeckIds } from "../collection/ownDecks";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { RuleOptions } from "../setup/RuleOptions";
import { allOptions } from "../setup/setup";
import { ProblemText } from "../ui/ProblemText";
import type { MeasuredDeck } from "./MeasureButton";

const FIELD = ":field";
const ALL = ":all";

/** The form fields for a deck's opponents and rule options, and the values chosen in them. */
export function useOpponents(terms: DeckTerms, deck?: MeasuredDeck) {
  const { t } = useTranslation(["lab", "decks"]);
  const local = useLocal();
  const [picked, setPicked] = useState(FIELD);
  const [other, setOther] = useState(terms.options ?? {});
  const { value, problem } = useFetched(
    useCallback(
      async () =>
        deck &&
        Promise.all([
          showGame(terms.game, terms.pack ?? undefined, terms.alone),
          offeredUnder(terms, ownDeckIds(terms.game)),
        ]),
      [terms, deck],
    ),
  );
  if (!deck || !value) return { picker: <ProblemText problem={problem} /> };

  const [game, offered] = value;
  const saved = offered.filter(({ id, is_legal }) => is_legal && id !== deck.id);
  const taken = game.decks.flatMap(({ name, title }) => [name, title.en, title.ko]);
  // A deck that began as a starter deck still has its title.
  const named = (name: string, list: string): LabDeck => {
    let free = name;
    while (taken.includes(free)) free = t("own", { name: free });
    taken.push(free);
    return { name: free, list };
  };
  const mine = named(deck.name, deck.list);
  const rival = saved.find(({ id }) => id === picked);
  const inA = allOptions(game, terms.options ?? {});
  const subject: LabDecksSubject = {
    kind: "decks",
    decks: [mine],
    b_options: Object.fromEntries(Object.entries(other).filter(([name, value]) => value !== inA[name])),
  };
  if (picked === ALL) subject.decks = [mine, ...game.decks.map(({ name }) => ({ name }))];
  else if (picked !== FIELD) subject.field = [rival ? named(local(rival.title), rival.list) : { name: picked }];

  const picker = (
    <label className="field">
      <span>{t("against")}</span>
      <select data-against value={picked} onChange={({ target }) => setPicked(target.value)}>
        <option value={FIELD}>{t("field")}</option>
        {game.decks.length > 1 && <option value={ALL}>{t("all")}</option>}
        {saved.length > 0 && (
          <optgroup label={t("decks:mine")}>
            {saved.map(({ id, title }) => (
              <option key={id} value={id}>
                {local(title)}
              </option>
            ))}
          </optgroup>
        )}
        <optgroup label={t("decks:starters")}>
          {game.decks.map(({ name, title }) => (
            <option key={name} value={name}>
              {local(title)}
            </option>
          ))}
        </optgroup>
      </select>
    </label>
  );
  const rules = game.options.length > 0 && (
    <details className="lab-rules">
      <summary>{t("otherRules")}</summary>
      <p className="hint">{t("otherRulesHint")}</p>
      <RuleOptions game={game} chosen={other} onChange={setOther} />
    </details>
  );
  return { picker, rules, subject };
}
