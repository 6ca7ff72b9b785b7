// Writes the scores of Python's Transformers into the self-checks of models/generation.json and
// models/speech.json, and into the fixture for the tests' tiny models. It downloads the models:
// npx tsx scripts/model-known-logits.ts [tiny | ID…]
import { chatReference, speechReference } from '../tests/interop/generation/references';
import { tinyKnownOutputs } from '../tests/interop/generation/tiny-references';
import { REAL_CHAT_MODELS, REAL_SPEECH_MODELS } from '../tests/support/tiny-generators';
import { writeJson } from './write-json';

const asked = process.argv.slice(2);
const isAsked = ({ id }: { id: string }): boolean => asked.length === 0 || asked.includes(id);

if (isAsked({ id: 'tiny' })) {
  await writeJson('tests/fixtures/models/tiny-generations.json', await tinyKnownOutputs());
}

for (const model of REAL_CHAT_MODELS.filter(isAsked)) {
  model.selfCheck.expected = (await chatReference(model)).selfCheck;
  await writeJson('models/generation.json', REAL_CHAT_MODELS);
}

for (const model of REAL_SPEECH_MODELS.filter(isAsked)) {
  model.selfCheck.expected = (await speechReference(model)).selfCheck;
  await writeJson('models/speech.json', REAL_SPEECH_MODELS);
}
