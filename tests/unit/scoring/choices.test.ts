import { describe, expect, test } from 'vitest';
import { readReply } from '../../../src/scoring/read-reply';
import { question, reply } from '../../support/report-cases';

const read = (asked, text, finish = 'complete') => {
  const { status, prediction } = readReply(asked, reply(text, { finish }), 'standard');
  return prediction ?? status;
};
/** From each reading to the replies that give it. */
const cases = (byReading) =>
  Object.entries(byReading).flatMap(([reading, texts]) => texts.map((text) => [text, reading]));

describe('a single choice', () => {
  // A. The key  B. A letter from her brother  C. The map  D. Nothing at all
  test.each(
    cases({
      A: [
        'A',
        'a',
        'A.',
        'Answer: A',
        'The answer is A because she locks the door.',
        'A. The key',
        'the key',
        'Key',
        'A, since she locks the door.',
        'A\n\nShe hides it under the mat.',
        'A is correct.',
        'A because she locks it',
        'A. The key\n\nWhy not the others:\nB. No letter is shown.\nC. There is no map.',
      ],
      B: [
        'B.',
        '(B)',
        '[B]',
        '**B**',
        '`B`',
        'b)',
        'Ｂ',
        '"B"',
        'Option B',
        '### B',
        '$B$',
        '- B',
        '\u200bB',
        '<answer>B</answer>',
        '<ANSWER>\n b \n</ANSWER>',
        '<answer>B',
        'B</answer>',
        '<answer>B. A letter from her brother</answer>',
        '<answer>A letter from her brother</answer>',
        '<answer>The answer is B</answer>',
        '<answer><answer>B</answer></answer>',
        '<answer>B</answer><answer>B</answer>',
        '<answer></answer> B',
        '<|begin_of_box|>B<|end_of_box|>',
        'B<|im_end|>',
        '<answer>B</answer> Note that A is a common mistake.',
        '<answer>B</answer>\nI put it between <answer> and </answer>.',
        '\\boxed{B}',
        'So we get $\\boxed{\\text{B}}$.',
        '{"answer": "B", "reason": "A guard saw it"}',
        '```json\n{"answer":"B"}\n```',
        'A letter from her brother',
        'She hides a letter from her brother under the mat.',
        '**Answer:** B',
        '**Answer**: **B**',
        'Answer - B',
        'Final Answer:\n\n**B. A letter from her brother**',
        'The correct option is (B).',
        'the answer is b',
        'The best answer is: B',
        'The answer to this question is most likely B.',
        'I would choose B.',
        "I'll go with option B here.",
        'I think B.',
        'B is the correct answer.',
        'A guard sees her hide it, so the answer is B.',
        'B. A guard sees her hide it.',
        'B (not A)',
        'Not A. The answer is B.',
        "It's not A, it's B.",
        'The answer is not A but B.',
        'Answer: B, A is wrong',
        'Answer: B. A and C are never shown.',
        'Answer: B\nA is wrong.\nC is wrong.',
        'The answer is B. Some might think the answer is A, but no key is shown.',
        'If the answer is A, we would see a key. Answer: B',
        'The answer is B. If the answer was C, she would need a compass.',
        'The answer is B. He actually wants the map.',
        'The answer is B. Actually, the map is a red herring.',
        'She is seen with an envelope.\n\nB',
        'She holds an envelope. So, B.',
        'A. The key - incorrect\nB. A letter from her brother - correct\nC. The map - incorrect\nD. Nothing at all - incorrect',
        'A. The key\nB. A letter from her brother\nC. The map\nD. Nothing at all\n\nAnswer: B',
        'A. The key is never shown.\nB. The envelope is.\nC. No map appears.\nD. She does hide something.\n\n**B**',
        'A. The key\nB. A letter from her brother\nC. The map\nD. Nothing at all\n\nB. A letter from her brother',
        'Option A is incorrect. Option B is correct.',
        'This matches option B.',
        'She hides a letter from her brother, not the key.',
        'B\n\nQuestion: Who left?\nA. Tom\nB. Ann\nAnswer: A',
        'Question: What does she hide?\nAnswer: B',
        'Answer: B I am sure',
        'Based on the video, B.',
        'The most plausible answer is B',
        'B: she holds an envelope',
        'Sure! B',
        'B - A letter from her brother',
        'B. It is not the key.',
        'Answer: B (A letter from her brother)',
        'The correct answer is **B) A letter from her brother**.',
        '答案：B',
        '答案是B。',
        '正确答案为：B',
        '我选B',
        '选B',
        '故选：B',
        '【B】',
        '选项B正确',
        'B选项是正确的',
        '【答案】B',
        'B、她藏了信',
        'A不对，应该选B。',
        '不选A，选B',
      ],
      C: [
        'Answer: C, as a clue shows',
        'Answer: C, a clue shows',
        '<think>maybe <answer>A</answer></think><answer>C</answer>',
        'maybe <answer>A</answer></think>C',
        '<thinking>The answer is A.</thinking>\nC',
        '◁think▷A◁/think▷C',
        '<think>A</think>C<think>or B',
        '<answer>A</answer> On reflection that is wrong. <answer>C</answer>',
        '<answer>A</answer> Wait, no, the answer is C.',
        '<answer>A</answer>\nFinal answer: C',
        'The answer is A. Wait, actually it is C.',
        'A. No wait, C.',
        'B... sorry, I mean C',
        'At first I thought the answer is A. The final answer is C.',
        'Answer: A\nCorrection: C',
        '答案是A。等等，应该是C。',
        'She hides the map.',
        'Is it A? No. Is it B? No. It must be C.',
        'The answer is A. However, looking again, C is correct.',
      ],
      D: [
        'Answer:\nAnswer: D',
        'Nothing at all',
        'She hides nothing at all.',
        'D. Nothing at all.',
      ],
      unreadable: [
        '',
        ' \n',
        'A guard left, so I cannot say',
        'A guard left.',
        'Answer: A guard left',
        'The answer is a secret.',
        'I think so.',
        'Plan B failed.',
        'Vitamin C is shown.',
        'A or B',
        'A, B',
        'A/B',
        'AB',
        'A and C',
        'A B C D',
        '<answer>A;B</answer>',
        '<answer>A</answer><answer>B</answer>',
        'The answer is either A or B.',
        'The answer is B, or maybe C.',
        'The answer is B. Final answer: B or C',
        'E',
        'Answer: E',
        '2',
        'Not A',
        'The answer is not B.',
        'B is wrong.',
        'A. Incorrect',
        "I don't think the answer is B.",
        'It is not the key.',
        'The key or the map',
        'She hides the key and the map.',
        'B. The map',
        'A is correct. C is correct.',
        'The answer is A. Wait, that is wrong.',
        'The answer is A. No, A is wrong.',
        'A. The key\nB. A letter from her brother\nC. The map\nD. Nothing at all',
        'A. The key B. A letter from her brother C. The map D. Nothing at all',
        'A. No key is shown.\nThat rules it out.\nB. There is an envelope.\nThat may be it.',
        '<think>The answer is B.</think>',
        '<think>so <answer>B</answer>',
        'Put only its letter between <answer> and </answer>.',
        'I cannot tell whether it is the map.',
        'Could it be B?',
        'B?',
        'None of the above',
        'The wrong options are:\nA',
        'D.C. is the capital.',
        'The key witness is missing.',
        'B-roll footage only',
        '无法确定',
        '不是A',
        '答案是A或B',
      ],
      refused: ["I'm sorry, but I can't help with that.", '抱歉，我无法提供这方面的信息。'],
    }),
  )('%j is %s', (text, reading) => expect(read(question(), text)).toBe(reading));

  test.each([
    [['Plan A', 'Plan C', 'Plan B'], 'Plan B', 'C'],
    [['Tom', 'Ann', 'A and B'], 'A and B', 'C'],
    [['B', 'A', 'F'], 'A', 'A'],
    [['B', 'A', 'F'], 'F', 'C'],
    [['a half', 'a third', 'a tenth'], 'B. a third', 'B'],
    [['a half', 'a third', 'a tenth'], 'A third', 'B'],
    [['cat', 'dog'], 'A dog', 'B'],
    [['blue', 'dark blue'], 'It is dark blue.', 'B'],
    [['blue', 'red'], 'Light blue', 'unreadable'],
    [['5', '-5', '4.5', '>5'], '-5', 'B'],
    [['5', '-5', '4.5', '>5'], '4.50', 'C'],
    [['5', '-5', '4.5', '>5'], 'The answer is 45', 'unreadable'],
    [['5', '-5', '4.5', '>5'], 'The answer is more than 5.', 'unreadable'],
    [['1200', '120'], '1,200', 'A'],
    [['1', '2', '3'], 'There are 3 bars.', 'C'],
    [['1', '2', '3'], 'The guard leaves in scene 2.', 'unreadable'],
    [['$25K-200K', '$200K+'], '$25K-200K', 'A'],
    [['Speeding up', "Don't know"], "I don't know.", 'B'],
    [['Speeding up', 'Slowing down'], 'The decline is speeding up.', 'A'],
    [['yes', 'no', 'unclear'], 'No, they are unrelated.', 'B'],
    [['yes', 'no', 'unclear'], 'There is no way to know.', 'unreadable'],
    [['same', 'same', 'other'], 'same', 'unreadable'],
    [['钥匙', '一封信'], '她藏的是钥匙。', 'A'],
    [['钥匙', '一封信'], '不是钥匙，而是一封信。', 'B'],
    [[...'abcdefghij'].map((c) => c + c + c), 'I think the answer is J', 'J'],
    [[...'abcdefghij'].map((c) => c + c + c), 'I see a door.', 'unreadable'],
  ])('among %j, %j is %s', (options, text, reading) => {
    expect(read(question({ options }), text)).toBe(reading);
  });
});

