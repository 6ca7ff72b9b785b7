/** Apart from the stores, so that the shell can read it while they wait to open. */
export const storageState = $state({ waitsForOlderTab: false });
