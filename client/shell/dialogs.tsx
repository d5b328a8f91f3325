import type { ReactNode } from 'react';
import { LoginDialog } from '../features/account/login-dialog';
import { UpgradeDialog } from '../features/account/upgrade-dialog';

/** The dialogs that any page can open, loaded after the page itself. */
export default function Dialogs(): ReactNode {
  return (
    <>
      <LoginDialog />
      <UpgradeDialog />
    </>
  );
}
