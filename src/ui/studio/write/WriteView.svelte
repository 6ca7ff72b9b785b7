<script lang="ts">
  import { QUIZ } from '../../../authoring/generate/series-stages';
  import { ofVideo, type Video } from '../../../authoring/project';
  import { countOf } from '../../../base/wording';
  import { href } from '../../router.svelte';
  import Generate from '../generate/Generate.svelte';
  import Monitor from '../player/Monitor.svelte';
  import VideoChooser from '../player/VideoChooser.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import VideoFiles from '../project/VideoFiles.svelte';
  import Workspace from '../Workspace.svelte';
  import { addItemByHand } from './add-item';
  import ItemList from './ItemList.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const { viewer } = $derived(open);
  const all = $derived(open.project.items);
  const items = $derived(ofVideo(all, video.id));
  const waiting = $derived(
    [...all.values()].filter(({ status, text }) => status === 'unreviewed' && text).length,
  );
  const SHORTCUTS = [
    { keys: ['q'], label: 'Write a question about this moment', run: () => addItemByHand(open) },
  ];
</script>

<Workspace>
  {#snippet player()}
    <VideoChooser {viewer} />
    <Monitor {open} {video} lanes={viewer.evidenceLanes} shortcuts={SHORTCUTS} />
    <VideoFiles {open} {video} />
  {/snippet}
  <section class="card stack" aria-label="Make questions">
    <div class="stack tight">
      <h2>Make questions</h2>
      <p class="muted">
        A model can draft five for each video, for you to check. Writing your own needs no key.
      </p>
    </div>
    <Generate {open} stage={QUIZ} label="Draft a quiz" noun="question" primary={!all.size}>
      <button class={{ small: all.size }} onclick={() => addItemByHand(open)}>
        Write a question
      </button>
    </Generate>
    {#if waiting}
      <div>
        <a class="button primary" href={href(['studio', open.id, 'review'])}>
          Review {countOf(waiting, 'question')}
        </a>
      </div>
    {/if}
  </section>
  {#if items.length}
    <section class="card stack" aria-label="This video's questions">
      <h2>{countOf(items.length, 'question')} on {video.name}</h2>
      <ItemList {open} {items} />
    </section>
  {/if}
</Workspace>
