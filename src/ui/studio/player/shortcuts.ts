export interface Shortcut {
  /** As `KeyboardEvent.key` names them, in lower case. */
  keys: string[];
  /** How the keys are written in the list, if not as they are named. */
  shown?: string;
  label: string;
  run(event: KeyboardEvent): void;
}

/** Whether the key belongs to the control that has the focus. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, textarea, select, input:not([type=checkbox], [type=radio])'))
    return true;
  if (key === ' ' || key === 'Enter') return target.matches('button, a, summary, input, video');
  return key.startsWith('Arrow') && target.matches('input, video');
}

export const isInTextField = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  !!target.closest('dialog, textarea, input:not([type=checkbox], [type=radio])');
