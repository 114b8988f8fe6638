import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { LanguageSwitch } from "./LanguageSwitch";
import "./page.css";

interface Props {
  title: string;
  /** Stands under the title. */
  about?: ReactNode;
  /** Links to related pages. */
  links?: ReactNode;
  /** Goes before the title in the browser's tab. */
  alert?: string;
  children: ReactNode;
}

/** A page that is no game's table: a profile, a leaderboard or a tournament. */
export function Page({ title, about, links, alert, children }: Props) {
  const { t } = useTranslation();
  useEffect(() => {
    document.title = [alert, title, t("name")].filter(Boolean).join(" · ");
  }, [alert, title, t]);
  return (
    <div className="page">
      <nav>
        <Link href="/" className="page-home" data-home>
          <img src="/favicon.svg" alt="" />
          {t("name")}
        </Link>
        {links}
        <LanguageSwitch hideLegend />
      </nav>
      <header>
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </header>
      <main>{children}</main>
    </div>
  );
}

/** A titled part of a `Page`. `aside` stands beside the title. */
export function Section(props: { title: string; aside?: ReactNode; className?: string; children: ReactNode }) {
  return (
    <section className={`panel section ${props.className ?? ""}`}>
      <header>
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}
