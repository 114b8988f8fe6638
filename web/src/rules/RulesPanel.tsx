import { lazy, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { Modal } from "../ui/Modal";
import { closeRules, type OpenRules, useOpenRules } from "../ui/openRules";
import "./rules.css";

const Rulebook = lazy(() => import("./Rulebook"));
/** As in rules.css. */
const WIDE = "(min-width: 1100px)";

export function RulesPanel() {
  const opening = useOpenRules();
  return opening && <Panel opening={opening} />;
}

function Panel({ opening }: { opening: OpenRules }) {
  const { t } = useTranslation();
  const [beside] = useState(
    () => matchMedia(WIDE).matches && document.querySelector(":root:not(:has([role=dialog])) .table-page") !== null,
  );
  return (
    <Modal title={t("rules.title")} className="rules-panel" beside={beside} onClose={closeRules}>
      <Suspense>
        <Rulebook opening={opening} />
      </Suspense>
    </Modal>
  );
}
