import * as Dialog from "@radix-ui/react-dialog";
import { type ReactNode, type RefObject, useState } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  title: ReactNode;
  onClose(): void;
  className?: string;
  /** The field to begin in, with its text selected. */
  focus?: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** The page stays in use, and a touch on it does not close the dialog. */
  beside?: boolean;
  children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, onClose, className = "", focus, beside, children }: Props) {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open modal={!beside} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-shade" />
        <Dialog.Content
          className={`modal panel ${className}`}
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            if (!focus?.current) return;
            event.preventDefault();
            focus.current.focus();
            focus.current.select();
          }}
          data-beside={beside || undefined}
          onInteractOutside={(event) => beside && event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          // Escape closes the dialog only, and leaves a half-made move alone.
          onEscapeKeyDown={(event) => event.stopPropagation()}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close className="icon-button" aria-label={t("close")}>
              ×
            </Dialog.Close>
          </header>
          <div className="modal-body">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
