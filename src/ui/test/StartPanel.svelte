<script lang="ts">
  import { countOf } from '../../base/wording';
  import { settingsAsSent } from '../../evaluation/as-sent';
  import { formatDollars } from '../../evaluation/cost';
  import { videosLabel } from '../../evaluation/describe-settings';
  import type { Cut } from '../../evaluation/forecast/fit-cap';
  import { requirePrices } from '../../evaluation/require-prices';
  import type { Respondent, Run } from '../../evaluation/types';
  import { uncheckedVideos, videosOpened } from '../../evaluation/unchecked-videos';
  import { methodOf } from '../../methods/list';
  import { findPrice, type Price } from '../../providers/prices';
  import { ALL_SPLITS } from '../../settings/run';
  import { attempt } from '../attempt';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { Forecaster, type Planned } from '../experiments/forecaster.svelte';
  import FrameRates from '../experiments/FrameRates.svelte';
  import RunsForecast from '../experiments/RunsForecast.svelte';
  import { Gradual } from '../gradual.svelte';
  import type { ModelChoice } from '../models/model-choice.svelte';
  import FetchVideos from '../packs/FetchVideos.svelte';
  import { router } from '../router.svelte';
  import { newRunIdentity } from '../runs/open-run';
  import { settingsSummary } from '../runs/run-summary';
  import { Task } from '../task.svelte';
  import PilotButton from './PilotButton.svelte';
  import RequestPreview from './RequestPreview.svelte';
  import type { RunForm } from './run-form.svelte';
  import RunSettingsFields from './RunSettingsFields.svelte';
  import { askableCount, obstacle, startRun } from './start-run';
  import SubtitleOffer from './SubtitleOffer.svelte';

  interface Props {
    form: RunForm;
    choice: ModelChoice;
    /** Absent until a model is named. */
    respondent: Respondent | undefined;
  }

  const { form, choice, respondent }: Props = $props();
  const { open } = $derived(form);
  const isBaseline = $derived(respondent?.kind === 'baseline');
  const planned = new Gradual((signal) => form.plan(respondent, { price: choice.price, signal }));
  const run = $derived(planned.value);
  const problem = $derived.by(() => {
    if (planned.isStale) return 'Planning…';
    if (!run) return planned.error;
    if (!isBaseline && choice.problem) return choice.problem;
    const { value, error } = attempt(() => obstacle(run, form));
    return value ?? error;
  });
  // The summary names the split already.
  const notes = $derived(
    [...(run?.warnings ?? []), ...(run?.notes ?? [])].filter(
      (note) => !note.startsWith('This run takes'),
    ),
  );
  const askable = $derived(run ? askableCount(run, open) : 0);
  const pricing = $derived(choice.settings && (choice.price ?? findPrice(choice.settings)));
  const starting = new Task();
  let previews = $state(false);

  const asksModel = $derived(respondent?.kind === 'model');
  const forecastOf = (planned: Run): Planned => [{ run: planned, answers: [] }];
  const awaitsChecks = $derived(
    !!run &&
      form.transcribed.awaitsChecks([run]) &&
      (open.checking.busy || open.stillOnWeb(uncheckedVideos(run)).length > 0),
  );
  const toForecast = $derived(run && asksModel && !awaitsChecks ? forecastOf(run) : []);
  const forecaster = new Forecaster();
  const capUsd = $derived(forecaster.cap.shown(form.draft.maxCostUsd, forecaster.forecasts?.total));
  const cutting = {
    plan: async (cut: Cut) => forecastOf(await form.plan(respondent, { price: choice.price, cut })),
    make: (cut: Cut) => form.makeCut(cut),
  };

  const start = (wanted: 'pilot' | 'pending'): Promise<void> =>
    starting.run(async () => {
      // Another pack or screen may be showing by the time the run is planned.
      const [pack, isPaid] = [open, asksModel];
      const identity = newRunIdentity();
      const drafted = await form.plan(respondent, { identity, price: choice.price });
      const { settings } = drafted;
      const maxCostUsd = isPaid
        ? await forecaster.capFor(forecastOf(drafted), settings.maxCostUsd)
        : null;
      const started = { ...drafted, settings: { ...settings, maxCostUsd } };
      await requirePrices([started.settings]);
      choice.remember();
      await startRun(started, pack, wanted);
      router.go(['runs', started.id]);
    });

  const dollars = (usd: number): string =>
    `$${usd.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 6 })}`;
  const rates = ({ inputUsdPerMillion, outputUsdPerMillion }: Price): string =>
    `${dollars(inputUsdPerMillion)} for a million input tokens and ${dollars(outputUsdPerMillion)} for a million output tokens`;
</script>

{#if run}
  <div>
    <p>
      <b>
        {run.questions.length < run.pack.questionCount ? 'A sample of' : ''}
        {countOf(run.questions.length, 'question')}
      </b>
      {#if run.settings.split !== ALL_SPLITS}from the {run.settings.split} split{/if}
      on {videosLabel(run)}.
      {#if !isBaseline}{methodOf(run.settings).steps ? 'Each is answered by' : 'Each request sends'}
        <b>{settingsSummary(settingsAsSent(run))}</b>.
        {#if capUsd !== null}Spending stops at <b>{formatDollars(capUsd)}</b>.
        {:else if forecaster.forecasts}There is no spending cap.{/if}{/if}
    </p>
    {#each notes as note (note)}<p class="hint">{note}</p>{/each}
    {#if choice.settings && !choice.runsInBrowser}
      {#await pricing then price}
        <p class="hint">
          {price
            ? `${price.listDate ? `List price on ${price.listDate}` : 'Your price'}: ${rates(price)}.`
            : "This model's price is unknown, so the report will show tokens and no cost. You can give a price in the settings."}
        </p>
      {/await}
    {/if}
  </div>
  {#if asksModel}
    <FetchVideos
      {open}
      videos={videosOpened(run)}
      otherwise={awaitsChecks ? '' : 'The run fetches as it goes.'}
    />
  {/if}
  {#if !open.checking.busy && askable > 0 && askable < run.questions.length}
    <Callout tone="warn">
      <p>
        Only {askable.toLocaleString('en')} of the {countOf(run.questions.length, 'question')} can be
        asked now. The report will be marked partial, and you can add the other videos and finish it later.
      </p>
    </Callout>
  {/if}
{/if}

{#if !isBaseline}
  <SubtitleOffer transcribed={form.transcribed} wanted={form.draft.inputs.includes('subtitles')} />
{/if}

<details>
  <summary>Settings</summary>
  <RunSettingsFields {form} {choice} {isBaseline} />
</details>
{#if !isBaseline}
  <details bind:open={previews}>
    <summary>Preview a request</summary>
    {#if previews && run}<RequestPreview {run} model={choice.settings} />{/if}
  </details>
  <FrameRates runs={toForecast.map((each) => each.run)} />
  <RunsForecast
    planned={toForecast}
    isPlanning={planned.isStale}
    bind:maxCostUsd={form.draft.maxCostUsd}
    {cutting}
    {forecaster}
  />
{/if}

<div class="row">
  <button
    type="button"
    class="primary"
    disabled={!!problem || starting.busy}
    onclick={() => start('pending')}
  >
    Start the run
  </button>
  <PilotButton
    run={asksModel ? run : undefined}
    disabled={!!problem || starting.busy}
    onclick={() => start('pilot')}
  />
  <p class="muted grow" role="status">{problem}</p>
</div>
{#if starting.busy && isBaseline}<Progress label="Answering and scoring…" />{/if}
<ErrorNote message={starting.error} />
