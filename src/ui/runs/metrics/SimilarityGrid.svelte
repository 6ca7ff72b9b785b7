<script lang="ts">
  import type { TokenSimilarity } from '../../../scoring/metrics/types';
  import Scrollable from '../../components/Scrollable.svelte';

  const { map }: { map: TokenSimilarity } = $props();
  const { candidateTokens, referenceTokens, similarity } = $derived(map);
  // Cosines crowd near the top, so the shades span this answer's own range.
  const lowest = $derived(Math.min(...similarity.map((row) => Math.min(...row))));
  const highest = $derived(Math.max(...similarity.map((row) => Math.max(...row))));
  /** Stops short of the full accent, so that the text keeps its contrast. */
  const shade = (value: number): string => `${(42 * (value - lowest)) / (highest - lowest || 1)}%`;
</script>

<p class="hint">
  Rows are the answer's tokens and columns the reference's. Each cell is a cosine, out of 100; the
  best match of each row is outlined.
</p>
<Scrollable label="Token similarity map" maxHeight="40rem">
  <table>
    <thead>
      <tr>
        <td></td>
        {#each referenceTokens as token, at (at)}<th scope="col"><span>{token}</span></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each similarity as row, at (at)}
        {const best = $derived(Math.max(...row))}
        <tr>
          <th scope="row">{candidateTokens[at]}</th>
          {#each row as value, column (column)}
            <td class={['cell', { best: value === best }]} style:--shade={shade(value)}>
              {Math.round(value * 100)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scrollable>

<style>
  table {
    width: auto;
    font-size: 0.75rem;
  }
  th,
  td {
    padding: 0.3rem 0.4rem;
    border: 0;
    color: var(--text);
    text-align: center;
    white-space: nowrap;
  }
  tbody th {
    text-align: right;
  }
  thead span {
    writing-mode: vertical-rl;
  }
  .cell {
    min-width: 2.1rem;
    border: 1px solid var(--surface);
    background: color-mix(in srgb, var(--accent) var(--shade), var(--surface));
  }
  .best {
    outline: 2px solid var(--accent);
    outline-offset: -3px;
    font-weight: 700;
  }
</style>
