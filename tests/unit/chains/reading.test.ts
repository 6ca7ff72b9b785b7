import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchCast } from '../../../src/methods/pc-dcot/match-cast';
import { readExtraction } from '../../../src/methods/pc-dcot/read-extraction';

const LISTS = { events: ['She hides a key', 'The door opens'], characters: ['Mara', 'Tom'] };
const JSON_TEXT = JSON.stringify(LISTS);

describe('reading the events and characters', () => {
  it.each([
    ['bare', JSON_TEXT],
    ['in a fence, after a greeting', `Sure!\n\`\`\`json\n${JSON_TEXT}\n\`\`\``],
    ['after reasoning with a draft', `<think>{"events":["no"]}</think>${JSON_TEXT}`],
    ['wrapped', `{"result": ${JSON_TEXT}}`],
    [
      'as objects',
      JSON.stringify({
        key_events: LISTS.events.map((description, id) => ({ id: `e${id}`, description })),
        Characters: LISTS.characters.map((name) => ({ role: 'lead', name })),
      }),
    ],
    [
      'with repeats and blanks',
      JSON.stringify({ ...LISTS, characters: ['Mara', 'mara', '', 'None', 3, null, 'Tom'] }),
    ],
  ])('takes JSON %s', (_, reply) => {
    expect(readExtraction(reply)).toEqual({ ...LISTS, wellFormed: true });
  });

  it.each([
    ['single quotes', JSON_TEXT.replaceAll('"', "'")],
    ['a trailing comma and a remark', `${JSON_TEXT.replace(']}', ',]}')} Hope this helps.`],
    ['a cut-off end', JSON_TEXT.slice(0, -3)],
    [
      'Markdown lists',
      '**Key events:**\n1. She hides a key\n2. The door opens\n\n## Characters\n- **Mara**: the baker\n- Tom (her son)',
    ],
    ['one line each', 'Events: She hides a key; The door opens\nCharacters: Mara, Tom'],
  ])('reads %s, and says that it was loose', (_, reply) => {
    expect(readExtraction(reply)).toEqual({ ...LISTS, wellFormed: false });
  });

  it('reads Chinese headings', () => {
    expect(readExtraction('事件：她藏起钥匙；门开了\n人物：小玲、王叔')).toEqual({
      events: ['她藏起钥匙', '门开了'],
      characters: ['小玲', '王叔'],
      wellFormed: false,
    });
  });

  it.each(['', 'B', '<answer>B</answer>', '{"answer": "B"}'])('finds nothing in %j', (reply) => {
    expect(readExtraction(reply)).toEqual({ events: [], characters: [], wellFormed: false });
  });

  it('gives short, non-empty texts for any reply and any cut of one', () => {
    const pieces = fc.constantFrom(...'{}[]",:\n-', 'events', 'characters', 'a b', '事件');
    const replies = fc.oneof(
      fc.array(pieces, { maxLength: 60 }).map((all) => all.join('')),
      fc.json().map((json) => `{"events": ${json}}`),
      fc.nat(JSON_TEXT.length).map((end) => JSON_TEXT.slice(0, end)),
    );
    fc.assert(
      fc.property(replies, (reply) => {
        const { events, characters } = readExtraction(reply);
        for (const item of [...events, ...characters]) expect(item).toMatch(/^\S.{0,299}$/s);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('matching a name to the cast', () => {
  const cast = [
    { name: 'Margaret Quill', description: 'The village baker, known as Peggy. Aunt of Ned.' },
    { name: 'Tom Quill', description: "The baker's son" },
    { name: '王小明', description: '快递员，外号飞毛腿' },
  ];

  it.each([
    ['margaret quill', 'Margaret Quill', true],
    ['Margaret', 'Margaret Quill', false],
    ['Mrs. Margret', 'Margaret Quill', false],
    ['Margret', 'Margaret Quill', false],
    ['Marg', 'Margaret Quill', false],
    ['Peggy', 'Margaret Quill', false],
    ['the baker', 'Margaret Quill', false],
    ['Little Tom', 'Tom Quill', false],
    ['小明', '王小明', false],
    ['老王', '王小明', false],
    ['飞毛腿', '王小明', false],
    ['Quill', undefined, false],
    ["Tom's teacher", undefined, false],
    ['小明的妈妈', undefined, false],
    ['Ned', undefined, false],
    ['Tim', undefined, false],
    ['the', undefined, false],
  ])('%s is %s', (name, known, exact) => {
    const match = matchCast(name, cast);
    expect([match?.character.name, match?.exact ?? false]).toEqual([known, exact]);
  });
});

it('does not follow the portrait of someone whose name merely looks alike', () => {
  const whom = (name: string, ...names: string[]) =>
    matchCast(
      name,
      names.map((each) => ({ name: each })),
    )?.character.name;
  expect(whom('the man', 'Manuel')).toBeUndefined();
  expect(whom('cat', 'Catherine')).toBeUndefined();
  expect(whom('Cat', 'Catherine')).toBe('Catherine');
  expect(whom('Mrs. Chen', 'Mr. Chen')).toBeUndefined();
  expect(whom('Ms Chen', 'Mr. Chen', 'Mrs. Chen')).toBe('Mrs. Chen');
});
