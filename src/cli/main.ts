import { limitHeapGrowth } from './heap-growth';
import { runProgram } from './program';

limitHeapGrowth(25);

const streams = [process.stdout, process.stderr];
// A closed pipe or terminal must not end a run that is being paid for.
for (const stream of streams) stream.on('error', () => {});

void runProgram(process.argv.slice(2)).then(async (exitCode) => {
  // Exiting drops what a pipe has not taken yet, and not exiting waits for idle connections.
  await Promise.all(streams.map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(exitCode);
});
