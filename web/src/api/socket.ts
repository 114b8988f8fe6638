import type { Push } from "./schema";

export type Connection = "connecting" | "open" | "lost" | "noTable" | "badToken" | "unplayable" | "crowded";

const FINAL_CLOSES: Record<number, Connection> = {
  4404: "noTable",
  4401: "badToken",
  4422: "unplayable",
  4429: "crowded",
};
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export const socketAddress = (path: string) => `${location.origin.replace(/^http/, "ws")}/api${path}`;

/** Listens to a table until the returned function is called, reconnecting whenever the line drops. */
export function watchTable(
  id: string,
  token: string | null,
  onPush: (push: Push) => void,
  onConnection: (connection: Connection) => void,
): () => void {
  const address = socketAddress(`/tables/${encodeURIComponent(id)}/socket`);
  let socket: WebSocket | undefined;
  let wait = FIRST_RETRY_MS;
  let timer = setTimeout(connect);

  function connect() {
    socket = new WebSocket(address);
    socket.onopen = () => socket?.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => {
      wait = FIRST_RETRY_MS;
      onConnection("open");
      onPush(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      const final = FINAL_CLOSES[code];
      onConnection(final ?? "lost");
      if (final) return;
      timer = setTimeout(connect, wait * (0.75 + Math.random() / 2));
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
  }

  return () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}
