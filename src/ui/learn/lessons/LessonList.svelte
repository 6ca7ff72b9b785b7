<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { titleOf } from '../../../lessons/lesson';
  import DropZone from '../../components/DropZone.svelte';
  import type { GivenFile } from '../../components/given-files';
  import PageHead from '../../components/PageHead.svelte';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import { href, router } from '../../router.svelte';
  import { dateAndTime } from '../../wording';
  import { lessonLibrary } from './lesson-library.svelte';

  async function create(): Promise<void> {
    const { id } = await lessonLibrary.add({ title: '', items: [] });
    router.go(['learn', 'lessons', id, 'edit']);
  }

  async function open(files: GivenFile[]): Promise<void> {
    const { openLessonFiles } = await import('./lesson-files');
    router.go(['learn', 'lessons', (await openLessonFiles(files)).id]);
  }
</script>

<PageHead title="Lessons">
  Pick questions from the sample or from any pack, present them in class with the answers hidden,
  and pass them on as a link or a file.
  {#snippet actions()}<button class="primary" onclick={create}>New lesson</button>{/snippet}
</PageHead>
{#if lessonLibrary.lessons.length}
  <ul class="card plain-list ruled" aria-label="Lessons">
    {#each lessonLibrary.lessons as lesson (lesson.id)}
      <li class="row spread">
        <div>
          <a href={href(['learn', 'lessons', lesson.id])}><b>{titleOf(lesson)}</b></a>
          <p class="hint">
            {countOf(lesson.items.length, 'question')} · {dateAndTime(lesson.changedAtMs)}
          </p>
        </div>
        <div class="row">
          <a class="button small" href={href(['learn', 'lessons', lesson.id, 'edit'])}>
            Edit and share
          </a>
          <RemoveButton
            label="Remove lesson"
            consequence="Its order and notes are lost. The packs stay, and so do links and files that you shared."
            onremove={() => lessonLibrary.remove(lesson)}
          />
        </div>
      </li>
    {/each}
  </ul>
{/if}
<DropZone
  opens={['lesson']}
  title="Drop a lesson’s file"
  hint="A .lesson.zip, or the folder that it was unpacked to. Nothing is uploaded."
  onfiles={open}
/>
