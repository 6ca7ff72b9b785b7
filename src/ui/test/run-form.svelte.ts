import { retrievalProblem } from '../../retrieval/settings';
import { planRun } from '../../runs/plan-run';
import { defaultSettings } from '../../runs/settings';
import { INPUTS, type Respondent, type Run, type RunSettings } from '../../runs/types';
import type { OpenPack } from '../packs/open-pack.svelte';

/** Stands in until a model is chosen, so that the defaults are those of a model. */
const ANY_MODEL: Respondent = {
  kind: 'model',
  settings: { provider: '', model: '', baseUrl: '', temperature: 0, maxTokens: 1, reasoning: null },
};

/** A run's settings for one pack, as the person is filling them in. */
export class RunForm {
  draft: RunSettings;

  constructor(readonly open: OpenPack) {
    this.draft = $state(defaultSettings(open.pack, ANY_MODEL));
  }

  /** Throws an error that says which setting to change. */
  plan(respondent: Respondent = ANY_MODEL, identity = { id: '', createdAtMs: 0 }): Run {
    const { chains, ...draft } = $state.snapshot(this.draft);
    requireWhole(draft.seed, 0, 'The seed');
    requireWhole(draft.concurrency, 1, 'The number of requests at a time');
    requireWhole(draft.limit ?? 1, 1, 'The sample size');
    if (Number.isNaN(draft.maxCostUsd)) throw new Error('The spending cap must be a number.');
    const isModel = respondent.kind === 'model';
    const inputs = INPUTS.filter((input) => isModel && draft.inputs.includes(input));
    const maxCostUsd = isModel ? draft.maxCostUsd : null;
    const method: Pick<RunSettings, 'method' | 'chains'> =
      isModel && chains ? { method: 'pc-dcot', chains } : { method: 'direct' };
    const problem = method.chains && retrievalProblem(method.chains.retrieval);
    if (problem) throw new Error(problem);
    const settings = { ...draft, ...method, respondent, inputs, maxCostUsd };
    return planRun(this.open.runSource, settings, identity);
  }
}

const forms = new Map<string, RunForm>();
let lastForm: RunForm | undefined;

/** Changes when new files change a pack's defaults, as when its table is added after its videos. */
export const formKey = ({ id, record, pack }: OpenPack): string =>
  JSON.stringify([id, record.addedAtMs, defaultSettings(pack, ANY_MODEL)]);

/** A draft lasts while the person looks at other screens, and its limits follow them to any pack. */
export function formFor(open: OpenPack): RunForm {
  const form = forms.get(formKey(open)) ?? new RunForm(open);
  forms.set(formKey(open), form);
  if (lastForm && lastForm !== form) {
    form.draft.maxCostUsd = lastForm.draft.maxCostUsd;
    form.draft.limit = lastForm.draft.limit;
  }
  return (lastForm = form);
}

function requireWhole(value: number, least: number, name: string): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new Error(`${name} must be a whole number, ${least} or more.`);
}
