import type { Shortage } from '../../providers/room';

/** Set while work waits for room. Apart from the stores, so that the shell can read it. */
export const fullStorage = $state<{ shortage?: Shortage }>({});
