<script lang="ts">
  import { attempt } from '../../attempt';
  import { isForControl, type Shortcut } from './shortcuts';

  const { shortcuts }: { shortcuts: Shortcut[] } = $props();
  const SLOT = 'throughline:studio:keys-off';
  let isOn = $state(!localStorage.getItem(SLOT));

  function press(event: KeyboardEvent): void {
    if (!isOn || event.defaultPrevented || event.isComposing || isForControl(event)) return;
    // AltGr, with which many keyboards type brackets, arrives as Ctrl and Alt together.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run(event);
  }

  function turn(on: boolean): void {
    isOn = on;
    attempt(() => localStorage.setItem(SLOT, on ? '' : 'yes'));
  }
</script>

<svelte:window onkeydown={press} />

<details>
  <summary>Keys</summary>
  <div class="stack tight">
    <dl class="facts">
      {#each shortcuts as { keys, shown, label } (label)}
        <dt>
          {#each (shown ?? keys.join(' ').toUpperCase()).split(' ') as key (key)}<kbd>
              {key}
            </kbd>{/each}
        </dt>
        <dd>{label}</dd>
      {/each}
      <dt><kbd>Esc</kbd></dt>
      <dd>Leave a text field, so that these keys work again</dd>
      <dt><kbd>Ctrl+Z</kbd></dt>
      <dd>Undo; with Shift, redo</dd>
    </dl>
    <label class="check">
      <input type="checkbox" bind:checked={() => isOn, turn} /> Use single keys
    </label>
  </div>
</details>

<style>
  kbd + kbd {
    margin-left: 0.25rem;
  }
</style>
