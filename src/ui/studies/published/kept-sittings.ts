import type { Sitting, SittingStore } from '../../../studies/sitting';
import { attempt } from '../../attempt';
import { kept } from '../../kept';

const prefixOf = (study: string): string => `throughline:sitting:${study}:`;

const read = (slot: string): Sitting | undefined => kept<Sitting>('localStorage', slot).read();

/** A published page is never updated, so it keeps out of the database, which a newer one may change. */
export const keptSittings: SittingStore = {
  async sittings(study) {
    const slots = attempt(() => Object.keys(localStorage)).value ?? [];
    return slots.flatMap((slot) => (slot.startsWith(prefixOf(study)) && read(slot)) || []);
  },
  async putSitting(sitting, basedOn) {
    const slot = prefixOf(sitting.study) + sitting.participant;
    const held = read(slot);
    if (held && held.revision > basedOn) return held;
    localStorage.setItem(slot, JSON.stringify(sitting));
    return undefined;
  },
};
