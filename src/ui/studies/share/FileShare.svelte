<script lang="ts">
  import { fileStem } from '../../../reports/file-stem';
  import type { Study } from '../../../studies/study';
  import { STUDY_FILE_ENDING } from '../../../studies/study-file';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Progress from '../../components/Progress.svelte';
  import { publicPage } from '../../components/public-page.svelte';
  import { href } from '../../router.svelte';
  import { saveBlob } from '../../save-file';
  import { Task } from '../../task.svelte';
  import { fileSize } from '../../wording';
  import { makeStudyFile } from './make-study-file';

  const { study }: { study: Study } = $props();
  const FILE_ROUTE = href(['take', 'file']);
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
  {study.rating ? 'no model’s name' : 'no answers'}. People open it
  {#if publicPage.isElsewhere}
    in a hosted Throughline, with <code>{FILE_ROUTE}</code> after its address.
  {:else}
    at <a href={FILE_ROUTE}>{location.origin}{location.pathname}{FILE_ROUTE}</a>.
  {/if}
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

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
