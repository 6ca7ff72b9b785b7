<script lang="ts">
  import { clockTime } from '../../../base/clock-time';
  import { sheetTiles, type Tile } from '../../../lessons/contact-sheet';
  import type { FramePlan } from '../../../media/types';
  import type { TimeSpan } from '../../../pack/types';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import { showing } from '../../components/media-address';
  import Progress from '../../components/Progress.svelte';
  import { Gradual } from '../../gradual.svelte';
  import type { FoundVideo } from '../../runs/run-videos';

  interface Props {
    found: FoundVideo;
    plan: FramePlan;
    evidence: TimeSpan[];
    seconds: number;
  }

  let { found, plan, evidence, seconds = $bindable() }: Props = $props();
  /** While the slider moves, the last sheet stays and nothing is decoded. */
  const SETTLE_MS = 150;
  const CAPTIONS = { frame: '', evidence: 'Evidence', missed: 'Not sent' };
  const wanted = $derived(JSON.stringify([plan, evidence]));
  const sheet = new Gradual<Tile[]>(async (signal) => {
    void wanted;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    signal.throwIfAborted();
    const { open, video } = found;
    return sheetTiles(plan, evidence, (each) => open.loadFrames(video, each, signal));
  });
  const tiles = $derived(sheet.value);

  const picture = ({ jpeg }: Tile) => showing(new Blob([jpeg], { type: 'image/jpeg' }));
</script>

<ErrorNote message={sheet.error} />
{#if tiles}
  <ol
    class="plain-list"
    aria-label="Frames"
    aria-busy={sheet.isStale}
    style:--columns={Math.max(3, Math.ceil(Math.sqrt(tiles.length * 1.8)))}
  >
    {#each tiles as tile (tile)}
      {const caption = $derived(`${clockTime(tile.timeSeconds, 1)} ${CAPTIONS[tile.kind]}`)}
      <li class={tile.kind}>
        <button aria-label={caption} onclick={() => (seconds = tile.timeSeconds)}>
          <img alt="" style:aspect-ratio={plan.width / plan.height} {@attach picture(tile)} />
          <span>{caption}</span>
        </button>
      </li>
    {/each}
  </ol>
{:else if !sheet.error}
  <Progress label="Taking the frames…" />
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(3.4rem, min(26rem / var(--columns), 6rem), 97% / var(--columns) - 3px), 1fr)
    );
    align-items: start;
    gap: 3px;
  }
  [aria-busy='true'] img {
    opacity: 0.5;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 1px;
    border: 2px solid transparent;
    border-radius: 5px;
    background: none;
    color: var(--muted);
    font-size: 0.7rem;
    font-weight: 400;
    line-height: 1.3;
    overflow-wrap: normal;
  }
  img {
    width: 100%;
    border-radius: 2px;
  }
  .evidence button {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .missed button {
    border: 2px dashed var(--warn);
    background: var(--warn-wash);
    color: var(--warn);
  }
</style>
