import { Button } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { MAX_TIMELINE_SECONDS } from '../../../../audio/core/mixer/arrangement';
import { firstInLine } from '../../../../audio/core/mixer/routing';
import { useTexts } from '../../../i18n/texts';
import { COMMANDS, loopOver } from '../commands';
import { NumberInput } from '../commit-input';
import type { Range } from '../edits/clips';
import { raiseVolume } from '../edits/lanes';
import { inOrder } from '../edits/tracks';
import { useSession } from '../state/session';
import { texts } from '../texts';

const RAISE_RANGE_DB = { min: -60, max: 12 };
const QUIET = { size: 'xs', variant: 'outline', colorPalette: 'gray', flexShrink: 0 } as const;

export function RangeFields({ range }: { range: Range }): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const { store, selection } = session;
  const [gainDb, setGainDb] = useState(3);
  const { trackIds, fromSeconds, toSeconds } = range;
  const setEdges = (...edges: number[]): void =>
    void selection({
      clipIds: [],
      range: { trackIds, fromSeconds: Math.min(...edges), toSeconds: Math.max(...edges) },
    });
  const raise = (): void => {
    const raisedIds = firstInLine(store.document(), trackIds);
    if (store.edit(inOrder(...raisedIds.map((id) => raiseVolume(id, range, gainDb)))))
      for (const id of raisedIds) session.expand(id);
  };
  return (
    <>
      <b className="inspector-name">{t('rangeOf', { count: trackIds.length })}</b>
      <label>
        {t('inSeconds', { label: t('rangeFrom') })}
        <NumberInput
          min={0}
          max={MAX_TIMELINE_SECONDS}
          value={fromSeconds.toFixed(3)}
          onCommit={(seconds) => setEdges(seconds, toSeconds)}
        />
      </label>
      <label>
        {t('inSeconds', { label: t('rangeTo') })}
        <NumberInput
          min={0}
          max={MAX_TIMELINE_SECONDS}
          value={toSeconds.toFixed(3)}
          onCommit={(seconds) => setEdges(fromSeconds, seconds)}
        />
      </label>
      <label>
        {t('raiseBy')}
        <NumberInput {...RAISE_RANGE_DB} value={String(gainDb)} onCommit={setGainDb} />
      </label>
      <Button {...QUIET} variant="subtle" colorPalette="accent" onClick={raise}>
        {t(gainDb < 0 ? 'lower' : 'raise')}
      </Button>
      <Button {...QUIET} onClick={() => COMMANDS.remove(session)}>
        {t('clearRange')}
      </Button>
      <Button {...QUIET} onClick={() => store.edit(loopOver(range))}>
        {t('loopRange')}
      </Button>
    </>
  );
}
