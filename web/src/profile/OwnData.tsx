import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteProfile, EXPORT_ADDRESS } from "../api/profile";
import { useAction } from "../hooks/useAction";
import { leaveProfile } from "../storage/profile";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { TextInput } from "../ui/TextInput";

export function OwnData({ hasPassword }: { hasPassword: boolean }) {
  const { t } = useTranslation("profile");
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Section title={t("data.title")}>
      <div className="button-row">
        <a className="button" href={EXPORT_ADDRESS} download>
          {t("data.download")}
        </a>
        <button type="button" className="button danger" onClick={() => setDeleting(true)}>
          {t("data.delete")}
        </button>
      </div>
      {isDeleting && <DeleteDialog hasPassword={hasPassword} onClose={() => setDeleting(false)} />}
    </Section>
  );
}

function DeleteDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose(): void }) {
  const { t } = useTranslation(["profile", "shell"]);
  const { run, busy, problem } = useAction();
  const [password, setPassword] = useState("");
  return (
    <Modal title={t("data.delete")} onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => leaveProfile(() => deleteProfile(password)));
        }}
      >
        <p>{t("data.warning")}</p>
        {hasPassword && (
          <TextInput
            label={t("signIn.password")}
            type="password"
            autoComplete="current-password"
            required
            value={password}
            onChange={setPassword}
          />
        )}
        <ProblemText problem={problem} />
        <div className="button-row">
          <button type="submit" className="button primary" aria-disabled={busy}>
            {t("data.confirm")}
          </button>
          <button type="button" className="button" onClick={onClose}>
            {t("shell:cancel")}
          </button>
        </div>
      </form>
    </Modal>
  );
}
