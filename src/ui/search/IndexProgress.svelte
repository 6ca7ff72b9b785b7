<script lang="ts">
  import { describeProgress } from '../../retrieval/progress';
  import Progress from '../components/Progress.svelte';
  import type { PackRetrieval } from './pack-retrieval.svelte';

  const { retrieval }: { retrieval: PackRetrieval } = $props();
</script>

{#if retrieval.progress}<Progress {...describeProgress(retrieval.progress)} />{/if}
