import { ExperimentStore } from '../../store/experiment-store';
import { database } from '../stores';

export const experimentStore = new ExperimentStore(database);
