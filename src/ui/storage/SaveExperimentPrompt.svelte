<script lang="ts">
  import type { LiveExperiment } from '../experiments/live-experiment.svelte';
  import { paidWork } from './paid-work';
  import SavePrompt from './SavePrompt.svelte';

  const { live }: { live: LiveExperiment } = $props();

  /** An experiment file holds only the plan. A backup holds its runs, and lets them go on. */
  async function save(signal: AbortSignal): Promise<void> {
    const { saveBackup } = await import('./save-backup');
    await saveBackup({ signal });
  }
</script>

<SavePrompt
  subject={['experiment', live.experiment.id]}
  amounts={live.isBusy ? [] : paidWork(live.results)}
  cameInFile={Boolean(live.experiment.restoredFrom)}
  busy={live.isBusy}
  label="Save a backup"
  {save}
>
  These results are only in this browser.
</SavePrompt>
