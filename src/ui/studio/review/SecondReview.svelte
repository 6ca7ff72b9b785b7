<script lang="ts">
  import { untrack } from 'svelte';
  import { inOrder, stamp } from '../../../authoring/project';
  import { readProjectFile, writeProjectFile } from '../../../authoring/project-file';
  import { textFile } from '../../../authoring/publish/pack-files';
  import { STATUS_NAMES } from '../../../authoring/review/queue';
  import {
    agreementOf,
    drawSample,
    mergeReview,
    SAMPLE_SHARE,
    sampleProject,
  } from '../../../authoring/review/second-review';
  import { groupBy } from '../../../base/group-by';
  import { countOf } from '../../../base/wording';
  import { bytesWithin } from '../../../formats/limits';
  import Fold from '../../components/Fold.svelte';
  import type { GivenFile } from '../../components/given-files';
  import NumberField from '../../components/NumberField.svelte';
  import OpenButton from '../../components/OpenButton.svelte';
  import { questionGist } from '../../components/question-gist';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import SeedField from '../fields/SeedField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import { fileStem } from '../project/save-project';
  import { Exporter } from '../publish/exporter.svelte';
  import type { ReviewQueue } from './review-queue.svelte';

  const { open, queue }: { open: OpenProject; queue: ReviewQueue } = $props();
  const { project } = $derived(open);
  const exporter = new Exporter(untrack(() => open));
  let percent = $state(SAMPLE_SHARE * 100);
  let skipped = $state('');
  const reviewers = $derived(groupBy(inOrder(project.opinions), ({ reviewer }) => reviewer));

  const saveSample = (): Promise<void> =>
    exporter.saveZip(`${fileStem(project, ' sample')}.zip`, async () => {
      const items = drawSample(project, Math.min(1, percent / 100));
      if (!items.length)
        throw new Error(
          'The sample is drawn from the questions that you have judged. Review some first.',
        );
      const sample = sampleProject(project, items);
      return [
        textFile('sample.studio.json', writeProjectFile(sample)),
        ...(await exporter.videoFiles(inOrder(sample.videos))),
      ];
    });

  async function merge([given]: GivenFile[]): Promise<void> {
    const { path, file } = given!;
    const returned = await readProjectFile(path, await bytesWithin('textBytes', path, file));
    const merged = mergeReview(open.project, returned, stamp);
    const { unjudged, changed } = merged.skipped;
    open.commit('the merge', merged.changes);
    skipped = [
      unjudged && `${countOf(unjudged, 'question')} had no second verdict.`,
      changed &&
        `${countOf(changed, 'question')} changed or lost your verdict since the sample was drawn, and cannot be compared.`,
    ]
      .filter(Boolean)
      .join(' ');
  }
</script>

<div class="card">
  <Fold summary="Second reviewer" needed={reviewers.size > 0}>
    <div class="stack">
      <p class="hint">
        The file holds the sampled questions and their videos, without your verdicts. The reviewer
        drops it on the Studio and sends you a small file back.
      </p>
      <div class="fields" style:--field-width="8rem">
        <NumberField label="Share, in percent" bind:value={percent} />
        <SeedField {open} />
      </div>
      <div class="row">
        <button
          class="small"
          disabled={exporter.task.busy || Number.isNaN(percent)}
          onclick={saveSample}
        >
          Save the sample
        </button>
        <OpenButton
          label="Merge their verdicts"
          opens={['verdicts']}
          pick="file"
          small
          onfiles={merge}
        />
      </div>
      <TaskStatus task={exporter.task} />
      {#if skipped}<p class="hint" role="status">{skipped}</p>{/if}
      {#each reviewers as [reviewer, opinions] (reviewer)}
        {const { count, raw, kappa, disagreements } = $derived(agreementOf(opinions))}
        <section class="stack tight" aria-label="Agreement with {reviewer}">
          <h3>Agreement with {reviewer} on whether to accept</h3>
          <dl class="facts">
            <dt>Raw agreement</dt>
            <dd>{(raw * 100).toFixed(1)}% of {countOf(count, 'question')}</dd>
            <dt>Cohen's kappa</dt>
            <dd>{kappa?.toFixed(2) ?? 'Undefined, since neither of you varied the verdict'}</dd>
          </dl>
          <ul class="plain-list ruled">
            {#each disagreements as { id, item, first, second, reason } (id)}
              {const disputed = $derived(project.items.get(item))}
              <li class="stack tight">
                <p>{disputed ? questionGist(disputed.text) : 'A question that has been removed'}</p>
                <div class="row spread">
                  <span class="hint">
                    You: {STATUS_NAMES[first]} · {reviewer}: {STATUS_NAMES[second]}{reason &&
                      ` (${reason})`}
                  </span>
                  {#if disputed}<button class="small" onclick={() => queue.show(disputed)}>
                      Review again
                    </button>{/if}
                </div>
              </li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
  </Fold>
</div>
