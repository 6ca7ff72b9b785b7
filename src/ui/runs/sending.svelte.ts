import type { AskControl, AskEvent } from '../../providers/types';
import type { RunEnd } from '../../runs/execute-run';
import { Task } from '../task.svelte';
import { RunSearch } from './run-search.svelte';

export type Ending = RunEnd | { kind: 'piloted' };

/** The state of sending a run's or an experiment's requests from this tab. */
export class Sending {
  readonly task = new Task();
  readonly search = new RunSearch();
  pausing = $state(false);
  /** Why nothing is being sent just now. */
  waiting = $state<string>();
  end = $state<Ending>();
  #pause = new AbortController();

  pause(): void {
    this.pausing = true;
    this.#pause.abort();
  }

  protected readonly onEvent = (event: AskEvent): void => {
    this.waiting = event.kind === 'waiting' ? event.message : undefined;
  };

  protected send(work: (control: Required<AskControl>) => Promise<void>): Promise<void> {
    return this.task.run((cancel) => {
      this.#pause = new AbortController();
      this.pausing = false;
      this.waiting = this.end = undefined;
      return work({ pause: this.#pause.signal, cancel });
    });
  }

  protected finish(end: RunEnd, wasPilot: boolean): void {
    this.end = wasPilot && end.kind === 'finished' ? { kind: 'piloted' } : end;
  }
}
