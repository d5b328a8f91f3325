import { useReactiveVar } from '@apollo/client/react';
import { lazy, type ReactNode, Suspense } from 'react';
import { loginDialog, planRestriction } from '../api/errors';

const LoginDialog = lazy(() => import('../features/account/login-dialog'));
const UpgradeDialog = lazy(() => import('../features/account/upgrade-dialog'));

/** The dialogs that any page can open, loaded when it does. */
export function Dialogs(): ReactNode {
  const loginMode = useReactiveVar(loginDialog);
  const restriction = useReactiveVar(planRestriction);
  return (
    <Suspense>
      {loginMode && <LoginDialog mode={loginMode} />}
      {restriction && <UpgradeDialog restriction={restriction} />}
    </Suspense>
  );
}
