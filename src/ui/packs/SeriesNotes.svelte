<script lang="ts">
  import type { Series } from '../../pack/types';

  const { series }: { series: Series | undefined } = $props();
</script>

{#if series && (series.theme || series.characters.length)}
  <details>
    <summary>Theme and characters</summary>
    <dl class="facts">
      {#if series.theme}
        <dt>Theme</dt>
        <dd>{series.theme}</dd>
      {/if}
      {#each series.characters as { name, description }, at (at)}
        <dt>{name}</dt>
        <dd>{description}</dd>
      {/each}
    </dl>
  </details>
{/if}
