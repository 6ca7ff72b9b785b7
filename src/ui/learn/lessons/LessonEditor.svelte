<script lang="ts">
  import type { Edit, SavedLesson } from '../../../lessons/lesson';
  import PageHead from '../../components/PageHead.svelte';
  import TextField from '../../components/TextField.svelte';
  import { href, router } from '../../router.svelte';
  import { fillScreen } from '../present/presenting';
  import { lessonLibrary } from './lesson-library.svelte';
  import LessonItems from './LessonItems.svelte';
  import QuestionPicker from './QuestionPicker.svelte';
  import SharePanel from './SharePanel.svelte';

  const { lesson }: { lesson: SavedLesson } = $props();
  const route = $derived(['learn', 'lessons', lesson.id]);
  const onedit = (edit: Edit): void => void lessonLibrary.edit(lesson, edit);

  function present(): void {
    fillScreen();
    router.go(route, { present: '1' });
  }
</script>

<PageHead title="Edit a lesson">
  Changes are saved in this browser as you make them.
  {#snippet actions()}
    {#if lesson.items.length}
      <a class="button" href={href(route)}>Try it</a>
      <a class="button" href={href(['class', 'lesson', lesson.id])}>Start a class</a>
      <button class="primary" onclick={present}>Present</button>
    {/if}
  {/snippet}
</PageHead>
<div class="beside-video tall">
  <section class="card stack" aria-label="The lesson">
    <TextField
      label="Title"
      placeholder="Untitled lesson"
      autocomplete="off"
      bind:value={() => lesson.title, (title) => onedit(() => ({ title }))}
    />
    <LessonItems {lesson} {onedit} />
  </section>
  <QuestionPicker {lesson} {onedit} />
  {#if lesson.items.length}<SharePanel {lesson} {onedit} />{/if}
</div>

<style>
  @media (min-width: 60rem) {
    .beside-video {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
