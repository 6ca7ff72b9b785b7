<script lang="ts">
  import { getAbortSignal, onDestroy, untrack } from 'svelte';
  import { QUICK_TEST, testId } from '../../generator/options';
  import { bindKey, tidyKey } from '../../providers/api-key';
  import { keyForCode } from '../../providers/openrouter-sign-in';
  import type { Provider } from '../../providers/provider';
  import { HOSTED_PROVIDERS, providerOfKey } from '../../providers/list';
  import { openrouter } from '../../providers/services/openrouter';
  import { attempt } from '../attempt';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { keys } from '../models/keys';
  import { href, router } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { brought } from './brought.svelte';
  import KeyEntry from './KeyEntry.svelte';

  const signingIn = new Task();
  const pasted = $derived(attempt(() => brought.key && tidyKey(brought.key)));
  const held = $derived(HOSTED_PROVIDERS.filter(({ baseUrl }) => keys.stateOf(baseUrl) !== 'none'));

  function use({ id, baseUrl }: Provider, secret: string): void {
    keys.put(bindKey(baseUrl, secret));
    brought.key = undefined;
    router.replace(['start', id]);
  }

  async function finishSignIn(left: AbortSignal): Promise<void> {
    const { code, verifier } = brought.signIn!;
    brought.signIn = undefined;
    // A code that came in someone's link would sign the person in to that stranger's account.
    if (!verifier) throw new Error('That sign-in did not begin in this tab. Sign in again.');
    keys.put(bindKey(openrouter.baseUrl, await keyForCode(code, verifier, fetch.bind(window))));
    if (!left.aborted) router.replace(['start', openrouter.id]);
  }

  $effect(() => {
    const left = getAbortSignal();
    untrack(() => brought.signIn && void signingIn.run(() => finishSignIn(left)));
  });
  $effect(() => {
    const secret = pasted.value;
    const provider = secret && providerOfKey(secret);
    if (provider) untrack(() => use(provider, secret));
  });
  onDestroy(() => (brought.key = undefined));
</script>

<div class="stack loose narrow">
  <h1>Get a first score</h1>
  {#if signingIn.busy}
    <Progress label="Signing in…" />
  {:else if pasted.value}
    {const secret = $derived(pasted.value!)}
    <section class="card stack" aria-label="Whose key is this?">
      <h2>Whose key is this?</h2>
      <p class="muted">Its shape does not say. It will go only to the one that you choose.</p>
      <div class="row">
        {#each HOSTED_PROVIDERS as provider (provider.id)}
          <button type="button" onclick={() => use(provider, secret)}>{provider.label}</button>
        {/each}
      </div>
      <div>
        <button type="button" class="small" onclick={() => (brought.key = undefined)}>
          Paste another key
        </button>
      </div>
    </section>
  {:else}
    <ErrorNote message={pasted.error ?? signingIn.error} />
    <div class="card stack">
      <KeyEntry />
      {#if held.length}
        <div class="row">
          {#each held as { id, label } (id)}
            <a class="button" href={href(['start', id])}>Use your key for {label}</a>
          {/each}
        </div>
      {/if}
    </div>
  {/if}
  <p class="muted">
    For Azure, a server of your own or a model in this browser,
    <a href={href(['test', testId(QUICK_TEST)])}>use the full form</a>.
  </p>
</div>
