import { attempt } from '../attempt';
import { kept } from '../kept';
import { storageSignal } from '../storage-signal';

export type Subject = [kind: 'run' | 'experiment' | 'project' | 'study', id: string];

interface Reminder {
  /** Anything that changes when more has been paid for or collected. */
  work: string;
  /** Saved or dismissed. */
  isSettled: boolean;
}

const PREFIX = 'throughline:reminder:';
const slotOf = (subject: Subject): string => PREFIX + subject.join(':');
/** What local storage refused, as when it is full. */
const unstored = new Map<string, Reminder>();

const { track, notify } = storageSignal();

const read = (slot: string): Reminder | undefined =>
  unstored.get(slot) ?? kept<Reminder>('localStorage', slot).read();

function write(slot: string, reminder: Reminder): void {
  const { error } = attempt(() => localStorage.setItem(slot, JSON.stringify(reminder)));
  if (error) unstored.set(slot, reminder);
  else unstored.delete(slot);
  notify();
}

function settle(slot: string): void {
  const held = read(slot);
  if (held) write(slot, { ...held, isSettled: true });
}

/** Which costly work exists only in this browser. */
export const reminders = {
  /** `cameInFile` work is safe as it stands when it is first seen. */
  note(subject: Subject, work: string, cameInFile = false): void {
    const held = read(slotOf(subject));
    if (held?.work !== work) write(slotOf(subject), { work, isSettled: !held && cameInFile });
  },

  isDue(subject: Subject): boolean {
    track();
    return read(slotOf(subject))?.isSettled === false;
  },

  /** Until more work is done. */
  settle: (subject: Subject): void => settle(slotOf(subject)),

  /** Gives what settles all the work so far. Work that ends while a backup is written may not be in it. */
  beforeBackup(): () => void {
    const slots = Object.keys(localStorage).filter((slot) => slot.startsWith(PREFIX));
    const works = [...slots, ...unstored.keys()].map((slot) => [slot, read(slot)?.work] as const);
    return () => works.forEach(([slot, work]) => read(slot)?.work === work && settle(slot));
  },
};
