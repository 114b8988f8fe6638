import { useTranslation } from "react-i18next";

/** A rating, with a question mark while it is provisional, and with a match's change to it. */
export function RatingText(props: { rating: number; provisional?: boolean; change?: number | null }) {
  const { t } = useTranslation();
  const { rating, provisional, change = null } = props;
  return (
    <span className="rating" title={provisional ? t("rating.provisional") : undefined}>
      {rating}
      {provisional && "?"}
      {change !== null && <b data-sign={Math.sign(change)}>{change < 0 ? ` −${-change}` : ` +${change}`}</b>}
    </span>
  );
}
