<script lang="ts">
  import { countOf } from '../../../base/wording';
  import type { Delivery, Receipt } from '../../../studies/collect';
  import { readDeliveries } from '../../../studies/read-deliveries';
  import DropZone from '../../components/DropZone.svelte';
  import type { GivenFile } from '../../components/given-files';
  import LongList from '../../components/LongList.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import TextField from '../../components/TextField.svelte';
  import type { OpenStudy } from '../open-study.svelte';
  import Participants from './Participants.svelte';

  const { open }: { open: OpenStudy } = $props();
  /** Those that need attention come first. */
  const OUTCOMES: Record<Receipt['outcome'], [label: string, tone: string]> = {
    damaged: ['Damaged', 'bad'],
    foreign: ['Other study', 'bad'],
    removed: ['Removed', 'warn'],
    updated: ['Updated', 'good'],
    added: ['Added', 'good'],
    duplicate: ['Duplicate', ''],
  };
  let pasted = $state('');
  let receipts = $state.raw<Receipt[]>([]);
  const counted = $derived(
    receipts.filter(({ outcome }) => OUTCOMES[outcome][1] === 'good').length,
  );

  async function add(deliveries: Delivery[]): Promise<void> {
    const order = Object.keys(OUTCOMES);
    const given = await open.add(deliveries);
    receipts = given.sort((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome));
  }

  async function addFiles(files: GivenFile[]): Promise<void> {
    const deliveries = await readDeliveries(files);
    if (!deliveries.length) throw new Error('These files hold nobody’s answers yet.');
    await add(deliveries);
  }

  async function addPasted(): Promise<void> {
    await add([{ name: 'Pasted text', text: pasted }]);
    // A damaged code is named by its line, so the text stays for it to be found.
    if (!receipts.some(({ outcome }) => outcome === 'damaged')) pasted = '';
  }
</script>

<div class="abreast">
  <div class="stack">
    <DropZone
      title="Drop the returned files"
      opens={['answers']}
      hint="Any number at once. A folder, a zip or a form’s spreadsheet will do."
      onfiles={addFiles}
    />
  </div>
  <TaskForm label="Add the codes" disabled={!pasted.trim()} work={addPasted}>
    <TextField
      label="Or paste codes"
      hint="Any number, with whatever text is around them."
      rows={3}
      spellcheck="false"
      bind:value={pasted}
    />
  </TaskForm>
</div>
<p class="visually-hidden" role="status">
  {receipts.length ? `${counted} of ${receipts.length} added` : ''}
</p>
{#if receipts.length}
  <section class="card stack" aria-label="Just handed in">
    <h2>{counted} of {countOf(receipts.length, 'return')} added</h2>
    <LongList items={receipts} step={12}>
      {#snippet children({ where, outcome, message })}
        {const [label, tone] = $derived(OUTCOMES[outcome])}
        <span class={['badge', tone]}>{label}</span>
        <b>{where}</b>: {message}
      {/snippet}
    </LongList>
  </section>
{/if}
<Participants {open} />
