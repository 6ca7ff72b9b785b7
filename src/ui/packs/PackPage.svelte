<script lang="ts">
  import { onDestroy } from 'svelte';
  import { isFilm } from '../../pack/file-kinds';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { href, router } from '../router.svelte';
  import { saveBlob } from '../save-file';
  import { Task } from '../task.svelte';
  import CoveragePanel from './CoveragePanel.svelte';
  import FetchVideos from './FetchVideos.svelte';
  import type { OpenPack } from './open-pack.svelte';
  import { packLibrary } from './pack-library.svelte';
  import { packSummary } from './pack-summary';
  import { looseFiles, packZip } from './pack-zip';
  import PackBrowser from './PackBrowser.svelte';

  const { open }: { open: OpenPack } = $props();

  const removing = new Task();
  const saving = new Task();
  const hasFilms = $derived(open.pack.videos.some(({ id }) => isFilm(id)));
  let fraction = $state<number>();

  const save = (): Promise<void> =>
    saving.run(async (signal) => {
      const name = `${open.id}.zip`;
      const files = await looseFiles(open);
      fraction = undefined;
      saveBlob(name, await packZip(files, { signal, onProgress: (done) => (fraction = done) }));
    });

  // Nothing could cancel it once its page has gone.
  onDestroy(() => saving.cancel());

  const remove = (): Promise<void> =>
    removing.run(async () => {
      if (!(await packLibrary.remove(open.id))) {
        throw new Error(
          'A run is using this pack, in this tab or another, so it stays. Pause the run or let it finish, then try again.',
        );
      }
      router.go(['packs']);
    });
</script>

<div class="stack loose">
  <header class="row spread">
    <div>
      <h1>{open.pack.title}</h1>
      <p class="muted">{packSummary(open.pack)}</p>
      {#each open.pack.origins ?? [] as { address, revision } (address)}
        <p class="hint breaks">From {address}{revision && `, revision ${revision.slice(0, 12)}`}</p>
      {/each}
    </div>
    <div class="row">
      {#if hasFilms}
        <button type="button" disabled={saving.busy} onclick={save}>Save with video files</button>
      {/if}
      <a class="button" href={href(['class', 'pack', open.id])}>Start a class</a>
      <a class="button primary" href={href(['test', open.id])}>Test a model on this pack</a>
    </div>
  </header>
  {#if saving.busy}
    <Progress label="Drawing the films…" {fraction} oncancel={() => saving.cancel()} />
  {/if}
  <ErrorNote message={saving.error} />
  <section class="card stack" aria-label="Coverage">
    <CoveragePanel {open} questions={open.pack.questions} />
    <FetchVideos {open} videos={open.pack.videos} />
  </section>
  <PackBrowser {open} />
  <div>
    <RemoveButton
      label="Remove this pack"
      consequence="Your own files stay where they are, and the pack's runs keep their questions and answers."
      onremove={remove}
    />
  </div>
  <ErrorNote message={removing.error} />
</div>
