import type { BackupControl } from '../../store/backup/format';
import { restoreBackup, type Restored } from '../../store/backup/restore-backup';
import { askToPersist } from '../../store/persistence';
import { database } from '../stores';
import { refuseDuring, RESTORE_LOCK } from './work-under-way';

export async function restore(file: File, control: BackupControl): Promise<Restored> {
  await refuseDuring();
  return navigator.locks.request(RESTORE_LOCK, async () => {
    const restored = await restoreBackup(file, { database, settings: localStorage }, control);
    askToPersist();
    if (restored.end === 'finished' && restored.filledStudies.length) {
      const { OpenStudy } = await import('../studies/open-study.svelte');
      // Opening a study brings its people's runs up to date with its returns.
      for (const id of restored.filledStudies) await OpenStudy.open(id);
    }
    return restored;
  });
}
