<script lang="ts">
  import { onMount } from 'svelte';
  import Empty from '../../components/Empty.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Lazy from '../../components/Lazy.svelte';
  import { href, router } from '../../router.svelte';
  import { lessonLibrary } from './lesson-library.svelte';
  import LessonDeck from './LessonDeck.svelte';
  import SharedLesson from './SharedLesson.svelte';

  const [, , id, mode] = $derived(router.segments);
  const lesson = $derived(lessonLibrary.find(id));
  const code = $derived(router.query('code'));

  onMount(() => void lessonLibrary.storeCorrections());
</script>

<ErrorNote message={lessonLibrary.error} />
{#if id === undefined}
  <Lazy part={import('./LessonList.svelte')}>
    {#snippet children({ default: List })}<List />{/snippet}
  </Lazy>
{:else if id === 'shared'}
  <SharedLesson code={code ?? ''} />
{:else if !lesson}
  <Empty title="This lesson is not in this browser">
    Lessons stay where they were made. Ask for its link or its file, which are under Edit and share,
    or <a href="#/learn/lessons">make your own</a>.
  </Empty>
{:else if mode === 'edit'}
  <Lazy part={import('./LessonEditor.svelte')}>
    {#snippet children({ default: Editor })}{#key id}<Editor {lesson} />{/key}{/snippet}
  </Lazy>
{:else}
  {#key id}
    <LessonDeck {lesson}>
      {#if lesson.items.length}
        <a class="button small" href={href(['class', 'lesson', id])}>Start a class</a>
      {/if}
      <a class="button small" href={href(['learn', 'lessons', id, 'edit'])}>Edit and share</a>
    </LessonDeck>
  {/key}
{/if}
