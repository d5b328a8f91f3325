export const cleanFileName = (name: string): string =>
  name
    .normalize('NFC')
    .replace(/\p{Cc}/gu, '')
    .trim()
    .slice(-255)
    .toWellFormed() || 'audio';

export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.[a-z0-9]{2,5}$/i, '');
