<script lang="ts">
  /** A fact whose value is false, absent or empty is left out. */
  const { facts }: { facts: [name: string, value: string | false | undefined][] } = $props();
</script>

<dl class="facts">
  {#each facts.filter(([, value]) => value) as [name, value], at (at)}
    <dt>{name}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  dd {
    white-space: pre-wrap;
  }
</style>
