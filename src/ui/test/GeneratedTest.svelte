<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../base/message-of';
  import {
    DEFAULT_SEED,
    freshSeed,
    PRICED_MODEL,
    TEST_SIZES,
    testId,
    type TestOptions,
  } from '../../generator/options';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { choosePack } from '../packs/chosen-pack';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href } from '../router.svelte';

  const { test }: { test: TestOptions } = $props();
  const CHOICES = [
    { title: 'Quick', size: 'quick', isFresh: false, use: 'For a first score.' },
    { title: 'Standard', size: 'standard', isFresh: false, use: 'To tell close models apart.' },
    { title: 'Fresh', size: 'quick', isFresh: true, use: 'A new seed, to check for memorising.' },
  ] as const;
  const name = $props.id();
  const id = $derived(testId(test));
  const isFresh = $derived(test.seed !== DEFAULT_SEED);
  let failure = $state.raw<{ id: string; message: string }>();

  function generate(wanted: TestOptions): void {
    failure = undefined;
    packLibrary
      .generated(wanted)
      .catch((error) => (failure = { id: testId(wanted), message: messageOf(error) }));
  }

  $effect(() => {
    if (id) untrack(() => generate(test));
  });

  const choose = (size: TestOptions['size'], fresh: boolean): void =>
    choosePack(testId({ size, seed: fresh ? freshSeed() : DEFAULT_SEED }));
</script>

<p>
  The page draws short cartoons and data videos from a seed, and asks about them. Each question has
  a twin on a film that differs in the deciding fact, so guessing does not pay.
</p>
<div
  class="abreast snug"
  style:--column-width="13rem"
  role="radiogroup"
  aria-label="Generated test"
>
  {#each CHOICES as choice (choice.title)}
    {const { marginPoints, aboutUsd } = $derived(TEST_SIZES[choice.size])}
    <label class="boxed">
      <input
        type="radio"
        {name}
        checked={choice.isFresh ? isFresh : !isFresh && choice.size === test.size}
        onchange={() => choose(choice.size, choice.isFresh)}
      />
      <span>
        <b>{choice.title}</b>
        <span>±{marginPoints} points, about ${aboutUsd}</span>
        <span class="hint">{choice.use}</span>
      </span>
    </label>
  {/each}
</div>
<p class="hint">
  Those are {PRICED_MODEL}'s prices, with a warm cache and no reasoning. Your model's forecast is
  below. A score on cartoons is no score on real drama, and it is neither SeriesBench's nor
  DVBench's.
</p>
<div class="row loose">
  {#if isFresh}
    <button type="button" class="small" onclick={() => choose(test.size, true)}>
      Take another seed
    </button>
  {/if}
  {#if packLibrary.find(id)}<a href={href(['packs', id])}>See the films and questions</a>{/if}
  <a href="#/test/new">Use other videos and questions</a>
</div>
{#if failure?.id === id}
  <ErrorNote message={failure.message} onretry={() => generate(test)} />
{:else if !packLibrary.find(id)}
  <Progress label="Making the test…" />
{/if}

<style>
  label {
    display: flex;
    align-items: start;
    gap: 0.6rem;
    padding: 0.75rem;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  input {
    margin-top: 0.15rem;
  }
  label > span {
    display: grid;
    gap: 0.1rem;
  }
</style>
