<script lang="ts">
  import { onMount } from 'svelte';
  import { countOf } from '../../base/wording';
  import { PROVIDERS } from '../../providers/list';
  import { listModels, type ConnectionOptions } from '../../providers/list-models';
  import { browser } from '../../providers/services/browser';
  import { testConnection } from '../../providers/test-connection';
  import Callout from '../components/Callout.svelte';
  import Progress from '../components/Progress.svelte';
  import SelectField from '../components/SelectField.svelte';
  import TextField from '../components/TextField.svelte';
  import { isFramed } from '../hosting/framed';
  import { Task } from '../task.svelte';
  import BrowserModelFields from './BrowserModelFields.svelte';
  import KeyField from './KeyField.svelte';
  import { keys } from './keys';
  import type { ModelChoice } from './model-choice.svelte';

  interface Props {
    choice: ModelChoice;
    /** Further entries for the provider list, as id and label. */
    others?: [string, string][];
    /** Whether the connection test should check that the model sees pictures. */
    images: boolean;
  }

  const { choice, others = [], images }: Props = $props();
  const listId = $props.id();
  const VERBATIM = { spellcheck: false, autocapitalize: 'off' } as const;
  const TONES: Record<string, 'good' | 'warn'> = { ok: 'good', unconfirmed: 'warn' };
  const baseUrl = $derived(choice.server.value ?? '');
  const account = $derived(JSON.stringify([choice.provider, baseUrl, keys.for(baseUrl)]));
  const isLocked = $derived(keys.stateOf(baseUrl) === 'locked');
  const asking = new Task();

  // What was learnt of one account or model is not shown for another.
  let listed = $state.raw<{ account: string; models: string[] }>();
  let outcome = $state.raw<{ about: string; kind: string; message: string; notes?: string[] }>();
  const about = $derived(account + choice.model);

  const connection = (signal: AbortSignal): ConnectionOptions => ({
    key: keys.for(baseUrl),
    fetch: fetch.bind(window),
    signal,
  });

  const list = (): Promise<void> =>
    asking.run(async (signal) => {
      const asked = { account, about, baseUrl };
      const result = await listModels({ provider: choice.provider, baseUrl }, connection(signal));
      if (result.kind !== 'ok') return void (outcome = { ...result, about: asked.about });
      listed = { account: asked.account, models: result.models.map(({ id }) => id) };
      choice.listing = { baseUrl: asked.baseUrl, models: result.models };
      const message = `The server lists ${countOf(result.models.length, 'model')}.`;
      outcome = { kind: 'ok', message, about: asked.about };
    });

  const test = (): Promise<void> =>
    asking.run(async (signal) => {
      outcome = {
        about,
        ...(await testConnection(choice.settings!, { ...connection(signal), images })),
      };
    });

  // The last model is offered again. Without its provider's list it may have no price, and so no cap.
  onMount(() => {
    const canList = !!keys.for(baseUrl) && !isLocked && !isFramed;
    if (choice.service?.listsPrices && canList && !choice.listing) void list();
  });
</script>

<div class="fields" style:--field-width="19rem">
  <SelectField
    label="Provider"
    bind:value={() => choice.provider, (id) => choice.chooseProvider(id)}
    options={[...PROVIDERS.map(({ id, label }) => [id, label] as const), ...others]}
  />
  {#if choice.runsInBrowser}
    <BrowserModelFields {choice} />
  {:else if choice.service}
    {const models = $derived(listed?.account === account ? listed.models : [])}
    <TextField
      label="Server URL"
      hint={choice.service.browserHint}
      inputmode="url"
      placeholder="https://…/v1"
      bind:value={choice.baseUrl}
      {...VERBATIM}
    />
    <KeyField provider={choice.provider} {baseUrl} />
    <div class="stack tight">
      <TextField
        label="Model name"
        list={listId}
        autocomplete="off"
        bind:value={choice.model}
        {...VERBATIM}
      />
      <datalist id={listId}>
        {#each models as name (name)}<option value={name}></option>{/each}
      </datalist>
      {#if models.length}
        <select
          aria-label="Listed models"
          bind:value={
            () => (models.includes(choice.model) ? choice.model : ''),
            (name) => (choice.model = name)
          }
        >
          <option value="">Choose from the list…</option>
          {#each models as name (name)}<option>{name}</option>{/each}
        </select>
      {/if}
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={!baseUrl || isFramed || isLocked || asking.busy}
          onclick={list}
        >
          List models
        </button>
        <button
          type="button"
          class="small"
          title="Sends one small paid request"
          disabled={!!choice.problem || asking.busy}
          onclick={test}
        >
          Test the connection
        </button>
      </div>
    </div>
  {/if}
</div>
{#if images && choice.offered?.takesImages === false}
  <Callout tone="warn"><p>{choice.model} takes no pictures. Choose a model that does.</p></Callout>
{/if}
{#if keys.isMissing({ provider: choice.provider, baseUrl }) && !isLocked}
  <div class="row">
    <span class="muted">No key?</span>
    <button type="button" class="small" onclick={() => choice.chooseProvider(browser.id)}>
      Try a small model in this browser
    </button>
  </div>
{/if}
{#if asking.busy}
  <Progress label="Asking the server…" oncancel={() => asking.cancel()} />
{:else if outcome?.about === about && outcome.kind !== 'cancelled'}
  <Callout tone={TONES[outcome.kind] ?? 'bad'}>
    <p>{[outcome.message, ...(outcome.notes ?? [])].join(' ')}</p>
  </Callout>
{/if}
