import { type FormEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { changePassword, rename } from "../api/profile";
import type { ProfileInfo } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { ensureProfile, syncProfile } from "../storage/profile";
import { savedNickname, saveNickname } from "../storage/seats";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { TextInput } from "../ui/TextInput";

export function Account({ profile }: { profile: ProfileInfo | null }) {
  const { t } = useTranslation(["profile", "shell"]);
  const { run, busy, problem } = useAction();
  const [typed, setTyped] = useState<string>();
  const [passwords, setPasswords] = useState<{ present: string; next: string }>();
  const [saved, setSaved] = useState<"nameSaved" | "passwordSaved">();
  const name = typed ?? profile?.name ?? "";

  const submit = (work: () => Promise<unknown>, news: typeof saved) => (event: FormEvent) => {
    event.preventDefault();
    setSaved(undefined);
    run(async () => {
      await ensureProfile();
      await work();
      await syncProfile();
      setTyped(undefined);
      setPasswords(undefined);
      setSaved(news);
    });
  };

  async function saveName() {
    await rename(name);
    // A nickname that was only the old name follows it.
    if (savedNickname() === profile?.name) saveNickname("");
  }

  return (
    <Section title={t("account.title")} className="account">
      <p className="hint">{t("account.hint")}</p>
      <form className="name-form" onSubmit={submit(saveName, "nameSaved")}>
        <TextInput
          label={t("account.name")}
          name="name"
          autoComplete="username"
          maxLength={24}
          value={name}
          onChange={setTyped}
        />
        <button type="submit" className="button" aria-disabled={busy} disabled={name === (profile?.name ?? "")}>
          {t("account.save")}
        </button>
      </form>
      {profile?.name && !passwords && (
        <button type="button" className="button" onClick={() => setPasswords({ present: "", next: "" })}>
          {t(profile.has_password ? "account.changePassword" : "account.setPassword")}
        </button>
      )}
      {profile?.name && passwords && (
        <form
          className="form"
          onSubmit={submit(() => changePassword(passwords.present, passwords.next), "passwordSaved")}
        >
          {/* Password managers file the password under it. */}
          <input type="text" hidden readOnly autoComplete="username" value={profile.name} />
          {profile.has_password && (
            <TextInput
              label={t("account.present")}
              type="password"
              autoComplete="current-password"
              required
              value={passwords.present}
              onChange={(present) => setPasswords({ ...passwords, present })}
            />
          )}
          <TextInput
            label={t("account.new")}
            type="password"
            autoComplete="new-password"
            required
            value={passwords.next}
            onChange={(next) => setPasswords({ ...passwords, next })}
          />
          <p className="hint">{t("account.passwordHint")}</p>
          <div className="button-row">
            <button type="submit" className="button primary" aria-disabled={busy}>
              {t("account.save")}
            </button>
            <button type="button" className="button" onClick={() => setPasswords(undefined)}>
              {t("shell:cancel")}
            </button>
          </div>
        </form>
      )}
      <ProblemText problem={problem} />
      {saved && (
        <p className="saved-note" role="status">
          {t(`account.${saved}`)}
        </p>
      )}
    </Section>
  );
}
