/** Plays the server's scenes one at a time. The server and its bots never wait; only this queue does. */
import type { Line, Push, Scene, TableSocialState, TableState } from "../api/schema";

export interface Frame {
  /** The newest state received. */
  latest: TableState;
  /** The state as of the last time that the queue was empty. */
  settled: TableState;
  scene: Scene | null;
  /** The lines of every scene that has begun. */
  log: Line[];
  /** Names, takebacks and the like as of `latest`, with the whole chat. */
  social: TableSocialState;
  /** Cards that the server has changed since the deal, as they were dealt. */
  cards?: Push["cards"];
  /** When `latest` came, by `performance.now`, since its clocks run from then. */
  receivedAt: number;
}

export class Playback {
  /** How long a scene stays, in milliseconds. */
  duration: (scene: Scene) => number = () => 0;
  #frame: Frame | null = null;
  #queue: Scene[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sceneEndsAt = 0;
  #isPaused = false;
  #previewed: { decision: number; scenes: number } | null = null;
  readonly #listeners = new Set<() => void>();

  readonly frame = () => this.#frame;

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Notes that the player has already watched the first scenes of their answer to this decision. */
  readonly expect = (decision: number, scenes: number) => {
    this.#previewed = { decision, scenes };
  };

  readonly receive = ({ scenes, table, log, company: changed, cards: edited }: Push) => {
    let frame = this.#frame;
    const earlier = frame?.social.chat.slice(0, changed?.chat[0]?.number) ?? [];
    const social = changed ? { ...changed, chat: [...earlier, ...changed.chat] } : frame?.social;
    if (!social) return;
    const cards = edited ? { ...frame?.cards, ...edited } : frame?.cards;
    const update = { latest: table, social, cards, receivedAt: performance.now() };
    // With scenes, a log only rewords what has been told, so those that are waiting still play.
    if (frame && log && scenes.length)
      frame = { ...frame, log: log.slice(0, Math.max(0, log.length - scenes.length - this.#queue.length)) };
    if (!frame || (log && !scenes.length)) {
      const before = log?.slice(0, log.length - scenes.length) ?? [];
      this.#queue = [...scenes];
      this.#advance({ ...update, settled: frame?.settled ?? table, scene: null, log: before });
    } else if (this.#previewed && table.decision > this.#previewed.decision) {
      const seen = [...this.#queue, ...scenes.slice(0, this.#previewed.scenes)];
      this.#queue = scenes.slice(this.#previewed.scenes);
      this.#advance({ ...frame, ...update, log: [...frame.log, ...seen.map((scene) => scene.line)] });
    } else {
      this.#queue.push(...scenes);
      if (frame.scene) this.#publish({ ...frame, ...update });
      else this.#advance({ ...frame, ...update });
    }
    if (this.#previewed && table.decision > this.#previewed.decision) this.#previewed = null;
  };

  /** Jumps to the table as it stands. */
  readonly skip = () => {
    if (!this.#frame) return;
    const lines = this.#queue.splice(0).map((scene) => scene.line);
    this.#advance({ ...this.#frame, log: [...this.#frame.log, ...lines] });
  };

  /** Lets scenes gather, for a player who is not looking. */
  pause() {
    this.#isPaused = true;
  }

  resume() {
    this.#isPaused = false;
    if (this.#frame && !this.#frame.scene && this.#queue.length) this.#advance(this.#frame);
  }

  /** How long it will take to play the rest, in milliseconds. */
  remaining(): number {
    const present = this.#frame?.scene ? Math.max(0, this.#sceneEndsAt - performance.now()) : 0;
    return this.#queue.reduce((sum, scene) => sum + this.duration(scene), present);
  }

  #advance(frame: Frame) {
    clearTimeout(this.#timer);
    if (this.#isPaused && this.#queue.length) {
      this.#publish({ ...frame, scene: null });
      return;
    }
    const log = [...frame.log];
    for (let scene = this.#queue.shift(); scene; scene = this.#queue.shift()) {
      log.push(scene.line);
      const milliseconds = this.duration(scene);
      if (milliseconds > 0) {
        this.#timer = setTimeout(() => this.#frame && this.#advance(this.#frame), milliseconds);
        this.#sceneEndsAt = performance.now() + milliseconds;
        this.#publish({ ...frame, scene, log });
        return;
      }
    }
    this.#publish({ ...frame, settled: frame.latest, scene: null, log });
  }

  #publish(frame: Frame) {
    this.#frame = frame;
    for (const listener of this.#listeners) listener();
  }
}
