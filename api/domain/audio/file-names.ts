/** File systems allow 255 bytes, and a browser may add " (1)" or ".crdownload". */
const MAX_NAME_BYTES = 230;

export const cleanFileName = (name: string): string =>
  name
    .normalize('NFC')
    .replace(/\p{Cc}/gu, '')
    .trim()
    .slice(-255)
    .toWellFormed() || 'audio';

export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.[a-z0-9]{2,5}$/i, '');

/** A name that every system can save: the title gives way, never the prefix or the ending. */
export function downloadName(title: string, { prefix = '', ending }: { prefix?: string; ending: string }): string {
  const safeTitle = title.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
  const room = new Uint8Array(MAX_NAME_BYTES - Buffer.byteLength(prefix + ending));
  return prefix + safeTitle.slice(0, new TextEncoder().encodeInto(safeTitle, room).read) + ending;
}
