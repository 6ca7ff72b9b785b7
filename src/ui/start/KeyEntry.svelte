<script lang="ts">
  import ErrorNote from '../components/ErrorNote.svelte';
  import Field from '../components/Field.svelte';
  import { isFramed } from '../hosting/framed';
  import { router } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { brought, VERIFIER_SLOT } from './brought.svelte';

  const leaving = new Task();
  let input = $state<HTMLInputElement>();

  function submit(event: Event): void {
    event.preventDefault();
    brought.key = input!.value.trim() || undefined;
    input!.value = '';
    router.go(['start']);
  }

  // The whole page goes, since its opener policy would cut a popup off.
  const signIn = (): Promise<void> =>
    leaving.run(async () => {
      if (!isSecureContext) throw new Error('Signing in needs an https:// address, or localhost.');
      const { beginSignIn } = await import('../../providers/openrouter-sign-in');
      const { url, verifier } = await beginSignIn(location.origin + location.pathname);
      sessionStorage.setItem(VERIFIER_SLOT, verifier);
      location.assign(url);
    });
</script>

{#if isFramed}
  <p>
    <a href={location.href} target="_blank" rel="noreferrer">Open this page in its own tab</a> to use
    a key.
  </p>
{:else}
  <form class="stack snug" style:max-width="32rem" onsubmit={submit}>
    <Field label="Paste your key" hint="It goes only to the provider that issued it.">
      {#snippet children(control)}
        <div class="trailing">
          <input
            type="password"
            autocomplete="off"
            placeholder="OpenAI, Anthropic, Gemini…"
            bind:this={input}
            oninput={(event) =>
              'inputType' in event && event.inputType === 'insertFromPaste' && submit(event)}
            {...control}
          />
          <button class="primary">See the models</button>
        </div>
      {/snippet}
    </Field>
    <div class="row">
      <button type="button" disabled={leaving.busy} onclick={signIn}>
        Sign in with OpenRouter
      </button>
      <span class="hint">Some of its models are free.</span>
    </div>
    <ErrorNote message={leaving.error} />
  </form>
{/if}
