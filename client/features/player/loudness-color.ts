export function loudnessColor(lufs: number): 'red' | 'yellow' | 'green' | 'blue' | 'gray' {
  if (!Number.isFinite(lufs)) return 'gray';
  if (lufs >= -14) return 'red';
  if (lufs >= -16) return 'yellow';
  return lufs >= -23 ? 'green' : 'blue';
}
