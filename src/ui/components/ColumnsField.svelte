<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    columns: string[];
    /** In the table's order. */
    chosen: string[];
  }

  let { label, hint, columns, chosen = $bindable() }: Props = $props();

  function toggle(column: string, on: boolean): void {
    chosen = columns.filter((name) => (name === column ? on : chosen.includes(name)));
  }
</script>

<fieldset class="stack tight">
  <legend>{label}</legend>
  <div class="row loose breaks">
    {#each columns as column (column)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => chosen.includes(column), (on) => toggle(column, on)}
        />{column}
      </label>
    {/each}
  </div>
  {#if hint}<p class="hint">{hint}</p>{/if}
</fieldset>
