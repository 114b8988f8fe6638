import { useSyncExternalStore } from "react";

/** The same query as in table/phone.css. */
const phone = matchMedia("(max-width: 760px), (max-height: 480px), (orientation: portrait)");

function subscribe(listener: () => void) {
  phone.addEventListener("change", listener);
  return () => phone.removeEventListener("change", listener);
}

/** Whether tables have their phone layout. */
export const usePhone = () => useSyncExternalStore(subscribe, () => phone.matches);
