import { Button } from '@chakra-ui/react';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError, loginDialog } from '../../api/errors';
import { CodedError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { Loading } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

/** Goes inside a `Page`. The server checks again; this only spares a visitor a screen of errors. */
export function RequireLogin({ isAdminOnly, children }: { isAdminOnly?: boolean; children: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const { isLoading, user } = useViewer();
  if (isLoading) return <Loading />;
  if (user && (user.isAdmin || !isAdminOnly)) return children;
  return (
    <Notice
      icon={LockKeyhole}
      title={isAdminOnly ? t('noAccess') : describeError(new CodedError('UNAUTHENTICATED'))}
      description={isAdminOnly ? t('adminsOnly') : undefined}
    >
      {!user && <Button onClick={() => loginDialog('logIn')}>{t('logIn')}</Button>}
    </Notice>
  );
}
