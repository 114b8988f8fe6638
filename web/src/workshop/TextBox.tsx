import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  currentCompletions,
  startCompletion,
} from "@codemirror/autocomplete";
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, placeholder } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { TextCompletion, TextSpan } from "../api/schema";
import { completionsFrom } from "./completions";

const setUnderline = StateEffect.define<TextSpan | undefined>();
const wavy = Decoration.mark({ class: "unread" });

const underline = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const news = effects.find((effect) => effect.is(setUnderline));
    if (!news) return marks.map(changes);
    const [start, end] = [news.value?.start ?? 0, Math.min(news.value?.end ?? 0, newDoc.length)];
    return start < end ? Decoration.set(wavy.range(start, end)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const combobox = EditorView.contentAttributes.of(({ state }) => ({
  role: "combobox",
  "aria-multiline": "false",
  "aria-expanded": String(currentCompletions(state).length > 0),
}));

/** Tab takes a picked completion. Otherwise it leaves the box, and must not land in the list. */
function tab(view: EditorView): boolean {
  if (acceptCompletion(view)) return true;
  closeCompletion(view);
  return false;
}

interface Props {
  value: string;
  onChange(value: string): void;
  complete(before: string): Promise<TextCompletion[]>;
  /** The words to underline; null while that is not known, which leaves the line where it is. */
  unread: TextSpan | undefined | null;
  onFocusChange(isFocused: boolean): void;
  hint: string;
  labelId: string;
  noteId: string;
}

/** A box for card text, with completions and an underline. */
export function TextBox({ value, onChange, complete, unread, onFocusChange, hint, labelId, noteId }: Props) {
  const { t } = useTranslation("workshop");
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const [words] = useState(() => new Compartment());
  const [first] = useState(value);
  const tellChange = useEffectEvent(onChange);
  const tellFocus = useEffectEvent(onFocusChange);
  const ask = useEffectEvent(complete);

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: first,
      extensions: [
        words.of([]),
        underline,
        history(),
        keymap.of([{ key: "Tab", run: tab, shift: tab }, ...standardKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        combobox,
        // Enter takes a completion only once an arrow key has picked one, so it can also end a syllable or a line.
        autocompletion({
          override: [completionsFrom((before) => ask(before))],
          selectOnOpen: false,
          // What the text means, or what is wrong with it, stands below.
          aboveCursor: true,
          icons: false,
          activateOnTypingDelay: 30,
        }),
        EditorView.domEventHandlers({
          click: (_, view) => void (view.state.selection.main.from === view.state.doc.length && startCompletion(view)),
        }),
        EditorView.updateListener.of((update) => {
          const { view, state, transactions } = update;
          if (update.focusChanged) tellFocus(view.hasFocus);
          if (update.docChanged && !transactions.some((each) => each.isUserEvent("given")))
            tellChange(state.sliceDoc());
          const isBlank = update.focusChanged && view.hasFocus && !state.doc.length;
          if (isBlank || transactions.some((each) => each.isUserEvent("delete"))) startCompletion(view);
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [words, first]);

  useEffect(() => {
    const labels = { "aria-labelledby": labelId, "aria-describedby": noteId };
    const effects = words.reconfigure([
      // As a string it would become an aria-placeholder, which a combobox may not have.
      placeholder(Object.assign(document.createElement("span"), { textContent: hint })),
      EditorView.contentAttributes.of(labels),
      EditorState.phrases.of({ Completions: t("completions") }),
    ]);
    editor.current?.dispatch({ effects });
  }, [words, hint, labelId, noteId, t]);

  useEffect(() => {
    const view = editor.current;
    // Nothing may touch the text while an input method is composing it.
    if (view && !view.compositionStarted && view.state.sliceDoc() !== value) {
      const insert = view.state.toText(value);
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: insert.length },
        userEvent: "given",
      });
      // The button that gave the text may be gone.
      view.focus();
    }
  }, [value]);

  useEffect(() => {
    if (unread !== null) editor.current?.dispatch({ effects: setUnderline.of(unread) });
  }, [unread]);

  return <div ref={parent} className="text-box" />;
}
