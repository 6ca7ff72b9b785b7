<script lang="ts">
  import { sum } from '../../../base/averages';
  import { countOf } from '../../../base/wording';
  import { respondentLabel } from '../../../evaluation/describe-settings';
  import { pairQuestions } from '../../../reports/comparison/pair-questions';
  import { peopleRun } from '../../../studies/people-runs';
  import { returnOf, type Sitting } from '../../../studies/sitting';
  import type { Study } from '../../../studies/study';
  import Options from '../../components/Options.svelte';
  import { href, router } from '../../router.svelte';
  import { marked, runsAsking } from '../model-runs';
  import { newStudyId } from '../study-store';

  const { study, sitting }: { study: Study; sitting: Sitting } = $props();
  const results = $derived(peopleRun(study, [returnOf(sitting)], 'full'));
  const own = $derived(results && marked(results));
  const rows = $derived(own?.rows ?? []);
  const total = (values: (number | null)[]): number => Number(sum(values.map(Number)).toFixed(1));
</script>

<div class="card stack">
  {#if own}
    <h1 tabindex="-1">You got {total(rows.map(({ credit }) => credit))} of {rows.length} right</h1>
    <p class="muted">
      Guessing would get about {total(rows.map(({ chance }) => chance))}. So few questions give only
      a rough idea.
    </p>
    {#await runsAsking(own.run.questions) then models}
      {#each models as model (model.run.id)}
        {const { pairs } = $derived(pairQuestions(own, model, 'accuracy'))}
        {#if pairs.length}
          <p>
            <a href={href(['runs', model.run.id])}>
              {respondentLabel(model.run.settings.respondent)}
            </a>
            got {total(pairs.map(({ scoreB }) => scoreB))} of the
            {countOf(pairs.length, 'question')}
            that you both answered, and you {total(pairs.map(({ scoreA }) => scoreA))}.
          </p>
        {/if}
      {/each}
    {/await}
  {:else}
    <h1 tabindex="-1">You answered no questions</h1>
  {/if}
  <div class="row">
    <button class="primary" onclick={() => router.go(['take', 'self', newStudyId()])}>
      Try other questions
    </button>
    <a class="button" href="#/test">Test a model</a>
    <a class="button" href="#/studies">Test other people</a>
  </div>
</div>
{#if rows.length}
  <ol class="card plain-list ruled">
    {#each rows as { question, reading, credit } (question.id)}
      <li class="stack tight">
        <h2>
          <span class={['badge', credit ? 'good' : 'bad']}>{credit ? 'Right' : 'Wrong'}</span>
          {question.text}
        </h2>
        <Options {question} chosen={reading?.prediction?.split(';')} />
        {#if !question.options.length}<p>You said: {reading?.prediction ?? 'I don’t know'}</p>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  h2 {
    font-size: 1em;
    line-height: 1.5;
  }
</style>
