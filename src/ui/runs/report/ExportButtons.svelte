<script lang="ts">
  import { fileStem } from '../../../reports/file-stem';
  import { respondentLabel } from '../../../reports/format';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import { saveFile } from '../../save-file';
  import { Task } from '../../task.svelte';
  import type { OpenRun } from '../open-run';

  const { open }: { open: OpenRun } = $props();
  const NAMES = ['report.html', 'report.json', 'predictions.jsonl'];
  const saving = new Task();

  async function save(name: string): Promise<void> {
    const { exportFiles } = await import('../../../reports/export-files');
    // The last answers may not have their text scores yet.
    await open.scorer.scoreLexical();
    saveFile(exportFiles(open.live.report).find((file) => file.name === name)!);
  }

  async function saveRun(): Promise<void> {
    const { runFile } = await import('../../../reports/run-file');
    await open.scorer.scoreLexical();
    const { results, report } = open.live;
    const { pack, settings, id } = results.run;
    const name = `${fileStem(`${id} ${respondentLabel(settings.respondent)} ${pack.title}`)}.run.json`;
    saveFile(runFile({ ...results, possiblyBilled: report.spending.possiblyBilled }, name));
  }
</script>

<div class="row" role="group" aria-label="Export">
  <span class="hint" aria-hidden="true">Export</span>
  {#each NAMES as name (name)}
    <button type="button" class="small" onclick={() => saving.run(() => save(name))}>{name}</button>
  {/each}
  <button
    type="button"
    class="small"
    title="Opens whole in another browser, and on the command line"
    onclick={() => saving.run(saveRun)}
  >
    Run file
  </button>
</div>
<ErrorNote message={saving.error} />

<style>
  .row {
    gap: 0.4rem;
  }
  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
