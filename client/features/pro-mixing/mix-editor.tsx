import { useReactiveVar } from '@apollo/client/react';
import { Box, Button, Flex, Grid, HStack, Text } from '@chakra-ui/react';
import { Bookmark, Check } from 'lucide-react';
import { memo, type ReactNode, useCallback, useState } from 'react';
import { undoing } from '../../../audio/core/edits/diff';
import { applyOperations } from '../../../audio/core/edits/operations';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { apollo } from '../../api/apollo';
import { failedAt } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { useChainPlayer } from '../../audio/use-chain-player';
import { Page } from '../../controls/page';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { MixQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { renderHeard } from '../../sync/render-heard';
import { SaveIndicator } from '../../sync/save-indicator';
import { UndoButtons } from '../../sync/undo-buttons';
import { ChainEditor, type Gesture } from '../effects/chain-editor';
import { isActive, type Job, useLiveJob } from '../jobs/job';
import { MonitorPanel } from '../player/monitor-panel';
import { Transport } from '../player/transport';
import { PresetSearch } from '../presets/preset-list';
import { PresetPanel } from '../presets/preset-panel';
import { SavePresetDialog } from '../presets/save-preset-dialog';
import { ImportButton } from './import-button';
import { MixStatusBadge } from './mix-status';
import { RenderBar } from './render-bar';
import { texts } from './texts';
import { type SharedMix, useSharedMix } from './use-shared-mix';

const START_RENDER = graphql(`
  mutation StartMixRender($input: StartMixRenderInput!) {
    startMixRender(input: $input) {
      ...JobState
    }
  }
`);

/** A knob's drag renders the editor many times a second, and these have no part in it. */
const [Presets, Monitor] = [memo(PresetPanel), memo(MonitorPanel)];
const STICKY = { lg: 'sticky' };

interface MixEditorProps {
  mix: MixQuery['mix'];
  /** An earlier render that the history linked to, shown in place of the last. */
  linkedRender: Job | undefined;
  onDeleted: () => void;
}

export function MixEditor(props: MixEditorProps): ReactNode {
  const shared = useSharedMix(props.mix, props.onDeleted);
  return shared && <OpenMix {...props} {...shared} />;
}

function OpenMix({ mix, linkedRender, store, saver }: MixEditorProps & SharedMix): ReactNode {
  const t = useTexts(texts);
  const chain = useReactiveVar(store.document).fxChain;
  const status = useReactiveVar(saver.status);
  const change = (fxChain: ChainItem[], { isGesture }: Gesture): void => {
    store.drag(() => ({ fxChain }));
    if (!isGesture) store.endGesture();
  };
  const preview = useChainPlayer(mix.audio, chain);
  const [search, setSearch] = useState('');
  const [isSavingPreset, setSavingPreset] = useState(false);
  const [started, setStarted] = useState<Job>();
  const render = useLiveJob(started ?? linkedRender ?? mix.render ?? undefined);

  const [apply, isApplying] = useAction(async () => {
    const { data } = await renderHeard(saver, (revision) =>
      apollo.mutate({ mutation: START_RENDER, variables: { input: { mixId: mix.id, revision } } }),
    ).catch(failedAt(t('renderFailed')));
    setStarted(data!.startMixRender);
  });
  const loadPreset = useCallback(
    ({ name, fxChain }: { name: string; fxChain: ChainItem[] }): void => {
      const before = store.document();
      store.edit(() => ({ fxChain }));
      const step = { before, after: store.document() };
      const undo = (): boolean => store.edit((current) => applyOperations(current, undoing(step, current)));
      toaster.success({
        title: t('loaded', { name }),
        action: { label: t('undo'), onClick: undo },
      });
    },
    [store, t],
  );

  const isOutdated = (job: Job): boolean =>
    status.state !== 'saved' ||
    (job.subjectRevision ? job.subjectRevision !== store.revision : status.savedAt > job.createdAt);
  const description = (
    <HStack as="span" gap="3" fontSize="sm">
      <MixStatusBadge render={started ?? mix.render} />
      {status.state === 'saved' ? (
        <Text as="span">{t('saved')}</Text>
      ) : (
        <SaveIndicator saver={saver} px="0" fontSize="sm" />
      )}
    </HStack>
  );
  const toolbar = (
    <Flex gap="2" wrap="wrap">
      <PresetSearch width={{ base: 'full', sm: '48' }} value={search} onChange={setSearch} />
      <UndoButtons store={store} />
      <ImportButton onLoad={loadPreset} />
      <Button
        size="sm"
        variant="outline"
        colorPalette="gray"
        disabled={chain.length === 0}
        onClick={() => setSavingPreset(true)}
      >
        <Bookmark />
        {t('save')}
      </Button>
      <Button size="sm" flexGrow="1" loading={isApplying} disabled={render && isActive(render)} onClick={() => apply()}>
        <Check />
        {t('apply')}
      </Button>
    </Flex>
  );
  return (
    <Page
      title={mix.title}
      parent={{ to: '/mixing/pro', label: t('myMixes') }}
      description={description}
      actions={toolbar}
    >
      {render && <RenderBar job={render} isOutdated={isOutdated(render)} />}
      <Box position={STICKY} top="16" zIndex="docked" my="-2" py="2" bg="bg.canvas">
        <Box layerStyle="panel" px="4" py="3">
          <Transport player={preview.player} audio={mix.audio} />
        </Box>
      </Box>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: '13.5rem minmax(0, 1fr) 16rem' }}
        templateAreas={{ base: '"monitor" "chain" "presets"', lg: '"presets chain monitor"' }}
        gap="4"
        alignItems="start"
      >
        <Box gridArea="presets" position={STICKY} top="10.4rem">
          <Presets search={search} onLoad={loadPreset} />
        </Box>
        {/* The margin keeps a control that the keyboard reaches from hiding under the player. */}
        <Box gridArea="chain" css={{ '& :focus': { scrollMarginTop: { lg: '28' } } }}>
          <ChainEditor chain={chain} onChange={change} live={preview.player.meters} />
        </Box>
        <Monitor hasSpectrum preview={preview} gridArea="monitor" position={STICKY} top="10.4rem" p="4" />
      </Grid>
      <SavePresetDialog chain={chain} isOpen={isSavingPreset} onClose={() => setSavingPreset(false)} />
    </Page>
  );
}
