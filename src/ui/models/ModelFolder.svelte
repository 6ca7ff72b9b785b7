<script lang="ts">
  import PickButton from '../components/PickButton.svelte';
  import type { StoredModel } from './local-model.svelte';

  const { local, small }: { local: StoredModel; small?: boolean } = $props();
</script>

<PickButton
  label="Load from a folder"
  pick="folder"
  {small}
  disabled={local.task.busy}
  onfiles={(given) => local.addFromFolder(given.map(({ file }) => file))}
/>
