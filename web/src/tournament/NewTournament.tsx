import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Mode, TournamentSettings } from "../api/schema";
import { useGameTitle } from "../catalog/titles";
import { useAction } from "../hooks/useAction";
import { useLanguage } from "../i18n";
import { CardSource } from "../setup/CardSource";
import { type CardChoice, packInUse } from "../setup/setup";
import { ensureProfile } from "../storage/profile";
import { Checkbox } from "../ui/Checkbox";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { RadioGroup } from "../ui/RadioGroup";
import { Select } from "../ui/Select";
import { TextInput } from "../ui/TextInput";
import { createTournament } from "./api";

const SYSTEMS = ["swiss", "round_robin"] as const;
const ROUNDS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const MINUTES_IN = { minute: 1, hour: 60, day: 24 * 60 };
const WAITS = [
  [2, "minute"],
  [5, "minute"],
  [15, "minute"],
  [1, "hour"],
  [1, "day"],
  [7, "day"],
] as const;

export function NewTournament({ modes, first }: { modes: Mode[]; first: Mode }) {
  const { t } = useTranslation(["tournament", "shell"]);
  const language = useLanguage();
  const gameTitle = useGameTitle();
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();
  const [form, setForm] = useState({
    name: "",
    game: first.id,
    system: "swiss" as (typeof SYSTEMS)[number],
    rounds: 0,
    wait_minutes: 5,
    rated: false,
  });
  const [cards, setCards] = useState<CardChoice>({});
  const change = (part: Partial<typeof form>) => setForm({ ...form, ...part });
  const mode = modes.find(({ id }) => id === form.game) ?? first;
  const pack = form.rated ? undefined : packInUse(cards);

  async function create() {
    const settings: TournamentSettings = {
      ...form,
      rounds: form.rounds || null,
      pack,
      alone: cards.cards === "imported",
    };
    await ensureProfile();
    navigate(`/tournament/${(await createTournament(settings)).id}`);
  }

  return (
    <Section title={t("form.title")}>
      <form
        className="form"
        data-new-tournament
        onSubmit={(event) => {
          event.preventDefault();
          run(create);
        }}
      >
        <div className="field-pair">
          <TextInput
            label={t("form.name")}
            name="title"
            required
            maxLength={60}
            value={form.name}
            onChange={(name) => change({ name })}
          />
          <Select
            name="game"
            label={t("form.game")}
            value={form.game}
            options={modes.map((each) => [each.id, gameTitle(each)])}
            onChange={(game) => {
              change({ game });
              setCards({});
            }}
          />
        </div>
        <RadioGroup
          legend={t("form.system")}
          values={SYSTEMS}
          value={form.system}
          label={(system) => t(`system.${system}`)}
          onChange={(system) => change({ system })}
        />
        <p className="hint">{t(`form.${form.system}Hint`)}</p>
        <div className="field-pair">
          {form.system === "swiss" && (
            <Select
              name="rounds"
              label={t("form.rounds")}
              value={form.rounds}
              options={[[0, t("form.enough")], ...ROUNDS.map((each): [number, string] => [each, String(each)])]}
              onChange={(rounds) => change({ rounds })}
            />
          )}
          <Select
            name="wait"
            label={t("form.wait")}
            value={form.wait_minutes}
            options={WAITS.map(([count, unit]) => [
              count * MINUTES_IN[unit],
              count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }),
            ])}
            onChange={(wait_minutes) => change({ wait_minutes })}
          />
        </div>
        <Checkbox
          name="rated"
          label={t("shell:rating.rated")}
          checked={form.rated}
          onChange={(rated) => change({ rated })}
        />
        {!form.rated && (
          <CardSource
            key={mode.id}
            mode={mode}
            setup={cards}
            change={(part) => setCards((before) => ({ ...before, ...part }))}
          />
        )}
        <ProblemText problem={problem} />
        <button type="submit" className="button primary" aria-disabled={busy}>
          {t("form.create")}
        </button>
      </form>
    </Section>
  );
}
