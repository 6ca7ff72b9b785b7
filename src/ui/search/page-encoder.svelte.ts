import { createEncoder } from '../../retrieval/encoder';

/** About the latest embedding in this tab. */
export const device = $state({ note: '' });

export const encoder = createEncoder({ onDevice: (note) => (device.note = note) });
