import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import { Emblem } from "../ui/Emblem";
import "./practice.css";

interface Props {
  title: string;
  note: string;
  /** A second row. */
  below?: ReactNode;
  children: ReactNode;
}

/** What is asked, above the table of a puzzle or a retry, and its buttons. */
export function PracticeStrip({ title, note, below, children }: Props) {
  return (
    <section className="strip practice-strip" aria-label={title}>
      <p className="practice-task">
        <b>{title}</b> <span className="strip-note">{note}</span>
      </p>
      <div className="practice-buttons">{children}</div>
      {below}
    </section>
  );
}

type Labelled = Record<"name" | "icon" | "label", string>;

export function StripButton({ name, icon, label, ...rest }: Labelled & ComponentProps<"button">) {
  return (
    <button type="button" className="button small" data-practice={name} title={label} {...rest}>
      <Emblem icon={icon} />
      <span>{label}</span>
    </button>
  );
}

export function StripLink({ name, icon, label, href }: Labelled & { href: string }) {
  return (
    <Link href={href} className="button small" data-practice={name} title={label}>
      <Emblem icon={icon} />
      <span>{label}</span>
    </Link>
  );
}
