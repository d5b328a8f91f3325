import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

export function ReadOnlyBanner(): ReactNode {
  const t = useTexts(texts);
  return (
    <Banner text={t('readOnly')}>
      <Button asChild {...BANNER_BUTTON}>
        <Link to="/plan">{t('seePlans')}</Link>
      </Button>
    </Banner>
  );
}
