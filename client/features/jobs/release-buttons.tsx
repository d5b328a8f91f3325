import { Button, type ButtonProps, IconButton } from '@chakra-ui/react';
import { type LucideIcon, Share2, Tag } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { lazyDialog } from '../../controls/lazy-dialog';
import { useTexts } from '../../i18n/texts';
import type { Job } from './job';
import { NextSteps } from './next-steps';
import { texts } from './texts';

const TagsDialog = lazyDialog(() => import('../tags/tags-dialog'));
const ShareDialog = lazyDialog(() => import('../listening/share-dialog'));

interface ReleaseButtonsProps extends ButtonProps {
  job: Job;
  /** Icons alone, for a row of a list. */
  isCompact?: boolean;
}

interface OpenerProps extends ReleaseButtonsProps {
  label: string;
  icon: LucideIcon;
  dialog: ComponentType<{ jobId: string; onClose: () => void }>;
}

function Opener({ job, isCompact, label, icon: Icon, dialog: Dialog, ...style }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = { variant: 'outline', colorPalette: 'gray', onClick: () => setOpen(true), ...style } as const;
  return (
    <>
      {isCompact ? (
        <IconButton title={label} aria-label={label} {...button} children={<Icon />} />
      ) : (
        <Button {...button}>
          <Icon />
          {label}
        </Button>
      )}
      {isOpen && <Dialog jobId={job.id} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What any finished result offers beside its download: a listening link and, unless it is a ZIP, its tags and the next tools. */
export function ReleaseButtons(props: ReleaseButtonsProps): ReactNode {
  const t = useTexts(texts);
  const { job, ...style } = props;
  const [file] = job.downloads;
  if (!file) return null;
  const isSound = file.truePeakDbtp != null;
  return (
    <>
      {isSound && <NextSteps from={job} {...style} />}
      {isSound && <Opener label={t('tags')} icon={Tag} dialog={TagsDialog} {...props} />}
      <Opener label={t('share')} icon={Share2} dialog={ShareDialog} {...props} />
    </>
  );
}
