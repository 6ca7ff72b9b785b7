<script lang="ts">
  import { untrack } from 'svelte';
  import { modelsToOffer } from '../../evaluation/offered-models';
  import { QUICK_TEST, testId } from '../../generator/options';
  import { listModels, type OfferedModel } from '../../providers/list-models';
  import type { Provider } from '../../providers/provider';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import PageHead from '../components/PageHead.svelte';
  import Progress from '../components/Progress.svelte';
  import { Gradual } from '../gradual.svelte';
  import KeyField from '../models/KeyField.svelte';
  import { keys } from '../models/keys';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href } from '../router.svelte';
  import { Task } from '../task.svelte';
  import KeyEntry from './KeyEntry.svelte';
  import OfferedTest from './OfferedTest.svelte';

  const { provider }: { provider: Provider } = $props();
  const { id, baseUrl, label } = $derived(provider);
  const making = new Task();
  const open = $derived(packLibrary.find(testId(QUICK_TEST)));
  const hasKey = $derived(!!keys.for(baseUrl));
  const isLocked = $derived(keys.stateOf(baseUrl) === 'locked');
  let tries = $state(0);

  async function list(signal: AbortSignal): Promise<OfferedModel[]> {
    const options = { key: keys.for(baseUrl), fetch: fetch.bind(window), signal };
    const result = await listModels({ provider: id, baseUrl }, options);
    if (result.kind !== 'ok') throw new Error(result.message);
    const models = modelsToOffer(result.models);
    if (!models.length)
      throw new Error(`${label} lists no model that takes pictures for this key.`);
    return models;
  }

  // It does not follow the key's text, which would be sent at every keystroke.
  const listing = new Gradual<OfferedModel[] | undefined>((signal) =>
    hasKey && tries >= 0 ? untrack(() => list(signal)) : undefined,
  );
  const make = (): Promise<void> =>
    making.run(async () => void (await packLibrary.generated(QUICK_TEST)).check());

  $effect(() => void untrack(make));
</script>

<div class="stack loose">
  <PageHead title="Choose the models to test">
    The Quick test asks about short cartoons and data videos that this page draws. A score on them
    is no score on real drama.
    {#if open}<a href={href(['packs', open.id])}>See the films and questions</a>{/if}
  </PageHead>
  {#if isLocked}
    <div class="card"><KeyField provider={id} {baseUrl} /></div>
  {:else if !hasKey}
    <div class="card stack">
      <p>This tab has no key for {label}.</p>
      <KeyEntry />
    </div>
  {:else if listing.error && !listing.isStale}
    <Callout tone="bad" title="The models could not be listed">
      <p>{listing.error}</p>
      <div><button type="button" onclick={() => tries++}>Try again</button></div>
    </Callout>
    <div class="card"><KeyEntry /></div>
  {:else if !listing.value}
    <Progress label="Asking {label} for its models…" />
  {:else if making.error}
    <ErrorNote message={making.error} />
    <div><button type="button" onclick={make}>Try again</button></div>
  {:else if !open}
    <Progress label="Making the test…" />
  {:else}
    {#key listing.value}
      <OfferedTest {provider} {open} models={listing.value} relist={() => tries++} />
    {/key}
  {/if}
  <p class="muted">
    <a href="#/start">Use another key</a>, or
    <a href={href(['test', testId(QUICK_TEST)])}>the full form</a> to type a model's name, choose another
    test or have the key remembered.
  </p>
</div>
