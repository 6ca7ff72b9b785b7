<script lang="ts">
  import Field from '../../components/Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    placeholder?: string;
    value: string;
    /** Makes it a text area, which grows with its text. */
    rows?: number;
    suggestions?: readonly string[];
    /** For a row whose neighbours say what the field is. */
    hideLabel?: boolean;
    /** It takes the focus when this becomes true. */
    focus?: boolean;
    /** By default, Enter leaves a one-line field. */
    onenter?: () => void;
  }

  let {
    label,
    hint,
    value = $bindable(),
    suggestions,
    hideLabel,
    focus,
    onenter,
    placeholder,
    rows,
  }: Props = $props();
  const listId = $props.id();
  const wantsFocus = $derived(focus);
  type Control = HTMLInputElement | HTMLTextAreaElement;

  function leave(event: KeyboardEvent & { currentTarget: Control }): void {
    const isEnter = event.key === 'Enter' && (!rows || event.ctrlKey || event.metaKey);
    if (event.isComposing || !(isEnter || event.key === 'Escape')) return;
    event.preventDefault();
    event.currentTarget.blur();
    if (isEnter) onenter?.();
  }

  function takeFocus(control: Control): void {
    if (wantsFocus) control.focus();
  }
</script>

{#snippet control(naming: Record<string, string | undefined>)}
  {const shared = $derived({ ...naming, placeholder, onkeydown: leave })}
  {#if rows}
    <textarea {rows} style:--rows={rows} bind:value {...shared} {@attach takeFocus}></textarea>
  {:else}
    <input
      autocomplete="off"
      list={suggestions && listId}
      bind:value
      {...shared}
      {@attach takeFocus}
    />
  {/if}
  {#if suggestions}
    <datalist id={listId}>
      {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
    </datalist>
  {/if}
{/snippet}

{#if hideLabel}
  {@render control({ 'aria-label': label })}
{:else}
  <Field {label} {hint} children={control} />
{/if}

<style>
  textarea {
    min-height: calc(var(--rows) * 1.5em + 0.9rem);
    max-height: 20rem;
    field-sizing: content;
  }
</style>
