<!-- A button that starts some work, under the fields for it, if any. It shows why the work failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import { Task } from '../task.svelte';
  import ErrorNote from './ErrorNote.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    /** The button's words, and its class. */
    label: string;
    kind?: ClassValue;
    disabled?: boolean;
    work: (signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<unknown>;
    /** For long work: the words on the progress bar that takes the button's place. */
    doing?: string;
    /** Otherwise the work goes on when the person leaves the screen. */
    stopsOnLeaving?: boolean;
    children?: Snippet;
    /** After the button. */
    beside?: Snippet;
  }

  const { label, kind, disabled, work, doing, stopsOnLeaving, children, beside }: Props = $props();
  const task = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run((signal) =>
      work(signal, (fraction) => (task.progress = { label: doing ?? label, fraction })),
    );
  }

  $effect(() => () => stopsOnLeaving && task.cancel());
</script>

<form class="stack" onsubmit={submit}>
  {@render children?.()}
  {#if task.busy && doing}
    <Progress label={doing} fraction={task.progress?.fraction} oncancel={() => task.cancel()} />
  {:else}
    <div class="row">
      <button class={kind} disabled={disabled || task.busy}>{label}</button>
      {@render beside?.()}
    </div>
  {/if}
  <ErrorNote message={task.error} />
</form>
