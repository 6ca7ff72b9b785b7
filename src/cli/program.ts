import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { messageOf } from '../base/message-of';
import { SettingsError } from '../evaluation/settings';
import { onBehalfOf } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { somePath, wholeNumber } from '../hosts/node/run/flag-values';
import { withRunFlags, withScoreFlags } from '../hosts/node/run/flags';
import { addCatalogueCommand } from './catalogue-command';
import { addCompareCommand } from './compare-command';
import { EXIT, type ExitCode } from './exit-codes';
import { addGenerateCommand } from './generate-command';
import { inspectCommand } from './inspect-command';
import { addMergeCommand } from './merge-command';
import { refuseMisplacedFiles } from './misplaced-files';
import { runCommand } from './run-command';
import { addSampleCommand } from './sample-command';
import { scoreCommand } from './score-command';
import { addSearchCommand } from './search-command';
import { DEFAULT_PORT, serveCommand } from './serve-command';
import { printNote, terminal } from './terminal';

const EXIT_CODES = '\nExit codes: 0 complete, 2 bad input or usage, 3 incomplete, 1 anything else.';

/** Does what the words after `throughline` ask for. */
export const runProgram = (args: string[]): Promise<ExitCode> =>
  onBehalfOf(terminal, () => dispatch(args)).catch(exitCodeOf);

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

  function addCommand<Flags>(
    name: string,
    summary: string,
    action: (paths: string[], flags: Flags) => Promise<ExitCode>,
    argument = '<path...>',
  ): Command {
    return program
      .command(name)
      .description(summary)
      .argument(
        argument,
        'a pack, loose tables, videos and subtitle files, a URL, or hf://datasets/OWNER/NAME',
        (path, earlier: string[] = []) => [...earlier, somePath(path)],
      )
      .action(async (paths, flags) => void (exitCode = await action(paths, flags)));
  }

  addCommand('inspect', 'show what a pack holds and what is wrong with it', inspectCommand).option(
    '--json',
    'print it all as JSON',
  );
  withRunFlags(
    addCommand('run', 'put the questions to a model and write a report', runCommand, '[path...]'),
  );
  withScoreFlags(addCommand('score', 'report on predictions made anywhere', scoreCommand));
  addCatalogueCommand(program);
  addSampleCommand(program);
  for (const add of [addGenerateCommand, addSearchCommand, addCompareCommand, addMergeCommand]) {
    add(program, (code) => (exitCode = code));
  }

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

function exitCodeOf(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode ? EXIT.badInput : EXIT.complete;
  printNote(`error: ${messageOf(error)}`);
  if (error instanceof UsageError || error instanceof SettingsError) return EXIT.badInput;
  if (error instanceof TypeError || error instanceof ReferenceError) printNote(error.stack ?? '');
  return EXIT.other;
}
