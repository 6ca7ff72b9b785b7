import { promptOf } from '../../../src/authoring/generate/prompts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { patch, put } from '../../../src/authoring/changes';
import { calculate, editFact, linkedGroups } from '../../../src/authoring/facts';
import {
  CLOZE,
  CROSS_FRAME,
  NARRATIVE,
} from '../../../src/authoring/generate/data-question-stages';
import { generate } from '../../../src/authoring/generate/generate';
import {
  CLIPS,
  FORMALISE,
  SUBTITLE_INSIGHTS,
  VISUAL_INSIGHTS,
} from '../../../src/authoring/generate/insight-stages';
import { spentUsd } from '../../../src/authoring/generate/payments';
import { replyObjects } from '../../../src/authoring/generate/reply-objects';
import { isDue, planJobs } from '../../../src/authoring/generate/requests';
import { BLIND, REVISE } from '../../../src/authoring/generate/review-stages';
import { QUIZ, TRANSFORM } from '../../../src/authoring/generate/series-stages';
import { rightTexts } from '../../../src/authoring/items';
import { inOrder } from '../../../src/authoring/project';
import { flagger } from '../../../src/authoring/review/flags';
import { promptText } from '../../../src/methods/direct';
import { jsonLines } from '../../support/pack-files';
import { changed, cues, emptyProject, fact, item, stamp, video, withAbout } from './support';

const model = {
  provider: 'compatible',
  model: 'writer',
  baseUrl: '',
  temperature: 0,
  maxTokens: 99,
  reasoning: null,
};
const info = { fingerprint: 'f', durationSeconds: 20, width: 640, height: 360 };
const footage = { infoOf: () => info, loadFrames: async () => [] };

/** Runs what is due. `respond` gives a reply's text or a whole outcome. */
async function run(start, stage, respond, { meanwhile = [], frameCount = 4 } = {}) {
  let project = start;
  const requests = [];
  const jobs = stage.jobs(project).filter((job) => isDue(project, stage, job));
  const ask = async (request) => {
    requests.push(request);
    project = changed(project, ...meanwhile);
    const answer = typeof respond === 'function' ? respond(promptText(request.parts)) : respond;
    if (answer.kind) return answer;
    return {
      kind: 'reply',
      cached: false,
      key: stamp().id,
      reply: { finish: 'complete', costUsd: 0.5, ...(answer.finish ? answer : { text: answer }) },
    };
  };
  const bench = {
    ...{ ask, control: {}, footage, current: () => project },
    deliver: (changes) => (project = changed(project, ...changes)),
    pay: (payment) => (project = changed(project, payment)),
  };
  const tally = await generate(
    stage,
    planJobs(project, stage, jobs, { model, frameCount }, footage),
    bench,
    () => {},
  );
  const problems = inOrder(project.outcomes).flatMap((outcome) => outcome.problems);
  return { project, requests, tally, problems, items: inOrder(project.items) };
}

const single = changed(
  emptyProject(),
  video('v', {
    cues: cues('In 2010 we caught 40 tonnes.', 'The sea was warming.', 'By 2020 it was 25.'),
  }),
);
const choice = (question: string, more = {}) => ({
  type: 'choice',
  question,
  answer: 'Ann',
  distractors: ['Bo', 'Cy'],
  start_s: 1,
  end_s: 2,
  ...more,
});

