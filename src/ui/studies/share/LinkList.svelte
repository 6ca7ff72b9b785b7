<script lang="ts">
  import { untrack } from 'svelte';
  import { sheetFile } from '../../../reports/sheets/sheet-file';
  import { assigner } from '../../../studies/assignment';
  import { CONDITION_LABELS } from '../../../studies/conditions';
  import { paperOf } from '../../../studies/paper';
  import { linkForProlific } from '../../../studies/prolific';
  import type { Study } from '../../../studies/study';
  import CopyButton from '../../components/CopyButton.svelte';
  import QrCode from '../../components/QrCode.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import TextField from '../../components/TextField.svelte';
  import { saveFile } from '../../save-file';

  interface Props {
    study: Study;
    /** Without a number, the link for everyone. */
    linkFor: (number?: number) => string;
    isChecked?: boolean;
  }

  const { study, linkFor, isChecked = true }: Props = $props();
  const hasProlific = untrack(() => !!study.design.handIn?.completionCode);
  const assign = $derived(assigner(paperOf(study)));
  const seats = $derived(
    Array.from({ length: study.plannedParticipants }, (_, at) => ({
      seat: at + 1,
      condition: CONDITION_LABELS[assign(at + 1).condition],
      link: linkFor(at + 1),
    })),
  );
  let whom = $state<number | 'Prolific' | undefined>(hasProlific ? 'Prolific' : undefined);
  const link = $derived(whom === 'Prolific' ? linkForProlific(linkFor()) : linkFor(whom));

  function saveAll(): void {
    const rows = seats.map(({ seat, condition, link }) => [seat, condition, link]);
    const title = `${study.design.title} links`;
    saveFile(sheetFile({ title, columns: ['number', 'condition', 'link'], rows }, 'CSV'));
  }
</script>

<div class={['stack loose', { scanned: whom !== 'Prolific' }]}>
  <div class="stack">
    {#if isChecked}
      <p><span class="badge good">Checked</span> It opens as it will for a participant.</p>
    {:else}
      <p>
        <span class="badge warn">Not checked</span> This host lets no other page look at it.
        <a href={linkFor()} target="_blank">Try the link yourself</a>.
      </p>
    {/if}
    <SelectField
      label="Link for"
      hint={whom === 'Prolific'
        ? 'Give Prolific this as the study’s URL. It fills in each person’s ID.'
        : 'Numbered links, one to a person, spread people evenly. The link for everyone draws at random.'}
      bind:value={whom}
      options={[
        ...(hasProlific ? [['Prolific', 'Prolific'] as const] : []),
        [undefined, 'Everyone'],
        ...seats.map(({ seat, condition }) => [seat, `Number ${seat} (${condition})`] as const),
      ]}
    />
    <TextField label="Participant’s link" readonly value={link} />
    <div class="row">
      <CopyButton label="Copy the link" text={link} kind="primary" />
      <button onclick={saveAll}>Save all {seats.length} numbered links</button>
    </div>
  </div>
  {#if whom !== 'Prolific'}<div><QrCode text={link} label="QR code of the link" /></div>{/if}
</div>

<style>
  @media (min-width: 48rem) {
    .scanned {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
</style>
