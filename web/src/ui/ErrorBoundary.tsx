import i18next from "i18next";
import { Component, type ReactNode } from "react";
import { MessagePage } from "./MessagePage";

export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  render() {
    if (!this.state.crashed) return this.props.children;
    return <MessagePage message={i18next.t("problem.crash")} onRetry={() => location.reload()} />;
  }
}