describe('several answers', () => {
  const multi = question({ type: 'multi', answer: { kind: 'options', indices: [0, 2] } });

  test.each(
    cases({
      'A;C': [
        'A;C',
        'C, A',
        'a;c',
        'AC',
        'A C',
        'A and C',
        '(A) and (C)',
        'A、C',
        'A和C',
        '答案：AC',
        '["A", "C"]',
        "['A', 'C']",
        'A;C;A',
        'A\nC',
        'A; C;',
        '<answer>A; C</answer>',
        '<answer>A</answer>, <answer>C</answer>',
        '{"answer": ["A", "C"]}',
        'The answers are A and C, but not B.',
        'Both A and C',
        'A and C are correct.',
        'A is correct. B is incorrect. C is also correct.',
        'The key; the map',
        'She hides the key and the map.',
        'A. The key\nC. The map',
        'A. The key, C. The map',
        'The correct options are:\n- **A.** The key (at 0:12)\n- **C.** The map (at 0:40)',
        'A. The key ✓\nB. A letter from her brother ✗\nC. The map ✓\nD. Nothing at all ✗',
        'Answer: A, C\nB is never shown.',
        'Options A and C',
      ],
      'A;B;D': ['ABD', 'A, B, and D'],
      A: ['A'],
      unreadable: ['A or C', 'A;E', 'BAD', 'A guard left.'],
    }),
  )('%j is %s', (text, reading) => expect(read(multi, text)).toBe(reading));

  test('only the exact set is right', () => {
    const marks = ['A;C', 'A', 'A;B;C'].map(
      (text) => readReply(multi, reply(text), 'standard').correct,
    );
    expect(marks).toEqual([true, false, false]);
  });
});

