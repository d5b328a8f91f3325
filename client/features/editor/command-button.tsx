import type { ComponentProps, ReactNode } from 'react';
import { ToolButton } from '../../controls/tool-button';
import { useTexts } from '../../i18n/texts';
import { type CommandName, COMMANDS } from './commands';
import { labelOfKey, SHORTCUTS } from './shortcuts';
import { useSession } from './state/session';
import { texts } from './texts';

interface CommandButtonProps extends Omit<ComponentProps<typeof ToolButton>, 'label'> {
  command: CommandName;
  label?: string;
}

/** Its tooltip names its key. */
export function CommandButton({ command, label, ...button }: CommandButtonProps): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const name = label ?? t(`command.${command}`);
  const [key] = SHORTCUTS[command] ?? [];
  return (
    <ToolButton
      label={name}
      title={key ? `${name} (${labelOfKey(key)})` : name}
      onClick={() => COMMANDS[command](session)}
      {...button}
    />
  );
}
