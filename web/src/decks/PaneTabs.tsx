interface Props<Pane> {
  panes: readonly Pane[];
  shown: Pane;
  label(pane: Pane): string;
  onShow(pane: NoInfer<Pane>): void;
}

/** The buttons with which a phone shows one pane at a time. */
export function PaneTabs<Pane extends string>({ panes, shown, label, onShow }: Props<Pane>) {
  return panes.map((pane) => (
    <button
      key={pane}
      type="button"
      className={pane === shown ? "button primary" : "button"}
      data-tab={pane}
      aria-pressed={pane === shown}
      onClick={() => onShow(pane)}
    >
      {label(pane)}
    </button>
  ));
}
