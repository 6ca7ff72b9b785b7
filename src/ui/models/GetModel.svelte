<script lang="ts">
  import PickButton from '../components/PickButton.svelte';
  import type { StoredModel } from './local-model.svelte';

  /** `label` is that of the download button. Without it, only a folder is offered. */
  const { local, label, small }: { local: StoredModel; label?: string; small?: boolean } = $props();
</script>

{#if label}
  <button
    type="button"
    class={{ small }}
    disabled={local.task.busy}
    onclick={() => local.download()}
  >
    {label}
  </button>
{/if}
<PickButton
  label="Load from a folder"
  pick="folder"
  {small}
  disabled={local.task.busy}
  onfiles={(given) => local.addFromFolder(given.map(({ file }) => file))}
/>
