<script lang="ts">
  import { STATUS_LABELS } from '../../../reports/format';
  import type { QuestionRow } from '../../../reports/types';

  const { row }: { row: QuestionRow } = $props();
  const { status, credit, trialReadings } = $derived(row);
</script>

{#if status !== 'answered'}
  <span class={['badge', status !== 'pending' && 'warn']}>{STATUS_LABELS[status]}</span>
{:else if credit === null}
  <span class="badge accent">{STATUS_LABELS[status]}</span>
{:else if trialReadings.length > 1}
  <span class="badge">
    {Math.round(credit * trialReadings.length)} of {trialReadings.length} right
  </span>
{:else}
  <span class={['badge', credit ? 'good' : 'bad']}>{credit ? 'Right' : 'Wrong'}</span>
{/if}
