import { createToaster, Portal, Toast, Toaster as ChakraToaster } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

const ICON_COLORS: Record<string, string> = { error: 'fg.error', warning: 'fg.warning' };

export const toaster = createToaster({ placement: 'bottom', duration: 6000, pauseOnPageIdle: true });

export function Toaster(): ReactNode {
  const t = useTexts(texts);
  return (
    <Portal>
      <ChakraToaster toaster={toaster} aria-label={t('notifications')} insetInline={{ mdDown: '4' }}>
        {(toast) => (
          <Toast.Root
            alignItems="center"
            pe="3"
            width={{ md: 'md' }}
            css={{ '&[data-type]': { bg: 'bg.panel', color: 'fg' } }}
            borderWidth="1px"
          >
            <Toast.Indicator color={ICON_COLORS[toast.type ?? ''] ?? 'accent.fg'} />
            <Toast.Title flex="1">{toast.title}</Toast.Title>
            {toast.action && <Toast.ActionTrigger>{toast.action.label}</Toast.ActionTrigger>}
            <Toast.CloseTrigger position="static" cursor="pointer" aria-label={t('close')} />
          </Toast.Root>
        )}
      </ChakraToaster>
    </Portal>
  );
}
