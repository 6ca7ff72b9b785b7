import { reportHtml } from './html/report-html';
import { predictionsJsonl } from './predictions/write-predictions';
import { reportJson } from './report-json';
import type { Report } from './types';

export interface ExportedFile {
  name: string;
  /** The media type. */
  type: string;
  text: string;
}

export function exportFiles(report: Report): ExportedFile[] {
  return [
    { name: 'predictions.jsonl', type: 'application/jsonl', text: predictionsJsonl(report) },
    {
      name: 'report.json',
      type: 'application/json',
      text: `${JSON.stringify(reportJson(report), null, 2)}\n`,
    },
    { name: 'report.html', type: 'text/html', text: reportHtml(report) },
  ];
}
