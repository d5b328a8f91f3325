import { useReactiveVar } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { loginDialog, planRestriction } from '../api/errors';
import { lazyDialog } from '../controls/lazy-dialog';

const LoginDialog = lazyDialog(() => import('../features/account/login-dialog'));
const UpgradeDialog = lazyDialog(() => import('../features/account/upgrade-dialog'));

/** The dialogs that any page can open, loaded when it does. */
export function Dialogs(): ReactNode {
  const loginMode = useReactiveVar(loginDialog);
  const restriction = useReactiveVar(planRestriction);
  return (
    <>
      {loginMode && <LoginDialog mode={loginMode} onClose={() => loginDialog(null)} />}
      {restriction && <UpgradeDialog restriction={restriction} onClose={() => planRestriction(null)} />}
    </>
  );
}