describe('reading a reply', () => {
  const items = fc.array(
    fc.record(
      { question: fc.string(), answer: fc.oneof(fc.constantFrom('}', '{"', '\\'), fc.string()) },
      { noNullPrototype: true },
    ),
    { minLength: 1, maxLength: 4 },
  );
  const forms = fc.constantFrom(
    (list) => jsonLines(...list),
    (list) => `Here they are:\n\`\`\`json\n${JSON.stringify(list, null, 2)}\n\`\`\`\nEnjoy {them}!`,
    (list) => `<think>{"question": "no"}</think>${JSON.stringify({ questions: list }, null, 1)}`,
  );

  test('finds the items in any wrapping, and a cut loses only the item that it runs through', () => {
    fc.assert(
      fc.property(items, forms, (list, form) => {
        expect(replyObjects(form(list), 'question')).toEqual(list.map((value) => ({ value })));
        const whole = form([...list, { question: 'CUT', answer: 'x' }]);
        const read = replyObjects(whole.slice(0, whole.indexOf('CUT')), 'question');
        expect(read.flatMap((each) => each.value ?? [])).toEqual(list);
        expect(read.at(-1)).toHaveProperty('broken');
      }),
      { seed: 8, numRuns: 200 },
    );
  });

  const listing = (options, answer) => JSON.stringify({ question: 'Who?', options, answer });
  test.each([
    listing(['Bo', 'Ann', 'Cy'], 'B'),
    listing(['A) Bo', 'B) Ann', 'C) Cy'], 'B) Ann'),
    listing({ A: 'Bo', B: 'Cy', C: 'Ann' }, '(c)'),
    listing(['Bo', 'Cy', 'Ann'], 'ann.'),
    '{"Question": "Who?", "Choices": [{"text": "Bo"}, {"text": "Ann"}, {"text": "Cy"}], "correctAnswer": "Ann"}',
    '{"question": "Who?", "answer": "C. Ann", "distractors": ["A. Bo", "B. Cy"]}',
    '{"question": "Who?", "answer": "Ann", "distractors": ["B. Bo", "C. Cy"]}',
    `{"statement": "Ann did.", "questions": [${listing(['Ann', 'Bo', 'Cy'], 'A')}]}`,
    '{"question": "Who?", "answer": "B. Ann", "distractors": ["A. Bo", "C. Cy"]}',
    '{"question": "Who?", "answer": "Ann", "distractors": ["Bo", "ann", "Cy"], "start_s": "N/A"}',
    '{"question": "Who?", "answer": "Ann", "distractors": "Bo; Cy", "options": null}',
    "Sure! {'question': 'Who?', 'answer': 'Ann', 'distractors': ['Bo', 'Cy'], 'task': None}",
    '{“question”: “Who?”, “answer”: “Ann”, “distractors”: [“Bo”, “Cy”]}',
    '{"question": "Who?\n", "answer": "Ann", "distractors": ["Bo", "Cy"]}',
    '{"问题": "Who?", "答案": "A", "选项": ["A、Ann", "B、Bo", "C、Cy"]}',
  ])('reads the choice in %s', async (reply) => {
    const { items, problems } = await run(single, QUIZ, reply);
    expect(problems).toEqual([]);
    expect(
      items.map((each) => [each.text, each.options.toSorted(), rightTexts(each), each.evidence]),
    ).toEqual([['Who?', ['Ann', 'Bo', 'Cy'], ['Ann'], []]]);
  });

  test.each([
    '{"type": "true_false", "claim": "None is True.", "answer": "False. Ann is."}',
    '{"question": "None is True.", "answer": false}',
    "{'type': 'boolean', 'question': 'None is True.', 'answer': False}",
  ])('reads the claim in %s', async (reply) => {
    const { items } = await run(single, QUIZ, reply);
    expect(items.map((each) => [each.type, each.text, rightTexts(each)])).toEqual([
      ['truefalse', 'None is True.', ['False']],
    ]);
  });

  test.each([
    [listing(['Bo', 'Ann', 'Cy'], 1), 'exactly one'],
    [listing(['Bo', 'Ann', 'Cy'], 'A. Ann'), 'exactly one'],
    [listing(['B', 'A', 'O'], 'A'), 'exactly one'],
    [listing(['Bo', 'Ann', 'Cy'], 'A, B'), 'exactly one'],
    [JSON.stringify(choice('…')), 'placeholder'],
  ])('does not guess at %s', async (reply, cause) => {
    const { items, problems } = await run(single, QUIZ, reply);
    expect([items, problems]).toEqual([[], [expect.stringContaining(cause)]]);
  });

  test('reports each malformed item and keeps the rest', async () => {
    const reply = [
      JSON.stringify(choice('First?')),
      '{"type": "choice", "question": "He said "hi?", "answer": "x"}',
      jsonLines(
        choice('No answer?', { answer: undefined }),
        choice('Twice?', { distractors: ['Bo', 'Bo'] }),
        choice('Late?', { start_s: 99, end_s: 100 }),
        choice('Letter?', { answer: 'B', distractors: ['red', 'green'] }),
        { type: 'True/False', question: 'It rains.', answer: 'maybe', start_s: 0, end_s: 1 },
        choice('Last?', { start_s: '0:18', end_s: 25, task: 'motivations' }),
      ),
    ].join('\n');
    const { items, problems, project } = await run(single, QUIZ, reply);
    expect(items.map(({ text }) => text)).toEqual(['First?', 'Last?']);
    expect(items[1]).toMatchObject({
      evidence: [{ startSeconds: 18, endSeconds: 20 }],
      task: 'Motivations',
      dimension: 'Script',
      status: 'unreviewed',
    });
    expect(problems).toEqual([
      expect.stringMatching(/^Item 2 .* not valid JSON/),
      'Item 3 was left out. Its "answer" is missing.',
      'Item 4 was left out. Option C repeats "Bo".',
      'Item 5 was left out. It starts at 99 s, after the video ends.',
      "Item 6 was left out. Its answer is the letter B, not an option's text.",
      'Item 7 was left out. Its answer "maybe" is neither true nor false.',
    ]);
    expect(inOrder(project.outcomes)[0].reply).toBe(reply);
  });
});

