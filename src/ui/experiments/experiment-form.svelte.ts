import { otherQuestions, type SavedExperiment } from '../../evaluation/experiments/experiment-file';
import { planExperiment } from '../../evaluation/experiments/plan-experiment';
import type { Identity, Run, RunSettings } from '../../evaluation/types';
import { EXPERIMENT_PRESETS, type Preset } from '../../evaluation/experiments/presets';
import { planWithCut } from '../../evaluation/experiments/revise-plan';
import type {
  CommonSettings,
  Condition,
  ExperimentPlan,
  InputSetting,
} from '../../evaluation/experiments/types';
import type { Cut } from '../../evaluation/forecast/fit-cap';
import type { RunSource } from '../../evaluation/plan-run';
import { someSearch } from '../../methods/list';
import { choiceOf } from '../../providers/model-settings';
import { defaultRetrieval, retrievalProblem } from '../../retrieval/settings';
import { checked, defaultValues } from '../../settings/values';
import { heavy } from '../heavy';
import { lasting, LastingMap } from '../lasting.svelte';
import { ModelChoice } from '../models/model-choice.svelte';
import type { OpenPack } from '../packs/open-pack.svelte';
import { formKey } from '../test/run-form.svelte';
import { TranscribedSource } from '../test/transcribed-source.svelte';
import { checkTyped, followed, formDefaults } from '../test/typed-settings';

const newChoice = (): ModelChoice => lasting(() => new ModelChoice('model'));

const DRAFT: Identity = { id: '', createdAtMs: 0 };

/** An experiment on one pack, as the person is filling it in. */
export class ExperimentForm {
  title = $state('');
  methods = $state<string[]>([]);
  inputSettings = $state<InputSetting[]>([]);
  common: CommonSettings;
  models = $state.raw([newChoice()]);
  /** The file that it was filled in from. */
  saved = $state.raw<SavedExperiment & { name: string }>();
  readonly transcribed: TranscribedSource;
  #defaults: RunSettings;

  /** The preset whose conditions these still are. */
  readonly preset = $derived.by(() => {
    const design = JSON.stringify({ methods: this.methods, inputSettings: this.inputSettings });
    const matching = EXPERIMENT_PRESETS.filter(
      (preset) => JSON.stringify(preset.design(this.#usual, this.open.pack)) === design,
    );
    return matching.find(({ title }) => title === this.title) ?? matching[0];
  });

  constructor(readonly open: OpenPack) {
    const usual = formDefaults(open.pack, false);
    this.#defaults = $state.raw(usual);
    const { maxSidePixels, quality } = usual.frames;
    this.common = $state({
      ...defaultValues(open.pack, {}),
      maxCostUsd: null,
      maxSidePixels,
      quality,
      retrieval: defaultRetrieval(open.pack.language),
    });
    this.transcribed = new TranscribedSource(open);
    this.choose(EXPERIMENT_PRESETS[0]!);
  }

  get #usual(): InputSetting {
    const { inputs, frames, episodes } = this.#defaults;
    return { inputs, sampling: frames.sampling, ...(episodes && { episodes }) };
  }

  /** A model in the browser has smaller defaults. Numbers that were typed or read from a file stay. */
  followProviders(someRunInBrowser: boolean): void {
    const [old, now] = [this.#defaults, formDefaults(this.open.pack, someRunInBrowser)];
    this.#defaults = now;
    if (this.saved) return;
    const { common } = this;
    common.maxSidePixels = followed(
      common.maxSidePixels,
      old.frames.maxSidePixels,
      now.frames.maxSidePixels,
    );
    for (const setting of this.inputSettings) {
      setting.sampling = followed(setting.sampling, old.frames.sampling, now.frames.sampling);
    }
  }

  get source(): RunSource {
    const { source } = this.transcribed;
    const transcripts = [...(source.transcripts ?? []), ...(this.saved?.transcripts ?? [])];
    return { ...source, transcripts: new Map(transcripts) };
  }

  choose(preset: Preset): void {
    // Through JSON, so that no two settings share an object.
    const design = JSON.parse(JSON.stringify(preset.design(this.#usual, this.open.pack)));
    ({ methods: this.methods, inputSettings: this.inputSettings } = design);
    this.title = preset.title;
  }

  addInputSetting(): void {
    this.inputSettings.push(
      structuredClone($state.snapshot(this.inputSettings.at(-1) ?? this.#usual)),
    );
  }

  /** It starts on the server of the one before. */
  addModel(): void {
    const choice = newChoice();
    const { provider, baseUrl } = this.models.at(-1)!;
    choice.chooseProvider(provider);
    choice.baseUrl = baseUrl;
    this.models = [...this.models, choice];
  }

  fillIn(saved: SavedExperiment, name: string): void {
    this.#take(saved.plan);
    this.saved = { ...saved, name };
    this.models = saved.plan.models.map(({ settings, price }) => {
      const { provider, model, baseUrl, ...values } = choiceOf(settings);
      const choice = newChoice();
      choice.chooseProvider(provider);
      Object.assign(choice, { model, baseUrl, values });
      if (price) choice.typedPrice.fillIn(price);
      return choice;
    });
  }

  makeCut(cut: Cut): void {
    this.#take(planWithCut(this.plan(), cut));
  }

  /** Has only the models that are named. Throws an error that says which setting to change. */
  plan(): ExperimentPlan {
    const { methods, inputSettings, common } = this;
    const plan = $state.snapshot({ methods, inputSettings, common });
    plan.common = checked(plan.common, {});
    for (const setting of plan.inputSettings) checkTyped({ ...plan.common, ...setting });
    const problem = someSearch(plan.methods) && retrievalProblem(plan.common.retrieval);
    if (problem) throw new Error(problem);
    const models = this.models.flatMap(({ settings, price }) =>
      settings ? [{ settings, price }] : [],
    );
    return { title: this.title.trim() || 'Experiment', models, ...plan };
  }

  conditions(
    plan = this.plan(),
    identity = DRAFT,
    signal?: AbortSignal,
  ): Condition[] | Promise<Condition[]> {
    return plan.models.length ? heavy({ planExperiment }, signal)(this.source, plan, identity) : [];
  }

  differenceFromFile(run: Run): string | undefined {
    return this.saved && otherQuestions(this.saved, run);
  }

  #take({ title, methods, inputSettings, common }: ExperimentPlan): void {
    Object.assign(this, structuredClone({ title, methods, inputSettings, common }));
  }
}

const forms = new LastingMap<ExperimentForm>();
let lastForm: ExperimentForm | undefined;
let awaitingPack: [SavedExperiment, name: string] | undefined;

/** A draft lasts while the person looks at other screens. Its models, cap and file follow them. */
export function experimentFormFor(open: OpenPack): ExperimentForm {
  const form = forms.getOrMake(formKey(open), () => new ExperimentForm(open));
  if (lastForm && lastForm !== form) {
    if (lastForm.saved) form.fillIn(lastForm.saved, lastForm.saved.name);
    form.models = lastForm.models;
    form.common.maxCostUsd = lastForm.common.maxCostUsd;
  }
  if (awaitingPack) form.fillIn(...awaitingPack);
  awaitingPack = undefined;
  return (lastForm = form);
}

/** Without a pack, the plan waits for the first one that is chosen. */
export function fillInForm(open: OpenPack | undefined, saved: SavedExperiment, name: string): void {
  awaitingPack = [saved, name];
  if (open) experimentFormFor(open);
}
