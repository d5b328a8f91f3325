import { Button } from '@chakra-ui/react';
import { Compass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Notice } from '../controls/notice';
import { Page } from '../controls/page';
import { texts as controlTexts } from '../controls/texts';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

export function NotFoundPage(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('notFound')} isTitleHidden>
      <Notice icon={Compass} title={t('notFound')} description={t('notFoundHint')}>
        <Button asChild>
          <Link to="/">{t('goHome')}</Link>
        </Button>
      </Notice>
    </Page>
  );
}

export function CrashPage(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('crashed')} isTitleHidden>
      <Notice icon={TriangleAlert} title={t('crashed')} description={t('crashedHint')}>
        <Button onClick={() => location.reload()}>{controlTexts.t('reload')}</Button>
      </Notice>
    </Page>
  );
}
