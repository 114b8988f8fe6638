import { useState } from "react";
import { useTranslation } from "react-i18next";
import { signIn } from "../api/profile";
import { useAction } from "../hooks/useAction";
import { switchProfile } from "../storage/profile";
import { Section } from "../ui/Page";
import { ProblemText } from "../ui/ProblemText";
import { TextInput } from "../ui/TextInput";

export function SignIn({ hasProfile }: { hasProfile: boolean }) {
  const { t } = useTranslation("profile");
  const { run, busy, problem } = useAction();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <Section title={t("signIn.title")}>
      <p className="hint">{t(hasProfile ? "signIn.merges" : "signIn.hint")}</p>
      <form
        className="sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => switchProfile(() => signIn(name, password)));
        }}
      >
        <TextInput label={t("account.name")} autoComplete="username" required value={name} onChange={setName} />
        <TextInput
          label={t("signIn.password")}
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
        <button type="submit" className="button" aria-disabled={busy}>
          {t("signIn.submit")}
        </button>
      </form>
      <ProblemText problem={problem} />
    </Section>
  );
}
