import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { joinByLink, lookAtLink } from "../api/profile";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { switchProfile, useProfile } from "../storage/profile";
import { MessagePage } from "../ui/MessagePage";
import { ProblemText } from "../ui/ProblemText";
import "./strings";
import "./profile.css";

/** Where a device link leads. It asks first, since a stranger's link would take what this browser has. */
export default function LinkPage() {
  const { t } = useTranslation(["profile", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const action = useAction();
  const [hasProfile] = useState(useProfile.getState().profile !== null);
  const code = useLocationProperty(() => location.hash.slice(1));
  const { value, problem } = useFetched(useCallback(async () => (code ? lookAtLink(code) : undefined), [code]));
  if (!code) return <MessagePage message={t("shell:problem.noPage")} />;
  if (problem) return <MessagePage message={local(problem.text)} />;
  if (!value) return <MessagePage busy message={t("link.title")} />;
  if (value.is_own) return <MessagePage message={t("link.own")} />;

  const join = () =>
    switchProfile(async () => {
      await joinByLink(code);
      navigate("/", { replace: true });
    });
  return (
    <main className="message-page link-page">
      <img src="/favicon.svg" alt="" width="72" height="72" />
      <h1>{t("link.title")}</h1>
      <p>
        {value.name ? t("link.joins", { name: value.name }) : t("link.joinsUnnamed")}{" "}
        {hasProfile && t(value.merges ? "link.merges" : "link.leaves")}
      </p>
      <strong>{t("link.warning")}</strong>
      <ProblemText problem={action.problem} />
      <div className="button-row">
        <button type="button" className="button primary" aria-disabled={action.busy} onClick={() => action.run(join)}>
          {t("link.join")}
        </button>
        <Link href="/" className="button" replace>
          {t("shell:cancel")}
        </Link>
      </div>
    </main>
  );
}
