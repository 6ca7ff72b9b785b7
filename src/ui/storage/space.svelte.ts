import { downloadSpace } from '../../hosts/browser/store/download-cache';
import { spaceUsed } from '../../hosts/browser/store/space-used';
import { offlineCopy } from '../hosting/offline-copy.svelte';
import { database } from '../stores';
import { Task } from '../task.svelte';
import { modelSpace } from './model-space';
import { USES, type Shown } from './uses';
import { refuseDuring } from './work-under-way';

type Measured = Exclude<Shown, 'offline'>;
type Size = { count: number; bytes: number };

const MEASURED = Object.keys(USES).filter((use) => use !== 'offline') as Measured[];

function sizeOf(use: Measured): Promise<Size> {
  if (use === 'models') return modelSpace();
  return use === 'downloads' ? downloadSpace() : spaceUsed(database, use);
}

/** What takes the browser's storage. Each figure shows as soon as it is known. */
export class Space {
  /** The browser's own figures, which are for every site on this origin. */
  estimate = $state.raw<StorageEstimate>();
  freeing = $state<Shown>();
  readonly task = new Task();
  #measured = $state<Partial<Record<Shown, Size>>>({});

  of(use: Shown): Size | undefined {
    return use === 'offline' ? { count: 0, bytes: offlineCopy.keptBytes } : this.#measured[use];
  }

  async measure(uses = MEASURED): Promise<void> {
    await Promise.all([
      navigator.storage?.estimate?.().then((estimate) => (this.estimate = estimate)),
      offlineCopy.look(),
      ...uses.map(async (use) => (this.#measured[use] = await sizeOf(use))),
    ]);
  }

  free(use: Shown): Promise<void> {
    return this.task.run(async () => {
      this.freeing = use;
      try {
        await refuseDuring(['restore']);
        if (use === 'offline') await offlineCopy.remove();
        else await (await import('./free-space')).FREE[use]();
      } finally {
        await this.measure().finally(() => (this.freeing = undefined));
      }
    });
  }
}
