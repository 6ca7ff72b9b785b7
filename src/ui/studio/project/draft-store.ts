import { DraftStore, STUDIO_OWNER } from '../../../hosts/browser/store/draft-store';
import { database } from '../../stores';

export const draftStore = new DraftStore(database);

/** The name under which a project's video copies and unsettled requests are stored. */
export const ownerOf = (project: string): string => STUDIO_OWNER + project;
