import { Button, type ButtonProps, IconButton, Menu, Portal } from '@chakra-ui/react';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobKind } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import type { Step } from './hand-on';
import type { Job } from './job';
import { texts } from './texts';
import { useGoOn } from './use-go-on';
import { useHandOver } from './use-hand-over';

const AFTER_MASTER: Step[] = ['album', 'editor'];
const AFTER_MIX: Step[] = ['aiMastering', 'proMastering', 'album', 'backing'];
const AFTER_UPLOAD: Step[] = ['aiMastering', 'proMastering', 'album', 'separation', 'backing', 'vocal', 'editor'];

/** A master is not offered for mastering again, nor a project's render to the editor. */
const STEPS_AFTER: Partial<Record<JobKind, Step[]>> = {
  AI_MASTERING: AFTER_MASTER,
  PRO_MASTERING: AFTER_MASTER,
  MIXING_CHAIN: AFTER_MASTER,
  COVER: AFTER_MASTER,
  RENDER: AFTER_MIX,
  AI_MIXING: [...AFTER_MIX, 'editor'],
  VOCAL: ['vocal', 'editor'],
};

interface NextStepsProps extends ButtonProps {
  /** A result, or the id of stored audio. */
  from: Job | string;
  /** The stored audio is a mix that awaits mastering. */
  isMix?: boolean;
  isCompact?: boolean;
}

/** Takes stored audio into another tool, with no download. */
export function NextSteps({ from, isMix, isCompact, ...style }: NextStepsProps): ReactNode {
  const t = useTexts(texts);
  const goOn = useGoOn();
  const [take, waiting] = useHandOver(from, async ({ audioId, instrumentalId }, step: Step) => {
    const { STEPS } = await import('./hand-on');
    await goOn(await STEPS[step](audioId, instrumentalId));
  });
  const button = { variant: 'outline', colorPalette: 'gray', ...waiting, ...style } as const;
  const steps = (typeof from !== 'string' && STEPS_AFTER[from.kind]) || (isMix ? AFTER_MIX : AFTER_UPLOAD);
  return (
    <Menu.Root lazyMount>
      <Menu.Trigger asChild>
        {isCompact && !waiting.loadingText ? (
          <IconButton title={t('next')} aria-label={t('next')} {...button} children={<CornerDownRight />} />
        ) : (
          <Button {...button}>
            <CornerDownRight />
            {t('next')}
          </Button>
        )}
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content zIndex="popover">
            {steps.map((step) => (
              <Menu.Item key={step} value={step} py="2" cursor="pointer" onClick={() => take(step)}>
                {t(`next.${step}`)}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
