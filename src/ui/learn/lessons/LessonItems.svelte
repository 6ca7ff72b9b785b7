<script lang="ts">
  import { tick } from 'svelte';
  import { taughtKind } from '../../../lessons/find-questions';
  import { isDropped } from '../../../lessons/follow-pack';
  import {
    keyOf,
    moving,
    noting,
    removing,
    type Edit,
    type Lesson,
    type LessonItem,
  } from '../../../lessons/lesson';
  import { videoName } from '../../../lessons/video-name';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import { questionLine } from '../question-line';
  import { findLessonVideo } from './lesson-videos';

  const { lesson, onedit }: { lesson: Lesson; onedit: (edit: Edit) => void } = $props();
  const MOVES = [
    { by: -1, name: 'up', sign: '↑' },
    { by: 1, name: 'down', sign: '↓' },
  ] as const;

  /** An element that moves in the page loses the focus. */
  async function move(item: LessonItem, by: 1 | -1, button: HTMLElement): Promise<void> {
    onedit(moving(item, by));
    await tick();
    button.focus();
  }
</script>

{#if !lesson.items.length}
  <p class="muted">No questions yet. Add some from a pack, and they appear here in order.</p>
{/if}
<ol class="plain-list ruled" aria-label="Questions in the lesson">
  {#each lesson.items as item, at (keyOf(item))}
    {const found = $derived(findLessonVideo(item, item.question.video))}
    <li class="stack tight">
      <p>
        <b>{at + 1}.</b>
        {questionLine(item.question)}
        {#if isDropped(item, packLibrary.find(item.pack.id)?.pack)}
          <span class="badge warn">No longer in its pack</span>
        {/if}
      </p>
      <div class="row">
        <span class="hint fill">
          {taughtKind(item.question)}{found ? ` · ${videoName(found.open.pack, found.video)}` : ''}
        </span>
        {#each MOVES as { by, name, sign } (by)}
          <button
            class="small"
            data-repeats
            aria-label="Move question {at + 1} {name}"
            aria-disabled={!lesson.items[at + by]}
            onclick={(event) => move(item, by, event.currentTarget)}
          >
            {sign}
          </button>
        {/each}
        <button
          class="small"
          aria-label="Remove question {at + 1}"
          onclick={() => onedit(removing(item))}
        >
          Remove
        </button>
      </div>
      <input
        aria-label="Note on question {at + 1}"
        placeholder="A note to show with the answer"
        autocomplete="off"
        bind:value={() => item.note, (note) => onedit(noting(item, note))}
      />
    </li>
  {/each}
</ol>

<style>
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: not-allowed;
  }
</style>
