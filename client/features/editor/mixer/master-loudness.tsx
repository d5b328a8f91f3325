import { Button, Stack } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { Facts } from '../../../controls/rows';
import { formatNumber } from '../../../i18n/format';
import { useTexts } from '../../../i18n/texts';
import { useSession } from '../state/session';
import { texts } from '../texts';

const READ_EVERY_MS = 250;
/** Below this, a reading is silence. */
const FLOOR_DB = -99;

/** The master's loudness and true peak since play was last pressed. */
export function MasterLoudness(): ReactNode {
  const t = useTexts(texts);
  const { player } = useSession();
  const [loudness, setLoudness] = useState(player.loudness);
  useEffect(() => {
    const timer = setInterval(() => setLoudness(player.loudness), READ_EVERY_MS);
    return () => clearInterval(timer);
  }, [player]);
  const format = (value = -Infinity, unit: string): string => `${value > FLOOR_DB ? formatNumber(value) : '–'} ${unit}`;
  const facts: [string, string][] = [
    [t('integrated'), format(loudness?.integratedLufs, 'LUFS')],
    [t('shortTerm'), format(loudness?.shortTermLufs, 'LUFS')],
    [t('truePeak'), format(loudness?.truePeakDbtp, 'dBTP')],
  ];
  return (
    <Stack role="group" aria-label={t('loudness')} gap="1" pt="3" borderTopWidth="1px">
      <Facts facts={facts} gap="1" fontSize="xs" />
      <Button size="2xs" variant="ghost" colorPalette="gray" color="fg.muted" onClick={() => player.resetLoudness()}>
        {t('resetLoudness')}
      </Button>
    </Stack>
  );
}
