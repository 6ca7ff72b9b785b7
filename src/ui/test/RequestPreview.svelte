<script lang="ts">
  import { needsVideoFiles } from '../../evaluation/settings';
  import type { Run } from '../../evaluation/types';
  import { plannedRequests } from '../../evaluation/video-requests';
  import { describeMedia } from '../../media/describe-media';
  import { promptText } from '../../methods/direct';
  import { methodOf } from '../../methods/list';
  import { isBrowserModel } from '../../providers/browser/models';
  import { mediaOf } from '../../providers/limits';
  import { previewRequest } from '../../providers/preview';
  import type { ModelSettings } from '../../providers/types';
  import { TYPE_LABELS } from '../../reports/format';
  import { attempt } from '../attempt';
  import { questionGist } from '../components/question-gist';
  import Scrollable from '../components/Scrollable.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import PlannedFrames from '../player/PlannedFrames.svelte';
  import { findVideos, isAtHand } from '../runs/run-videos';

  const { run, model }: { run: Run; model: ModelSettings | undefined } = $props();
  const MOST_OFFERED = 2000;
  const found = $derived(findVideos(run, packLibrary.packs));
  const offered = $derived(
    run.questions
      .filter(({ video }) => !needsVideoFiles(run.settings) || isAtHand(found.get(video)))
      .slice(0, MOST_OFFERED),
  );
  let wantedId = $state<string>();
  const question = $derived(offered.find(({ id }) => id === wantedId) ?? offered[0]);
  const parts = $derived(attempt(() => question && plannedRequests(run, question.video)(question)));
</script>

<div class="stack">
  {#if methodOf(run.settings).steps}
    <p class="hint">
      This is {methodOf(run.settings).label}'s last request, before the notes from its other steps
      are put in.
    </p>
  {/if}
  {#if question && parts.value}
    {const frames = $derived(
      parts.value.filter((part) => part.kind === 'frames').find((part) => !part.isContext),
    )}
    <SelectField
      label="Question"
      bind:value={() => question.id, (id) => (wantedId = id)}
      options={offered.map(({ id, type, text }) => [
        id,
        `${TYPE_LABELS[type]}: ${questionGist(text).slice(0, 90)}`,
      ])}
    />
    {#if frames}<PlannedFrames source={found.get(question.video)!} plan={frames.plan} />{/if}
    {#each mediaOf(parts.value) as plan, at (at)}<p class="hint">
        Attached: {describeMedia(plan)}.
      </p>{/each}
    <pre>{promptText(parts.value)}</pre>
    {#if model && !isBrowserModel(model)}
      {const request = $derived({ model, parts: parts.value, trial: 0 })}
      {const { method, url, headers, body } = $derived(previewRequest(request))}
      {const fields = $derived(Object.entries(headers).map((pair) => pair.join(': ')))}
      <details>
        <summary>The HTTP request, without the key and the image data</summary>
        <Scrollable label="HTTP request" maxHeight="24rem">
          <pre>{[`${method} ${url}`, ...fields, '', body].join('\n')}</pre>
        </Scrollable>
      </details>
    {/if}
  {:else}
    <p class="muted">{parts.error ?? 'No question has a video at hand yet.'}</p>
  {/if}
</div>
