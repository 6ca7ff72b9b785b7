<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { fitType } from './fit-type';
  import { commandOf, KEYS, type Command } from './keys';
  import {
    fillScreen,
    isPresenting,
    stopPresenting,
    takeOverPage,
    uncoverSlide,
  } from './presenting';

  interface Props {
    title: string;
    /** Such as "3 of 12". */
    position?: string;
    /** What going on will do, or nothing at the very end. */
    nextLabel?: string;
    /** What the slides do about a key. The screen itself is handled here. */
    actions: Partial<Record<Command, () => void>>;
    /** For a slide with more than a screen can hold, which keeps its type size and scrolls. */
    scrolls?: boolean;
    /** Names what the slide shows now, if it has several layouts. Each gets its own type size. */
    layout?: string;
    /** For slides that have no other form than being presented: how they are left. */
    onleave?: () => void;
    children: Snippet;
  }

  const { title, position, nextLabel, actions, scrolls, layout, onleave, children }: Props =
    $props();
  const presenting = $derived(!!onleave || isPresenting());
  const leave = $derived(onleave ?? stopPresenting);
  let blank = $state(false);
  let helps = $state(false);

  // A new function runs the attachment again, so each slide and window starts at the full size.
  const fitAfresh = $derived.by(() => {
    void [position, layout, innerWidth.current, innerHeight.current];
    return (content: HTMLElement) => fitType(content);
  });

  const handlers: Props['actions'] = $derived({
    ...actions,
    blank: () => (blank = true),
    fullscreen: fillScreen,
    help: () => (helps = !helps),
    exit: () => (helps ? (helps = false) : leave()),
  });

  function press(event: KeyboardEvent): void {
    const command = commandOf(event);
    const handler = presenting && command && handlers[command];
    if (!handler) return;
    event.preventDefault();
    event.stopPropagation();
    // A button that is held too long would run on into the answer.
    if (event.repeat) return;
    if (command !== 'play') uncoverSlide();
    if (blank) blank = false;
    else handler();
  }
</script>

<svelte:window onkeydowncapture={press} />

<section
  class={{ presenting }}
  aria-label={title}
  tabindex="-1"
  {@attach presenting && takeOverPage}
>
  <div class="frame">
    <div class="stack" {@attach presenting && !scrolls && fitAfresh}>{@render children()}</div>
  </div>
  {#if presenting}
    <footer class="row spread">
      <p class="muted truncate">{position ? `${position} · ` : ''}<b>{title}</b></p>
      <div class="row">
        {#if actions.next}
          <button class="small" data-repeats onclick={actions.back}>Back</button>
          <button class="small" data-repeats disabled={!nextLabel} onclick={actions.next}>
            {nextLabel ? `Next: ${nextLabel}` : 'The end'}
          </button>
        {/if}
        <button class="small" aria-expanded={helps} onclick={handlers.help}>Keys</button>
        <button class="small" onclick={leave}>Stop presenting</button>
      </div>
      {#if helps}
        <dl class="card facts">
          {#each KEYS.filter(({ command }) => handlers[command]) as { shown, does } (shown)}
            <dt>{shown}</dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      {/if}
    </footer>
    {#if blank}
      <button class="blank" aria-label="Show the slide again" onclick={() => (blank = false)}
      ></button>
    {/if}
  {/if}
</section>

<style>
  .presenting {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--page);
  }
  /* Everything is sized in rem, so this makes all of it large. */
  :global(html):has(.presenting) {
    overflow: hidden;
    font-size: max(100%, min(1.6vw, 2.85vh) * var(--slide-scale, 1));
    scrollbar-gutter: auto;
  }
  .presenting .frame {
    position: relative;
    padding: 1rem clamp(0.9rem, 2.5vw, 2rem);
    overflow-y: auto;
  }
  /* A slide with this class takes all the height there is. */
  .presenting .frame > div:has(> :global(.fills)) {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }
  .frame :global(.fills) {
    flex: 1;
  }
  .frame :global(.fills.slim) {
    align-content: center;
  }
  footer {
    position: relative;
    padding: 0.3rem clamp(0.9rem, 2.5vw, 2rem);
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: 0.8125rem;
  }
  footer p {
    flex: 1 1 8rem;
  }
  dl {
    position: absolute;
    right: 0.9rem;
    bottom: calc(100% + 0.5rem);
    max-width: calc(100% - 1.8rem);
  }
  .blank {
    position: absolute;
    inset: 0;
    border: 0;
    border-radius: 0;
    background: #000;
  }
</style>
