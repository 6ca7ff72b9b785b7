<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titleOf, type Lesson } from '../../../lessons/lesson';
  import PageHead from '../../components/PageHead.svelte';
  import Deck from '../deck/Deck.svelte';
  import type { Slide } from '../deck/slide';
  import { questionLine } from '../question-line';
  import { lessonExample } from './lesson-videos';
  import MissingVideos from './MissingVideos.svelte';

  /** `children` are the buttons beside the title. */
  const { lesson, children }: { lesson: Lesson; children: Snippet } = $props();
  const slides = $derived(
    lesson.items.map((item, at): Slide => ({
      key: String(at + 1),
      label: questionLine(item.question),
      example: lessonExample(item),
    })),
  );
</script>

<PageHead title={titleOf(lesson)} actions={children} />
<MissingVideos {lesson} />
{#if slides.length}
  <Deck title={titleOf(lesson)} {slides} tallied>
    {#snippet below({ key })}
      {const { title, licence } = $derived(lesson.items[Number(key) - 1]!.pack)}
      <p class="hint">From {title}{licence ? ` · ${licence}` : ''}</p>
    {/snippet}
  </Deck>
{:else}
  <p class="muted">This lesson has no questions yet. Edit it to add some.</p>
{/if}
