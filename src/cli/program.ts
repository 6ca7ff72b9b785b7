import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { messageOf } from '../base/message-of';
import { SettingsError } from '../evaluation/settings';
import { onBehalfOf } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { outOption, withGenerateFlags } from '../hosts/node/generate-pack';
import { sampleFolder } from '../hosts/node/loopback-server';
import { somePath, wholeNumber } from '../hosts/node/run/flag-values';
import { withRunFlags, withScoreFlags } from '../hosts/node/run/flags';
import { catalogueCommand } from './catalogue-command';
import { compareCommand, withCompareFlags } from './compare-command';
import { generateCommand } from './generate-command';
import { inspectCommand } from './inspect-command';
import { mergeCommand } from './merge-command';
import { refuseMisplacedFiles } from './misplaced-files';
import { runCommand } from './run-command';
import { scoreCommand } from './score-command';
import { searchCommand, withSearchFlags } from './search-command';
import { DEFAULT_PORT, serveCommand } from './serve-command';
import { EXIT, print, printNote, terminal, type ExitCode } from './terminal';

const EXIT_CODES = '\nExit codes: 0 complete, 2 bad input or usage, 3 incomplete, 1 anything else.';

/** Does what the words after `throughline` ask for. */
export const runProgram = (args: string[]): Promise<ExitCode> =>
  onBehalfOf(terminal(), () => dispatch(args)).catch(exitCodeOf);

async function dispatch(args: string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.complete;
  const program = new Command('throughline')
    .description(`${description}\nWithout a command, it serves the page.`)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .hook('preAction', (_, command) => refuseMisplacedFiles(command))
    .configureOutput({
      // Someone who guesses at `--api-key=…` must not find the key in their log.
      outputError: (text, write) => write(text.replace(/(unknown option '[^=']*)=.*'/, "$1'")),
    })
    .addHelpText('afterAll', EXIT_CODES);

  // Commander gives an action its argument, if it has one, and then its flags.
  type Action = (first: never, second: never) => Promise<ExitCode> | void;
  const add = (name: string, summary: string, action: Action): Command =>
    program
      .command(name)
      .description(summary)
      .action(async (...given) => {
        exitCode = (await action(...(given as [never, never]))) ?? EXIT.complete;
      });

  withPaths(
    add('inspect', 'show what a pack holds and what is wrong with it', inspectCommand),
  ).option('--json', 'print it all as JSON');
  withRunFlags(
    withPaths(
      add('run', 'put the questions to a model and write a report', runCommand),
      '[path...]',
    ),
  );
  withScoreFlags(withPaths(add('score', 'report on predictions made anywhere', scoreCommand)));
  add(
    'catalogue',
    'list the published benchmarks that can be run by their address',
    catalogueCommand,
  )
    .option('--json', 'print it as JSON')
    .allowExcessArguments(false);
  add('sample', 'print the path of the sample pack', () =>
    print(sampleFolder()),
  ).allowExcessArguments(false);
  withGenerateFlags(
    add(
      'generate',
      'make a pack of cartoons and data videos from a seed',
      generateCommand,
    ).addOption(outOption().makeOptionMandatory()),
  ).allowExcessArguments(false);
  withSearchFlags(
    add('search', 'find the frames of a video that show a text or a portrait', searchCommand),
  );
  withCompareFlags(
    add('compare', 'rank runs and test the differences between them', compareCommand),
  );
  add('merge', 'join the shards of a run into one report', mergeCommand)
    .argument('<dir...>', "each shard's output folder or run file")
    .requiredOption('--out <dir>', 'where the predictions and the report go', somePath);

  program
    .option('--port <n>', 'serve the page on this port', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--no-open', 'do not open a browser')
    .option('--share', 'let phones on this network join a class, on the next port')
    .helpCommand(true)
    .allowExcessArguments()
    .action((flags) => {
      const [name] = program.args;
      if (name === undefined) return serveCommand(flags);
      throw new UsageError(
        `There is no command "${name}". Use catalogue, generate, inspect, run, score, search, compare, merge or sample.`,
      );
    });

  await program.parseAsync(args, { from: 'user' });
  return exitCode;
}

const withPaths = (command: Command, argument = '<path...>'): Command =>
  command.argument(
    argument,
    'a pack, loose tables, videos and subtitle files, a URL, or hf://datasets/OWNER/NAME',
    (path, earlier: string[] = []) => [...earlier, somePath(path)],
  );

function exitCodeOf(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode ? EXIT.badInput : EXIT.complete;
  printNote(`error: ${messageOf(error)}`);
  if (error instanceof UsageError || error instanceof SettingsError) return EXIT.badInput;
  if (error instanceof TypeError || error instanceof ReferenceError) printNote(error.stack ?? '');
  return EXIT.other;
}
