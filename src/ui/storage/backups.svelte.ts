import type { BackupControl, BackupProgress } from '../../hosts/browser/store/backup/format';
import type { Restored } from '../../hosts/browser/store/backup/restore-backup';
import { kept } from '../kept';
import { Task } from '../task.svelte';

const STAGES = {
  saving: 'Saving the backup…',
  checking: 'Checking the file. Nothing is changed yet.',
  restoring: 'Restoring…',
};
const outcomeBeforeReload = kept<Restored>('sessionStorage', 'throughline:restored');

/** This tab's backup or restore. It goes on while the person looks at other screens. */
class Backups {
  readonly task = new Task();
  savedAs = $state<string>();
  restored = $state.raw(outcomeBeforeReload.read());

  constructor() {
    outcomeBeforeReload.write(undefined);
    addEventListener('beforeunload', (event) => this.task.busy && event.preventDefault());
  }

  save(): Promise<void> {
    return this.#run('saving', async (control) => {
      const { saveBackup } = await import('./save-backup');
      this.savedAs = await saveBackup(control);
    });
  }

  async restore(file: File): Promise<void> {
    await this.#run('checking', async (control) => {
      const { restore } = await import('./restore');
      this.restored = await restore(file, control);
    });
    if (!Object.values(this.restored?.tables ?? {}).some(({ added }) => added)) return;
    // Screens hold packs, runs and lessons in memory, and would not show what has been added.
    outcomeBeforeReload.write(this.restored);
    location.hash = '#/settings';
    location.reload();
  }

  /** An outcome is told once. Otherwise each return to Settings would jump to it. */
  clearOutcome(): void {
    this.savedAs = this.restored = this.task.error = undefined;
  }

  #run(
    stage: BackupProgress['stage'],
    work: (control: BackupControl) => Promise<void>,
  ): Promise<void> {
    return this.task.run(async (signal) => {
      this.clearOutcome();
      const onProgress = ({ stage, fraction }: BackupProgress): void =>
        void (this.task.progress = { label: STAGES[stage], fraction });
      onProgress({ stage, fraction: 0 });
      await work({ signal, onProgress });
    });
  }
}

export const backups = new Backups();
