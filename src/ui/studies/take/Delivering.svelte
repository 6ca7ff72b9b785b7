<script lang="ts">
  import { completionLink } from '../../../studies/prolific';
  import type { Sitting } from '../../../studies/sitting';
  import Callout from '../../components/Callout.svelte';
  import Progress from '../../components/Progress.svelte';
  import type { Delivery } from './delivery.svelte';
  import ReturnCode from './ReturnCode.svelte';

  interface Props {
    delivery: Delivery;
    sitting: Sitting;
    completionCode?: string;
  }

  const { delivery, sitting, completionCode }: Props = $props();
  const { hasArrived, failure, sending, send } = $derived(delivery);
  const { finished, prolific } = $derived(sitting);
  const proviso = $derived(prolific ? '' : ', if you came from Prolific');
</script>

{#if hasArrived}
  <Callout tone="good" title="Your answers have arrived">
    {#if !completionCode || !finished}<p>You can close this page.</p>{/if}
  </Callout>
{:else if failure}
  <Callout tone="warn" title="Your answers have not arrived yet">
    <p>{failure.reason} {failure.isPassing ? 'This page keeps trying while it is open.' : ''}</p>
    <div>
      <button disabled={sending.busy} onclick={send}>
        {sending.busy ? 'Sending…' : 'Try again'}
      </button>
    </div>
  </Callout>
  <p>Or send the organiser this code{prolific ? ', in a message on Prolific' : ''}.</p>
  <ReturnCode {sitting} />
{:else if sending.busy || finished}
  <Progress label="Sending your answers. Keep this page open…" />
{:else}
  <p>
    {sitting.deliveredAs ? 'Your latest answers have not been sent' : 'Nothing has been sent'}.
    Answers count only if you send them.
  </p>
  <div><button class="primary" onclick={send}>Send my answers so far</button></div>
{/if}
{#if completionCode && finished && (hasArrived || failure)}
  <p>
    <strong>
      {hasArrived ? 'One step is left' : 'Once you have sent it'}{proviso}:
    </strong>
    tell Prolific that you have finished. If it asks for a completion code, give
    <b>{completionCode}</b>.
  </p>
  <div>
    <a class={['button', { primary: hasArrived }]} href={completionLink(completionCode)}>
      Finish on Prolific
    </a>
  </div>
{:else if prolific && !finished}
  <p class="muted">If you do not go on, return your submission on Prolific.</p>
{/if}
{#if hasArrived || !failure}
  <details>
    <summary>Keep a copy</summary>
    <div class="stack"><ReturnCode {sitting} isSpare /></div>
  </details>
{/if}
