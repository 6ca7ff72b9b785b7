<script lang="ts">
  import { tick } from 'svelte';
  import { bindKey } from '../../providers/api-key';
  import { isUsualAddress } from '../../providers/base-url';
  import { findProvider } from '../../providers/list';
  import { attempt } from '../attempt';
  import Callout from '../components/Callout.svelte';
  import TextField from '../components/TextField.svelte';
  import { isFramed } from '../hosting/framed';
  import { keys } from './keys';
  import Passphrase from './Passphrase.svelte';

  /** `baseUrl` is empty while there is no valid one. */
  const { provider, baseUrl }: { provider: string; baseUrl: string } = $props();
  const service = $derived(findProvider(provider));
  const origin = $derived(baseUrl && new URL(baseUrl).origin);
  // A file can fill in the form with a provider's name and a stranger's address.
  const caution = $derived(
    service?.keyUrl && !isUsualAddress(service, origin)
      ? `, which is not the usual address of ${service.label}`
      : '',
  );
  const keyState = $derived(keys.stateOf(origin));
  const isRemembered = $derived(keyState === 'unlocked' || keyState === 'unprotected');
  const hidesAnother = $derived(
    !isRemembered && [...keys.lockedOrigins(), ...keys.unprotectedOrigins()].includes(origin),
  );

  // What was typed holds for one origin, so that no key follows the form to another server.
  let draft = $state.raw<{ origin: string; text: string }>();
  const stored = $derived(keys.for(origin)?.secret ?? '');
  const bound = (text: string) => attempt(() => bindKey(origin, text));
  const typed = $derived(
    draft?.origin === origin && (bound(draft.text).value?.secret ?? '') === stored
      ? draft.text
      : stored,
  );
  let rememberingFor = $state<string>();
  let input: HTMLElement | undefined;

  function type(text: string): void {
    draft = { origin, text };
    keys.put(bound(text).value ?? { origin, secret: '' });
  }

  function setRemembered(wanted: boolean): void {
    rememberingFor = wanted ? origin : undefined;
    if (wanted || !isRemembered) return;
    const text = typed;
    keys.forget(origin);
    type(text);
  }

  /** The control that had the focus is gone by then. */
  async function thenFocus(change: Promise<void> | void): Promise<void> {
    await change;
    rememberingFor = undefined;
    await tick();
    input?.focus();
  }
</script>

{#if isFramed}
  <Callout title="Open Throughline in its own tab">
    <p>
      It is shown inside another page, which could steer your clicks, so it takes no key here.
      <a href={location.href} target="_blank" rel="noreferrer">Open it in a new tab</a>
    </p>
  </Callout>
{:else if keyState === 'locked'}
  <Passphrase
    verb="Unlock"
    hint="Your key for {origin} is remembered. This unlocks it for this tab."
    use={(passphrase) => thenFocus(keys.unlock(passphrase))}
  >
    <button type="button" class="small" onclick={() => thenFocus(type(''))}>Use another key</button>
  </Passphrase>
{:else}
  <div class="stack tight">
    <TextField
      label={service?.keyUrl ? 'API key' : 'API key, if it needs one'}
      hint={origin
        ? (bound(typed).error ?? `Sent only to ${origin}${caution}.`)
        : "Give the server's URL first."}
      type="password"
      autocomplete="off"
      disabled={!origin}
      bind:value={() => typed, type}
      {@attach (control: HTMLElement) => void (input = control)}
    />
    <div class="row spread">
      <label class="check">
        <input
          type="checkbox"
          disabled={!origin}
          bind:checked={() => isRemembered || rememberingFor === origin, setRemembered}
        />
        Remember it in this browser
      </label>
      {#if service?.keyUrl}
        <a href={service.keyUrl} target="_blank" rel="noreferrer">Get a key</a>
      {/if}
    </div>
    {#if rememberingFor === origin && !isRemembered}
      <Passphrase
        verb={hidesAnother ? 'Replace the remembered key' : 'Remember the key'}
        hint="The one that you chose before. Until you give it, the key stays in this tab only."
        use={(passphrase) => thenFocus(keys.remember(origin, passphrase))}
      />
    {:else if hidesAnother}
      <div>
        <button type="button" class="small" onclick={() => keys.dropFromTab(origin)}>
          Go back to the remembered key
        </button>
      </div>
    {/if}
  </div>
{/if}
