<script lang="ts">
  import NumberField from '../../components/NumberField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';

  const { open }: { open: OpenProject } = $props();
  /** A slip stays in the field, and the project keeps its last good seed. */
  let seed = $derived(open.about.seed);

  function type(typed: number): void {
    seed = typed;
    if (!Number.isNaN(typed)) open.edit('about', open.id, { seed: typed });
  }
</script>

<NumberField label="Seed" min={0} bind:value={() => seed, type} />
