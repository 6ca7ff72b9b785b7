<script lang="ts">
  import { tick } from 'svelte';
  import { addressOf, describeAsking, describeSize, type Listing } from '../../benchmarks/list';
  import { HUB } from '../../pack/remote/address';
  import OpenAddress from '../packs/OpenAddress.svelte';
  import BoardBars from './BoardBars.svelte';
  import { openedFrom } from './opened';
  import SampleSize from './SampleSize.svelte';

  const { listing }: { listing: Listing } = $props();
  const { title, licence, source, entry } = $derived(listing);
  const address = $derived(addressOf(listing));
  const hubPage = $derived(`${HUB}/datasets/${source.repository}`);
  const open = $derived(openedFrom(listing));
  let card: HTMLElement;

  /** The button that had the focus has gone. */
  const focusField = (): void => void tick().then(() => card.querySelector('input')?.focus());
</script>

<div class="stack loose narrow">
  <header class="stack tight">
    <p><a href="#/catalogue">All benchmarks</a></p>
    <h1>{title}</h1>
    <p class="muted">{entry.about}</p>
  </header>

  <section class="card stack" aria-label="Run it" bind:this={card}>
    <h2>Run it</h2>
    {#if open}
      <SampleSize {open} />
    {:else}
      <p>
        The questions come first. Then you choose how many to ask, and see how large their videos
        are.
        {#if source.gated}
          You need a Hugging Face account that has
          <a href={hubPage} target="_blank" rel="noreferrer">accepted its terms</a>.
        {/if}
      </p>
      <OpenAddress
        {address}
        label="Get the questions"
        primary
        gated={source.gated}
        onadded={focusField}
      />
    {/if}
  </section>

  <dl class="card facts">
    <dt>Size</dt>
    <dd>{describeSize(entry)}</dd>
    {#if entry.bring}
      <dt>You bring</dt>
      <dd>{entry.bring}</dd>
    {/if}
    <dt>Asked with</dt>
    <dd>{describeAsking(entry)}</dd>
    {#if entry.note}
      <dt>Note</dt>
      <dd>{entry.note}</dd>
    {/if}
    <dt>Licence</dt>
    <dd>{licence}</dd>
    <dt>Paper</dt>
    <dd><a href={entry.paper.url} target="_blank" rel="noreferrer">{entry.paper.name}</a></dd>
    <dt>Data set</dt>
    <dd><a href={hubPage} target="_blank" rel="noreferrer">{address}</a></dd>
  </dl>

  <BoardBars board={entry.boards[0]} />
</div>

<style>
  dl {
    row-gap: 0.55rem;
  }
</style>
