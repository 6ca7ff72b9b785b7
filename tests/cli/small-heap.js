// Loaded into the command, which then finds its heap too small for any run, and says how it started.
import { syncBuiltinESMExports } from 'node:module';
import v8 from 'node:v8';

v8.getHeapStatistics = () => ({ heap_size_limit: 1 });
syncBuiltinESMExports();
console.error(`Node flags: [${process.execArgv}]`);
