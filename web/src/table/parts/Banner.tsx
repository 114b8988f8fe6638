import { motion } from "motion/react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  tone?: "good" | "bad" | "plain";
  children?: ReactNode;
}

/** A ribbon across the table, for a game's `SceneBanner`. Screen readers hear the event's line instead. */
export function Banner({ title, tone = "plain", children }: Props) {
  return (
    <motion.div
      aria-hidden
      className="banner"
      data-tone={tone}
      initial={{ opacity: 0, scaleY: 0.3 }}
      animate={{ opacity: 1, scaleY: 1 }}
    >
      <strong>{title}</strong>
      {children}
    </motion.div>
  );
}
