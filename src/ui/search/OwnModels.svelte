<script lang="ts">
  import type { OwnModel } from '../../inference/networks/own-onnx';
  import { defaultRetrieval } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import DropZone from '../components/DropZone.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { GivenFile } from '../components/given-files';
  import Progress from '../components/Progress.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { Task } from '../task.svelte';
  import { fileSize } from '../wording';
  import { additions } from './additions.svelte';
  import { encoder } from './page-encoder.svelte';

  interface Props {
    settings: RetrievalSettings;
    onchange: (settings: RetrievalSettings) => void;
  }

  const { settings, onchange }: Props = $props();

  function use(model: string): void {
    const { adapter, ...rest } = settings;
    onchange({ ...rest, model });
  }

  const adding = new Task();
  let progress = $state.raw<{ label: string; fraction?: number }>({ label: '' });

  /** The drop zone is not made to wait, since its own progress cannot be cancelled. */
  async function add(given: GivenFile[]): Promise<void> {
    void adding.run(async (signal) => {
      progress = { label: 'Reading the folder…' };
      const tryOut = (model: OwnModel): Promise<unknown> => {
        progress = { label: 'Trying the model…' };
        return encoder.text(model, 'a picture', { signal });
      };
      const added = await additions.addModel(given, tryOut, {
        signal,
        onProgress({ loadedBytes, totalBytes }) {
          const label = `Copying: ${fileSize(loadedBytes)} of ${fileSize(totalBytes)}`;
          progress = { label, fraction: loadedBytes / totalBytes };
        },
      });
      use(added.id);
    });
  }

  async function remove(id: string): Promise<void> {
    if (settings.model === id) use(defaultRetrieval('en').model);
    await additions.remove(id);
  }
</script>

<div class="stack">
  <DropZone
    title="Drop a CLIP exported to ONNX"
    hint="A folder with vision_model.onnx, text_model.onnx and tokenizer.json. It is tried, then kept in this browser."
    onfiles={add}
  />
  {#if adding.busy}<Progress {...progress} oncancel={() => adding.cancel()} />{/if}
  <ErrorNote message={adding.error} />
  {#each additions.models as { id, label, downloadBytes } (id)}
    <div class="row spread">
      <span>
        {label}
        <span class="hint">{fileSize(downloadBytes)}, {id}</span>
        {#if settings.model === id}<span class="badge accent">In use</span>{/if}
      </span>
      <RemoveButton
        label="Remove {label}"
        consequence="Its copy in this browser goes. A run that uses it needs its folder again to go on."
        onremove={() => remove(id)}
      />
    </div>
  {/each}
</div>
