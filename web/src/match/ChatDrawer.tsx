import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Live } from "../table/context";
import { Chat, ChatSentence } from "../ui/Chat";
import { Emblem } from "../ui/Emblem";

/** The chat's button, with the newest unread line beside it. Play goes on while the chat is open. */
export function ChatDrawer({ live: { api, latest, social } }: { live: Live }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(social.chat.length);
  if (open && read !== social.chat.length) setRead(social.chat.length);
  const unread = social.chat.slice(read);
  const newest = unread.at(-1);
  return (
    <>
      <p className="strip-chat" role="status">
        {newest && <ChatSentence line={newest} />}
      </p>
      <button type="button" className="button small" data-chat aria-expanded={open} onClick={() => setOpen(!open)}>
        <Emblem icon="chat-bubble" />
        <span>{t("chat.title")}</span>
        {unread.length > 0 && <b className="unread">{unread.length}</b>}
      </button>
      {open && (
        <div className="chat-drawer panel">
          <Chat lines={social.chat} send={latest.seat === null ? undefined : api.chat} />
        </div>
      )}
    </>
  );
}
