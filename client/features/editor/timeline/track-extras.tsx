import { HStack } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Track } from '../../../../audio/core/mixer/arrangement';
import { TRACK_COLORS } from '../../../../audio/core/mixer/track-colors';
import { ToolButton } from '../../../controls/tool-button';
import { useTexts } from '../../../i18n/texts';
import { PresetPicker } from '../../presets/preset-picker';
import { changeTrack, colorOf } from '../state/document';
import { useSession } from '../state/session';
import { texts } from '../texts';

/** What an expanded track adds to its header. */
export function TrackExtras({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { store, dialog } = useSession();
  const edit = (fields: Partial<Track>): void => store.edit(changeTrack(track.id, fields));
  return (
    <>
      <HStack role="group" aria-label={t('color')} mt="2" px="1" justify="space-between">
        {(Object.keys(TRACK_COLORS) as (keyof typeof TRACK_COLORS)[]).map((name) => (
          <button
            key={name}
            className="swatch"
            aria-label={t(`color.${name}`)}
            aria-pressed={colorOf(track) === TRACK_COLORS[name]}
            style={{ color: TRACK_COLORS[name] }}
            onClick={() => edit({ color: TRACK_COLORS[name] })}
          />
        ))}
      </HStack>
      <HStack mt="1" gap="1">
        <PresetPicker size="xs" flex="1" chain={track.fxChain} onLoad={(fxChain) => edit({ fxChain })} />
        <ToolButton
          size="xs"
          icon={Trash2}
          label={t('deleteTrack')}
          onClick={() => dialog({ kind: 'delete', trackId: track.id })}
        />
      </HStack>
    </>
  );
}
