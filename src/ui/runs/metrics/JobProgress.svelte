<script lang="ts">
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Progress from '../../components/Progress.svelte';
  import { fileSize } from '../../wording';
  import type { RunScorer, ScoringJob } from './run-scorer.svelte';

  const { scorer, job }: { scorer: RunScorer; job: ScoringJob } = $props();

  const shown = $derived.by((): { label: string; fraction?: number } => {
    const { progress } = scorer;
    if (progress?.kind === 'downloading') {
      const { loadedBytes, totalBytes } = progress;
      const label = `Downloading the model: ${fileSize(loadedBytes)} of ${fileSize(totalBytes)}`;
      return { label, fraction: loadedBytes / totalBytes };
    }
    if (progress?.kind === 'scoring') {
      const { done, total } = progress;
      return { label: `Scoring: ${done} of ${total}`, fraction: done / total };
    }
    return { label: progress ? 'Loading and checking the model…' : 'Starting…' };
  });
</script>

{#if scorer.job === job}
  {#if scorer.task.busy}<Progress {...shown} oncancel={() => scorer.task.cancel()} />{/if}
  <ErrorNote message={scorer.task.error} />
{/if}
