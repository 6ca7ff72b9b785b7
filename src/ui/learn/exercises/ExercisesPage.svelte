<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { messageOf } from '../../../base/message-of';
  import { freshSeed } from '../../../generator/options';
  import { exercisesIn, topicsIn, VIDEOS_PER_ROUND } from '../../../lessons/exercises';
  import { taskTitle } from '../../../lessons/tour/topics';
  import Empty from '../../components/Empty.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import PageHead from '../../components/PageHead.svelte';
  import Progress from '../../components/Progress.svelte';
  import { generatedPack } from '../../packs/generated-pack';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import { href, router } from '../../router.svelte';
  import Deck from '../deck/Deck.svelte';
  import { exampleIn, type Slide } from '../deck/slide';

  const seed = $derived(Number(/^\d{1,15}$/.exec(router.query('seed') ?? '')?.[0] ?? NaN));
  const topic = $derived(router.query('topic'));
  const more = $derived(href(router.segments, { topic, seed: `${seed + 1}` }));
  let open = $state.raw<OpenPack>();
  let failure = $state<string>();

  $effect(() => {
    // The seed is kept in the address, so that a reload or a link shows the same exercises.
    if (Number.isNaN(seed)) return router.change({ seed: `${freshSeed()}` });
    const signal = getAbortSignal();
    open = failure = undefined;
    generatedPack({ seed, videos: VIDEOS_PER_ROUND }, 'exercises', signal).then(
      (made) => (open = made),
      (error) => !signal.aborted && (failure = messageOf(error)),
    );
  });

  $effect(() => {
    const shown = open;
    return () => shown?.close();
  });

  const slides = $derived(
    (open ? exercisesIn(open.pack, topic) : []).map((question): Slide => ({
      key: question.id,
      label: `${question.task ? taskTitle(question.task) : question.dimension} · level ${question.level}`,
      example: exampleIn(open!, question),
    })),
  );
</script>

<PageHead title="Exercises">
  The page makes up these films and questions, so they never run out. Harder ones need the earlier
  episodes.
  {#snippet actions()}
    <select
      aria-label="Topic"
      bind:value={
        () => topic ?? '', (name) => router.change({ topic: name || undefined, at: undefined })
      }
    >
      <option value="">Every topic</option>
      {#each topicsIn(open?.pack.questions ?? []) as [dimension, tasks] (dimension)}
        {#if tasks.length}
          <optgroup label={dimension}>
            <option value={dimension}>All of {dimension}</option>
            {#each tasks as task (task)}<option value={task}>{taskTitle(task)}</option>{/each}
          </optgroup>
        {:else}
          <option>{dimension}</option>
        {/if}
      {/each}
    </select>
    <a class="button" href={more}>New films</a>
  {/snippet}
</PageHead>

{#if failure}
  <ErrorNote message={failure} />
{:else if !open}
  <div class="card"><Progress label="Making exercises…" /></div>
{:else if slides.length}
  <Deck title="Exercises" {slides} onward={{ label: 'More exercises', href: more }} />
{:else}
  <Empty title="These films have no question on this topic">
    <a href={more}>Try new films</a>, or choose another topic.
  </Empty>
{/if}

<style>
  select[aria-label] {
    width: min(14rem, 52vw);
  }
</style>
