<script lang="ts">
  import type { Adapter } from '../../retrieval/adapter/adapter';
  import { findSearchModel } from '../../retrieval/models';
  import { withChange } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { GivenFile } from '../components/given-files';
  import OpenButton from '../components/OpenButton.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { saveFile } from '../save-file';
  import { Task } from '../task.svelte';
  import { additions } from './additions.svelte';

  let { settings = $bindable() }: { settings: RetrievalSettings } = $props();
  const task = new Task();
  const fileFormat = () => import('../../retrieval/adapter/adapter-file');

  async function save(adapter: Adapter): Promise<void> {
    const text = (await fileFormat()).adapterFile(adapter);
    saveFile({ name: `${adapter.id}.json`, type: 'application/json', text });
  }

  async function openFile([given]: GivenFile[]): Promise<void> {
    const { file } = given!;
    const { readAdapterFile } = await fileFormat();
    const adapter = await readAdapterFile(file.name, file);
    const model = findSearchModel(adapter.model, additions.models).id;
    await additions.addAdapter(adapter);
    settings = { ...settings, model, variant: adapter.variant, adapter: adapter.id };
  }

  async function remove(id: string): Promise<void> {
    if (settings.adapter === id) settings = withChange(settings, { adapter: undefined });
    await additions.remove(id);
  }
</script>

{#each additions.adapters as adapter (adapter.id)}
  <div class="row spread" role="group" aria-label={adapter.id}>
    <span>
      {adapter.label}
      <span class="hint">{adapter.id}</span>
      {#if settings.adapter === adapter.id}<span class="badge accent">In use</span>{/if}
    </span>
    <div class="row">
      <button type="button" class="small" onclick={() => task.run(() => save(adapter))}>
        Save its file
      </button>
      <RemoveButton
        label="Remove the adapter"
        consequence="A run that uses it cannot go on until its file is opened again."
        onremove={() => task.run(() => remove(adapter.id))}
      />
    </div>
  </div>
{/each}
<div class="row">
  <OpenButton
    label="Open an adapter's file"
    opens={['adapter']}
    pick="file"
    small
    onfiles={openFile}
  />
</div>
<ErrorNote message={task.error} />
