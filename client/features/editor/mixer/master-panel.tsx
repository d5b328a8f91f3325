import { Button, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBus } from '../../../../audio/core/mixer/arrangement';
import { LevelMeter } from '../../../controls/graphics/level-meter';
import { METER_FLOOR_DB } from '../../../controls/graphics/meter-needle';
import { Facts } from '../../../controls/rows';
import { Tick } from '../../../controls/fields/toggles';
import { formatPercent } from '../../../i18n/format';
import { i18next } from '../../../i18n/language';
import { useTexts } from '../../../i18n/texts';
import { texts as projectTexts } from '../../projects/texts';
import { Fader, formatVolumeDb, VOLUME_FADER } from '../fader';
import { changeMaster } from '../edits/tracks';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { MasterLoudness } from './master-loudness';

const METER_MARKS_DB = [0, 1, 2, 3, 4, 5].map((mark) => (mark * METER_FLOOR_DB) / 5);

export function MasterPanel(): ReactNode {
  const t = useTexts(texts);
  const { store, player, dialog, project, isReadOnly } = useSession();
  const master = useDocument((document) => document.master);
  const trackCount = useDocument(({ tracks }) => tracks.filter((track) => !isBus(track)).length);
  // The server makes a draft active with its first track.
  const status = project.status === 'DRAFT' && trackCount ? 'ACTIVE' : project.status;
  const facts: [string, string][] = [
    [t('tracks'), String(trackCount)],
    [t('status'), projectTexts.t(`status.${status}`)],
    [t('created'), new Date(project.createdAt).toLocaleDateString(i18next.language, { dateStyle: 'short' })],
  ];
  return (
    <Stack
      as="section"
      className="master-panel"
      aria-label={t('master')}
      width="44"
      flexShrink="0"
      p="4"
      gap="3"
      overflowY="auto"
      bg="bg.panel"
      borderStartWidth="1px"
    >
      <Heading size="sm">{t('master')}</Heading>
      <Button
        size="xs"
        variant="outline"
        colorPalette="gray"
        disabled={isReadOnly}
        onClick={() => dialog({ kind: 'chain', trackId: null })}
      >
        <SlidersHorizontal />
        {t('fxChain')}
        {master.fxChain.length > 0 && <Text color="accent.fg">{master.fxChain.length}</Text>}
      </Button>
      <HStack flex="1" minHeight="32" justify="center" align="stretch" gap="2">
        <Fader
          {...VOLUME_FADER}
          isVertical
          label={t('masterVolume')}
          value={master.volume}
          change={(volume) => changeMaster({ volume })}
        />
        <LevelMeter isVertical ms="4" width="5" height="auto" read={() => player.meters?.master.peaks} />
        <Stack aria-hidden justify="space-between" pt="1" mb="-1.5" fontSize="2xs" lineHeight="1.2" color="fg.subtle">
          {METER_MARKS_DB.map((levelDb) => (
            <span key={levelDb}>{Math.abs(levelDb)}</span>
          ))}
        </Stack>
      </HStack>
      <HStack justify="space-between" fontSize="sm">
        <Text fontWeight="semibold">{formatVolumeDb(master.volume)}</Text>
        <Text color="fg.muted">{formatPercent(master.volume)}</Text>
      </HStack>
      <Tick
        label={t('limiter')}
        isOn={master.limiter}
        isDisabled={isReadOnly}
        onChange={(limiter) => store.edit(changeMaster({ limiter }))}
      />
      <MasterLoudness />
      <Facts className="project-facts" facts={facts} gap="1" pt="3" fontSize="xs" borderTopWidth="1px" />
    </Stack>
  );
}
