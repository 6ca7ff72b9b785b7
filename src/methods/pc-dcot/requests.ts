import { clockSpan, clockTime } from '../../base/clock-time';
import { overlapsAny } from '../../pack/clip';
import type { Character, Cue } from '../../pack/types';
import type { FramesPart, RequestPart } from '../../providers/types';
import { questionLines, subtitleText } from '../direct';
import { WORDING } from '../prompts';
import type { Lane } from '../trace';
import type { PosedQuestion, PromptLanguage } from '../types';
import { CHAIN_WORDING } from './prompts';
import type { Target } from './targets';
import { MOST_CHARACTERS, MOST_EVENTS } from './usual-steps';

/** What was learnt about one lane. */
export interface Note {
  lane: Lane;
  text: string;
}

const textPart = (...paragraphs: string[]): RequestPart => ({
  kind: 'text',
  text: paragraphs.filter(Boolean).join('\n\n'),
});

// The first and last steps begin as the direct request does, so they share its prompt cache.

export function extractionParts(
  direct: RequestPart[],
  question: PosedQuestion,
  cast: Character[],
  language: PromptLanguage,
): RequestPart[] {
  const wording = CHAIN_WORDING[language];
  return [
    ...direct.slice(0, -1),
    textPart(
      cast.length ? wording.cast + cast.map(({ name }) => name).join(', ') : '',
      questionLines(question, WORDING[language]).join('\n').trim(),
      wording.extract(MOST_EVENTS, MOST_CHARACTERS),
    ),
  ];
}

/** A character's request holds nothing of the question, so one reply serves the whole video. */
export function descriptionParts(
  { label, description }: Target,
  lane: Lane,
  frames: FramesPart,
  cues: Cue[],
  language: PromptLanguage,
): RequestPart[] {
  const wording = CHAIN_WORDING[language];
  const times = wording.frameTimes(lane.frameTimesSeconds.map((t) => clockTime(t, 1)).join(', '));
  if (lane.kind === 'character') {
    return [frames, textPart(`${times} ${wording.describeCharacter(label, description)}`)];
  }
  const spoken = cues.filter((cue) => overlapsAny(cue, lane.spans));
  return [
    frames,
    textPart(subtitleText(spoken, WORDING[language]), `${times} ${wording.describeEvent(label)}`),
  ];
}

export function mergeParts(notes: Note[], language: PromptLanguage): RequestPart[] {
  return [textPart(...noteTexts(notes, language), CHAIN_WORDING[language].merge)];
}

export function answerParts(
  direct: RequestPart[],
  chain: Note[],
  language: PromptLanguage,
): RequestPart[] {
  if (!chain.length) return direct;
  const notes = textPart(CHAIN_WORDING[language].chain, ...noteTexts(chain, language));
  return direct.toSpliced(-1, 0, notes);
}

function noteTexts(notes: Note[], language: PromptLanguage): string[] {
  return notes.map(({ lane, text }) => {
    const times = lane.spans.map(clockSpan);
    return `${CHAIN_WORDING[language][lane.kind](lane.label, times.join(', '))}\n${text}`;
  });
}
