<script lang="ts">
  import type { Facts } from './result-text';

  const { facts }: { facts: Facts } = $props();
</script>

<dl class="facts">
  {#each facts as [label, value] (label)}
    <dt>{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  dl {
    grid-template-columns: min(40%, 11rem) minmax(0, 1fr);
  }
</style>
