export const dbToGain = (levelDb: number): number => 10 ** (levelDb / 20);
export const gainToDb = (gain: number): number => 20 * Math.log10(gain);
export const powerToDb = (power: number): number => 10 * Math.log10(power);
