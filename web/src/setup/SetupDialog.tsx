import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Mode } from "../api/schema";
import { useLocal } from "../i18n";
import { readStored, writeStored } from "../storage/local";
import { Modal } from "../ui/Modal";
import { RadioGroup } from "../ui/RadioGroup";
import { SetupForm } from "./SetupForm";
import "./setup.css";

export function SetupDialog({ family, modes, onClose }: { family: Mode; modes: Mode[]; onClose(): void }) {
  const { t } = useTranslation();
  const local = useLocal();
  const key = `mode.${family.id}`;
  const [chosen, setChosen] = useState(() => readStored<string>(key));
  const modeOf = (id?: string) => modes.find((mode) => mode.id === id) ?? family;
  const game = modeOf(chosen);
  return (
    <Modal title={t("home.setUpGame", { game: local(family.name) })} className="setup" onClose={onClose}>
      {modes.length > 1 && (
        <RadioGroup
          legend={t("setup.mode")}
          values={modes.map(({ id }) => id)}
          value={game.id}
          label={(id) => local(modeOf(id).mode)}
          onChange={(id) => {
            setChosen(id);
            writeStored(key, id);
          }}
        />
      )}
      <SetupForm key={game.id} mode={game} />
    </Modal>
  );
}
