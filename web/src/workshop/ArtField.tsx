import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Row, uploadPicture } from "../collection/packApi";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { Emblem } from "../ui/Emblem";
import { FileButton } from "../ui/FileButton";
import { ProblemText } from "../ui/ProblemText";
import { inBothLanguages, searchBy } from "../ui/search";
import { listEmblems } from "./api";
import { useBuiltIn } from "./builtIn";
import { useWorkshop } from "./context";
import type { Card } from "./openPack";
import { SearchDialog } from "./SearchDialog";

/** A card's emblem, or the picture that takes its place. */
export function ArtField({ card: { key, row } }: { card: Card }) {
  const { t } = useTranslation("workshop");
  const { pack } = useWorkshop();
  const [isPicking, setPicking] = useState(false);
  const { run, busy, problem } = useAction();
  const write = (cells: Row) => pack.write(key, (row) => ({ ...row, ...cells }));

  async function upload(file: File) {
    const { name, address } = await uploadPicture(pack, file);
    pack.addPicture(name, address);
    write({ picture: name });
  }

  return (
    <div className="art-field">
      <button type="button" className="button small" data-emblem onClick={() => setPicking(true)}>
        <Emblem icon={row.icon ?? ""} />
        {t("pickEmblem")}
      </button>
      <FileButton
        label={t(busy ? "uploading" : "uploadPicture")}
        accept="image/png,image/jpeg,image/webp"
        disabled={busy}
        onPick={(file) => run(() => upload(file))}
      />
      {row.picture && (
        <button type="button" className="button small" onClick={() => write({ picture: "" })}>
          {t("removePicture")}
        </button>
      )}
      <ProblemText problem={problem} />
      {isPicking && (
        <Emblems
          chosen={row.icon}
          onPick={(icon) => {
            write({ icon, picture: "" });
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

interface Named {
  icon: string;
  /** Of the built-in cards that have it. An emblem's own name is English, so Korean finds it by these. */
  cardNames: string[];
}

const search = searchBy<Named>(({ icon, cardNames }) => ({ names: [icon], more: cardNames }));

function Emblems({ chosen, onPick, onClose }: { chosen?: string; onPick(icon: string): void; onClose(): void }) {
  const { t } = useTranslation("workshop");
  const { value: icons, problem } = useFetched(listEmblems);
  const { value: cards } = useBuiltIn();
  const emblems = useMemo(() => {
    const used = new Map<string, string[]>();
    for (const { face, names } of cards ?? [])
      used.set(face.icon, [...(used.get(face.icon) ?? []), ...inBothLanguages(names)]);
    const all = icons?.map((icon) => ({ icon, cardNames: used.get(icon) ?? [] }));
    return all?.sort((a, b) => Number(used.has(b.icon)) - Number(used.has(a.icon)));
  }, [icons, cards]);
  return (
    <SearchDialog
      title={t("pickEmblem")}
      hint={t("searchEmblems")}
      className="emblems"
      items={emblems}
      problem={problem}
      search={search}
      batch={72}
      onClose={onClose}
    >
      {({ icon }) => (
        <li key={icon}>
          <button type="button" lang="en" data-icon={icon} aria-current={icon === chosen} onClick={() => onPick(icon)}>
            <Emblem icon={icon} />
            {icon.replaceAll("-", " ")}
          </button>
        </li>
      )}
    </SearchDialog>
  );
}
