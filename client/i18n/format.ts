import { i18next } from './language';

/** Meters format many numbers a frame, and making a format takes far longer than using it. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** With a true minus sign, and never "−0.0". */
export function formatNumber(value: number, digits = 1, signDisplay: 'negative' | 'exceptZero' = 'negative'): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  const key = `${i18next.language} ${digits} ${signDisplay}`;
  if (!numberFormats.has(key)) numberFormats.set(key, new Intl.NumberFormat(i18next.language, options));
  return numberFormats.get(key)!.format(value).replace('-', '−');
}

export const formatSigned = (value: number, digits = 1): string => formatNumber(value, digits, 'exceptZero');

export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const formatFrequency = (frequencyHz: number): string =>
  frequencyHz < 1000 ? `${Math.round(frequencyHz)} Hz` : `${Number((frequencyHz / 1000).toFixed(1))} kHz`;

export const formatDateTime = (isoTime: string): string =>
  new Date(isoTime)
    .toLocaleString(i18next.language, { dateStyle: 'medium', timeStyle: 'short' })
    .replaceAll(' ', '\u00a0');

export const formatWon = (amountKrw: number): string =>
  amountKrw.toLocaleString(i18next.language, { style: 'currency', currency: 'KRW' });

export const formatDate = (isoTime: string): string =>
  new Date(isoTime).toLocaleDateString(i18next.language, { dateStyle: 'long' }).replaceAll(' ', '\u00a0');

export const formatPercent = (share: number): string => share.toLocaleString(i18next.language, { style: 'percent' });
