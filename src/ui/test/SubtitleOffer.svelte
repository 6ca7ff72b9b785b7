<script lang="ts">
  import TranscribeOffer from '../transcripts/TranscribeOffer.svelte';
  import type { TranscribedSource } from './transcribed-source.svelte';

  /** `wanted` says whether the plan sends subtitles. */
  const { transcribed, wanted }: { transcribed: TranscribedSource; wanted: boolean } = $props();

  $effect(() => transcribed.keepCurrent());
</script>

{#if wanted}<TranscribeOffer pack={transcribed.open} />{/if}
