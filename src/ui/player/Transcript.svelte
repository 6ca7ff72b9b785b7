<script lang="ts">
  import { clockTime } from '../../base/clock-time';
  import type { Cue } from '../../pack/types';

  let { cues, seconds = $bindable() }: { cues: Cue[]; seconds: number } = $props();
  let open = $state(false);
</script>

{#if cues.length}
  <details bind:open>
    <summary>Subtitles</summary>
    {#if open}
      <ol class="plain-list">
        {#each cues as { startSeconds, endSeconds, text }, at (at)}
          <li>
            <button
              type="button"
              class="bare"
              aria-current={startSeconds <= seconds && seconds < endSeconds}
              onclick={() => (seconds = startSeconds)}
            >
              <span class="hint">{clockTime(startSeconds)}</span>{text}
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  </details>
{/if}

<style>
  ol {
    max-height: 14rem;
    overflow-y: auto;
  }
  button {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    align-items: baseline;
    width: 100%;
    min-height: 0;
    padding: 0.2rem 0.5rem;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--accent-wash);
  }
</style>
