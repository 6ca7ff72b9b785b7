<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { toMilliseconds } from '../../../authoring/annotation';
  import { clockTime } from '../../../base/clock-time';
  import { inRows, ticksIn, type Bar, type Lane } from './lanes';

  interface Props {
    durationSeconds: number;
    lanes: Lane[];
    /** Where the span being marked starts. */
    markSeconds?: number;
    seconds: number;
  }

  let { durationSeconds, lanes, markSeconds, seconds = $bindable() }: Props = $props();

  const NARROWEST_VIEW_SECONDS = 1;
  const KEY_STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    Home: -Infinity,
    End: Infinity,
  };
  let zoom = $state(1);
  let widthPixels = $state(1);
  let scrollPixels = $state(0);
  let view: HTMLElement;
  let drag: ((to: number) => void) | undefined;

  const mostZoom = $derived(Math.max(1, durationSeconds / NARROWEST_VIEW_SECONDS));
  const scale = $derived((widthPixels * zoom) / durationSeconds);
  const visible = $derived({
    startSeconds: scrollPixels / scale,
    endSeconds: Math.min(durationSeconds, (scrollPixels + widthPixels) / scale),
  });
  const ticks = $derived(ticksIn(visible, scale));
  const rows = $derived(
    lanes.map(({ name, bars }) => {
      const placed = inRows(bars);
      return { name, placed, count: placed.reduce((most, { row }) => Math.max(most, row + 1), 1) };
    }),
  );
  const within = (time: number): number => Math.max(0, Math.min(time, durationSeconds));
  const percent = (time: number): string => `${(100 * within(time)) / durationSeconds}%`;
  const timeAt = ({ clientX }: MouseEvent): number =>
    within((clientX - view.getBoundingClientRect().left + view.scrollLeft) / scale);

  /** The moment at `anchorSeconds` stays where it is on the screen. */
  export async function zoomBy(factor: number, anchorSeconds = seconds): Promise<void> {
    const offsetPixels = anchorSeconds * scale - view.scrollLeft;
    zoom = Math.max(1, Math.min(zoom * factor, mostZoom));
    await tick();
    view.scrollLeft = anchorSeconds * scale - offsetPixels;
  }

  $effect(() => {
    const pixels = seconds * untrack(() => scale);
    if (pixels < view.scrollLeft || pixels > view.scrollLeft + view.clientWidth) {
      view.scrollLeft = pixels - view.clientWidth / 4;
    }
  });

  function pinch(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    void zoomBy(2 ** (-event.deltaY / 200), timeAt(event));
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    drag ??= (to) => (seconds = to);
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(timeAt(event));
  }

  function grab({ startSeconds, endSeconds, resize }: Bar, end: 'start' | 'end'): void {
    const fixed = end === 'start' ? endSeconds : startSeconds;
    drag = (to) => {
      seconds = toMilliseconds(to);
      resize!({ startSeconds: Math.min(fixed, seconds), endSeconds: Math.max(fixed, seconds) });
    };
  }

  function stepByKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    seconds = within(seconds + step * (event.shiftKey ? 10 : 1));
  }
</script>

