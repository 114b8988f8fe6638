import * as Dialog from "@radix-ui/react-dialog";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  result: "won" | "lost" | "drawn";
  title: string;
  note: string;
  /** Its buttons. */
  children: ReactNode;
}

export function PracticeResult({ result, title, note, children }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Trigger className="button primary show-result">{t("result.show")}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-shade" />
        <Dialog.Content className="result practice-result" data-result={result}>
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description>{note}</Dialog.Description>
          <div className="button-row">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
