<script lang="ts">
  import { isWithheld } from '../../../pack/question';
  import { SUBMISSION_FILE } from '../../../reports/submission';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import { heavy } from '../../heavy';
  import { saveBlob } from '../../save-file';
  import { saveRunFile } from '../../storage/save-run-file';
  import { Task } from '../../task.svelte';
  import type { OpenRun } from '../open-run';

  const { open }: { open: OpenRun } = $props();
  const names = $derived([
    'report.html',
    'report.json',
    'predictions.jsonl',
    ...(isWithheld(open.live.run) ? [SUBMISSION_FILE] : []),
  ]);
  const saving = new Task();

  async function save(name: string): Promise<void> {
    const { exportBlob } = await import('../../../reports/export-files');
    // The last answers may not have their text scores yet.
    await open.scorer.scoreLexical();
    await open.live.scored();
    saveBlob(name, await heavy({ exportBlob })(open.live.report, name));
  }
</script>

<div class="row tight" role="group" aria-label="Export">
  <span class="hint" aria-hidden="true">{saving.busy ? 'Saving…' : 'Export'}</span>
  {#each names as name (name)}
    <button type="button" class="small" onclick={() => saving.run(() => save(name))}>{name}</button>
  {/each}
  <button
    type="button"
    class="small"
    title="Opens whole in another browser, and on the command line"
    onclick={() => saving.run(() => saveRunFile(open))}
  >
    Run file
  </button>
</div>
<ErrorNote message={saving.error} />

<style>
  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
