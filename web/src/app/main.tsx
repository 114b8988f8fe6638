import "pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css";
import "../ui/base.css";
import "../i18n";
import "./games";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
