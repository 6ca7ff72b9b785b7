<script lang="ts">
  import { onMount } from 'svelte';
  import { countOf } from '../../../base/wording';
  import { findQuestions, taughtKind } from '../../../lessons/find-questions';
  import {
    adding,
    holds,
    lessonItem,
    removing,
    type Edit,
    type Lesson,
  } from '../../../lessons/lesson';
  import { videoName } from '../../../lessons/video-name';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import LongList from '../../components/LongList.svelte';
  import Options from '../../components/Options.svelte';
  import Progress from '../../components/Progress.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import TextField from '../../components/TextField.svelte';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import PackChooser from '../../packs/PackChooser.svelte';
  import SampleProgress from '../../packs/SampleProgress.svelte';
  import { Task } from '../../task.svelte';
  import { checkVideos } from '../check-videos';
  import { questionLine } from '../question-line';

  const { lesson, onedit }: { lesson: Lesson; onedit: (edit: Edit) => void } = $props();
  const fetching = new Task();
  let packId = $state<string>();
  let videoId = $state('');
  let search = $state('');
  const open = $derived(packLibrary.find(packId));
  const names = $derived(new Map(open?.pack.videos.map((v) => [v.id, videoName(open.pack, v)])));
  const video = $derived(names.has(videoId) ? videoId : '');
  const found = $derived(open ? findQuestions(open.pack, search) : []);
  const questions = $derived(video ? found.filter((each) => each.video === video) : found);

  onMount(() => {
    const last = packLibrary.find(lesson.items.at(-1)?.pack.id);
    packId = (last ?? packLibrary.packs.find(({ pack }) => pack.questions.length))?.id;
    if (!packId) void fetching.run(async () => (packId = (await packLibrary.sample()).id));
  });
  $effect(() => checkVideos(open));
</script>

<section class="card stack" aria-label="Add questions">
  <h2>Add questions</h2>
  {#if fetching.busy}
    <SampleProgress />
  {:else}
    <PackChooser {open} onchoose={(id) => (packId = id)} />
  {/if}
  {#if !open}
    <ErrorNote message={fetching.error} />
  {:else if open.checking.busy}
    <Progress label="Checking the videos…" oncancel={() => open.checking.cancel()} />
  {:else}
    <div class="fields">
      <SelectField
        label="Video"
        bind:value={() => video, (id) => (videoId = id)}
        options={[['', 'All videos'], ...names]}
      />
      <TextField
        label="Search"
        type="search"
        placeholder="Words, a task or a type"
        bind:value={search}
      />
    </div>
    <p class="hint" role="status">
      {countOf(questions.length, 'question')}.
      {questions.length ? 'Open one to see its answer.' : 'Try other words, or another pack.'}
    </p>
    <LongList items={questions} step={10}>
      {#snippet children(question)}
        {const item = $derived(lessonItem(open.runSource, question))}
        {const held = $derived(holds(lesson, item))}
        <div class="question">
          {#key question}
            <details>
              <summary>
                {questionLine(question)}
                <span class="hint">{taughtKind(question)} · {names.get(question.video)}</span>
              </summary>
              <Options {question} />
            </details>
          {/key}
          <button
            class={['small', { accent: held }]}
            onclick={() => onedit((held ? removing : adding)(item))}
          >
            {held ? 'Added' : 'Add'}<span class="visually-hidden">
              : {questionLine(question)} ({names.get(question.video)})
            </span>
          </button>
        </div>
      {/snippet}
    </LongList>
  {/if}
</section>

<style>
  .question {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.25rem;
    align-items: start;
    gap: 0.75rem;
  }
  summary {
    font-weight: 400;
  }
  summary .hint {
    display: block;
  }
</style>
