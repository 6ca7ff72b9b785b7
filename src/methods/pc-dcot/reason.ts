import { messageOf } from '../../base/message-of';
import { overlapsAny } from '../../pack/clip';
import { UnreadablePortrait } from '../../retrieval/embeddings';
import type { Search, Task } from '../method';
import type { StepLog } from '../step-log';
import { ANSWER } from '../trace';
import { layLane } from './lanes';
import { readExtraction } from './read-extraction';
import { answerParts, descriptionParts, extractionParts, mergeParts, type Note } from './requests';
import { chooseTargets, inWords, type Target } from './targets';

type ChainTask = Task & Search;

/** PC-DCoT, after SeriesBench's equations 2 to 10. */
export async function reasonAlongChains(task: ChainTask, log: StepLog): Promise<void> {
  const { question, direct, cast, language } = task;
  const named = await log.ask('extract', extractionParts(direct, question, cast, language));
  const targets = named === undefined ? [] : await findTargets(named, task, log);
  const chain = log.halt ? [] : await buildChain(targets, task, log);
  if (!log.halt) {
    if (!chain.length) log.fallbacks.push({ kind: 'no-chain' });
    await log.ask(ANSWER, answerParts(direct, chain, language));
  }
}

async function findTargets(named: string, task: ChainTask, log: StepLog): Promise<Target[]> {
  const { question, cast, without } = task;
  const { targets, fallbacks } = chooseTargets(readExtraction(named), question.text, cast, without);
  log.fallbacks.push(...fallbacks);
  try {
    for (const laid of await Promise.all(targets.map((target) => locate(target, task)))) {
      log.lanes.push(laid.lane);
      log.fallbacks.push(...laid.fallbacks);
    }
  } catch (error) {
    log.stopWith({
      kind: 'failed',
      message: `The video could not be searched: ${messageOf(error)}`,
    });
  }
  return targets;
}

async function locate(target: Target, task: ChainTask): Promise<ReturnType<typeof layLane>> {
  try {
    return layLane(target, await task.find(target.query), task.limits);
  } catch (error) {
    if (!(error instanceof UnreadablePortrait)) throw error;
    const query = inWords(target.label, target.description);
    const { lane, fallbacks } = await locate({ ...target, query }, task);
    return { lane, fallbacks: [{ kind: 'no-portrait', subject: target.label }, ...fallbacks] };
  }
}

/** Every description starts at once, and a merge waits only for the ones that it takes in. */
async function buildChain(targets: Target[], task: ChainTask, log: StepLog): Promise<Note[]> {
  const { lanes } = log;
  const described = lanes.map(async (lane, at): Promise<Note | undefined> => {
    const frames = task.framesAt(lane.frameTimesSeconds);
    const parts = descriptionParts(targets[at]!, lane, frames, task.cues, task.language);
    const text = await log.ask(lane.kind, parts, [at]);
    return text === undefined ? undefined : { lane, text };
  });
  /** Nothing while a description is missing, since a merge without it would be paid for in vain. */
  async function notesAt(positions: number[]): Promise<Note[] | undefined> {
    const notes = await Promise.all(positions.map((at) => described[at]));
    return notes.every((note) => note !== undefined) ? notes.filter(({ text }) => text) : undefined;
  }
  const [events, characters] = (['event', 'character'] as const).map((kind) =>
    [...lanes.keys()].filter((at) => lanes[at]!.kind === kind),
  ) as [number[], number[]];

  const merged = new Set<Note['lane']>();
  async function merge(at: number): Promise<Note[]> {
    const present = characters.filter((other) =>
      lanes[at]!.spans.some((span) => overlapsAny(span, lanes[other]!.spans)),
    );
    const [[event] = [], cast] = await Promise.all([notesAt([at]), notesAt(present)]);
    if (!event || !cast?.length) return event ? [event] : [];
    const notes = [event, ...cast];
    const taken = notes.map(({ lane }) => lanes.indexOf(lane));
    const text = await log.ask('merge', mergeParts(notes, task.language), taken);
    if (text) for (const { lane } of cast) merged.add(lane);
    return [text ? { lane: event.lane, text } : event];
  }

  const plot = (await Promise.all(events.map(merge)))
    .flat()
    .sort((a, b) => startOf(a) - startOf(b));
  const apart = ((await notesAt(characters)) ?? []).filter(({ lane }) => !merged.has(lane));
  if (task.without !== 'plot' && !log.halt) {
    for (const { lane } of apart)
      log.fallbacks.push({ kind: 'character-apart', subject: lane.label });
  }
  return [...plot, ...apart];
}

const startOf = ({ lane }: Note): number => lane.spans[0]!.startSeconds;