{#snippet zoomButton(label: string, sign: string, factor: number, disabled: boolean)}
  <button class="small" aria-label={label} data-repeats {disabled} onclick={() => zoomBy(factor)}>
    {sign}
  </button>
{/snippet}

<div class="timeline hint">
  <div class="row spread bar">
    <span><b class="now">{clockTime(seconds, 1)}</b> / {clockTime(durationSeconds, 1)}</span>
    <span class="row">
      {#if zoom > 1}<span>{Math.round(zoom * 10) / 10}×</span>{/if}
      {@render zoomButton('Zoom out', '−', 0.5, zoom <= 1)}
      {@render zoomButton('Zoom in', '+', 2, zoom >= mostZoom)}
    </span>
  </div>
  <div class="names" aria-hidden="true">
    {#each rows as { name, count } (name)}<div style:--rows={count}>{name}</div>{/each}
  </div>
  <div
    class="view"
    bind:this={view}
    bind:clientWidth={widthPixels}
    onscroll={() => (scrollPixels = view.scrollLeft)}
    onwheel={pinch}
  >
    <div
      class="track"
      style:width="{zoom * 100}%"
      role="slider"
      tabindex="0"
      aria-label="Position in the video"
      aria-valuemin={0}
      aria-valuemax={durationSeconds}
      aria-valuenow={seconds}
      aria-valuetext={clockTime(seconds, 1)}
      onkeydown={stepByKey}
      onpointerdown={press}
      onpointermove={(event) => drag?.(timeAt(event))}
      onlostpointercapture={() => (drag = undefined)}
    >
      <div class="ruler">
        {#each ticks.times as time (time)}
          <span style:left={percent(time)}>{clockTime(time, ticks.step < 1 ? 1 : 0)}</span>
        {/each}
      </div>
      {#each rows as { name, placed, count } (name)}
        <div class="lane" style:--rows={count}>
          {#each placed as { bar, row }, at (at)}
            {#if bar.endSeconds >= visible.startSeconds && bar.startSeconds <= visible.endSeconds}
              <div
                class={['span', { chosen: bar.isChosen, editable: bar.resize }]}
                style:--row={row}
                style:left={percent(bar.startSeconds)}
                style:width={percent(bar.endSeconds - bar.startSeconds)}
                title={bar.label}
              >
                <span class="truncate">{bar.label}</span>
                {#each bar.resize ? (['start', 'end'] as const) : [] as end (end)}
                  <i class={end} role="presentation" onpointerdown={() => grab(bar, end)}></i>
                {/each}
              </div>
            {/if}
          {/each}
        </div>
      {/each}
      {#if markSeconds !== undefined}
        <div
          class="marked"
          style:left={percent(Math.min(markSeconds, seconds))}
          style:width={percent(Math.abs(seconds - markSeconds))}
        ></div>
      {/if}
      <div class="playhead" style:left={percent(seconds)}></div>
    </div>
  </div>
</div>

<style>
  .timeline {
    --row-height: 1.6rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 0.5rem;
    line-height: var(--row-height);
  }
  .bar {
    grid-column: 1 / -1;
  }
  .now {
    color: var(--text);
  }
  .names {
    padding-top: var(--row-height);
  }
  .names div,
  .lane {
    height: calc(var(--rows) * var(--row-height));
  }
  .view {
    overflow-x: auto;
  }
  .view:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .track {
    position: relative;
    overflow: hidden;
    outline: none;
    cursor: pointer;
    user-select: none;
  }
  .ruler {
    height: var(--row-height);
    background: var(--sunken);
    touch-action: pan-y;
  }
  .ruler span {
    position: absolute;
    padding-left: 0.25rem;
    border-left: 1px solid var(--control-line);
  }
  .lane {
    position: relative;
    background: var(--sunken);
    box-shadow: inset 0 1px var(--page);
  }
  .span {
    position: absolute;
    top: calc(var(--row) * var(--row-height) + 3px);
    min-width: 3px;
    height: calc(var(--row-height) - 5px);
    border-radius: 3px;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--control-line);
    font-size: 0.75rem;
    line-height: calc(var(--row-height) - 5px);
  }
  .span span {
    display: block;
    margin-inline: 0.3rem;
  }
  .editable {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--text);
  }
  .chosen {
    background: var(--accent);
    box-shadow: none;
    color: var(--on-accent);
  }
  i {
    position: absolute;
    inset-block: 0;
    width: 8px;
    cursor: ew-resize;
    touch-action: none;
  }
  .start {
    left: -3px;
  }
  .end {
    right: -3px;
  }
  .marked,
  .playhead {
    position: absolute;
    inset-block: 0;
    pointer-events: none;
  }
  .marked {
    border-inline: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
  .playhead {
    width: 2px;
    translate: -1px;
    background: var(--text);
  }
</style>
