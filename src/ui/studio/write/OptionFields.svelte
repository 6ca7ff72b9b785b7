<script lang="ts">
  import { reordered } from '../../../authoring/items';
  import type { Item } from '../../../authoring/project';
  import { optionLetter } from '../../../pack/question';
  import { MOST_OPTIONS } from '../../../pack/questions/options';
  import CrossButton from '../fields/CrossButton.svelte';
  import TextField from '../fields/TextField.svelte';

  const { item, onedit }: { item: Item; onedit: (fields: Partial<Item>) => void } = $props();
  const { type, options, right } = $derived(item);
  const name = $props.id();

  function mark(at: number): void {
    if (type !== 'multi') return onedit({ right: [at] });
    onedit({ right: [...options.keys()].filter((each) => right.includes(each) !== (each === at)) });
  }
</script>

<fieldset class="stack tight">
  <legend>
    Options <span class="hint">Mark {type === 'multi' ? 'the right ones' : 'the right one'}.</span>
  </legend>
  {#each options as option, at (at)}
    {const letter = $derived(optionLetter(at))}
    <div class="option">
      <label class="check">
        <input
          type={type === 'multi' ? 'checkbox' : 'radio'}
          {name}
          aria-label="{letter} is right"
          checked={right.includes(at)}
          onchange={() => mark(at)}
        />
        {letter}
      </label>
      <TextField
        label="Option {letter}"
        hideLabel
        bind:value={() => option, (text) => onedit({ options: options.with(at, text) })}
      />
      {#if options.length > 2}
        <CrossButton
          label="Remove option {letter}"
          onclick={() => onedit(reordered(item, [...options.keys()].toSpliced(at, 1)))}
        />
      {/if}
    </div>
  {/each}
  {#if options.length < (type === 'truefalse' ? 2 : MOST_OPTIONS)}
    <div>
      <button class="small" data-repeats onclick={() => onedit({ options: [...options, ''] })}>
        Add an option
      </button>
    </div>
  {/if}
</fieldset>

<style>
  .option {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  label {
    flex: 0 0 2.6rem;
  }
</style>
