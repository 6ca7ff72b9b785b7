<script lang="ts">
  import { adding, holds, lessonItem, titleOf } from '../../../lessons/lesson';
  import type { Question } from '../../../pack/types';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import { href } from '../../router.svelte';
  import { lessonLibrary } from './lesson-library.svelte';

  const { open, question }: { open: OpenPack; question: Question } = $props();
  const latest = $derived(lessonLibrary.lessons[0]);
  const item = $derived(lessonItem(open.runSource, question));

  function add(): void {
    if (latest) void lessonLibrary.edit(latest, adding(item));
    else void lessonLibrary.add({ title: 'My lesson', items: [item] });
  }
</script>

{#if latest && holds(latest, item)}
  <span class="hint" role="status">
    In <a href={href(['learn', 'lessons', latest.id, 'edit'])}>{titleOf(latest)}</a>
  </span>
{:else}
  <button class="small" onclick={add}>Add to {latest ? `“${titleOf(latest)}”` : 'a lesson'}</button>
{/if}
<ErrorNote message={lessonLibrary.error} />
