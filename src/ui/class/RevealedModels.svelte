<script lang="ts">
  import type { Reveal } from '../../studies/live/standing';
  import { questionGist } from '../components/question-gist';

  const { votes, models }: Reveal = $props();
  const { credit, question } = $derived(votes.people);
</script>

{#if question.tags.explanation}<p class="muted lines">{question.tags.explanation}</p>{/if}
<ul class="plain-list card stack breaks" aria-label="The class beside models">
  <li class="row spread">
    <b>The class</b>
    <b>{credit === null ? `${votes.answers} answered` : `${Math.round(100 * credit)}% right`}</b>
  </li>
  {#each models as { name, said, isRight } (name)}
    <li class="row spread">
      <span>{name}</span>
      <span>
        {said ? questionGist(said) : 'No usable answer'}
        {#if isRight !== null}
          <span class={['badge', isRight ? 'good' : 'bad']}>{isRight ? 'Right' : 'Wrong'}</span>
        {/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  p {
    font-size: 0.875em;
    line-height: 1.35;
  }
  ul {
    gap: 0.2rem;
    padding: 0.5rem 0.8rem;
    font-size: 0.875em;
  }
  li:first-child {
    color: var(--accent);
    font-size: 1.25em;
  }
</style>
