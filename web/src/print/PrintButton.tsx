import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { PrintDialog, type Printed } from "./PrintDialog";
import "./strings";

interface Props extends Printed {
  usable?: boolean;
  className?: string;
  children?: ReactNode;
}

export function PrintButton({ usable = true, className = "button", children, ...printed }: Props) {
  const { t } = useTranslation("print");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} data-print aria-disabled={!usable} onClick={() => setOpen(usable)}>
        {children ?? t("open")}
      </button>
      {isOpen && <PrintDialog {...printed} onClose={() => setOpen(false)} />}
    </>
  );
}
