import { oneLine } from '../../../audio/core/one-line.js';

export const cleanFileName = (name: string): string =>
  oneLine(name).normalize('NFC').trim().slice(-255).toWellFormed() || 'audio';
