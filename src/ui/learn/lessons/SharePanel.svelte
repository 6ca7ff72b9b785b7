<script lang="ts">
  import { sum } from '../../../base/averages';
  import { groupBy } from '../../../base/group-by';
  import { countOf } from '../../../base/wording';
  import type { Edit, Lesson } from '../../../lessons/lesson';
  import TaskForm from '../../components/TaskForm.svelte';
  import AskForFiles from '../../packs/AskForFiles.svelte';
  import { fileSize } from '../../wording';
  import { missingVideos, videosAtHand } from './lesson-videos';
  import ShareLink from './ShareLink.svelte';

  const { lesson, onedit }: { lesson: Lesson; onedit: (edit: Edit) => void } = $props();
  let withVideos = $state(true);
  const videos = $derived(videosAtHand(lesson));
  const carried = $derived(withVideos ? videos : []);
  const bytes = $derived(
    sum(videos.map(({ video: { file } }) => (file.kind === 'found' ? file.location.size : 0))),
  );
  const missing = $derived(new Set(missingVideos(lesson).map(({ video }) => video)).size);

  async function save(signal: AbortSignal, onProgress: (done: number) => void): Promise<void> {
    const [saved, videos] = [lesson, carried];
    const { saveLessonFile } = await import('./lesson-files');
    await saveLessonFile(saved, videos, { signal, onProgress });
  }
</script>

<section class="card stack" aria-label="Share">
  <div class="stack tight">
    <h2>Share</h2>
    <p class="muted">
      A link or a file holds the answers and your notes, and later edits do not change it. For a
      marked test, <a href="#/studies">set up a study</a>.
    </p>
  </div>
  <ShareLink {lesson} {onedit} />
  <div class="stack tight">
    <h3>As a file</h3>
    {#if videos.length}
      <label class="check">
        <input type="checkbox" bind:checked={withVideos} />
        Include {countOf(videos.length, 'video')} ({fileSize(bytes)}), so that it plays anywhere
      </label>
    {/if}
    {#if missing}
      <p class="hint">{countOf(missing, 'video is', 'videos are')} missing, and left out.</p>
    {/if}
    {#each groupBy(carried, ({ open }) => open) as [open, own] (open)}
      <AskForFiles {open} videos={own.map(({ video }) => video)} />
    {/each}
    <TaskForm label="Save the file" doing="Writing the file…" work={save} />
  </div>
</section>
