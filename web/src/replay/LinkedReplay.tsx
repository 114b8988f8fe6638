import { useTranslation } from "react-i18next";
import { Redirect } from "wouter";
import { uploadRecord } from "../api/http";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { MessagePage } from "../ui/MessagePage";

// More than the server takes, which then says so.
const MOST_BYTES = 2_000_000;

/** What follows the `#`: a record's JSON, deflated and in base64. Null if it is not. */
async function linkedRecord(): Promise<Blob | null> {
  try {
    const packed = Uint8Array.from(atob(location.hash.slice(1)), (letter) => letter.charCodeAt(0));
    let size = 0;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        onward.enqueue(chunk);
        size += chunk.length;
        if (size > MOST_BYTES) onward.terminate();
      },
    });
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    return await new Response(stream).blob();
  } catch {
    return null;
  }
}

async function uploadLinked() {
  const record = await linkedRecord();
  return record && uploadRecord(record);
}

/** The lab's reports link here, since a file can hold a record but cannot send one. */
export default function LinkedReplay() {
  const { t } = useTranslation();
  const local = useLocal();
  const { value, problem } = useFetched(uploadLinked);
  if (problem) return <MessagePage message={local(problem.text)} />;
  if (value === null) return <MessagePage message={t("replay.badLink")} />;
  return value ? <Redirect replace to={`/replay/${value.id}`} /> : <MessagePage busy message={t("replay.loading")} />;
}
