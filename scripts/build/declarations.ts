import { dirname, relative, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Writes the declarations of `entry`, and of the modules that those mention, under `types/`.
 * `tsc` would write the whole source's, with imports that Node's module resolution refuses.
 */
export function declarations(entry: string): Plugin {
  return {
    name: 'declarations',
    async generateBundle() {
      const { default: ts } = await import('typescript');
      const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
      const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
      const waiting = new Set([resolve(entry)]);
      for (const path of waiting) {
        const { outputText, diagnostics = [] } = ts.transpileDeclaration(ts.sys.readFile(path)!, {
          fileName: path,
          compilerOptions: { ...options, allowJs: false, checkJs: false },
        });
        for (const { messageText } of diagnostics) {
          this.error(`${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
        }
        let source = outputText;
        for (const { fileName, end } of ts.preProcessFile(source).importedFiles.reverse()) {
          if (!fileName.startsWith('.')) {
            this.error(`${path} exposes a type of ${fileName}, which users will not have.`);
          }
          waiting.add(resolve(dirname(path), `${fileName}.ts`));
          source = `${source.slice(0, end + 1)}.js${source.slice(end + 1)}`;
        }
        const name = relative('src', path).replaceAll(sep, '/').replace(/\.ts$/, '.d.ts');
        this.emitFile({ type: 'asset', fileName: `types/${name}`, source });
      }
    },
  };
}
