import "pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css";
import "../ui/base.css";
import "../i18n";
import "./games";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { startSyncing } from "../storage/profile";
import { App } from "./App";

startSyncing();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