describe('asking', () => {
  test('a failure is asked again as it was, an unusable reply as a new trial, and a used one never', async () => {
    const failed = await run(single, QUIZ, { kind: 'failed', message: 'The server broke.' });
    const prose = await run(failed.project, QUIZ, 'I would rather not.');
    const good = await run(prose.project, QUIZ, jsonLines(choice('Who?')));
    const after = await run(good.project, QUIZ, '');
    expect(
      [failed, prose, good, after].map(({ requests }) => requests.map(({ trial }) => trial)),
    ).toEqual([[0], [0], [1], []]);
    expect([failed.problems, prose.problems, good.problems]).toEqual([
      ['The server broke.'],
      ['The reply holds no JSON.'],
      [],
    ]);
    expect(spentUsd(after.project, { possiblyBilled: 1 })).toBe(1.5);
  });

  test('the cap leaves the work due, and the same reply never undoes an edit', async () => {
    const capped = await run(single, QUIZ, {
      kind: 'stopped',
      reason: 'budget',
      message: 'Capped.',
    });
    expect([capped.tally.stopped, capped.project]).toEqual(['Capped.', single]);
    const first = await run(single, QUIZ, jsonLines(choice('Who?')));
    const edited = {
      ...changed(first.project, patch('items', first.items[0].id, { text: 'Mine?' })),
      outcomes: new Map(),
    };
    expect(
      (await run(edited, QUIZ, jsonLines(choice('Who?')))).items.map(({ text }) => text),
    ).toEqual(['Mine?']);
  });

  test('with neither frames nor subtitles, nothing is sent', async () => {
    const { requests, problems } = await run(changed(emptyProject(), video('v')), QUIZ, '', {
      frameCount: 0,
    });
    expect([requests, problems]).toEqual([
      [],
      ['v.mp4 has no subtitles, so the model needs its frames.'],
    ]);
  });
});

describe('the full-information transformation', () => {
  const span = (id, episode, label) =>
    put('spans', {
      ...stamp(),
      id,
      video: episode,
      startSeconds: 1,
      endSeconds: 3,
      kind: 'event',
      label,
      character: '',
    });
  const series = changed(
    emptyProject(),
    put('series', { ...stamp(), id: 's', title: 'Keys', genre: '', theme: 'Trust' }),
    put('characters', {
      ...stamp(),
      series: 's',
      name: 'Ann',
      description: 'The porter',
      portrait: '',
    }),
    ...['one', 'two', 'three'].map((id) => video(id, { series: 's', cues: cues(`Line of ${id}`) })),
    span('a', 'one', 'Ann hides the key'),
    span('b', 'two', 'Bo finds it'),
    put('statements', {
      ...stamp(),
      id: 'st',
      video: 'one',
      text: 'Bo finds what Ann hid.',
      task: 'Foreshadowing and Payoff',
      spans: ['b', 'a'],
    }),
  );
  const reply = jsonLines(
    choice('Who hid it?'),
    { type: 'truefalse', question: 'Cy finds it.', answer: false },
    { type: 'open', question: 'Why?', answer: 'Fear.' },
  );

  test('sends all that is known, and keeps the statement and spans with each question', async () => {
    const { requests, items, project } = await run(series, TRANSFORM, reply);
    const prompt = promptText(requests[0].parts);
    for (const part of [
      'Trust',
      'Ann: The porter',
      'Line of one',
      'Line of two',
      'Bo finds what Ann hid.',
      'Foreshadowing',
    ])
      expect(prompt).toContain(part);
    expect(prompt).not.toContain('Line of three');
    expect(items.map((each) => [each.type, rightTexts(each)])).toEqual([
      ['choice', ['Ann']],
      ['truefalse', ['False']],
      ['open', ['Fear.']],
    ]);
    for (const each of items) {
      expect(each).toMatchObject({
        video: 'two',
        statement: 'Bo finds what Ann hid.',
        dimension: 'Script',
        evidence: [{ video: 'one' }, { video: 'two' }],
        maker: { kind: 'model', model: 'writer' },
      });
    }
    const reworded = changed(project, patch('statements', 'st', { text: 'Cy finds it.' }));
    expect(flagger(reworded)(items[2]).map(({ kind }) => kind)).toEqual(['outdated']);
    expect(isDue(reworded, TRANSFORM, TRANSFORM.jobs(reworded)[0])).toBe(true);
  });

  test('asks in Chinese for a Chinese project', async () => {
    const { requests, items } = await run(
      withAbout(series, { language: 'zh-Hans' }),
      TRANSFORM,
      reply,
    );
    expect(promptText(requests[0].parts)).toMatch(/^主题[^]*一道判断题/);
    expect(rightTexts(items[1])).toEqual(['错']);
  });
});

