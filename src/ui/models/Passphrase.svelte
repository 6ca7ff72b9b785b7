<script lang="ts">
  import type { Snippet } from 'svelte';
  import { countOf } from '../../base/wording';
  import { SHORTEST_PASSPHRASE } from '../../hosts/browser/store/key-store';
  import ErrorNote from '../components/ErrorNote.svelte';
  import TextField from '../components/TextField.svelte';
  import { Task } from '../task.svelte';
  import { keys } from './keys';

  /** Asks for the passphrase, or for a new one where no key is locked yet. */
  interface Props {
    /** The button's label. */
    verb: string;
    hint?: string;
    use: (passphrase: string) => Promise<void>;
    /** Further buttons. */
    children?: Snippet;
  }

  const { verb, hint, use, children }: Props = $props();
  const NEW_HINT = `At least ${SHORTEST_PASSPHRASE} characters, such as four unrelated words. Each new tab asks for it once.`;
  const locked = $derived(keys.lockedOrigins());
  const task = new Task();
  let wasNew = false;
  const isNew = $derived(task.busy ? wasNew : !locked.length);
  let passphrase = $state('');
  let repeated = $state('');

  function submit(): void {
    wasNew = isNew;
    void task.run(async () => {
      if (wasNew && passphrase !== repeated) throw new Error('The two differ. Type them again.');
      await use(passphrase);
      passphrase = repeated = '';
    });
  }

  /** This often lies inside a form, which Enter would submit. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    submit();
  }

  const secret = { type: 'password', autocomplete: 'off', onkeydown } as const;

  function startAfresh(): void {
    task.error = undefined;
    passphrase = '';
    locked.forEach(keys.forget);
  }
</script>

<div class="stack tight" style:max-width="28rem">
  <TextField
    label={isNew ? 'New passphrase' : 'Passphrase'}
    hint={isNew ? NEW_HINT : hint}
    bind:value={passphrase}
    {...secret}
  />
  {#if isNew}<TextField label="The same again" bind:value={repeated} {...secret} />{/if}
  <div class="row">
    <button type="button" class="small" aria-busy={task.busy} onclick={submit}>
      {task.busy ? 'One moment…' : verb}
    </button>
    {@render children?.()}
  </div>
  <ErrorNote message={task.error} />
  {#if !isNew && task.error}
    <p class="hint">
      Forgotten it? Nobody can recover it, but your packs and runs do not depend on it. Start
      afresh, then paste your {locked.length > 1 ? 'keys' : 'key'} again.
    </p>
    <div>
      <button type="button" class="small" onclick={startAfresh}>
        Forget {countOf(locked.length, 'locked key')}
      </button>
    </div>
  {/if}
</div>
