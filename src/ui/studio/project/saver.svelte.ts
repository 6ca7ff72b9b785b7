import type { Change } from '../../../authoring/changes';
import { messageOf } from '../../../base/message-of';
import { kept } from '../../kept';
import { draftStore } from './draft-store';

/** Stores a project's changes as they are made, and holds on to those that could not be stored. */
export class Saver {
  #unsaved = $state.raw<Change[][]>([]);
  error = $state<string>();
  readonly isSaved = $derived(!this.#unsaved.length);
  readonly #slot: string;

  constructor(
    private readonly project: string,
    signal: AbortSignal,
  ) {
    this.#slot = `throughline:studio:unsaved:${project}:`;
    addEventListener('pagehide', () => this.#leaveBehind(), { signal });
    addEventListener('beforeunload', (event) => this.error && event.preventDefault(), { signal });
  }

  save(changes: Change[]): Promise<void> {
    this.#unsaved = [...this.#unsaved, changes];
    return this.flush();
  }

  /** Writes all that waits, in order, so that an old change never lands on a newer one. */
  async flush(): Promise<void> {
    const batches = this.#unsaved;
    try {
      await draftStore.save(this.project, batches.flat());
      this.#unsaved = this.#unsaved.filter((batch) => !batches.includes(batch));
      this.error = undefined;
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  /** What a closing tab had not stored yet. It is handed out once. */
  takeLeftovers(): Change[] {
    const slots = Object.keys(localStorage).filter((key) => key.startsWith(this.#slot));
    return slots.sort().flatMap((slot) => {
      const left = kept<Change[]>('localStorage', slot);
      const changes = left.read() ?? [];
      left.write(undefined);
      return changes;
    });
  }

  /** A write under way dies with its page, and only `localStorage` can be written at once. */
  #leaveBehind(): void {
    if (!this.isSaved) kept('localStorage', this.#slot + Date.now()).write(this.#unsaved.flat());
  }
}