describe('the data-video pipeline', () => {
  test('leads from clips and subtitles to records', async () => {
    const clips = await run(
      single,
      CLIPS,
      jsonLines({ title: 'Catch', chart_type: 'Bar', start_s: 10, end_s: 14 }),
    );
    const seen = await run(
      clips.project,
      VISUAL_INSIGHTS,
      jsonLines({ insight: 'Cod leads.', fact_type: 'rank', start_s: 11, end_s: 12 }),
    );
    expect(seen.requests[0].parts[0].plan.timesSeconds).toEqual([10.5, 11.5, 12.5, 13.5]);
    const heard = await run(
      seen.project,
      SUBTITLE_INSIGHTS,
      jsonLines(
        { insight: '40 t in 2010.', fact_type: 'Value', start_s: 0, end_s: 2 },
        { insight: 'Nice.', fact_type: 'Mood', start_s: 0, end_s: 2 },
      ),
    );
    const record = { type: 'Value', measure: 'Catch', parameters: { year: 2010 }, unit: 't' };
    const { project, problems } = await run(
      heard.project,
      FORMALISE,
      jsonLines(
        { insight: 2, ...record, value: '-1,200.5' },
        { insight: 1, ...record, value: '3 million' },
        { insight: 9, ...record },
      ),
    );
    expect(inOrder(project.facts)).toMatchObject([
      { text: '40 t in 2010.', value: -1200.5, parameters: '{"year":2010}', startSeconds: 0 },
    ]);
    expect(problems).toEqual([
      expect.stringContaining('"fact_type" is "Mood", not one of Value'),
      'Item 2 was left out. Its "value" is "3 million", not a plain number.',
      'Item 3 was left out. There is no insight 9.',
    ]);
    expect(promptOf(project, FORMALISE.jobs(project)[0])).toMatch(/Cod leads(?![^]*40 t in)/);
  });

  test("recomputes a cross-frame answer, and follows a record's correction", async () => {
    const facts = changed(
      single,
      fact('a', 40, 0),
      fact('b', 25, 4),
      fact('c', 7, 4),
      fact('alone', 1, 9, { measure: 'Boats' }),
    );
    const asked = (question, operation, records, answer) => ({
      question,
      operation,
      records,
      answer,
    });
    const { items, problems, project, requests } = await run(
      facts,
      CROSS_FRAME,
      jsonLines(
        asked('By how much?', 'difference', [1, 2], 16),
        asked('How many times?', 'ratio', [1, 3], 5.71),
        asked('At once?', 'sum', [2, 3], 32),
      ),
    );
    expect(promptText(requests[0].parts)).not.toContain('Boats');
    expect(items.map(({ text, reference }) => [text, reference])).toEqual([
      ['By how much?', '15'],
      ['How many times? Round to two decimal places.', '5.71'],
    ]);
    expect(problems).toEqual([expect.stringContaining('from one moment')]);
    expect(items.map((each) => flagger(project)(each).map(({ message }) => message))).toEqual([
      [expect.stringContaining('The model answered 16; the records give 15')],
      [],
    ]);

    const accepted = changed(
      project,
      ...items.map(({ id }) => patch('items', id, { status: 'accepted' })),
    );
    const corrected = changed(
      accepted,
      ...editFact(accepted, accepted.facts.get('b')!, { value: 24.9 }),
    );
    expect(inOrder(corrected.items).map(({ reference, status }) => [reference, status])).toEqual([
      ['15.1', 'unreviewed'],
      ['5.71', 'accepted'],
    ]);
  });

  const records = (...changes) => inOrder(changed(single, ...changes).facts);

  test.each([
    ['sum', [0.1, 0.2], '0.3'],
    ['difference', [1e9, 2.5e9], '-1500000000'],
    ['difference', [12345678.9, 12345678.1], '0.8'],
    ['mean', [1, 2, 4], '2.33'],
    ['mean', [1, 1.01], '1.01'],
    ['percent_change', [40, 25], '-37.5'],
    ['percent_change', [-10, -5], '50'],
    ['direction', [3, 2], 'fall'],
    ['lookup', [null, 8], '8'],
  ])('%s of %j is %s', (operation, values, answer) => {
    expect(
      calculate(operation, records(...values.map((value, at) => fact(`f${at}`, value, at))), 'en')
        .answer,
    ).toBe(answer);
  });

  test('refuses arithmetic that means nothing, and links by subject too', () => {
    expect(() => calculate('ratio', records(fact('a', 1, 0), fact('b', 0, 1)), 'en')).toThrow(
      'divides by zero',
    );
    expect(() =>
      calculate('sum', records(fact('a', 1, 0), fact('b', 2, 1, { unit: '%' })), 'en'),
    ).toThrow('different units: t and %');
    expect(() => calculate('sum', records(fact('a', 1, 0), fact('b', null, 1)), 'en')).toThrow(
      '"b" has no number',
    );
    const groups = linkedGroups(
      records(
        fact('a', 1, 0, { focus: 'Cod' }),
        fact('b', 2, 5, { focus: 'cod', measure: 'Price' }),
      ),
    );
    expect(groups.map(({ shared, name }) => [shared, name])).toEqual([['subject', 'Cod']]);
  });

  test("takes a cloze's words from the subtitles, and a narrative kind from the five", async () => {
    const cloze = await run(
      single,
      CLOZE,
      jsonLines(
        { first_line: 2, last_line: 2, label: 'Data Context' },
        { first_line: 3, last_line: 4, label: 'data insight' },
      ),
    );
    expect(cloze.items).toMatchObject([
      {
        text: 'In 2010 we caught 40 tonnes. [Insert subtitle here] By 2020 it was 25.',
        reference: 'The sea was warming.',
        gap: { startSeconds: 2, endSeconds: 4 },
        tags: { alignment_semantic_label: 'data context' },
      },
    ]);
    const corrected = changed(
      cloze.project,
      patch('videos', 'v', { cues: cues('One', 'The sea was cooling.') }),
    );
    expect(
      [cloze.project, corrected].map((each) =>
        flagger(each)(cloze.items[0]).map(({ kind }) => kind),
      ),
    ).toEqual([[], ['subtitles']]);
    expect(cloze.problems).toEqual(['Item 2 was left out. There is no line 4.']);
    const narrative = await run(
      single,
      NARRATIVE,
      jsonLines(choice('Why?', { kind: 'vis to topic' }), choice('How?', { kind: 'Plot' })),
    );
    expect(narrative.items).toMatchObject([
      { dimension: 'Narrative', tags: { narrative_kind: 'VIS-to-topic' } },
    ]);
  });
});

