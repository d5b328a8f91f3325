import { IconButton, type IconButtonProps } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ToolButtonProps extends IconButtonProps {
  label: string;
  icon: LucideIcon;
  /** Makes it a toggle. */
  isOn?: boolean;
}

export function ToolButton({ label, icon: Icon, isOn, ...button }: ToolButtonProps): ReactNode {
  const look = isOn ? ({ variant: 'surface' } as const) : ({ variant: 'ghost', colorPalette: 'gray' } as const);
  return (
    <IconButton size="sm" title={label} aria-label={label} aria-pressed={isOn} {...look} {...button}>
      <Icon />
    </IconButton>
  );
}
