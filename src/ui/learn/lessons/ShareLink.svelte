<script lang="ts">
  import { hosting, type Edit, type Lesson } from '../../../lessons/lesson';
  import { lessonCode } from '../../../lessons/lesson-link';
  import { isLoopback } from '../../../pack/hosted-request';
  import Callout from '../../components/Callout.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import { SAMPLE_ID } from '../../packs/sample';
  import { href } from '../../router.svelte';
  import { Task } from '../../task.svelte';
  import PackAddress from './PackAddress.svelte';

  const { lesson, onedit }: { lesson: Lesson; onedit: (edit: Edit) => void } = $props();
  /** Some mail and chat programs cut a longer link. */
  const SAFE_CHARACTERS = 2000;
  const copying = new Task();
  let made = $state.raw({ lesson: undefined as Lesson | undefined, link: '' });
  let copied = $state('');
  const packs = $derived(new Map(lesson.items.map(({ pack }) => [pack.id, pack])));

  $effect(() => {
    const current = lesson;
    void lessonCode(current, SAMPLE_ID).then((code) => {
      const link = new URL(href(['learn', 'lessons', 'shared'], { code }), location.href).href;
      if (current === lesson) made = { lesson, link };
    });
  });

  const copy = (): Promise<void> =>
    copying.run(async () => {
      await navigator.clipboard.writeText(made.link).catch((cause: unknown) => {
        throw new Error('The browser would not copy it. Select the link and copy it.', { cause });
      });
      copied = made.link;
    });
</script>

<div class="stack tight">
  <h3>As a link</h3>
  <div class="row link">
    <input
      readonly
      aria-label="Link to the lesson"
      value={made.lesson === lesson ? made.link : ''}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button disabled={made.lesson !== lesson} onclick={copy} aria-live="polite">
      {copied && copied === made.link ? 'Copied' : 'Copy'}
    </button>
  </div>
  <ErrorNote message={copying.error} />
  {#if isLoopback(new URL(location.href))}
    <Callout tone="warn">
      <p>
        This page runs on your own computer, so its links open only here. Send the file, or make the
        link on a copy of Throughline that is on the web.
      </p>
    </Callout>
  {/if}
  {#if made.link.length > SAFE_CHARACTERS}
    <p class="hint">This link is long, and some programs will cut it. The file is safer.</p>
  {/if}
  {#each [...packs.values()].filter(({ id }) => id !== SAMPLE_ID) as pack (pack.id)}
    <PackAddress {pack} onhosted={(url) => onedit(hosting(pack.id, url))} />
  {/each}
</div>

<style>
  .link {
    flex-wrap: nowrap;
  }
  button {
    flex: none;
  }
</style>