describe('help with review', () => {
  test('the blind check sends the question alone, and holds only for its wording', async () => {
    const asked = changed(
      single,
      item({ id: 'easy', text: 'Easy?', statement: 'Secret' }),
      item({ id: 'hard' }),
      item({ type: 'open', reference: 'x' }),
    );
    const { project, requests, items } = await run(asked, BLIND, (text) =>
      text.includes('Easy?') ? '<answer>B</answer>' : 'I cannot see it.',
    );
    expect(requests.map(({ parts }) => parts.length)).toEqual([1, 1]);
    expect(JSON.stringify(requests)).not.toMatch(/Secret|tonnes/);
    expect(
      items.map((each) => flagger(project)(each).some(({ kind }) => kind === 'blind')),
    ).toEqual([true, false, false]);
    expect(flagger(project)({ ...items[0], text: 'Harder?' })).toEqual([]);
  });

  test('a rewrite follows the reason, but never replaces what was typed meanwhile', async () => {
    const sent = changed(single, item({ id: 'q', status: 'sent-back', reason: 'Too easy' }));
    const { items, requests } = await run(sent, REVISE, jsonLines(choice('Harder?')));
    expect(promptText(requests[0].parts)).toContain('Too easy');
    expect([items[0].text, items[0].status, rightTexts(items[0])]).toEqual([
      'Harder?',
      'unreviewed',
      ['Ann'],
    ]);
    const raced = await run(sent, REVISE, jsonLines(choice('Harder?')), {
      meanwhile: [patch('items', 'q', { text: 'Mine?' })],
    });
    expect(raced.items[0].text).toBe('Mine?');
  });
});

test('a draft stops when nothing gets through', async () => {
  const videos = Array.from({ length: 30 }, (_, at) => video(`v${at}`, { cues: cues('Hello.') }));
  const down = { kind: 'failed', message: 'Down.' };
  const { requests, tally } = await run(
    changed(emptyProject(), ...videos),
    SUBTITLE_INSIGHTS,
    down,
  );
  expect(tally.stopped).toMatch(/Nothing is getting through.*Down/);
  expect(requests.length).toBeLessThan(10);
});
