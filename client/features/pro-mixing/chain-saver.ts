import type { ChainItem } from '../../../audio/core/effects/parameters';
import { readError } from '../../api/read-error';

/** A run of key presses makes one save. */
const REST_MS = 300;

interface SaverState {
  chain: ChainItem[];
  /** What the server last accepted. */
  saved: ChainItem[];
  /** It was saved elsewhere too, and nothing is sent until `resolve`. */
  isInConflict: boolean;
}

/** Shows an edit at once and saves it, one request at a time. A failed save puts the last saved chain back. */
export class ChainSaver {
  state: SaverState;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve(true);

  constructor(
    chain: ChainItem[],
    private readonly save: (chain: ChainItem[]) => Promise<unknown>,
    private readonly onRollBack: (error: unknown) => void,
  ) {
    this.state = { chain, saved: chain, isInConflict: false };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  change = (chain: ChainItem[], { isGesture } = { isGesture: false }): void => {
    this.update({ chain });
    clearTimeout(this.timer);
    if (!isGesture) this.timer = setTimeout(() => void this.flush(), REST_MS);
  };

  /** Saves now, and says whether the server has what was on screen. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    const wasSaved = this.state.chain === this.state.saved;
    return (this.queue = this.queue.then(async (didLastSucceed) => {
      const { chain, saved, isInConflict } = this.state;
      if (isInConflict) return false;
      if (chain === saved) return wasSaved || didLastSucceed;
      try {
        await this.save(chain);
        this.update({ saved: chain });
        return true;
      } catch (error) {
        if (readError(error).code === 'CONFLICT') this.update({ isInConflict: true });
        else {
          this.update({ chain: saved });
          this.onRollBack(error);
        }
        return false;
      }
    }));
  }

  resolve(choice: 'mine' | 'theirs', theirs: ChainItem[]): void {
    this.update({ saved: theirs, isInConflict: false, ...(choice === 'theirs' && { chain: theirs }) });
    void this.flush();
  }

  private update(change: Partial<SaverState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
