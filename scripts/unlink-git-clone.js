// For `npm install -g GIT_URL`, npm replaces the package's global folder, dependencies and all, by a
// link to its temporary clone. It unpacks the package through that link and then deletes the clone.
// This puts the folder back. It runs in `prepare`, and does nothing in any other kind of install.
import { cpSync, existsSync, lstatSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const here = realpathSync('.');
const isTemporaryClone = here.includes('_cacache') && basename(here).startsWith('git-clone');
// `prepare` runs twice. The first time, the install that made the link is still using it.
const isLastPreparation = !process.env._PACOTE_NO_PREPARE_;

if (prefix && name && isTemporaryClone && isLastPreparation) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(link) && lstatSync(link).isSymbolicLink() && realpathSync(link) === here) {
    unlinkSync(link);
    for (const dependency of Object.keys(JSON.parse(readFileSync('package.json')).dependencies)) {
      const folder = join('node_modules', dependency);
      cpSync(folder, join(link, folder), { recursive: true });
    }
  }
}
