<script lang="ts">
  import { videoIndex } from '../../../authoring/annotation';
  import { groupBy } from '../../../base/group-by';
  import Fold from '../../components/Fold.svelte';
  import type { OpenProject } from '../project/open-project.svelte';

  const { open }: { open: OpenProject } = $props();
  const { series, videos, spans } = $derived(open.project);
  const shelves = $derived(videoIndex({ series, videos }));
  const spansOf = $derived(groupBy(spans.values(), ({ video }) => video));
  const current = $derived(open.viewer.video);
</script>

<nav class="stack" aria-label="Episodes">
  {#each shelves as shelf (shelf.genre)}
    <div class="stack tight">
      <h2 class="hint">{shelf.genre || 'No genre'}</h2>
      {#each shelf.series as { series, episodes } (series?.id)}
        <Fold
          summary={series ? series.title || 'Untitled series' : 'In no series'}
          needed={episodes.includes(current!)}
        >
          <ol class="plain-list">
            {#each episodes as { id, name } (id)}
              {const count = $derived(spansOf.get(id)?.length)}
              <li>
                <button
                  class="bare"
                  aria-current={id === current?.id}
                  title={name}
                  onclick={() => open.viewer.seek(id)}
                >
                  <!-- Episodes differ at the end of their names, so none is cut short. -->
                  <span class="breaks">{name}</span>
                  {#if count}<span class="hint">
                      {count}<span class="visually-hidden"> spans</span>
                    </span>{/if}
                </button>
              </li>
            {/each}
          </ol>
        </Fold>
      {/each}
    </div>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    max-height: 75vh;
    overflow-y: auto;
  }
  h2 {
    font-size: 0.75rem;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  ol {
    margin-top: -0.5rem;
  }
  button {
    justify-content: space-between;
    gap: 0.4rem;
    width: 100%;
    min-height: 2rem;
    padding: 0 0.5rem;
    outline-offset: -2px;
  }
  button[aria-current='true'] {
    font-weight: 600;
  }
</style>
