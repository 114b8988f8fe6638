/** What stands below a cell of card text. */
import { useTranslation } from "react-i18next";
import type { Text } from "../api/schema";
import { isKorean } from "./rows";

/** The texts that may be meant by one that cannot be read. */
export function Suggestions({ texts, onTake }: { texts: string[]; onTake(text: string): void }) {
  const { t } = useTranslation("workshop");
  return (
    <>
      <p className="hint">{t(texts.length > 1 ? "pickMeaning" : "didYouMean")}</p>
      {texts.map((text) => (
        <button
          key={text}
          type="button"
          className="button small"
          lang={isKorean(text) ? "ko" : "en"}
          data-suggestion
          onClick={() => onTake(text)}
        >
          {text}
        </button>
      ))}
    </>
  );
}

interface ReadingProps {
  printed: Text;
  typedIn: keyof Text;
  onRewrite(text: string): void;
}

/** A text as players will read it: in the language that it was typed in, and in the other. */
export function TextReading({ printed, typedIn, onRewrite }: ReadingProps) {
  const { t } = useTranslation("workshop");
  const other = typedIn === "ko" ? "en" : "ko";
  return (
    <div className="reading">
      <p className="hint">{t("understoodAs")}</p>
      <p lang={typedIn} data-understood>
        {printed[typedIn]}
      </p>
      <p className="translation">
        <span lang={other}>{printed[other]}</span>{" "}
        <button type="button" className="link" data-swap onClick={() => onRewrite(printed[other])}>
          {t(`writeIn.${other}`)}
        </button>
      </p>
    </div>
  );
}
