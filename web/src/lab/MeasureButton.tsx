import { lazy, type ReactNode, Suspense, useState } from "react";
import type { DeckTerms } from "../api/schema";

const Lab = lazy(() => import("./Lab"));

export interface MeasuredDeck {
  id?: string;
  name: string;
  list: string;
}

/** With neither a card nor a deck, it is the pack in `terms`. */
export interface Measured {
  terms: DeckTerms;
  /** A sheet's row. It need not be saved. */
  card?: Record<string, string>;
  deck?: MeasuredDeck;
}

interface Props extends Measured {
  usable?: boolean;
  className?: string;
  children: ReactNode;
}

/** Opens the balance lab. Closing it stops the run; a card's or a deck's result is kept until that changes. */
export function MeasureButton({ usable = true, className = "button", children, ...measured }: Props) {
  const [opened, setOpened] = useState<{ measured: Measured; isOpen: boolean }>();
  return (
    <>
      <button
        type="button"
        className={className}
        data-measure
        aria-disabled={!usable}
        onClick={() => usable && setOpened({ measured, isOpen: true })}
      >
        {children}
      </button>
      {opened && (
        <Suspense>
          <Lab
            key={JSON.stringify(opened.measured)}
            {...opened}
            onClose={() => setOpened({ ...opened, isOpen: false })}
          />
        </Suspense>
      )}
    </>
  );
}
