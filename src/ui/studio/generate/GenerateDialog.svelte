<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { patch } from '../../../authoring/changes';
  import { CONCURRENCY } from '../../../authoring/generate/generate';
  import { promptOf } from '../../../authoring/generate/prompts';
  import { isDue, planJobs } from '../../../authoring/generate/requests';
  import type { Stage } from '../../../authoring/generate/stage';
  import { writtenIn } from '../../../authoring/vocabulary';
  import { countOf } from '../../../base/wording';
  import type { Cost } from '../../../evaluation/cost';
  import { forecastRequests } from '../../../evaluation/forecast/forecast-requests';
  import { findPrice, type Price } from '../../../providers/prices';
  import Callout from '../../components/Callout.svelte';
  import Fold from '../../components/Fold.svelte';
  import NumberField from '../../components/NumberField.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import SettingField from '../../components/SettingField.svelte';
  import { CapChoice } from '../../experiments/cap-choice.svelte';
  import ForecastPanel from '../../experiments/ForecastPanel.svelte';
  import ModelPicker from '../../models/ModelPicker.svelte';
  import PriceFields from '../../models/PriceFields.svelte';
  import Modal from '../fields/Modal.svelte';
  import type { OpenProject } from '../project/open-project.svelte';

  interface Props {
    open: OpenProject;
    stage: Stage;
    title: string;
    onclose: () => void;
  }

  const { open, stage, title, onclose }: Props = $props();
  const { generator, viewer, footage, about } = $derived(open);
  const { choice } = $derived(generator);
  let onlyThisVideo = $state(false);
  let again = $state(false);
  let frameCount = $state(
    untrack(() => generator.frameCounts[stage.name] ?? stage.frames?.count ?? 0),
  );
  let maxCostUsd = $state(untrack(() => about.maxCostUsd));
  let listPrice = $state.raw<Price | null>(null);
  let spending = $state.raw<{ cost: Cost; towardsCapUsd: number }>();
  const cap = new CapChoice();

  const inScope = $derived(
    stage.jobs(open.project).filter(({ video }) => !onlyThisVideo || video.id === viewer.video?.id),
  );
  const due = $derived(inScope.filter((job) => isDue(open.project, stage, job)));
  const jobs = $derived(again ? inScope : due);
  const planned = $derived(
    choice.settings && frameCount >= 0
      ? planJobs(open.project, stage, jobs, { model: choice.settings, frameCount }, footage)
      : [],
  );
  const requests = $derived(planned.flatMap((each) => (each.kind === 'ready' ? each.request : [])));
  const blocked = $derived([
    ...new Set(planned.flatMap((each) => (each.kind === 'blocked' ? each.reason : []))),
  ]);
  const price = $derived(choice.price ?? listPrice);
  const basis = $derived({ price, concurrency: CONCURRENCY, answerTokens: stage.answerTokens });
  const forecast = $derived(forecastRequests(requests, basis));
  const isOpening = $derived(frameCount > 0 && footage.open?.checking.busy);
  const problem = $derived(
    choice.problem ??
      (isOpening ? 'Opening the videos…' : undefined) ??
      ([frameCount, maxCostUsd].some(Number.isNaN) ? 'Correct the marked number.' : undefined) ??
      (maxCostUsd !== null && !price
        ? "A cap needs the model's price. Give it under Settings."
        : undefined) ??
      (requests.length ? undefined : 'There is nothing to ask.'),
  );

  $effect(() => void generator.spending().then((known) => (spending = known)));
  $effect(() => {
    const { settings } = choice;
    const signal = getAbortSignal();
    listPrice = null;
    if (settings) void findPrice(settings).then((found) => signal.aborted || (listPrice = found));
  });

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (problem) return;
    open.record([patch('about', open.id, { maxCostUsd })]);
    generator.frameCounts[stage.name] = frameCount;
    // The dialog is gone by the time the cap is set, and the list price may not have arrived yet.
    const [sent, { settings }, known, typedUsd] = [requests, choice, basis, maxCostUsd];
    const priced = async (): Promise<typeof forecast> =>
      forecastRequests(sent, { ...known, price: known.price ?? (await findPrice(settings!)) });
    void generator.start(stage, planned, (spentUsd) => cap.settled(typedUsd, priced, spentUsd));
    onclose();
  }
</script>

<Modal {title} {onclose}>
  <form class="stack" onsubmit={start}>
    <ModelPicker {choice} images={frameCount > 0} />
    {#if viewer.videos.length > 1 || due.length < inScope.length}
      <div class="row">
        {#if viewer.videos.length > 1}
          <label class="check">
            <input type="checkbox" bind:checked={onlyThisVideo} /> Only {viewer.video?.name}
          </label>
        {/if}
        {#if due.length < inScope.length}
          <label class="check">
            <input type="checkbox" bind:checked={again} />
            Also ask again for the {inScope.length - due.length} already done
          </label>
        {/if}
      </div>
    {/if}
    <Fold summary="Settings" needed={maxCostUsd !== null && !!choice.settings && !price}>
      <div class="stack">
        <div class="fields">
          <SelectField
            label="Language of the questions"
            bind:value={
              () => writtenIn(about.language),
              (language) => open.edit('about', open.id, { language })
            }
            options={[
              ['en', 'English'],
              ['zh', 'Chinese'],
            ]}
          />
          {#if stage.frames}
            <NumberField
              label="Frames for each request"
              hint={stage.frames.optional ? 'With 0, the model sees only the text.' : undefined}
              min={stage.frames.optional ? 0 : 1}
              bind:value={frameCount}
            />
          {/if}
          <SettingField name="maxTokens" bind:value={choice.values.maxTokens} />
          {#if !choice.runsInBrowser}<PriceFields typed={choice.typedPrice} />{/if}
        </div>
        {#if jobs[0]}
          <Scrollable label="The first prompt" maxHeight="14rem">
            <pre>{promptOf(open.project, jobs[0])}</pre>
          </Scrollable>
        {/if}
      </div>
    </Fold>
    {#if requests.length}<ForecastPanel
        {forecast}
        {cap}
        spent={spending?.cost}
        spentUsd={spending?.towardsCapUsd}
        bind:maxCostUsd
      />{/if}
    {#if blocked.length && !isOpening}
      {const others = $derived(blocked.length - 1)}
      <Callout tone="warn">
        <p>{blocked[0]}{others ? ` The same holds for ${countOf(others, 'other video')}.` : ''}</p>
      </Callout>
    {/if}
    <div class="row">
      <button class="primary" disabled={!!problem}>
        {requests.length ? `Send ${countOf(requests.length, 'request')}` : 'Send'}
      </button>
      <button type="button" onclick={onclose}>Close</button>
      <span class="hint">
        {problem ??
          `The model gets ${frameCount ? 'frames and ' : ''}text. Replies are stored and reused.`}
      </span>
    </div>
  </form>
</Modal>
