import { foldersOf } from '../../base/paths';
import { RetrievalStore } from '../../hosts/browser/store/retrieval-store';
import type { DownloadControl } from '../../inference/download-file';
import { createModelLibrary } from '../../inference/model-library';
import type { OwnModel } from '../../inference/networks/own-onnx';
import type { Adapter } from '../../retrieval/adapter/adapter';
import type { GivenFile } from '../components/given-files';
import { database } from '../stores';

export const retrievalStore = new RetrievalStore(database);

/** The models and adapters that the person has added to the listed ones. */
class Additions {
  models = $state.raw<OwnModel[]>([]);
  adapters = $state.raw<Adapter[]>([]);

  async load(): Promise<void> {
    const stored = await retrievalStore.additions();
    this.models = stored.flatMap((item) => (item.kind === 'model' ? [item.model] : []));
    this.adapters = stored.flatMap((item) => (item.kind === 'adapter' ? [item.adapter] : []));
  }

  /** Keeps the model only if `tryOut` does not reject. */
  async addModel(
    given: GivenFile[],
    tryOut: (model: OwnModel) => Promise<unknown>,
    control: DownloadControl,
  ): Promise<OwnModel> {
    const { describeOwnModel } = await import('../../retrieval/own-model');
    const model = await describeOwnModel(
      foldersOf(given[0]!.path)[0] ?? 'Your model',
      given.map(({ file }) => ({ name: file.name, content: file })),
      control.signal,
    );
    const library = createModelLibrary({ models: [model] });
    try {
      const files = given.map(({ file }) => file);
      await library.addFromFolder(model.id, files, control);
      await tryOut(model);
    } catch (error) {
      if (!this.models.some(({ id }) => id === model.id)) await library.remove(model.id);
      throw error;
    }
    await retrievalStore.add({ kind: 'model', model });
    await this.load();
    return model;
  }

  async addAdapter(adapter: Adapter): Promise<void> {
    await retrievalStore.add({ kind: 'adapter', adapter });
    await this.load();
  }

  async remove(id: string): Promise<void> {
    const model = this.models.find((own) => own.id === id);
    if (model) await createModelLibrary({ models: [model] }).remove(id);
    await retrievalStore.remove(id);
    await this.load();
  }
}

export const additions = new Additions();
await additions.load();
