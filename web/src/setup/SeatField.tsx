import { useTranslation } from "react-i18next";
import type { GameInfo, OfferedDeck } from "../api/schema";
import { useSeatTitle } from "../catalog/titles";
import { LevelField } from "../ui/LevelField";
import { NicknameField } from "../ui/NicknameField";
import { RadioGroup } from "../ui/RadioGroup";
import { DeckField } from "./DeckField";
import { hasSeveralPeople, isRated, nicknameAt, OCCUPANTS, type SeatPlan, type Setup, takesDecks } from "./setup";

interface Props {
  game: GameInfo;
  saved: OfferedDeck[];
  setup: Setup;
  seat: number;
  plan: SeatPlan;
  onChange(plan: SeatPlan): void;
}

/** Who sits in one seat, and with which deck. */
export function SeatField({ game, saved, setup, seat, plan, onChange }: Props) {
  const { t } = useTranslation();
  const seatTitle = useSeatTitle(game);
  const { who } = plan;
  return (
    <fieldset className="seat-plan" data-seat={seat}>
      <legend>{seatTitle(seat)}</legend>
      <RadioGroup
        hideLegend
        legend={t("setup.who")}
        values={OCCUPANTS}
        value={who}
        label={(each) => t(`setup.${each}`)}
        onChange={(who) => onChange({ ...plan, who })}
      />
      {who === "guest" && <p className="hint">{t("setup.guestHint")}</p>}
      {(who === "here" || (who === "computer" && !isRated(setup))) && takesDecks(game, setup.options) && (
        <DeckField
          label={t(who === "here" ? "setup.yourDeck" : "setup.deck")}
          decks={game.decks}
          saved={saved}
          pick={plan.deck}
          onChange={(deck) => onChange({ ...plan, deck })}
        />
      )}
      {who === "here" && hasSeveralPeople(setup) && (
        <NicknameField name={nicknameAt(setup, seat)} onChange={(name) => onChange({ ...plan, name })} />
      )}
      {who === "computer" && (
        <LevelField label={t("setup.level")} level={plan.level} onChange={(level) => onChange({ ...plan, level })} />
      )}
    </fieldset>
  );
}
