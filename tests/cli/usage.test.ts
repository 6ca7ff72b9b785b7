import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { withRunFlags } from '../../src/hosts/node/run/flags';
import { newFolder } from './command';
import { choiceTable, KEY, NO_BROWSER, serve } from './packs';

const files = { 'pack/questions.csv': choiceTable(4), 'a-file': '' };

test.each([
  ['--frames 1.5', /--frames.*whole number/],
  ['--frames 8 --fps 1', /cannot be used with/],
  ['--max-cost -1', /--max-cost.*no sign/],
  ['--shard 0/2', /I from 1 to N/],
  ['--inputs none,frames', /or just none/],
  ['--inputs frames,smell', /frames,subtitles,characters,audio,video/],
  ['--experiment plan.json', /--experiment.*cannot be used with.*--model/],
  ['--metrics bleu2,rouge', /bleu2,meteor,bertscore/],
  ['--limit 0', /1 or more/],
  ['--seed 1e3', /whole number/],
  ['--fps 0', /above 0/],
  ['--price 3', /input and output/],
])('the flags %s are refused', (flags, message) => {
  const command = withRunFlags(new Command())
    .exitOverride()
    .configureOutput({ outputError() {} });
  const args = `--model a/b --out out ${flags}`.split(' ');
  expect(() => command.parse(args, { from: 'user' })).toThrow(message);
});

test.each([
  ['--method pc-dcot', /PC-DCoT .* needs a model and frames/],
  ['--without plot', /--without needs --method pc-dcot/],
  ['--model browser/smol', /runs in the browser has no server/],
  ['--model gpt-4o', /PROVIDER\/NAME/],
  ['--model openia/gpt-4o', /no provider called "openia".*openai/],
  ['--model openai/gpt-4o', /OPENAI_API_KEY/],
  ['--model baseline/frequent', /training split/],
  ['--metrics judge', /needs --judge-model/],
  ['--max-cost 1', /price of test-model is unknown.*--price/],
  ['--max-tokens 64 --retry-cut-off 64', /above 64/],
  ['--split dev', /no split named "dev"/],
  ['--models nowhere', /nowhere cannot be read/],
  ['--out a-file/out', /--out.*cannot be written/],
  ['missing.csv', /missing.csv cannot be read: there is no such file/],
])('run with %s is refused before anything is sent or written', async (flags, message) => {
  const { server, textRun } = await serve();
  const folder = newFolder(files, NO_BROWSER);
  const { code, stdout, stderr } = await folder.run(`${textRun} ${flags}`);
  expect(stderr).toMatch(message);
  expect([code, stdout, server.log]).toEqual([2, '', []]);
  expect(existsSync(folder.path('out'))).toBe(false);
});

test('a key given in the wrong place is not repeated', async () => {
  const { server, textRun } = await serve();
  const folder = newFolder(files);
  for (const flag of [`--api-key=${KEY}`, `--base-url ${server.baseUrl()}?key=${KEY}`]) {
    const { code, stderr } = await folder.run(`${textRun} ${flag}`);
    expect(code).toBe(2);
    expect(stderr).not.toContain(KEY);
  }
});

test('a row that cannot be read stops the run, unless it is to be skipped', async () => {
  const { server, textRun } = await serve();
  const folder = newFolder({ 'pack/questions.csv': `${choiceTable(2)}\nq3,ep1,Why?,a,b,c,F` });
  const refused = await folder.run(textRun);
  expect(refused.stderr).toMatch(/error: pack\/questions.csv, (row|line) 4/);
  expect([refused.code, server.log]).toEqual([2, []]);

  expect((await folder.run(`${textRun} --skip-errors`)).code).toBe(0);
  expect(folder.report().counts.total).toBe(2);
  expect(JSON.stringify(folder.report().notices)).toContain('could not be read');
});

test('help goes to standard output, and an unknown command is bad usage', async () => {
  const folder = newFolder();
  expect(await folder.run('run --help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--max-cost'),
  });
  expect(await folder.runApart('rnu pack')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no command "rnu"'),
  });
});
