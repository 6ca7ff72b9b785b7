<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { respondentLabel } from '../../../evaluation/describe-settings';
  import { isClosed } from '../../../pack/question';
  import { isBaseline } from '../../../reports/model-name';
  import type { MarkedRun } from '../../../reports/types';
  import { paperOf } from '../../../studies/paper';
  import { openReplies, planRating } from '../../../studies/plan-rating';
  import type { Study } from '../../../studies/study';
  import { attempt } from '../../attempt';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import NumberField from '../../components/NumberField.svelte';
  import PageHead from '../../components/PageHead.svelte';
  import Step from '../../components/Step.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import TextField from '../../components/TextField.svelte';
  import { router } from '../../router.svelte';
  import { dateAndTime } from '../../wording';
  import ForecastFacts from '../ForecastFacts.svelte';
  import { modelRuns } from '../model-runs';
  import { newStudyId, studyStore } from '../study-store';
  import ConsentField from './ConsentField.svelte';

  const id = newStudyId();
  let title = $state('Rate some answers');
  let consent = $state('');
  let mostQuestions = $state<number | null>(30);
  let chosen = $state<string[]>([]);

  const loading = modelRuns(
    ({ settings, questions }) =>
      !isBaseline(settings.respondent) && questions.some(({ type }) => !isClosed(type)),
  ).then((runs) => runs.filter((run) => openReplies(run).length));

  function plan(runs: MarkedRun[]): Study {
    if (Number.isNaN(mostQuestions)) throw new Error('The number of questions needs correcting.');
    const wanted = runs.filter(({ run }) => chosen.includes(run.id));
    // The seed is this study's own, so that an earlier one's order tells a rater nothing.
    const settings = { id, title, consent, seed: Number.parseInt(id, 16), mostQuestions };
    return planRating(wanted, settings, Date.now());
  }

  async function create(study: Study): Promise<void> {
    await studyStore.put(study);
    router.go(['studies', id, 'share']);
  }
</script>

<div class="stack loose narrow">
  <PageHead title="Have open answers rated">
    On DVBench’s five-point scale. Raters see the clip and the rubric, in an order of their own, and
    never which model answered.
  </PageHead>
  {#await loading then runs}
    <Step number={1} title="Whose answers">
      {#each runs as each (each.run.id)}
        {const { run } = $derived(each)}
        <label class="check">
          <input type="checkbox" value={run.id} bind:group={chosen} />
          <span>
            {respondentLabel(run.settings.respondent)}
            <span class="hint">
              {run.pack.title} · {countOf(openReplies(each).length, 'open answer')} ·
              {dateAndTime(run.createdAtMs)}
            </span>
          </span>
        </label>
      {:else}
        <p>
          No run has answers to open or cloze questions yet. <a href="#/test">Test a model</a>, or
          <a href="#/score">score predictions</a> made elsewhere.
        </p>
      {/each}
    </Step>
    {#if chosen.length}
      {const planned = $derived(attempt(() => plan(runs)))}
      <Step number={2} title="What raters do">
        <div class="fields">
          <TextField label="Title" hint="Raters see it, so name no model." bind:value={title} />
          <NumberField
            label="Questions"
            whenEmpty="All"
            hint="At most, drawn from those that every run answered."
            bind:value={mostQuestions}
          />
        </div>
        <details>
          <summary>Consent</summary>
          <div class="stack"><ConsentField bind:value={consent} /></div>
        </details>
        {#if planned.value}
          {const study = $derived(planned.value)}
          <ForecastFacts paper={paperOf(study)} participants={1} />
          <TaskForm
            label="Create the study"
            kind="primary"
            disabled={!title.trim()}
            work={() => create(study)}
          />
        {/if}
        <ErrorNote message={planned.error} />
      </Step>
    {/if}
  {/await}
</div>
