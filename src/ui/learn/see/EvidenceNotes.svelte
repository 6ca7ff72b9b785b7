<script lang="ts">
  import { evidenceNotes } from '../../../lessons/frame-coverage';
  import type { Cue, Question } from '../../../pack/types';
  import Callout from '../../components/Callout.svelte';

  interface Props {
    question: Question;
    timesSeconds: number[];
    cues: Cue[];
  }

  const { question, timesSeconds, cues }: Props = $props();
  const { sentences, missed } = $derived(evidenceNotes(question, timesSeconds, cues));
</script>

{#if sentences.length}
  <Callout tone={missed ? 'warn' : 'good'}><p>{sentences.join(' ')}</p></Callout>
{/if}
