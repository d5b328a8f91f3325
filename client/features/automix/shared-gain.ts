/** The sentence on how the stems sum. The gain is given in full, since undoing it makes them null against the song. */
export function sharedGainText(gainDb: number): ['sumExact' | 'sumLowered' | 'sumRaised', { gainDb: number }] {
  const key = gainDb < 0 ? 'sumLowered' : 'sumRaised';
  return [gainDb ? key : 'sumExact', { gainDb: Math.abs(gainDb) }];
}
