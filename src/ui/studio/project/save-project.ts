import { safeStem } from '../../../authoring/export-name';
import { aboutOf, type Project } from '../../../authoring/project';
import { writeProjectFile } from '../../../authoring/project-file';
import { saveFile } from '../../save-file';
import { reminders } from '../../storage/reminders';

export const fileStem = (project: Project, suffix = ''): string =>
  safeStem(aboutOf(project).title, 'pack') + suffix;

export function saveProject(project: Project): void {
  const name = `${fileStem(project, aboutOf(project).sampleOf && ' verdicts')}.studio.json`;
  saveFile({ name, type: 'application/json', text: writeProjectFile(project) });
  reminders.settle(['project', aboutOf(project).id]);
}
