<script lang="ts">
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Progress from '../../components/Progress.svelte';
  import type { Exporter } from './exporter.svelte';

  const { exporter }: { exporter: Exporter } = $props();
</script>

{#if exporter.task.busy}
  <Progress
    label="Packing the files…"
    fraction={exporter.fraction}
    oncancel={() => exporter.task.cancel()}
  />
{/if}
<ErrorNote message={exporter.task.error} />
