import { emptyProject } from '../../unit/authoring/support';
import { itemReader } from '../../../src/authoring/generate/read-items';
import { askedIn, WRITTEN_QUESTION } from '../../../src/authoring/generate/written-question';
import { ruleFor } from '../../../src/benchmarks/list';
import { matchCast } from '../../../src/methods/pc-dcot/match-cast';
import { readExtraction } from '../../../src/methods/pc-dcot/read-extraction';
import { parseTimestamp } from '../../../src/pack/seconds';
import { readSubtitles } from '../../../src/pack/subtitles/read-subtitles';
import { judge as rating } from '../../../src/scoring/metrics/judge';
import { readReply } from '../../../src/scoring/read-reply';
import { findCodes } from '../../../src/studies/find-codes';
import { readCode } from '../../../src/studies/return-code';
import { importPredictions } from '../import-predictions';
import { bytesOf, jsonLines, packOf } from '../pack-files';
import { question, reply, textQuestion } from '../report-cases';

export interface TextReader {
  valid: string[];
  /** Gives the messages that it would show, or rejects with one. */
  read(text: string): unknown;
  /** Where a model or a damaged file may start to repeat itself. */
  openings?: string[];
}

export const messagesOf = ({ problems }: { problems: { message: string }[] }) =>
  problems.map(({ message }) => message);

const cell = (
  column: string,
  others: object,
  valid: string[],
  openings?: string[],
): TextReader => ({
  valid,
  openings,
  read: async (text) =>
    messagesOf(
      await packOf({
        'q.jsonl': jsonLines({ video: 'v', question: 'Which?', ...others, [column]: text }),
      }),
    ),
});

const REPLIES = [
  '<think>Maybe A.</think>The answer is **B**, since the key is red.',
  'A. wrong\nB. right\nWait, actually <answer>B and C</answer>',
  '{"answer": ["A", "C"], "why": "both"}',
  'About 1,200.5 km, or \\boxed{\\frac{1}{2}} (twenty-one percent)',
  '答案是 B，因为她把钥匙藏了起来。不对，应该是三百二十。',
  'True. Not false, as option (C) says.',
];

const replyTo = (asked: ReturnType<typeof question>): TextReader => ({
  valid: REPLIES,
  openings: ['<answer>', 'The answer is '],
  read(text) {
    for (const rule of ['standard', 'official'] as const)
      readReply(asked, reply(text), ruleFor(rule));
    readReply(asked, reply(text, { finish: 'truncated' }), 'standard');
  },
});

export const SRT =
  '1\n00:00:01,000 --> 00:00:02,500\n<i>Who &amp; why?</i>\n\n2\n00:00:03,000 --> 00:00:04,000\n{\\an8}Ann hid it.\n';
const ASS = '[Events]\nFormat: Layer, Start, End, Text\nDialogue: 0,0:00:01.00,0:00:02.00,';
const VTT =
  'WEBVTT\n\nNOTE Automatic subtitles, transcribed by a model.\n\nfirst\n00:01.000 --> 00:02.000 line:0\n';

