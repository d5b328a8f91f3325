import { Button, type ButtonProps, IconButton, Menu, Portal, Span } from '@chakra-ui/react';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../../api/use-action';
import type { JobKind } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import type { Step } from './hand-on';
import { texts } from './texts';

const MASTERING_KINDS: JobKind[] = ['AI_MASTERING', 'PRO_MASTERING', 'MIXING_CHAIN', 'COVER'];

/** A master is not offered for mastering again, nor a project's render to the editor. */
function stepsAfter(kind: JobKind | undefined): Step[] {
  if (kind && MASTERING_KINDS.includes(kind)) return ['album', 'editor'];
  const steps: Step[] = ['aiMastering', 'proMastering', 'album', 'backing'];
  return kind === 'RENDER' ? steps : [...steps, 'editor'];
}

interface NextStepsProps extends ButtonProps {
  audioId: string;
  /** Left out for an upload. */
  madeBy?: JobKind;
  isCompact?: boolean;
}

/** Takes stored audio into another tool, with no download. */
export function NextSteps({ audioId, madeBy, isCompact, ...style }: NextStepsProps): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [take, isTaking] = useAction(async (step: Step) => {
    const { STEPS } = await import('./hand-on');
    await navigate(await STEPS[step](audioId));
  });
  const button = { variant: 'outline', colorPalette: 'gray', loading: isTaking, ...style } as const;
  return (
    <Menu.Root lazyMount>
      <Menu.Trigger asChild>
        {isCompact ? (
          <IconButton title={t('next')} aria-label={t('next')} {...button} children={<CornerDownRight />} />
        ) : (
          <Button aria-label={t('next')} {...button}>
            <CornerDownRight />
            <Span hideBelow={madeBy && 'sm'}>{t('next')}</Span>
          </Button>
        )}
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content zIndex="popover">
            {stepsAfter(madeBy).map((step) => (
              <Menu.Item key={step} value={step} onClick={() => take(step)}>
                {t(`next.${step}`)}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
