import { useReactiveVar } from '@apollo/client/react';
import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Banner, BANNER_BUTTON, ConflictBanner } from '../../controls/banner';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { useSession } from './state/session';
import { texts } from './texts';

/** What stands in the way of saving. */
export function Banners(): ReactNode {
  const t = useTexts(texts);
  const { saver, isReadOnly } = useSession();
  const status = useReactiveVar(saver.status);

  if (isReadOnly) {
    return (
      <Banner text={t('readOnly')}>
        <Button asChild {...BANNER_BUTTON}>
          <Link to="/plan">{t('seePlans')}</Link>
        </Button>
      </Banner>
    );
  }
  if (status.state !== 'conflict') return null;
  return (
    <ConflictBanner
      text={t('conflict', { time: formatDateTime(status.theirs.savedAt) })}
      onChoose={(choice) => saver.resolve(choice)}
    />
  );
}
