import { useReactiveVar } from '@apollo/client/react';
import { Button, HStack, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { useSession } from './state/session';
import { texts } from './texts';

function Banner({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <HStack role="alert" px="5" py="2" gap="3" bg="bg.warning" color="fg.warning" borderBottomWidth="1px">
      <TriangleAlert size={16} />
      <Text flex="1" fontSize="sm" fontWeight="medium">
        {text}
      </Text>
      {children}
    </HStack>
  );
}

/** What stands in the way of saving. A conflict is no dialog, so that the user can listen before choosing. */
export function Banners(): ReactNode {
  const t = useTexts(texts);
  const { saver, isReadOnly } = useSession();
  const status = useReactiveVar(saver.status);
  const button = { size: 'xs', variant: 'outline', colorPalette: 'gray', bg: 'bg.panel' } as const;
  if (isReadOnly) {
    return (
      <Banner text={t('readOnly')}>
        <Button asChild {...button}>
          <Link to="/plan">{t('seePlans')}</Link>
        </Button>
      </Banner>
    );
  }
  if (status.state !== 'conflict') return null;
  return (
    <Banner text={t('conflict', { time: formatDateTime(status.theirs.savedAt) })}>
      <Button {...button} onClick={() => saver.resolve('theirs')}>
        {t('takeTheirs')}
      </Button>
      <Button {...button} onClick={() => saver.resolve('mine')}>
        {t('keepMine')}
      </Button>
    </Banner>
  );
}
