import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNews } from "../../hooks/useNews";
import { usePhone } from "../../hooks/usePhone";
import { Chat, ChatSentence } from "../../ui/Chat";
import { Emblem } from "../../ui/Emblem";
import type { Live } from "../context";

/** Whether a table has anyone but the player and bots, or a clock. It then has a strip of players, and a chat. */
export const hasCompany = ({ latest, social }: Live) =>
  latest.seat === null || social.seated.length > 1 || latest.clocks !== null;

/** The chat's button, with the newest unread line beside it. Play goes on while the chat is open. */
export function ChatDrawer({ live: { api, latest, social } }: { live: Live }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(social.chat.length);
  if (open && read !== social.chat.length) setRead(social.chat.length);
  const unread = social.chat.slice(read);
  const newest = unread.at(-1);
  const isPhone = usePhone();
  const [isNews] = useNews(social.chat.length);
  if (!social.allows_chat) return null;
  return (
    <>
      <p className="strip-chat" role="status">
        {newest && (isNews || !isPhone) && <ChatSentence line={newest} />}
      </p>
      <button
        type="button"
        className={isPhone ? "icon-button" : "button small"}
        data-chat
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Emblem icon="chat-bubble" />
        <span className={isPhone ? "sr-only" : undefined}>{t("chat.title")}</span>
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
