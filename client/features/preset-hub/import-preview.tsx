import { Badge, Heading, HStack, Spinner, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { type Reason } from '../../../audio/core/presets/import-report';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../controls/fields/choices';
import { DropZone } from '../../controls/fields/drop-zone';
import { useTexts } from '../../i18n/texts';
import { texts as effectTexts } from '../effects/texts';
import { importPresetFile, type PresetImport } from '../presets/import-preset-file';
import { ChainPicture } from './chain-picture';
import { texts } from './texts';

const COLORS = { exact: 'accent', approximated: 'blue', clamped: 'orange', skipped: 'gray' };

type OnImported = (imported: PresetImport) => void;

/** For choosing another of its curves. A draft can keep what was imported, but not the file. */
let lastFile: File | undefined;

const read = (file: File, choice?: string): Promise<PresetImport> => importPresetFile((lastFile = file), choice);

/** Calls a setting such as `bands[0].gain` what its knob is called. Another program's own names stay. */
function labelled(reason: Reason): Reason {
  const [, index, name] = /^(?:bands\[(\d+)\]\.)?(\w+)$/.exec(String(reason.setting)) ?? [];
  const key = `parameter.${name}`;
  if (!effectTexts.has(key)) return reason;
  const band = index ? `${effectTexts.t('band', { number: Number(index) + 1 })} ` : '';
  return { ...reason, setting: band + effectTexts.t(key) };
}

export function ImportZone({ onImported }: { onImported: OnImported }): ReactNode {
  const t = useTexts(texts);
  const [error, setError] = useState<unknown>();
  const [start, isReading] = useAction(async (file: File) => onImported(await read(file)), setError);
  return (
    <Stack>
      <DropZone label={t('file')} hint={t('formats')} onFiles={([file]) => start(file)} />
      {isReading && <Spinner size="sm" />}
      {!isReading && Boolean(error) && (
        <Text role="alert" fontSize="sm" color="fg.error" children={describeError(error)} />
      )}
    </Stack>
  );
}

/** Where a file came from, and what became of each of its effects. */
export function ImportPreview({ imported, onImported }: { imported: PresetImport; onImported: OnImported }): ReactNode {
  const t = useTexts(texts);
  const { name, sourceApp, choices, fxChain, effects } = imported;
  const [choose] = useAction(async (choice: string) => onImported(await read(lastFile!, choice)));
  return (
    <Stack gap="3">
      <Heading as="h3" size="sm" children={t('sourceApp', { app: sourceApp })} />
      {choices.length > 0 && lastFile && (
        <SelectField
          label={t('curve')}
          options={choices.map((value) => ({ value, label: value }))}
          value={name}
          onChange={choose}
        />
      )}
      <ChainPicture chain={fxChain} height="24" hasScale />
      <Stack as="ul" gap="2" fontSize="sm">
        {effects.map(({ source, type, fidelity, reasons }, index) => (
          <HStack as="li" key={index} align="start" gap="3">
            <Badge
              colorPalette={COLORS[fidelity]}
              minWidth="16"
              justifyContent="center"
              children={t(`fidelity.${fidelity}`)}
            />
            <Stack gap="0" minWidth="0">
              <Text>{[source, type && effectTexts.t(`type.${type}`)].filter(Boolean).join(' → ')}</Text>
              {reasons.map((reason, at) => (
                <Text key={at} fontSize="xs" color="fg.muted" children={t(`reason.${reason.code}`, labelled(reason))} />
              ))}
            </Stack>
          </HStack>
        ))}
      </Stack>
    </Stack>
  );
}
