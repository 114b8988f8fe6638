import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";
import { usePlayerName } from "../../table/context";
import { PileDialog } from "../../table/parts/PileDialog";
import { Emblem } from "../../ui/Emblem";
import { LabelledImage } from "../../ui/LabelledImage";
import { CardBack } from "./Card";
import { TOKEN_ICONS } from "./icons";
import { seatOf, usePunch } from "./usePunch";

/** A player's name, tokens, deck and retire zone, and the size of their hand. */
export function Supplies({ seat }: { seat: number }) {
  const { t } = useTranslation("punch");
  const name = usePlayerName()(seat);
  const { view } = usePunch();
  const [open, setOpen] = useState(false);
  const { hand, deck, retired, deploy, energy } = seatOf(view, seat);
  const readable = retired.filter((card) => card !== null);
  const retireZone = `${t("retireZone")} (${name})`;
  return (
    <>
      <header className="op-player">
        <h2>{name}</h2>
        <span className="op-hand-size" data-hand={seat}>
          <Emblem icon="poker-hand" />
          {t("hand")} <b>{hand.length}</b>
        </span>
      </header>
      <div className="op-pools">
        <Pool kind="deploy" held={deploy} most={view.deploy_cap} />
        <Pool kind="energy" held={energy} most={view.energy_cap} />
      </div>
      <div className="op-pile" data-pile="deck" role="img" aria-label={`${t("deck")} (${name}) ${deck}`}>
        <Stack size={deck} label={t("deck")} />
      </div>
      <button
        type="button"
        className="op-pile"
        data-pile="retired"
        disabled={retired.length > 0 && !readable.length}
        onClick={() => setOpen(true)}
      >
        <LabelledImage label={`${retireZone} ${retired.length}`}>
          {" "}
          <Stack size={retired.length} label={t("retired")} />
        </LabelledImage>
      </button>
      {open && <PileDialog title={retireZone} cards={readable} onClose={() => setOpen(false)} />}
    </>
  );
}

function Pool({ kind, held, most }: { kind: keyof typeof TOKEN_ICONS; held: number; most: number }) {
  const { t } = useTranslation("punch");
  return (
    <div className="op-pool" data-pool={kind} role="img" aria-label={t(`tokenCount.${kind}`, { held, most })}>
      <span>{t(`tokens.${kind}`)}</span>
      <b>{held}</b>
      <span className="op-coins" style={{ "--most": most } as CSSProperties}>
        {[...Array(most).keys()].map((place) => (
          <i key={place} data-held={place < held}>
            {place < held && <Emblem icon={TOKEN_ICONS[kind]} />}
          </i>
        ))}
      </span>
    </div>
  );
}

function Stack({ size, label }: { size: number; label: string }) {
  return (
    <>
      <span className="op-stack" data-thick={size > 1}>
        {size > 0 && <CardBack />}
        <b>{size}</b>
      </span>
      <small>{label}</small>
    </>
  );
}
