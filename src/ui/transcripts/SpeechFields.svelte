<script lang="ts">
  import { SPEECH_LANGUAGES, SPEECH_MODELS } from '../../inference/speech/models';
  import SelectField from '../components/SelectField.svelte';
  import { languageName } from '../models/language-name';
  import { fileSize } from '../wording';
  import { transcriber } from './transcriber.svelte';

  const languages = SPEECH_LANGUAGES.map((code) => [code, languageName(code)] as const).sort(
    ([, a], [, b]) => a.localeCompare(b),
  );
</script>

<div class="fields" style:--field-width="16rem">
  <SelectField
    label="Speech model"
    hint={SPEECH_MODELS.find(({ id }) => id === transcriber.modelId)?.summary}
    bind:value={transcriber.modelId}
    options={SPEECH_MODELS.map(({ id, label, downloadBytes }) => [
      id,
      `${label} · ${fileSize(downloadBytes)}`,
    ])}
  />
  <SelectField
    label="Spoken language"
    bind:value={transcriber.language}
    options={[['', 'Detect it'], ...languages]}
  />
</div>
