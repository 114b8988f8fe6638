import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { uploadRecord } from "../api/http";
import { useAction } from "../hooks/useAction";
import { FileButton } from "../ui/FileButton";
import { ProblemText } from "../ui/ProblemText";

export function RecordUpload() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();
  return (
    <>
      <FileButton
        label={t(busy ? "replay.loading" : "replay.upload")}
        disabled={busy}
        onPick={(file) => run(async () => navigate(`/replay/${(await uploadRecord(file)).id}`))}
      />
      <ProblemText problem={problem} />
    </>
  );
}
