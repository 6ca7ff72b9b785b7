<script lang="ts">
  import type { ScoringRule } from '../../scoring/types';
  import SelectField from './SelectField.svelte';

  let { value = $bindable(), disabled }: { value: ScoringRule; disabled?: boolean } = $props();
</script>

<SelectField
  label="Scoring rule"
  hint="Standard reads a reply as a careful person would. Official copies DVBench's scorer, quirks included. Changing it later costs nothing."
  bind:value
  options={[
    ['standard', 'Standard'],
    ['official', 'Official'],
  ]}
  {disabled}
/>
