<script lang="ts">
  import { attempt } from '../attempt';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { Joined } from './joined.svelte';
  import PhoneView from './PhoneView.svelte';

  const { value: joined, error } = attempt(() => new Joined(location.href));
  const wake = (): unknown => document.hidden || joined?.phone.wake();
</script>

<svelte:document onvisibilitychange={wake} />
<svelte:window ononline={wake} />

<main>
  {#if joined}
    <PhoneView {joined} />
  {:else}
    <h1>Join a class</h1>
    <ErrorNote message={error} />
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    min-height: min(100dvh, 54rem);
    max-width: 34rem;
    margin-inline: auto;
    padding: 0.8rem 1rem 1rem;
    font-size: 1.0625rem;
  }
</style>
