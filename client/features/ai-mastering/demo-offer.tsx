import { Button, Flex, Text } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { CostNote } from '../jobs/cost-note';
import { texts } from './texts';
import type { Form } from './use-form';

const ADD_DEMO_SONG = graphql(`
  mutation AddDemoSong($name: String!) {
    addDemoSong(name: $name) {
      ...AudioSummary
    }
  }
`);

const DEMO_GOAL = { goal: 'genre', genre: 'pop', targetLufs: -11 } as const;

interface DemoOfferProps {
  form: Form;
  cost: number | undefined;
  onMaster: (audioId: string, goal: Omit<typeof DEMO_GOAL, 'goal'>) => void;
}

/** Its button masters the demo song at once. `?demo` in the address only fills the form: a link spends no credit. */
export function DemoOffer({ form, cost, onMaster }: DemoOfferProps): ReactNode {
  const t = useTexts(texts);
  const [search, setSearch] = useSearchParams();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const [add, isAdding] = useAction(async ({ starts }: { starts: boolean }) => {
    const { data } = await apollo.mutate({ mutation: ADD_DEMO_SONG, variables: { name: t('demoName') } });
    // The visitor may have dropped a song of their own, or left, in the meantime.
    if (!isShown.current) return;
    form.song.reset(data!.addDemoSong);
    form.choose(DEMO_GOAL);
    if (starts) onMaster(data!.addDemoSong.id, { genre: DEMO_GOAL.genre, targetLufs: DEMO_GOAL.targetLufs });
  });
  const followLink = useEffectEvent(() => {
    setSearch({}, { replace: true });
    add({ starts: false });
  });
  const isLinked = search.has('demo');
  useEffect(() => void (isLinked && followLink()), [isLinked]);

  return (
    <Flex align="center" justify="space-between" gapX="4" gapY="2" wrap="wrap">
      <Text fontSize="sm" color="fg.muted">
        {t('demoHint')}
      </Text>
      <Button
        size="sm"
        variant="surface"
        loading={isAdding}
        loadingText={t('makingDemo')}
        disabled={cost === undefined}
        onClick={() => add({ starts: true })}
      >
        <Sparkles />
        {t('tryDemo')} <CostNote cost={cost} />
      </Button>
    </Flex>
  );
}
