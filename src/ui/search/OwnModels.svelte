<script lang="ts">
  import type { OwnModel } from '../../inference/networks/own-onnx';
  import { defaultRetrieval, withChange } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import DropZone from '../components/DropZone.svelte';
  import type { GivenFile } from '../components/given-files';
  import RemoveButton from '../components/RemoveButton.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { showTransfer } from '../models/local-model.svelte';
  import { Task } from '../task.svelte';
  import { fileSize } from '../wording';
  import { additions } from './additions.svelte';
  import { encoder } from './pack-retrieval.svelte';

  let { settings = $bindable() }: { settings: RetrievalSettings } = $props();
  const use = (model: string): void => void (settings = withChange(settings, { model }));
  const task = new Task();

  /** The drop zone is not made to wait, since its own progress cannot be cancelled. */
  async function add(given: GivenFile[]): Promise<void> {
    void task.run(async (signal) => {
      task.progress = { label: 'Reading the folder…' };
      const tryOut = (model: OwnModel): Promise<unknown> => {
        task.progress = { label: 'Trying the model…' };
        return encoder.text(model, 'a picture', { signal });
      };
      const onProgress = showTransfer(task, 'Copying');
      use((await additions.addModel(given, tryOut, { signal, onProgress })).id);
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
  <TaskStatus {task} />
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
        disabled={task.busy}
        onremove={() => task.run(() => remove(id))}
      />
    </div>
  {/each}
</div>
