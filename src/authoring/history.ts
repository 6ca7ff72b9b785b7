import type { Change } from './changes';

export interface HistoryStep {
  /** Completes "Undo …". */
  label: string;
  changes: Change[];
  /** Consecutive edits of one group, such as the keystrokes in a field, are undone together. */
  group?: string;
}

export interface History {
  past: HistoryStep[];
  future: HistoryStep[];
}

const MOST_STEPS = 200;

/** `step.changes` lead back to the state before the edit. */
export function remembered({ past }: History, step: HistoryStep): History {
  const last = past.at(-1);
  if (!step.group || last?.group !== step.group) {
    return { past: [...past.slice(1 - MOST_STEPS), step], future: [] };
  }
  const changes = [...step.changes, ...last.changes];
  return { past: [...past.slice(0, -1), { ...last, changes }], future: [] };
}

/** Takes the last step from one side, and leaves on the other what `apply` says leads back. */
export function travelled(
  history: History,
  from: keyof History,
  apply: (changes: Change[]) => Change[],
): History {
  const step = history[from].at(-1);
  if (!step) return history;
  const to = from === 'past' ? 'future' : 'past';
  const back = { label: step.label, changes: apply(step.changes) };
  return { ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], back] };
}