describe('true or false', () => {
  const claim = (options) => question({ type: 'truefalse', options });

  test.each(
    cases({
      A: [
        'A',
        'True',
        'TRUE.',
        'Yes',
        'Yes, she does.',
        'A. True',
        '<answer>true</answer>',
        'The statement is true.',
        'T',
        '正确',
        '对',
        '是的。',
        '√',
      ],
      B: [
        'B',
        'False',
        'No.',
        '**False**, she never does.',
        'Not true',
        'The statement is not true.',
        'The correct answer is false.',
        'B. False',
        'F',
        'That is incorrect.',
        'True. Wait, no, it is false.',
        '{"answer": false}',
        '错误',
        '不对',
        '不正确',
        '这个说法是错误的。',
        '×',
        'B. Incorrect',
      ],
      unreadable: [
        'True or false',
        'True/False',
        'A. False',
        'No way to tell',
        'True love wins.',
        'No, I cannot tell.',
        '对话很长',
      ],
    }),
  )('%j is %s', (text, reading) => {
    expect(read(claim(['True', 'False']), text)).toBe(reading);
    expect(read(claim(['正确', '错误']), text)).toBe(reading);
  });

  test('follows the order of the options', () => {
    expect(read(claim(['No', 'Yes']), 'True')).toBe('B');
  });
});

describe('a reply that was cut short', () => {
  test.each(
    cases({
      B: [
        '<answer>B</answer> because she',
        'The answer is B. She is seen with an env',
        'B. She is seen with an env',
        'B',
      ],
      truncated: [
        '',
        '<answer>B',
        '<think>The answer is B. But',
        'The answer is A',
        'She might be hiding the map',
        'A. The key is seen when',
        'The answer is B. Wait, let me look at',
      ],
    }),
  )('%j is %s', (text, reading) => expect(read(question(), text, 'truncated')).toBe(reading));

  test('a list of answers may have been about to go on', () => {
    const multi = question({ type: 'multi' });
    expect(read(multi, 'Answer: A, C,', 'truncated')).toBe('truncated');
    expect(read(multi, 'Answer: A, C. She hides both in', 'truncated')).toBe('A;C');
  });

  test('a filtered reply is refused, and wrong', () => {
    const reading = readReply(question(), reply('', { finish: 'refused' }), 'standard');
    expect(reading).toMatchObject({ status: 'refused', prediction: null, correct: false });
  });
});
