import { type ComponentProps, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { usePhone } from "../../hooks/usePhone";
import { SPEEDS, useSpeed } from "../../storage/settings";
import { Emblem } from "../../ui/Emblem";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Modal } from "../../ui/Modal";
import { openRules } from "../../ui/openRules";
import { RadioGroup } from "../../ui/RadioGroup";
import { useTable } from "../context";
import { useSound } from "../sound/useSounds";
import { ChatDrawer, hasCompany } from "./ChatDrawer";
import { DeckLists } from "./DeckLists";
import { HintButton } from "./HintButton";
import { LeaveButtons } from "./LeaveButtons";
import { Log } from "./Log";
import { UndoButton } from "./UndoButton";

type Panel = "decks" | "log" | "settings";

/** Hide `[data-menu="log"]` where the log is already on screen. A phone keeps the seldom used in the settings. */
export function TableMenu() {
  const { t } = useTranslation();
  const { live } = useTable();
  const isPhone = usePhone();
  const [panel, setPanel] = useState<Panel | null>(null);
  return (
    <nav className="table-menu" aria-label={t("table.menu")}>
      <SecondaryItems onPanel={setPanel} />
      <Item name="log" icon="scroll-unfurled" label={t("table.log")} onClick={() => setPanel("log")} />
      {live && <HintButton live={live} />}
      {live && isPhone && hasCompany(live) && <ChatDrawer live={live} />}
      {live && <UndoButton live={live} />}
      <Item name="settings" icon="cog" label={t("table.settings")} onClick={() => setPanel("settings")} />
      {panel && (
        <Modal title={t(`table.${panel}`)} className={`${panel}-dialog`} onClose={() => setPanel(null)}>
          {panel === "decks" && <DeckLists />}
          {panel === "log" && <Log />}
          {panel === "settings" && <Settings onPanel={setPanel} />}
        </Modal>
      )}
    </nav>
  );
}

type ItemProps = ComponentProps<"button"> & Record<"name" | "icon" | "label", string>;

function Item({ name, icon, label, ...rest }: ItemProps) {
  return (
    <button type="button" className="icon-button" data-menu={name} aria-label={label} title={label} {...rest}>
      <Emblem icon={icon} />
    </button>
  );
}

function SecondaryItems({ onPanel }: { onPanel(panel: Panel | null): void }) {
  const { t } = useTranslation();
  const { state, pool, live, lesson, practice } = useTable();
  const muted = useSound() === "off";

  function showRules() {
    onPanel(null);
    openRules(state.game);
  }

  return (
    <div className="secondary-items">
      <Link href="/" className="icon-button" data-menu="home" aria-label={t("table.home")} title={t("table.home")}>
        <Emblem icon="house" />
      </Link>
      <Item name="rules" icon="open-book" label={t("rules.title")} aria-keyshortcuts="R" onClick={showRules} />
      {pool.decks.length > 0 && (
        <Item name="decks" icon="stack" label={t("table.decks")} onClick={() => onPanel("decks")} />
      )}
      {(live || lesson || practice) && (
        <Item
          name="mute"
          icon={muted ? "speaker-off" : "speaker"}
          label={t("table.mute")}
          aria-pressed={muted}
          aria-keyshortcuts="M"
          onClick={() => useSound.setState(muted ? "on" : "off")}
        />
      )}
    </div>
  );
}

function Settings({ onPanel }: { onPanel(panel: Panel | null): void }) {
  const { t } = useTranslation();
  const { game, live } = useTable();
  return (
    <div className="form">
      <SecondaryItems onPanel={onPanel} />
      <RadioGroup
        legend={t("speed.label")}
        values={SPEEDS}
        value={useSpeed()}
        label={(speed) => t(`speed.${speed}`)}
        onChange={(speed) => useSpeed.setState(speed)}
      />
      <LanguageSwitch />
      {game.Settings && <game.Settings />}
      <p className="hint keys-hint">{t("table.keys")}</p>
      {live && <LeaveButtons live={live} onDone={() => onPanel(null)} />}
    </div>
  );
}
