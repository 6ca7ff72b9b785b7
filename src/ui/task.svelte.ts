import { tick } from 'svelte';
import { messageOf } from '../base/message-of';

/** The state of something that a button starts: whether it is under way, and why it failed. */
export class Task {
  busy = $state(false);
  error = $state<string>();
  /** Set by work that stops at its signal, and so may be cancelled. */
  progress = $state.raw<{ label: string; fraction?: number }>();
  #control?: AbortController;

  /** `doing` is shown until the work reports its progress. */
  constructor(readonly doing = 'Working…') {}

  /** Does nothing while an earlier call is under way. Cancelling is not an error. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    const { signal } = (this.#control = new AbortController());
    const pressed = document.activeElement;
    this.busy = true;
    this.error = this.progress = undefined;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
    } finally {
      this.busy = false;
      void tick().then(() => giveFocusBack(pressed));
    }
  }

  cancel(): void {
    this.#control?.abort();
  }
}

/** A button that is disabled while it works loses the keyboard, and a screen reader its place. */
function giveFocusBack(pressed: Element | null): void {
  if (pressed instanceof HTMLButtonElement && document.activeElement === document.body) {
    pressed.focus({ preventScroll: true });
  }
}
