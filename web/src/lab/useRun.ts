import { useCallback, useEffect, useRef, useState } from "react";
import { problemOf } from "../api/http";
import type { LabOutcome, LabProgress, LabRefusal, LabRequest, Problem } from "../api/schema";
import { socketAddress } from "../api/socket";

const STARTING: LabProgress = { type: "progress", is_waiting: false, finished: 0, seconds_left: null };

export interface Running extends LabProgress {
  asked: number;
  /** The time limit of a run that ends when it is sure. */
  seconds?: number;
  isStopping?: boolean;
}

/** One run at a time. It lasts as long as its socket, so leaving the page ends it. */
export function useRun() {
  const line = useRef<WebSocket>(null);
  const [running, setRunning] = useState<Running | null>(null);
  const [outcome, setOutcome] = useState<LabOutcome | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  const hangUp = useCallback(() => {
    if (line.current) line.current.onclose = line.current.onmessage = null;
    line.current?.close();
    line.current = null;
    setRunning(null);
  }, []);
  useEffect(() => hangUp, [hangUp]);

  const start = useCallback(
    (request: LabRequest) => {
      hangUp();
      setProblem(null);
      setOutcome(null);
      const seconds = request.subject.kind === "card" ? request.subject.seconds : undefined;
      setRunning({ ...STARTING, asked: request.matches, seconds });
      const socket = new WebSocket(socketAddress("/client/lab"));
      line.current = socket;
      socket.onopen = () => socket.send(JSON.stringify(request));
      socket.onmessage = ({ data }) => {
        const message: LabProgress | LabOutcome | LabRefusal = JSON.parse(data);
        if (message.type === "progress") return setRunning((last) => last && { ...last, ...message });
        if (message.type === "outcome") setOutcome(message);
        else setProblem(message.problem);
        hangUp();
      };
      socket.onclose = ({ code }) => {
        setProblem(problemOf(code));
        hangUp();
      };
    },
    [hangUp],
  );

  function stop() {
    if (line.current?.readyState !== WebSocket.OPEN) return hangUp();
    line.current.send("stop");
    setRunning((last) => last && { ...last, isStopping: true });
  }

  return { running, outcome, problem, start, stop };
}