export const TEXT_READERS: Record<string, TextReader> = {
  subtitles: {
    valid: [
      SRT,
      `${VTT}<v Ann>It <00:01.500>is<rt>x</rt>\n`,
      `${ASS}{\\i1}Hi,\\Nthere{\\p1}m 0 0{\\p0}\n`,
    ],
    openings: [SRT, ASS, 'WEBVTT', '0:0'],
    read: async (text) => messagesOf(await readSubtitles('v.srt', bytesOf(text))),
  },
  timestamps: {
    valid: ['01:02:03,450', '2:03.45', '0:00:01:500'],
    read(text) {
      const seconds = parseTimestamp(text);
      if (seconds !== undefined && !Number.isFinite(seconds)) throw new RangeError(`${seconds} s`);
    },
  },
  'delimited tables': {
    valid: [
      'id,video,question,A,B,answer,evidence,mood\nq1,v,"Who, ""then""?",Ann,Bo,B,4-9.5,calm\nq2,v,It ____.,,,rains,,\n',
      'sep=;\nTitle\nvideo;question;type;options;answer\nv;Who?;multi;a|b|c;A,C\n',
      'video\tquestion\tanswer\nv\t"So" what? (A) x (B) y\tA\n',
    ],
    openings: ['video,question,answer\n', 'video\tquestion\tanswer\n'],
    read: async (text) => messagesOf(await packOf({ 'q.csv': text, 'v.srt': SRT })),
  },
  'JSON tables': {
    valid: [
      '{"test":[{"id":1,"video":"v","question":"Who?","options":[{"text":"a"},"b"],"answer":["A"],"tags":{"k":"v"},"evidence":[{"video":"v","start_s":1,"end_s":"0:02"},[3,4]]}]}',
      '{"video":{"0":"v"},"question":{"0":"Who?"},"answer":{"0":"Ann"},"type":{"0":"cloze"},"gap_start_s":{"0":1},"gap_end_s":{"0":2}}',
      jsonLines(
        {
          question_id: 'a',
          video: '1',
          question_type: 'MCQ_multiple',
          dimension: 'Narrative',
          question: 'Who?',
          answer: 'a; b',
          distractor1: 'c',
        },
        {
          question_id: 'b',
          video: '1',
          question_type: 'Open_ended',
          dimension: 'Alignment',
          question: SRT.replace('Ann hid it.', '[Insert subtitle here]'),
          answer: 'Ann',
        },
      ),
      '{"video_id":"v","videoID":"v","question_id":"1","question":"Who?","options":["A. a","B. b"],"answer":"A","duration":"short","task_type":"x","url":"https://example.org/v"}',
    ],
    openings: ['{"a":', '[{"a":"'],
    read: async (text) => messagesOf(await packOf({ 'q.json': text, 'v.srt': SRT })),
  },
  questions: cell(
    'question',
    { answer: 'A' },
    ['Who? (A) Ann (B) Bo', 'True or false: it ____.'],
    ['Is A. x'],
  ),
  options: cell(
    'options',
    { answer: 'A' },
    ['[\'a\', "b" 2.50]', '{"A": "a", "B": {"text": "b"}}', 'A. a\nB. b', 'a, b'],
    ['[', 'A. x\nB. y'],
  ),
  'answers to choices': cell('answer', { options: 'red|2.50|yes' }, [
    'A and C',
    '["red", "B"]',
    '(b) 2.5',
  ]),
  'answers in words': cell('answer', {}, ['Yes.', '1,200', 'She hid the key under the mat']),
  evidence: cell('evidence', { answer: 'x' }, [
    '4-9.5; ep2.mp4 0:10-0:12',
    '[[1, 2], {"start": "1,5 s", "end": 2}]',
  ]),
  'video names': cell('video', { answer: 'x' }, ['s1/ep01.MP4', 'https://example.org/a b.webm']),
  'pack.json': {
    valid: [
      '{"format":1,"title":"T","series":[{"id":"s","episodes":["v"],"characters":[{"name":"Ann","portrait":"a.jpg"}]}],"spans":[{"video":"v","kind":"event","label":"x","start_s":1,"end_s":"0:02"}]}',
    ],
    read: async (text) =>
      messagesOf(await packOf({ 'pack.json': text, 'v.mp4': 'x', 'a.jpg': 'x' })),
  },
  'column maps': {
    valid: [
      '{"format":1,"tables":[{"question":"ask","video":"film","answer":"key","id":["film","ask"],"options":["x","y"],"answer_form":"from-0"}]}',
    ],
    read: async (text) =>
      messagesOf(
        await packOf({ 'columns.json': text, 'q.csv': 'film,ask,x,y,key\nv,Who?,a,b,1\n' }),
      ),
  },
  predictions: {
    valid: [
      jsonLines(
        {
          question_id: 'q1',
          status: 'answered',
          raw_response: 'B',
          prediction: 'B',
          options: question().options,
          usage: { input_tokens: 3, output_tokens: 1 },
          cost_usd: 0.1,
          frame_times_s: [1],
          trials: ['B', 'A'],
          participants: ['a', 'b'],
          notes: ['n'],
          seed: 0,
          model: 'm',
        },
        { doc: { id: 'q2', question: 'Why?' }, filtered_resps: [['so']], error: { message: '' } },
      ),
      'id,question,prediction,correct_labels\nq1,Who?,B,"[""B""]"\nq2,Why?,so,\n',
      '{"q1": "A", "q2": "so"}',
    ],
    openings: ['id,prediction\n', 'question,video,prediction\nx,'],
    async read(text) {
      const questions = [question({ id: 'q1' }), textQuestion('open', 'so', { id: 'q2' })];
      return messagesOf(await importPredictions('p.txt', bytesOf(text), questions, 'standard'));
    },
  },
  'replies to a choice': replyTo(question()),
  'replies to several choices': replyTo(question({ type: 'multi' })),
  'replies to true or false': replyTo(question({ type: 'truefalse', options: ['True', 'False'] })),
  'replies with a number': replyTo(textQuestion('exact', '1200')),
  'replies with a name': replyTo(textQuestion('exact', 'the red key')),
  'replies in words': replyTo(textQuestion('open', 'She hid it.')),
  'a judge’s replies': {
    valid: ['Fair.\n<answer>Rating: 4/5</answer>'],
    read: (text) => void rating.read(text),
  },
  'PC-DCoT’s replies': {
    valid: [
      '{"events": ["a theft", {"description": "a chase"}], "characters": ["Mrs Ann Lee"]}',
      '**Events:**\n1. a theft\nCharacters: Ann (baker), 小王',
    ],
    openings: ['{"events": [', 'Events:\n'],
    read(text) {
      for (const name of readExtraction(text).characters)
        matchCast(name, [{ name: 'Ann Lee' }, { name: '王明' }]);
    },
  },
  'the studio’s replies': {
    valid: [
      '[{"question":"Who?","type":"choice","answer":"Ann","distractors":["Bo","Cy"]},{"question":"So?","type":"multi","answer":["A","B"],"options":{"A":"a","B":"b","C":"c"}}]',
      "Here:\n```\n{'question': 'Is it?', 'type': 'truefalse', 'answer': True}\n```",
    ],
    openings: ['{"question":'],
    read: (text) =>
      itemReader(WRITTEN_QUESTION, (written) => (askedIn(written, emptyProject()), []))(
        reply(text),
        {} as never,
      ).problems,
  },
  'pasted codes': {
    valid: ['> My code: TL1-ABC123-0123456789ABCDEFGH\n> JKMNPQ-END, thanks'],
    openings: ['TL1-'],
    read: (text) => findCodes(text).forEach(({ code }) => readCode(code)),
  },
};

/** What a model that is stuck, or a damaged file, says over and over. */
// prettier-ignore
export const LOOPS = [
  ...' \n\r*_.,;:-0"\'\\{[(<#$“一aA', '1,', '1.', '0:', '1 ', 'A ', 'A, ', 'A. x\n', '(A) ', 'one ', '\\"', '{\\', '/*', '{"a":', '{}', '"a"b,\n', 'v,a,b\n',
  'Wait, ', 'Answer: ', 'not A or ', '<answer>', '<answer>A</answer> ', '\\boxed{', 'the key ', '-END', '- a\n', '\u0301',
];
