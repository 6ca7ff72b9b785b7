// npm runs this to install from a clone or a git URL. It may import only what Node itself has.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const here = realpathSync('.');
// For a git URL, npm prepares its temporary clone twice.
const isTemporaryClone = here.includes('_cacache') && basename(here).startsWith('git-clone');
const isLastPreparation = !process.env._PACOTE_NO_PREPARE_;

/**
 * For `npm install -g GIT_URL`, npm replaces the package's global folder, dependencies and all, by a
 * link to its temporary clone. It unpacks the package through that link and then deletes the clone.
 */
function restoreGlobalFolder() {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== here) return;
  unlinkSync(link);
  for (const dependency of Object.keys(JSON.parse(readFileSync('package.json')).dependencies)) {
    const folder = join('node_modules', dependency);
    cpSync(folder, join(link, folder), { recursive: true });
  }
}

if (!isTemporaryClone || !existsSync('dist')) {
  execSync('node scripts/setup.js && npm run build', { stdio: 'inherit' });
}
// The first time, the install that made the link is still using it.
if (prefix && name && isTemporaryClone && isLastPreparation) restoreGlobalFolder();
