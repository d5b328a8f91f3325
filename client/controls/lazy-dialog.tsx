import { type ComponentType, lazy, type ReactNode, Suspense, useEffect } from 'react';
import { texts } from './texts';
import { toaster } from './toaster';

interface Closable {
  onClose?: () => void;
}

/** A browser may remember a script's failure until the page is reloaded. */
function Unavailable({ onClose }: Closable): ReactNode {
  useEffect(() => {
    const action = { label: texts.t('reload'), onClick: () => location.reload() };
    // A toast is drawn at once, which React does not allow inside an effect.
    queueMicrotask(() => toaster.error({ id: 'dialog-unavailable', title: texts.t('dialogUnavailable'), action }));
    onClose?.();
  }, [onClose]);
  return null;
}

/** Its script is fetched when it first opens. If that fails, a toast says so, and the page and its work stay. */
export function lazyDialog<Props extends Closable>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  const Dialog = lazy<ComponentType<Props>>(() =>
    load().catch((error: unknown) => {
      console.error(error);
      return { default: Unavailable };
    }),
  );
  return function LazyDialog(props) {
    return (
      <Suspense>
        <Dialog {...props} />
      </Suspense>
    );
  };
}
