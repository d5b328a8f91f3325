import { HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type ChainItem, EFFECTS } from '../../../../audio/core/effects/parameters';
import { effectTargetOf } from '../../../../audio/core/mixer/automation';
import { hasLoop } from '../../../../audio/core/mixer/routing';
import { Select } from '../../../controls/fields/choices';
import { useTexts } from '../../../i18n/texts';
import { ChainDialog } from '../../effects/chain-dialog';
import { EffectFooter } from '../../effects/effect-card';
import { channelOf, setChain, setSidechain, trackOf } from '../edits/tracks';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { nameOfSetting } from '../timeline/lane-scale';

/** The effects of a track, a bus or, for a null id, the master. */
export function ChannelChain({ channelId, onClose }: { channelId: string | null; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { store, player } = useSession();
  const chain = useDocument((document) => channelOf(document, channelId)?.fxChain);
  const name = useDocument((document) => trackOf(document, channelId)?.name) ?? t('master');
  // Another tab may have deleted it.
  if (!chain) return null;
  const reductionDb = (itemId: string): number | undefined =>
    (channelId ? player.meters?.tracks[channelId] : player.meters?.master)?.reductionsDb[itemId];
  return (
    <EffectFooter value={(item) => <ProjectControls channelId={channelId} item={item} />}>
      <ChainDialog
        name={name}
        chain={chain}
        live={{ reductionDb }}
        onChange={(fxChain, { isGesture }) => {
          store.drag(setChain(channelId, fxChain));
          if (!isGesture) store.endGesture();
        }}
        onClose={onClose}
      />
    </EffectFooter>
  );
}

/** What an effect has only in a project: a sidechain, and settings that lanes have taken over. */
function ProjectControls({ channelId, item }: { channelId: string | null; item: ChainItem }): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  const document = useDocument((whole) => whole);
  const { sidechains = [], automation = [] } = channelOf(document, channelId) ?? {};
  const automated = automation.flatMap(({ id, points }) => (points.length && effectTargetOf([item], id)) || []);
  const sources = EFFECTS[item.type].takesSidechain
    ? document.tracks.filter(({ id }) => !hasLoop(setSidechain(channelId, item.id, id)(document)))
    : [];
  if (!sources.length && !automated.length) return null;
  const sourceId = sidechains.find(({ id }) => id === item.id)?.sourceId;
  return (
    <HStack width="full" pb="1" gapX="3" wrap="wrap" fontSize="xs" color="fg.muted">
      {sources.length > 0 && (
        <>
          {t('sidechain')}
          <Select
            size="xs"
            width="48"
            label={t('sidechain')}
            options={[
              { value: '', label: t('ownSound') },
              ...sources.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={sources.some(({ id }) => id === sourceId) ? sourceId! : ''}
            onChange={(id) => store.edit(setSidechain(channelId, item.id, id))}
          />
        </>
      )}
      {automated.length > 0 && (
        <Text color="accent.fg">{t('automated', { names: automated.map(nameOfSetting).join(', ') })}</Text>
      )}
    </HStack>
  );
}
