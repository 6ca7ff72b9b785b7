<script lang="ts">
  import { fileStem } from '../../../reports/file-stem';
  import type { Study } from '../../../studies/study';
  import { STUDY_FILE_ENDING } from '../../../studies/study-file';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Progress from '../../components/Progress.svelte';
  import { saveBlob } from '../../save-file';
  import { Task } from '../../task.svelte';
  import { fileSize } from '../../wording';
  import { makeStudyFile } from './make-study-file';

  const { study }: { study: Study } = $props();
  const name = $derived(fileStem(study.design.title) + STUDY_FILE_ENDING);
  const making = new Task();
  let fraction = $state(0);
  let file = $state.raw<Blob>();

  async function make(signal: AbortSignal): Promise<void> {
    file ??= await makeStudyFile(study, signal, (done) => (fraction = done));
    saveBlob(name, file);
  }

  $effect(() => () => making.cancel());
</script>

<p class="muted">
  One file for everyone, with phone-sized copies of the videos. It holds no file names and
  {study.rating ? 'no model’s name' : 'no answers'}. People open it in Throughline, under
  <em>Take the test yourself</em>.
  {#if !study.rating}Give each a number from 1 up, to spread them evenly.{/if}
</p>
{#if making.busy}
  <Progress label="Making phone-sized copies…" {fraction} oncancel={() => making.cancel()} />
{:else}
  <div class="row">
    <button onclick={() => making.run(make)}>Save the study file</button>
    <span class="hint" role="status">{file ? `${name}, ${fileSize(file.size)}` : ''}</span>
  </div>
{/if}
<ErrorNote message={making.error} />
