<script lang="ts">
  import type { Question } from '../../pack/types';
  import EvidenceLinks from '../components/EvidenceLinks.svelte';
  import FullQuestion from '../components/FullQuestion.svelte';
  import Options from '../components/Options.svelte';
  import { questionGist } from '../components/question-gist';
  import { questionKind } from '../components/question-kind';

  interface Props {
    question: Question;
    videoName?: string;
    expanded: boolean;
    ontoggle: () => void;
    onseek: (seconds: number) => void;
  }

  const { question, videoName, expanded, ontoggle, onseek }: Props = $props();
</script>

<div class="stack tight">
  <button type="button" class="bare" aria-expanded={expanded} onclick={ontoggle}>
    <span class="hint">{[questionKind(question), videoName].filter(Boolean).join(' · ')}</span>
    <span>{questionGist(question.text)}</span>
  </button>
  {#if expanded}
    <FullQuestion text={question.text} />
    <Options {question} />
    <EvidenceLinks {question} {onseek} />
  {/if}
</div>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0;
  }
  button:hover,
  [aria-expanded='true'] {
    color: var(--accent);
  }
</style>
