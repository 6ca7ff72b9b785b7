<script lang="ts">
  import { defaultRetrieval } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import DropZone from '../components/DropZone.svelte';
  import type { GivenFile } from '../components/given-files';
  import RemoveButton from '../components/RemoveButton.svelte';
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

  async function add(given: GivenFile[]): Promise<void> {
    use((await additions.addModel(given, (model) => encoder.text(model, 'a picture', {}))).id);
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
