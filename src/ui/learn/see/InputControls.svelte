<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../../base/wording';
  import type { Shown } from '../../../lessons/one-question';

  interface Props {
    shown: Shown;
    hasSubtitles: boolean;
    hasCast: boolean;
    /** Whether the slider takes the focus, for a view that has just been opened by a key. */
    focused: boolean;
  }

  let { shown = $bindable(), hasSubtitles, hasCast, focused }: Props = $props();
  const MOST_FRAMES = Math.max(
    64,
    untrack(() => shown.frameCount),
  );
  const switches = $derived([
    { name: 'subtitles', label: 'Subtitles', exists: hasSubtitles },
    { name: 'characters', label: 'Theme and characters', exists: hasCast },
  ] as const);
</script>

<div class="row loose">
  <div class="row grow">
    <b aria-hidden="true">{countOf(shown.frameCount, 'frame')}</b>
    <input
      type="range"
      aria-label="Number of frames"
      max={MOST_FRAMES}
      data-keeps-arrows
      bind:value={shown.frameCount}
      {@attach (slider) => void (focused && slider.focus({ preventScroll: true }))}
    />
  </div>
  {#each switches as { name, label, exists } (name)}
    <label class="check">
      <input
        type="checkbox"
        role="switch"
        disabled={!exists}
        bind:checked={() => exists && shown[name], (on) => (shown[name] = on)}
      />
      {label}{exists ? '' : ' (none)'}
    </label>
  {/each}
</div>

<style>
  .grow {
    flex-wrap: nowrap;
  }
  b {
    flex: 0 0 5rem;
    white-space: nowrap;
  }
  [type='range'] {
    flex: 1;
    width: 0;
    height: 1.75rem;
    accent-color: var(--accent);
  }
</style>
