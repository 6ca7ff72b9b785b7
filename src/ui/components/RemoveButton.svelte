<script lang="ts">
  interface Props {
    label: string;
    /** The button's full name and the dialog's heading, where the label is short. */
    question?: string;
    /** What will be lost, and what will not. */
    consequence: string;
    disabled?: boolean;
    onremove: () => void;
  }

  const { label, question, consequence, disabled, onremove }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  function confirm(): void {
    dialog.close();
    onremove();
  }
</script>

<button
  type="button"
  class="small"
  aria-label={question}
  {disabled}
  onclick={() => dialog.showModal()}
>
  {label}
</button>
<dialog bind:this={dialog} class="card" aria-labelledby={id}>
  <div class="stack">
    <h2 {id}>{question ?? label}?</h2>
    <p>{consequence}</p>
    <div class="row">
      <button type="button" onclick={() => dialog.close()}>Keep it</button>
      <button type="button" class="danger" onclick={confirm}>Remove</button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 28rem;
  }
  .row {
    justify-content: end;
  }
</style>
