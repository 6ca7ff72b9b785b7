<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import Problems from '../components/Problems.svelte';
  import { href, router } from '../router.svelte';
  import SavePrompt from '../storage/SavePrompt.svelte';
  import AnnotateView from './annotate/AnnotateView.svelte';
  import DataView from './data/DataView.svelte';
  import { isInTextField } from './player/shortcuts';
  import AddVideos from './project/AddVideos.svelte';
  import type { OpenProject } from './project/open-project.svelte';
  import { saveProject } from './project/save-project';
  import PublishView from './publish/PublishView.svelte';
  import ReviewView from './review/ReviewView.svelte';
  import WriteView from './write/WriteView.svelte';

  const { open }: { open: OpenProject } = $props();
  const { about, viewer, saver, history } = $derived(open);

  const STEPS = [
    { path: 'write', name: 'Write', View: WriteView },
    { path: 'review', name: 'Review', View: ReviewView },
    { path: 'publish', name: 'Publish', View: PublishView },
  ];
  const TOOLS = [
    { path: 'annotate', name: 'Annotate a series', View: AnnotateView },
    { path: 'data', name: 'Data videos', View: DataView },
  ];
  const path = $derived(about.sampleOf ? 'review' : router.segments[2]);
  const shown = $derived([...STEPS, ...TOOLS].find((each) => each.path === path) ?? STEPS[0]!);
  const items = $derived(open.project.items);
  const waiting = $derived(
    [...items.values()].filter(({ status }) => status === 'unreviewed').length,
  );

  // The address follows the place, so that a reload returns there.
  $effect(() => {
    if (router.segments[0] !== 'studio' || router.segments[1] !== open.id) return;
    const place = href(router.segments, { video: viewer.video?.id, item: viewer.item });
    // A link that was just followed has changed the address, and the router has yet to hear of it.
    if (location.hash.split('?')[0] !== href(router.segments)) return;
    window.history.replaceState(window.history.state, '', place);
  });

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isInTextField(event))
      return;
    event.preventDefault();
    open.travel(key === 'y' || event.shiftKey ? 'future' : 'past');
  }
</script>

<svelte:window onkeydown={undoByKey} />

{#snippet link(each: (typeof STEPS)[number], number?: number)}
  <a href={href(['studio', open.id, each.path])} aria-current={each === shown ? 'page' : undefined}>
    {#if number}<span class="number" aria-hidden="true">{number}</span>{/if}
    {each.name}
    {#if each.path === 'review' && waiting}<span class="badge accent">{waiting}</span>{/if}
  </a>
{/snippet}

<div class="stack">
  <header class="row spread">
    <h1>{about.title || 'Untitled'}</h1>
    <div class="row">
      <span class="hint">{saver.error ? 'Not saved' : saver.isSaved ? 'Saved' : 'Saving…'}</span>
      {#each [['past', 'Undo'], ['future', 'Redo']] as const as [side, name] (side)}
        {const step = $derived(history[side].at(-1))}
        <button
          class="small"
          data-repeats
          disabled={!step}
          title={step && `${name} ${step.label}`}
          onclick={() => open.travel(side)}
        >
          {name}
        </button>
      {/each}
    </div>
  </header>
  {#if !about.sampleOf}
    <nav class="tabs" aria-label="Project">
      <div>
        {#each STEPS as step, at (step.path)}{@render link(step, at + 1)}{/each}
      </div>
      <div class="tools">
        {#each TOOLS as tool (tool.path)}{@render link(tool)}{/each}
      </div>
    </nav>
  {/if}
  <SavePrompt
    subject={['project', open.id]}
    amounts={[open.project.payments.size]}
    busy={open.generator.task.busy}
    label="Save a copy"
    save={() => saveProject(open.project)}
  >
    What the model drafted is only in this browser.
  </SavePrompt>
  {#if saver.error}
    <Callout tone="bad" title="Your latest changes are not stored yet">
      <p>
        The browser refused them: {saver.error} They are still here. Free some space and try again, or
        save the project as a file.
      </p>
      <div class="row">
        <button onclick={() => saver.flush()}>Try again</button>
        <button onclick={() => saveProject(open.project)}>Save the project as a file</button>
      </div>
    </Callout>
  {/if}
  {#if open.problems.length}
    <Callout tone="warn" title="About the files that you gave">
      <Problems problems={open.problems} />
      <div><button class="small" onclick={() => (open.problems = [])}>Dismiss</button></div>
    </Callout>
  {/if}
  {#if viewer.video}<shown.View {open} video={viewer.video} />{:else}<AddVideos {open} />{/if}
</div>

<style>
  nav {
    justify-content: space-between;
  }
  nav div {
    display: flex;
    flex-wrap: wrap;
    column-gap: inherit;
  }
  .tools a {
    font-weight: 450;
  }
  .number {
    color: var(--accent);
  }
</style>
