/** The server's completions, as CodeMirror takes them. */
import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import type { TextCompletion } from "../api/schema";
import { useLanguage } from "../i18n";

const escaped = (text: string) => text.replace(/[{}]/g, "\\$&");

/** Each sample becomes a field, which Tab moves on from. */
function template({ text, blanks }: TextCompletion): string {
  const fields = blanks.map(({ start, end }, index) => {
    const before = escaped(text.slice(blanks[index - 1]?.end ?? 0, start));
    return `${before}\${${index + 1}:${text.slice(start, end).replace(/[{}]/g, "")}}`;
  });
  return `${fields.join("")}${escaped(text.slice(blanks.at(-1)?.end))}\${0}`;
}

function insert(view: EditorView, offer: TextCompletion, picked: Completion): void {
  // An input method still holds its last syllable, and would write it again after the completion.
  if (view.compositionStarted) {
    view.contentDOM.blur();
    view.focus();
  }
  const { head } = view.state.selection.main;
  if (offer.blanks.length) {
    snippet(template(offer))(view, picked, offer.start, head);
  } else {
    view.dispatch(insertCompletionText(view.state, offer.text, offer.start, head));
    startCompletion(view);
  }
}

export function completionsFrom(complete: (before: string) => Promise<TextCompletion[]>): CompletionSource {
  return async (context) => {
    // Typing works without completions, and the card's check reports a lost connection.
    const offers = await complete(context.state.sliceDoc(0, context.pos)).catch(() => []);
    const word = context.matchBefore(/\S*/)?.from ?? context.pos;
    const options = offers.map((offer): Completion => {
      // A particle or a full stop reads better after its word.
      const said = context.state.sliceDoc(Math.min(word, offer.start), offer.start) + offer.text;
      const label = `${said.trim()}${offer.is_open && !said.endsWith(". ") ? " …" : ""}`;
      const detail = offer.keyword?.text[useLanguage.getState()];
      return { label, detail, apply: (view, picked) => insert(view, offer, picked) };
    });
    return { from: word, options, filter: false };
  };
}
