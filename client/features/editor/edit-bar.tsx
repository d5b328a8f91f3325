import { useReactiveVar } from '@apollo/client/react';
import { HStack, Separator, Spacer } from '@chakra-ui/react';
import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Flag,
  Magnet,
  MousePointer2,
  MoveHorizontal,
  Scissors,
  TextCursor,
  Trash2,
  UnfoldHorizontal,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Segments } from '../../controls/fields/choices';
import { useTexts } from '../../i18n/texts';
import { CommandButton } from './command-button';
import { useSession } from './state/session';
import { texts } from './texts';

/** The timeline's tools. */
export function EditBar(): ReactNode {
  const t = useTexts(texts);
  const { viewport, isReadOnly, ...session } = useSession();
  const tool = useReactiveVar(session.tool);
  const { clipIds, range } = useReactiveVar(session.selection);
  const isEmpty = !clipIds.length && !range;
  const units = (['time', 'bars'] as const).map((value) => ({ value, label: t(`unit.${value}`) }));
  const divider = <Separator orientation="vertical" height="5" mx="1.5" />;
  return (
    <HStack
      role="group"
      aria-label={t('editTools')}
      className="edit-bar"
      gap="0.5"
      px="3"
      py="1"
      flexShrink="0"
      overflowX="auto"
      bg="bg.panel"
      borderBottomWidth="1px"
    >
      <CommandButton size="xs" command="moveTool" icon={MousePointer2} isOn={tool === 'move'} />
      <CommandButton size="xs" command="rangeTool" icon={TextCursor} isOn={tool === 'range'} />
      <CommandButton size="xs" command="slipTool" icon={UnfoldHorizontal} isOn={tool === 'slip'} />
      {divider}
      <CommandButton size="xs" command="split" icon={Scissors} disabled={isReadOnly} />
      <CommandButton size="xs" command="copy" icon={Copy} disabled={isEmpty} />
      <CommandButton size="xs" command="paste" icon={ClipboardPaste} disabled={isReadOnly} />
      <CommandButton size="xs" command="duplicate" icon={CopyPlus} disabled={isReadOnly || isEmpty} />
      <CommandButton size="xs" command="remove" icon={Trash2} disabled={isReadOnly || isEmpty} />
      {divider}
      <CommandButton size="xs" command="addMarker" icon={Flag} disabled={isReadOnly} />
      <Spacer minWidth="3" />
      <Segments label={t('unit')} options={units} value={useReactiveVar(viewport.unit)} onChange={viewport.unit} />
      <CommandButton size="xs" mx="1" command="snap" icon={Magnet} isOn={useReactiveVar(viewport.isSnapping)} />
      <CommandButton size="xs" command="zoomOut" icon={ZoomOut} />
      <CommandButton size="xs" command="zoomFit" icon={MoveHorizontal} />
      <CommandButton size="xs" command="zoomIn" icon={ZoomIn} />
    </HStack>
  );
}
