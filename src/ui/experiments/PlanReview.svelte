<script lang="ts">
  import { countOf } from '../../base/wording';
  import { videosLabel } from '../../evaluation/describe-settings';
  import { videosOpened } from '../../evaluation/unchecked-videos';
  import { settingsAsSent } from '../../evaluation/as-sent';
  import { experimentFile } from '../../evaluation/experiments/experiment-file';
  import { differByModelOnly } from '../../evaluation/experiments/labels';
  import { planWithCut } from '../../evaluation/experiments/revise-plan';
  import type { Condition } from '../../evaluation/experiments/types';
  import type { Cut } from '../../evaluation/forecast/fit-cap';
  import { someSearch } from '../../methods/list';
  import { RUN_GROUPS } from '../../settings/values';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import NumberField from '../components/NumberField.svelte';
  import TextField from '../components/TextField.svelte';
  import { Gradual } from '../gradual.svelte';
  import { router } from '../router.svelte';
  import { settingsSummary } from '../runs/run-summary';
  import { saveFile } from '../save-file';
  import RetrievalFields from '../search/RetrievalFields.svelte';
  import FetchVideos from '../packs/FetchVideos.svelte';
  import { Task } from '../task.svelte';
  import PilotButton from '../test/PilotButton.svelte';
  import SettingFields from '../test/SettingFields.svelte';
  import SubtitleOffer from '../test/SubtitleOffer.svelte';
  import ConditionTable from './ConditionTable.svelte';
  import type { ExperimentForm } from './experiment-form.svelte';
  import { Forecaster, runsOf, unasked } from './forecaster.svelte';
  import FrameRates from './FrameRates.svelte';
  import RunsForecast from './RunsForecast.svelte';
  import { obstacle, startExperiment } from './start-experiment';

  const { form }: { form: ExperimentForm } = $props();
  const forecaster = new Forecaster();
  const starting = new Task();

  const draft = new Gradual<Condition[]>((signal) => form.conditions(undefined, undefined, signal));
  const conditions = $derived(draft.value ?? []);
  const runs = $derived(runsOf(conditions));
  const problem = $derived(
    draft.isStale ? 'Planning…' : (draft.error ?? obstacle(form, conditions)),
  );
  const notes = $derived([
    ...new Set(runs.flatMap((run) => [...run.notes, ...(run.warnings ?? [])])),
  ]);
  const isOfModels = $derived(
    differByModelOnly(conditions) && conditions.every((each) => !each.problem && !each.sameAs),
  );
  const unlikeFile = $derived(runs[0] && form.differenceFromFile(runs[0]));

  const cutting = {
    plan: async (cut: Cut) => unasked(runsOf(await form.conditions(planWithCut(form.plan(), cut)))),
    make: (cut: Cut) => form.makeCut(cut),
  };

  const start = (scope: 'pilot' | 'all'): Promise<void> =>
    starting.run(async () =>
      router.go(['experiments', await startExperiment(form, scope, forecaster)]),
    );
</script>

{#if conditions.length}
  {const { questions, pack } = $derived(conditions[0]!.run)}
  <p>
    <b>{countOf(runs.length, isOfModels ? 'model' : 'condition')}</b>, each on
    {questions.length < pack.questionCount ? 'the same sample of' : 'the same'}
    <b>{countOf(questions.length, 'question')}</b>
    about {videosLabel(conditions[0]!.run)}.
    {#if isOfModels}Each is asked with <b>{settingsSummary(settingsAsSent(runs[0]!))}</b>.{/if}
  </p>
  <div class="stack tight">
    <ConditionTable
      {conditions}
      {isOfModels}
      forecasts={forecaster.stale ? undefined : forecaster.forecasts?.each}
    />
  </div>
  <FetchVideos open={form.open} videos={runs.flatMap(videosOpened)} />
  {#if unlikeFile}<Callout tone="warn"><p>{unlikeFile}</p></Callout>{/if}
  {#if notes.length}
    <Callout>
      {#each notes as note (note)}<p>{note}</p>{/each}
    </Callout>
  {/if}
{/if}
<SubtitleOffer
  transcribed={form.transcribed}
  wanted={form.inputSettings.some(({ inputs }) => inputs.includes('subtitles'))}
/>
<FrameRates {runs} />

<details>
  <summary>Settings for all conditions</summary>
  <div class="stack loose">
    <div class="fields">
      <TextField label="Title" bind:value={form.title} />
      <NumberField label="Longer side, in pixels" bind:value={form.common.maxSidePixels} />
    </div>
    {#each RUN_GROUPS as group (group)}
      <div class="fields">
        <SettingFields {group} form={{ values: form.common }} pack={form.open.pack} />
      </div>
    {/each}
    {#if someSearch(form.methods)}
      <RetrievalFields
        bind:settings={form.common.retrieval}
        language={form.common.promptLanguage}
      />
    {/if}
  </div>
</details>

<RunsForecast
  planned={unasked(runs)}
  isPlanning={draft.isStale}
  bind:maxCostUsd={form.common.maxCostUsd}
  {cutting}
  {forecaster}
/>

<div class="row">
  <button
    type="button"
    class="primary"
    disabled={!!problem || starting.busy}
    onclick={() => start('all')}
  >
    Start the experiment
  </button>
  <PilotButton run={runs[0]} disabled={!!problem || starting.busy} onclick={() => start('pilot')} />
  <button
    type="button"
    disabled={!runs.length || draft.isStale}
    onclick={() => saveFile(experimentFile(form.plan(), runs))}
  >
    Save as a file
  </button>
  <p class="muted grow" role="status">{problem}</p>
</div>
<ErrorNote message={starting.error} />
