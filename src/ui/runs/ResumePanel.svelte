<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf, listed } from '../../base/wording';
  import type { Scope } from '../../evaluation/evaluation';
  import type { Limits } from '../../evaluation/experiments/revise-plan';
  import type { Cut } from '../../evaluation/forecast/fit-cap';
  import { onlyPilotIsAsked } from '../../evaluation/forecast/pilot';
  import { videosShown } from '../../evaluation/neighbours';
  import { needsVideoFiles } from '../../evaluation/settings';
  import type { ModelSettings } from '../../providers/types';
  import NumberField from '../components/NumberField.svelte';
  import { Forecaster } from '../experiments/forecaster.svelte';
  import RunsForecast from '../experiments/RunsForecast.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import EndNote from './EndNote.svelte';
  import NeededVideos from './NeededVideos.svelte';
  import type { OpenRun } from './open-run';
  import { ResumeNeeds } from './resume-needs.svelte';
  import ResumeFields from './ResumeFields.svelte';
  import type { FoundVideo } from './run-videos';

  interface Props {
    open: OpenRun;
    model: ModelSettings;
    videos: Map<string, FoundVideo>;
  }

  const { open, model, videos }: Props = $props();
  const { live, asker } = $derived(open);
  const { counts, rows, run } = $derived(live.report);
  const unsettled = $derived(rows.filter((row) => /^(pending|failed|truncated)$/.test(row.status)));
  const commonFailure = $derived.by(() => {
    const answer = rows.find(({ status }) => status === 'failed')?.answer;
    return answer?.kind === 'failed' ? answer.message : undefined;
  });
  const leastUsefulLimit = $derived(
    unsettled.reduce(
      (least, { answer }) =>
        answer?.kind === 'reply' ? Math.min(least, answer.maxTokens! + 1) : least,
      model.maxTokens + 1,
    ),
  );
  /** There is then nothing to forecast, and the next step is to add them. */
  const lacksEveryVideo = $derived(
    needsVideoFiles(run.settings) &&
      unsettled.every(({ question }) => videos.get(question.video)?.video.file.kind === 'missing'),
  );
  const needs = untrack(() => new ResumeNeeds([run]));
  const blocked = $derived(live.worker !== 'none' || needs.isUnmet);

  let maxTokens = $state(untrack(() => Math.max(2 * model.maxTokens, 1024)));
  let maxCostUsd = $state(untrack(() => run.settings.maxCostUsd));
  let form: HTMLFormElement;
  const forecaster = new Forecaster();

  const cutting = $derived(
    packLibrary.find(run.pack.id) && onlyPilotIsAsked(run, live.results.answers)
      ? {
          plan: (cut: Cut) => needs.priced(asker.afterCut(cut)),
          make: (cut: Cut) => asker.makeCut(cut, { maxCostUsd, prices: needs.prices }),
        }
      : undefined,
  );

  async function ask(scope: Scope, output?: Limits['output']): Promise<void> {
    if (!form.reportValidity()) return;
    // The panel may be gone by the time the forecast is in.
    const { live, asker } = open;
    const [typedUsd, { spentUsd }] = [maxCostUsd, asker];
    const prices = await needs.settledPrices();
    const capUsd = await forecaster.capFor(needs.priced([live.results]), typedUsd, spentUsd);
    await asker.ask(scope, { maxCostUsd: capUsd, output, prices });
  }

  function askCutOffAgain(): void {
    void ask('cut-off', { models: [model], maxTokens });
  }
</script>

<form
  class="card stack"
  aria-label="Continue the run"
  novalidate
  bind:this={form}
  onsubmit={(event) => event.preventDefault()}
>
  <EndNote noun="run" end={asker.end} />

  {#if counts.pending + counts.failed}
    <div class="row spread">
      <div>
        <h2>
          {asker.end?.kind === 'paused' ? 'Paused:' : ''}
          {listed(
            [
              counts.pending && `${countOf(counts.pending, 'question')} not asked yet`,
              counts.failed && `${countOf(counts.failed, 'question')} failed`,
            ].filter((part) => part !== 0),
          )}
        </h2>
        <p class="muted">
          {commonFailure
            ? `First failure: ${commonFailure}`
            : 'No stored reply is requested again.'}
        </p>
      </div>
      <div class="row">
        {#if counts.pending}
          <button type="button" class="primary" disabled={blocked} onclick={() => ask('pending')}>
            Resume
          </button>
        {/if}
        {#if counts.failed}
          <button
            class={{ primary: !counts.pending && !lacksEveryVideo }}
            type="button"
            disabled={blocked}
            onclick={() => ask('failed')}
          >
            Retry the failures
          </button>
        {/if}
      </div>
    </div>
  {/if}

  {#if counts.truncated}
    <div class="stack tight">
      <h2>{countOf(counts.truncated, 'reply was', 'replies were')} cut off before an answer</h2>
      <p class="muted">
        A cut-off reply counts as wrong until it is asked again. The new limit also holds for the
        rest of the run.
      </p>
      <div class="row limit">
        <NumberField
          label="New output limit, in tokens"
          bind:value={maxTokens}
          min={leastUsefulLimit}
        />
        <button type="button" disabled={blocked} onclick={askCutOffAgain}>Ask those again</button>
      </div>
    </div>
  {/if}

  <ResumeFields {needs} wasRefused={asker.end?.kind === 'fatal'} />
  {#if !lacksEveryVideo}<RunsForecast
      planned={needs.priced([live.results])}
      bind:maxCostUsd
      spent={asker.cost}
      spentUsd={asker.spentUsd}
      {cutting}
      {forecaster}
    />{/if}

  {#if needsVideoFiles(run.settings)}
    <NeededVideos
      ids={[
        ...videosShown(
          run.series,
          unsettled.map(({ question }) => question),
          run.settings,
        ),
      ]}
      {videos}
    />
  {/if}
</form>

<style>
  .limit {
    align-items: end;
  }
  .spread > :first-child {
    flex: 1 1 20rem;
  }
</style>
