import { useReactiveVar } from '@apollo/client/react';
import { HStack, Spacer, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolButton } from '../../../controls/tool-button';
import { useTexts } from '../../../i18n/texts';
import { clipsOf } from '../edits/clips';
import { trackOf } from '../edits/tracks';
import { OutputField, SendFields } from '../mixer/routing-fields';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { ClipFields } from './clip-fields';
import { RangeFields } from './range-fields';

/** The bar under the timeline: exact numbers for a range or clips, or else the selected track's routing. */
export function Inspector(): ReactNode {
  const t = useTexts(texts);
  const { selection, selectedId, isReadOnly } = useSession();
  const { clipIds, range } = useReactiveVar(selection);
  const hasClips = useDocument((document) => clipIds.length > 0 && clipsOf(document, clipIds).length > 0);
  const trackId = useReactiveVar(selectedId);
  return (
    <HStack
      as="section"
      aria-label={t('selection')}
      px="4"
      height="16"
      flexShrink="0"
      overflowX="auto"
      bg="bg.panel"
      borderTopWidth="1px"
    >
      <fieldset className="inspector" disabled={isReadOnly}>
        {range ? (
          <RangeFields range={range} />
        ) : hasClips ? (
          <ClipFields key={clipIds.join()} clipIds={clipIds} />
        ) : (
          <TrackFields trackId={trackId} />
        )}
      </fieldset>
    </HStack>
  );
}

function TrackFields({ trackId }: { trackId: string | null }): ReactNode {
  const t = useTexts(texts);
  const { dialog } = useSession();
  const track = useDocument((document) => trackOf(document, trackId));
  if (!track)
    return (
      <Text fontSize="xs" color="fg.subtle">
        {t(matchMedia('(pointer: coarse)').matches ? 'fingerHint' : 'inspectorHint')}
      </Text>
    );
  return (
    <>
      <b className="inspector-name">{track.name}</b>
      <OutputField track={track} />
      <SendFields track={track} />
      <Spacer />
      <ToolButton
        icon={Trash2}
        label={t('deleteTrack')}
        onClick={() => dialog({ kind: 'delete', trackId: track.id })}
      />
    </>
  );
}
