<script lang="ts">
  import { sheetFile } from '../../../reports/sheets/sheet-file';
  import { assigner } from '../../../studies/assignment';
  import { CONDITION_LABELS } from '../../../studies/design';
  import { paperOf } from '../../../studies/paper';
  import type { Study } from '../../../studies/study';
  import Field from '../../components/Field.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import { saveFile } from '../../save-file';
  import CopyButton from '../../components/CopyButton.svelte';
  import QrCode from '../../components/QrCode.svelte';
  import { takeLink } from './take-link';

  const { page, segment, study }: { page: URL; segment: string; study: Study } = $props();
  const assign = $derived(assigner(paperOf(study)));
  const seats = $derived(
    Array.from({ length: study.plannedParticipants }, (_, at) => ({
      seat: at + 1,
      condition: CONDITION_LABELS[assign(at + 1).condition],
      link: takeLink(page, segment, at + 1),
    })),
  );
  let number = $state<number>();
  const link = $derived(takeLink(page, segment, number));

  function saveAll(): void {
    const rows = seats.map(({ seat, condition, link }) => [seat, condition, link]);
    const title = `${study.design.title} links`;
    saveFile(sheetFile({ title, columns: ['number', 'condition', 'link'], rows }, 'CSV'));
  }
</script>

<div class="links">
  <div class="stack">
    <p><span class="badge good">Checked</span> It opens as it will for a participant.</p>
    <SelectField
      label="Link for"
      hint="Numbered links, one to a person, spread people evenly. The link for everyone draws at random."
      bind:value={number}
      options={[
        [undefined, 'Everyone'],
        ...seats.map(({ seat, condition }) => [seat, `Number ${seat} (${condition})`] as const),
      ]}
    />
    <Field label="Participant’s link">
      {#snippet children(control)}
        <input
          readonly
          value={link}
          onfocus={(event) => event.currentTarget.select()}
          {...control}
        />
      {/snippet}
    </Field>
    <div class="row">
      <CopyButton label="Copy the link" text={link} kind="primary" />
      <button onclick={saveAll}>Save all {seats.length} numbered links</button>
    </div>
  </div>
  <div><QrCode text={link} label="QR code of the link" /></div>
</div>

<style>
  .links {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
  }
  @media (min-width: 48rem) {
    .links {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
</style>
