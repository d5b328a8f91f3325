import AdmZip from 'adm-zip';

/** The stems or songs of a ZIP, without its sheet and cover. */
export const audioFilesIn = (zip: Buffer): Buffer[] =>
  new AdmZip(zip).getEntries().flatMap((entry) => (/\.(wav|mp3)$/.test(entry.entryName) ? [entry.getData()] : []));
