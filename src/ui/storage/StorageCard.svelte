<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { messageOf } from '../../base/message-of';
  import { countOf } from '../../base/wording';
  import ErrorNote from '../components/ErrorNote.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { storedModels } from '../models/local-model.svelte';
  import { fileSize } from '../wording';
  import Persistence from './Persistence.svelte';
  import { Space } from './space.svelte';
  import { USES, type Shown } from './uses';

  const space = new Space();
  const uses = Object.keys(USES) as Shown[];
  const mostBytes = $derived(Math.max(1, ...uses.map((use) => space.of(use)?.bytes ?? 0)));
  const { usage, quota } = $derived(space.estimate ?? {});
  const modelBytes = $derived(storedModels.map((model) => model.missingBytes).join());
  /** These keep their rows, to show that the space is free. */
  const freed = new SvelteSet<Shown>();
  const shown = $derived(uses.filter((use) => space.of(use)?.bytes || freed.has(use)));
  const isCounted = $derived(uses.every((use) => space.of(use)));
  let heading: HTMLElement;

  const fail = (error: unknown): string => (space.task.error = messageOf(error));
  space.measure().catch(fail);

  $effect(() => {
    // Models are downloaded and removed on this same screen.
    if (modelBytes) space.measure(['models']).catch(fail);
  });

  async function free(use: Shown): Promise<void> {
    heading.focus({ preventScroll: true });
    freed.add(use);
    await space.free(use);
  }
</script>

<section class="card stack" aria-label="Storage">
  <div>
    <h2 tabindex="-1" bind:this={heading}>Storage</h2>
    <p class="hint">Your work is kept in this browser, on this device, and nowhere else.</p>
  </div>
  <Persistence />
  {#if usage !== undefined && quota}
    <div>
      <p><b>{fileSize(usage)}</b> in use, of at most {fileSize(quota)}.</p>
      <p class="hint">
        That is the browser’s limit, and your disk may have less room. The sizes below are
        estimates.
      </p>
    </div>
  {/if}
  <ErrorNote message={space.task.error} />
  <ul class="plain-list ruled" aria-label="What uses space">
    {#each shown as use (use)}
      {const { title, noun, route, consequence } = USES[use]}
      {const size = $derived(space.freeing === use ? undefined : space.of(use))}
      <li aria-label={title} class={{ muted: !size?.bytes }}>
        <span>
          {#if route && size?.bytes}<a href="#/{route}">{title}</a>{:else}{title}{/if}
          {#if noun && size?.count}<span class="hint">{countOf(size.count, ...noun)}</span>{/if}
        </span>
        <span class="bar" style:--share={(size?.bytes ?? 0) / mostBytes}></span>
        <span class="numeric">
          {size?.bytes ? fileSize(size.bytes) : size ? 'None' : 'Removing…'}
        </span>
        <div class="action">
          {#if size?.bytes}
            <RemoveButton
              label="Remove"
              question="Remove {title.toLowerCase()}"
              {consequence}
              disabled={space.task.busy}
              onremove={() => free(use)}
            />
          {/if}
        </div>
      </li>
    {/each}
    {#if !isCounted && !space.task.error}
      <li class="muted">Counting…</li>
    {:else if isCounted && !shown.length}
      <li class="muted">Nothing is stored yet.</li>
    {/if}
  </ul>
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10rem 5.5rem 5.5rem;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.3rem;
  }
  li .hint {
    margin-left: 0.4rem;
    white-space: nowrap;
  }
  .bar {
    width: calc(var(--share) * 100%);
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
  }
  .action {
    display: grid;
    min-height: 1.875rem;
  }
  @media (max-width: 40rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto 5.5rem;
    }
    li .hint {
      display: block;
      margin: 0;
    }
    .bar {
      display: none;
    }
  }
</style>
