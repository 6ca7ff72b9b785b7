<script lang="ts">
  import { untrack } from 'svelte';
  import { bindKey } from '../../providers/api-key';
  import { findPreset } from '../../providers/presets';
  import { attempt } from '../attempt';
  import Field from '../components/Field.svelte';
  import { keys } from './keys';

  /** `baseUrl` is empty while there is no valid one. */
  const { provider, baseUrl }: { provider: string; baseUrl: string } = $props();
  const preset = $derived(findPreset(provider));
  const origin = $derived(baseUrl && new URL(baseUrl).origin);

  // A new origin starts from its own key, so that none follows the form to another server.
  let typed = $derived(origin ? untrack(() => keys.for(origin)?.secret ?? '') : '');
  let remember = $derived(
    !!origin && untrack(() => keys.list().some((key) => key.origin === origin && key.remembered)),
  );
  const key = $derived(attempt(() => bindKey(origin, typed)));

  const store = (): void => keys.put(key.value ?? { origin, secret: '' }, remember);
</script>

<div class="stack tight">
  <Field
    label={preset?.keyRequired ? 'API key' : 'API key, if it needs one'}
    hint={origin ? (key.error ?? `Sent only to ${origin}.`) : "Give the server's URL first."}
  >
    {#snippet children(control)}
      <input
        type="password"
        autocomplete="off"
        disabled={!origin}
        bind:value={() => typed, (text) => ((typed = text), store())}
        {...control}
      />
    {/snippet}
  </Field>
  <div class="row spread">
    <label class="check">
      <input
        type="checkbox"
        disabled={!origin}
        bind:checked={() => remember, (checked) => ((remember = checked), store())}
      />
      Remember it in this browser
    </label>
    {#if preset?.keyUrl}<a href={preset.keyUrl} target="_blank" rel="noreferrer">Get a key</a>{/if}
  </div>
</div>
