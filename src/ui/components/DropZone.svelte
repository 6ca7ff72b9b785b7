<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnKind } from '../../hosts/own-files';
  import { passedOn } from '../own-files/passed-on.svelte';
  import { Task } from '../task.svelte';
  import ErrorNote from './ErrorNote.svelte';
  import { droppedFiles, ownKindsTaken, type GivenFile } from './given-files';
  import PickButton from './PickButton.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    title: string;
    hint?: string;
    single?: boolean;
    /** As for `PickButton`. */
    opens?: OwnKind[];
    /** May reject, with a message for the person. */
    onfiles: (files: GivenFile[], signal: AbortSignal) => Promise<unknown>;
    /** Set when `onfiles` stops at its signal. */
    cancellable?: boolean;
    /** Further buttons. */
    children?: Snippet;
  }

  const { title, hint, single, opens, onfiles, cancellable, children }: Props = $props();
  const LABELS = { file: 'Choose a file', files: 'Choose files', folder: 'Choose a folder' };
  const picks = $derived<(keyof typeof LABELS)[]>(single ? ['file'] : ['files', 'folder']);
  const reading = new Task();
  let over = $state(false);

  const take = (files: GivenFile[] | Promise<GivenFile[]>, wereDropped = false): Promise<void> =>
    reading.run(async (signal) => {
      const given = await files;
      if (!given.length) throw new Error('That holds no files. Drop files from your computer.');
      if (wereDropped && (await passedOn.divert(given, ownKindsTaken(opens, single)))) return;
      if (single && given.length > 1) throw new Error('Drop one file at a time here.');
      await onfiles(given, signal);
    });

  function drop(event: DragEvent): void {
    event.preventDefault();
    over = false;
    if (event.dataTransfer) take(droppedFiles(event.dataTransfer), true);
  }
</script>

<div
  class={['stack zone', { over }]}
  role="group"
  aria-label={title}
  ondragover={() => (over = true)}
  ondragleave={() => (over = false)}
  ondrop={drop}
>
  <div>
    <strong>{title}</strong>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </div>
  <div class="row centred">
    {#each picks as pick (pick)}
      <PickButton label={LABELS[pick]} {pick} {opens} disabled={reading.busy} onfiles={take} />
    {/each}
    {@render children?.()}
  </div>
  {#if reading.busy}
    <Progress label="Reading…" oncancel={cancellable ? () => reading.cancel() : undefined} />
  {/if}
</div>
<ErrorNote message={reading.error} />

<style>
  .zone {
    padding: 1.5rem 1rem;
    border: 1.5px dashed var(--control-line);
    border-radius: var(--radius);
    text-align: center;
  }
  .over {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
